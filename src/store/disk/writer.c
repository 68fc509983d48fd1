#include "store/disk/writer.h"

#include "store/disk/history.h"

#include <errno.h>
#include <pthread.h>
#include <stdlib.h>

typedef struct snapshot {
    profile player;
    bool waiting;
} snapshot;

typedef struct queued_game {
    past_game ended;
    struct queued_game *next;
} queued_game;

typedef struct orders {
    snapshot save;
    snapshot before_import;
    snapshot code_file;
    queued_game *games; /* oldest first */
    bool wants_list;
} orders;

struct writer {
    data_folder *folder;
    pthread_t id;
    orders taken; /* the thread's own; a save or a game that failed is still waiting here */

    pthread_mutex_t mutex; /* guards all below, and is never held while the disk works */
    pthread_cond_t changed;
    orders posted;
    bool working;
    bool stopping;
    write_result results[WRITE_JOB_COUNT];
    bool uncollected[WRITE_JOB_COUNT];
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

static void enqueue(queued_game **queue, queued_game *games)
{
    while (*queue != NULL) {
        queue = &(*queue)->next;
    }
    *queue = games;
}

static void dequeue(queued_game **queue)
{
    queued_game *first = *queue;
    *queue = first->next;
    free(first);
}

static bool has_orders(const writer *thread)
{
    const orders *posted = &thread->posted;
    return posted->save.waiting || posted->code_file.waiting || posted->games != NULL ||
           posted->wants_list;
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

static store_error write_games(const data_folder *folder, orders *taken)
{
    for (; taken->games != NULL; dequeue(&taken->games)) {
        const store_error error = history_append(folder_path(folder), &taken->games->ended);
        if (error.status != STORE_OK) {
            return error;
        }
    }
    return store_error_of(STORE_OK);
}

static write_result work(write_job job, data_folder *folder, orders *taken)
{
    write_result result = {.job = job};
    if (job == WRITE_SAVE) {
        result.error = write_save(folder, taken);
    } else if (job == WRITE_CODE_FILE) {
        result.error = folder_export_code(folder, &taken->code_file.player, &result.path);
    } else if (job == WRITE_PAST_GAMES) {
        result.error = write_games(folder, taken);
    } else if (folder != NULL) {
        result.error = history_read(folder_path(folder), &result.list);
    }
    return result;
}

static void publish(writer *thread, const write_result *result)
{
    past_games_free(&thread->results[result->job].list);
    thread->results[result->job] = *result;
    thread->uncollected[result->job] = true;
}

/* Called with the mutex held, which it lets go of while the disk works. */
static void do_job(writer *thread, write_job job)
{
    pthread_mutex_unlock(&thread->mutex);
    const write_result result = work(job, thread->folder, &thread->taken);
    pthread_mutex_lock(&thread->mutex);
    publish(thread, &result);
}

/* Takes all the orders at one instant, so that none overtakes a game that was kept before it. */
static void do_orders(writer *thread)
{
    orders *posted = &thread->posted;
    orders *taken = &thread->taken;
    take(&posted->before_import, &taken->before_import);
    const bool wants_save = take(&posted->save, &taken->save);
    const bool wants_code_file = take(&posted->code_file, &taken->code_file);
    const bool wants_list = posted->wants_list;
    enqueue(&taken->games, posted->games);
    posted->games = NULL;
    posted->wants_list = false;

    thread->working = true;
    if (taken->games != NULL) {
        do_job(thread, WRITE_PAST_GAMES);
    }
    if (wants_list) {
        do_job(thread, LIST_PAST_GAMES);
    }
    if (wants_save) {
        do_job(thread, WRITE_SAVE);
    }
    if (wants_code_file) {
        do_job(thread, WRITE_CODE_FILE);
    }
    thread->working = false;
}

static void *run(void *argument)
{
    writer *thread = argument;
    pthread_mutex_lock(&thread->mutex);
    while (has_orders(thread) || !thread->stopping) {
        if (has_orders(thread)) {
            do_orders(thread);
        } else {
            pthread_cond_wait(&thread->changed, &thread->mutex);
        }
    }
    pthread_mutex_unlock(&thread->mutex);
    return NULL;
}

static void destroy(writer *thread)
{
    while (thread->taken.games != NULL) {
        dequeue(&thread->taken.games);
    }
    past_games_free(&thread->results[LIST_PAST_GAMES].list);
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
    const store_error games = write_games(thread->folder, &thread->taken);
    const store_error save = thread->taken.save.waiting ? write_save(thread->folder, &thread->taken)
                                                        : store_error_of(STORE_OK);
    destroy(thread);
    return save.status != STORE_OK ? save : games;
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

void writer_keep_game(writer *thread, const past_game *ended)
{
    if (thread->folder == NULL) {
        return;
    }
    queued_game *entry = malloc(sizeof *entry);
    pthread_mutex_lock(&thread->mutex);
    if (entry == NULL) {
        const write_result failure = {.job = WRITE_PAST_GAMES, .error = store_system_error(ENOMEM)};
        publish(thread, &failure);
    } else {
        *entry = (queued_game){.ended = *ended};
        enqueue(&thread->posted.games, entry);
    }
    wake_and_unlock(thread);
}

void writer_list_games(writer *thread)
{
    pthread_mutex_lock(&thread->mutex);
    thread->posted.wants_list = true;
    wake_and_unlock(thread);
}

static write_job first_uncollected(const writer *thread)
{
    write_job job = WRITE_SAVE;
    while (job < WRITE_JOB_COUNT && !thread->uncollected[job]) {
        job++;
    }
    return job;
}

bool writer_is_busy(writer *thread)
{
    pthread_mutex_lock(&thread->mutex);
    const bool busy =
        has_orders(thread) || thread->working || first_uncollected(thread) < WRITE_JOB_COUNT;
    pthread_mutex_unlock(&thread->mutex);
    return busy;
}

bool writer_collect(writer *thread, write_result *result)
{
    pthread_mutex_lock(&thread->mutex);
    const write_job job = first_uncollected(thread);
    if (job < WRITE_JOB_COUNT) {
        *result = thread->results[job];
        thread->results[job].list = (past_games){0};
        thread->uncollected[job] = false;
    }
    pthread_mutex_unlock(&thread->mutex);
    return job < WRITE_JOB_COUNT;
}
