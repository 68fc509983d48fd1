#include "store/disk/writer.h"

#include "base/common.h"
#include "base/mailbox.h"
#include "store/disk/history.h"

#include <errno.h>
#include <stdlib.h>

typedef struct order {
    write_job job;
    bool is_import;
    profile player;
    profile before_import;
    past_game ended;
} order;

typedef struct queued_game {
    past_game ended;
    struct queued_game *next;
} queued_game;

struct writer {
    data_folder *folder;
    mailbox *box;
    write_result unsent; /* of an order that there was no memory to post */

    /* The thread's own. A save or a game that failed is still waiting here. */
    bool due[WRITE_JOB_COUNT];
    profile exported;
    order save;
    bool save_waits;
    queued_game *games; /* oldest first */
};

static store_error write_save(writer *thread)
{
    order *save = &thread->save;
    const store_error error =
        save->is_import ? folder_save_import(thread->folder, &save->before_import, &save->player)
                        : folder_save(thread->folder, &save->player);
    if (error.status == STORE_OK) {
        thread->save_waits = save->is_import = false;
    }
    return error;
}

static void drop_first_game(writer *thread)
{
    queued_game *first = thread->games;
    thread->games = first->next;
    free(first);
}

static store_error write_games(writer *thread)
{
    for (; thread->games != NULL; drop_first_game(thread)) {
        const store_error error =
            history_append(folder_path(thread->folder), &thread->games->ended);
        if (error.status != STORE_OK) {
            return error;
        }
    }
    return store_error_of(STORE_OK);
}

static bool queue_game(writer *thread, const past_game *ended)
{
    queued_game **end = &thread->games;
    while (*end != NULL) {
        end = &(*end)->next;
    }
    *end = malloc(sizeof **end);
    if (*end != NULL) {
        **end = (queued_game){.ended = *ended};
    }
    return *end != NULL;
}

static void report(mailbox *box, write_result result)
{
    if (!mailbox_reply(box, &result, sizeof result)) {
        past_games_free(&result.list);
    }
}

static void note(mailbox *box, writer *thread, const order *next)
{
    thread->due[next->job] = true;
    if (next->job == WRITE_SAVE) {
        thread->save_waits = true;
        thread->save.player = next->player;
        if (next->is_import) {
            thread->save = *next;
        }
    } else if (next->job == WRITE_CODE_FILE) {
        thread->exported = next->player;
    } else if (next->job == WRITE_PAST_GAMES && !queue_game(thread, &next->ended)) {
        report(box, (write_result){.job = next->job, .error = store_system_error(ENOMEM)});
    }
}

static write_result work(writer *thread, write_job job)
{
    write_result result = {.job = job};
    if (job == WRITE_SAVE) {
        result.error = write_save(thread);
    } else if (job == WRITE_CODE_FILE) {
        result.error = folder_export_code(thread->folder, &thread->exported, &result.path);
    } else if (job == WRITE_PAST_GAMES) {
        result.error = write_games(thread);
    } else if (thread->folder != NULL) {
        result.error = history_read(folder_path(thread->folder), &result.list);
    }
    return result;
}

/* Notes every order in the box before it works, so that each job is done once, for the newest. */
static void serve(mailbox *box, void *context)
{
    static const write_job in_turn[] = {WRITE_PAST_GAMES, LIST_PAST_GAMES, WRITE_SAVE,
                                        WRITE_CODE_FILE};
    writer *thread = context;
    const order *next;
    while ((next = mailbox_receive(box, MAILBOX_FOREVER)) != NULL) {
        note(box, thread, next);
        if (mailbox_backlog(box) > 1) {
            continue;
        }
        thread->due[WRITE_PAST_GAMES] = thread->games != NULL;
        for (const write_job *job = in_turn; job < in_turn + COUNT_OF(in_turn); job++) {
            if (thread->due[*job]) {
                thread->due[*job] = false;
                report(box, work(thread, *job));
            }
        }
    }
}

writer *writer_start(data_folder *folder)
{
    writer *thread = calloc(1, sizeof *thread);
    if (thread == NULL) {
        return NULL;
    }
    thread->folder = folder;
    thread->box = mailbox_open(serve, thread);
    if (thread->box == NULL) {
        free(thread);
        return NULL;
    }
    return thread;
}

store_error writer_stop(writer *thread)
{
    mailbox_await_backlog(thread->box, 0);
    write_result unwanted;
    while (mailbox_collect(thread->box, &unwanted)) {
        past_games_free(&unwanted.list);
    }
    mailbox_close(thread->box, MAILBOX_FOREVER);
    const store_error games = write_games(thread);
    const store_error save = thread->save_waits ? write_save(thread) : thread->unsent.error;
    while (thread->games != NULL) {
        drop_first_game(thread);
    }
    free(thread);
    return save.status != STORE_OK ? save : games;
}

static void post(writer *thread, const order *next)
{
    const bool needs_folder = next->job == WRITE_SAVE || next->job == WRITE_PAST_GAMES;
    if ((thread->folder != NULL || !needs_folder) &&
        !mailbox_post(thread->box, next, sizeof *next)) {
        thread->unsent = (write_result){.job = next->job, .error = store_system_error(ENOMEM)};
    }
}

void writer_save(writer *thread, const profile *player)
{
    post(thread, &(order){.job = WRITE_SAVE, .player = *player});
}

void writer_save_import(writer *thread, const profile *before, const profile *after)
{
    post(
        thread,
        &(order){.job = WRITE_SAVE, .is_import = true, .player = *after, .before_import = *before});
}

void writer_export_code(writer *thread, const profile *player)
{
    post(thread, &(order){.job = WRITE_CODE_FILE, .player = *player});
}

void writer_keep_game(writer *thread, const past_game *ended)
{
    post(thread, &(order){.job = WRITE_PAST_GAMES, .ended = *ended});
}

void writer_list_games(writer *thread)
{
    post(thread, &(order){.job = LIST_PAST_GAMES});
}

bool writer_is_busy(writer *thread)
{
    return thread->unsent.error.status != STORE_OK || mailbox_is_busy(thread->box);
}

bool writer_collect(writer *thread, write_result *result)
{
    *result = thread->unsent;
    thread->unsent.error = store_error_of(STORE_OK);
    return result->error.status != STORE_OK || mailbox_collect(thread->box, result);
}
