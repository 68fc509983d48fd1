#include "store/writer.h"

#include <pthread.h>
#include <stdlib.h>

enum { JOB_COUNT = WRITE_CODE_FILE + 1 };

typedef struct snapshot {
    profile player;
    bool waiting;
} snapshot;

typedef struct orders {
    snapshot save;
    snapshot before_import;
    snapshot code_file;
} orders;

struct writer {
    data_folder *folder;
    pthread_t id;
    orders taken; /* the thread's own; after a failed save, that save is still waiting here */

    pthread_mutex_t mutex; /* guards all below, and is never held while the disk works */
    pthread_cond_t changed;
    orders posted;
    bool working;
    bool stopping;
    write_result results[JOB_COUNT];
    bool uncollected[JOB_COUNT];
};

static void post(snapshot *place, const profile *player)
{
    place->player = *player;
    place->waiting = true;
}

static bool take(snapshot *posted, snapshot *taken)
{
    if (!posted->waiting) {
        return false;
    }
    *taken = *posted;
    posted->waiting = false;
    return true;
}

static bool has_orders(const writer *thread)
{
    return thread->posted.save.waiting || thread->posted.code_file.waiting;
}

static store_error write_save(data_folder *folder, orders *taken)
{
    const store_error error =
        taken->before_import.waiting
            ? folder_save_import(folder, &taken->before_import.player, &taken->save.player)
            : folder_save(folder, &taken->save.player);
    if (error.status == STORE_OK) {
        taken->save.waiting = taken->before_import.waiting = false;
    }
    return error;
}

/* Called with the mutex held, which it lets go of while it writes. */
static void do_job(writer *thread, write_job job)
{
    write_result result = {.job = job};
    thread->working = true;
    pthread_mutex_unlock(&thread->mutex);
    if (job == WRITE_SAVE) {
        result.error = write_save(thread->folder, &thread->taken);
    } else {
        const profile *player = &thread->taken.code_file.player;
        result.error = folder_export_code(thread->folder, player, &result.path);
    }
    pthread_mutex_lock(&thread->mutex);
    thread->working = false;
    thread->results[job] = result;
    thread->uncollected[job] = true;
}

static void *run(void *argument)
{
    writer *thread = argument;
    pthread_mutex_lock(&thread->mutex);
    while (has_orders(thread) || !thread->stopping) {
        if (!has_orders(thread)) {
            pthread_cond_wait(&thread->changed, &thread->mutex);
        }
        take(&thread->posted.before_import, &thread->taken.before_import);
        if (take(&thread->posted.save, &thread->taken.save)) {
            do_job(thread, WRITE_SAVE);
        }
        if (take(&thread->posted.code_file, &thread->taken.code_file)) {
            do_job(thread, WRITE_CODE_FILE);
        }
    }
    pthread_mutex_unlock(&thread->mutex);
    return NULL;
}

static void destroy(writer *thread)
{
    pthread_cond_destroy(&thread->changed);
    pthread_mutex_destroy(&thread->mutex);
    free(thread);
}

writer *writer_start(data_folder *folder)
{
    writer *thread = malloc(sizeof *thread);
    if (thread == NULL) {
        return NULL;
    }
    *thread = (writer){
        .folder = folder,
        .mutex = PTHREAD_MUTEX_INITIALIZER,
        .changed = PTHREAD_COND_INITIALIZER,
    };
    if (pthread_create(&thread->id, NULL, run, thread) != 0) {
        destroy(thread);
        return NULL;
    }
    return thread;
}

static void wake_and_unlock(writer *thread)
{
    pthread_cond_signal(&thread->changed);
    pthread_mutex_unlock(&thread->mutex);
}

store_error writer_stop(writer *thread)
{
    pthread_mutex_lock(&thread->mutex);
    thread->stopping = true;
    wake_and_unlock(thread);
    pthread_join(thread->id, NULL);
    const store_error error = thread->taken.save.waiting
                                  ? write_save(thread->folder, &thread->taken)
                                  : store_error_of(STORE_OK);
    destroy(thread);
    return error;
}

void writer_save(writer *thread, const profile *player)
{
    if (thread->folder != NULL) {
        pthread_mutex_lock(&thread->mutex);
        post(&thread->posted.save, player);
        wake_and_unlock(thread);
    }
}

void writer_save_import(writer *thread, const profile *before, const profile *after)
{
    if (thread->folder != NULL) {
        pthread_mutex_lock(&thread->mutex);
        post(&thread->posted.before_import, before);
        post(&thread->posted.save, after);
        wake_and_unlock(thread);
    }
}

void writer_export_code(writer *thread, const profile *player)
{
    pthread_mutex_lock(&thread->mutex);
    post(&thread->posted.code_file, player);
    wake_and_unlock(thread);
}

bool writer_is_busy(writer *thread)
{
    pthread_mutex_lock(&thread->mutex);
    const bool busy = has_orders(thread) || thread->working || thread->uncollected[WRITE_SAVE] ||
                      thread->uncollected[WRITE_CODE_FILE];
    pthread_mutex_unlock(&thread->mutex);
    return busy;
}

bool writer_collect(writer *thread, write_result *result)
{
    pthread_mutex_lock(&thread->mutex);
    const write_job job = thread->uncollected[WRITE_SAVE] ? WRITE_SAVE : WRITE_CODE_FILE;
    const bool found = thread->uncollected[job];
    if (found) {
        *result = thread->results[job];
        thread->uncollected[job] = false;
    }
    pthread_mutex_unlock(&thread->mutex);
    return found;
}
