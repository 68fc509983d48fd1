#include "store/disk/writer.h"

#include "base/common.h"
#include "base/mailbox.h"
#include "store/disk/export.h"
#include "store/disk/history.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The thread takes over both snapshots, of which either may be NULL. */
typedef struct order {
    write_job job;
    profile *player;
    profile *before_import;
    past_game ended;
    char text[NF_TRANSCRIPT_SIZE];
    uint32_t day;
} order;

/* Unlike a save, a past game or the way back from an import is not outdated by the next. */
typedef struct queued {
    struct queued *next;
    max_align_t item[];
} queued;

struct writer {
    data_folder *folder;
    mailbox *box;
    write_result unsent; /* of an order that there was no memory to post */

    /* The thread's own. A save or a game that failed is still waiting here. */
    bool due[WRITE_JOB_COUNT];
    profile *exported;
    profile *latest;
    bool save_waits;
    queued *games;     /* both lists are oldest first */
    queued *ways_back; /* of pointers to snapshots */
};

/* NULL if there is no memory. */
static profile *snapshot_of(const profile *player)
{
    profile *copy = malloc(sizeof *copy);
    if (copy != NULL && !profile_copy(player, copy)) {
        free(copy);
        return NULL;
    }
    return copy;
}

static void discard(profile *snapshot)
{
    if (snapshot != NULL) {
        profile_free(snapshot);
    }
    free(snapshot);
}

static bool enqueue(queued **queue, const void *item, size_t size)
{
    while (*queue != NULL) {
        queue = &(*queue)->next;
    }
    *queue = calloc(1, sizeof **queue + size);
    if (*queue != NULL) {
        memcpy((*queue)->item, item, size);
    }
    return *queue != NULL;
}

static void dequeue(queued **queue)
{
    queued *first = *queue;
    *queue = first->next;
    free(first);
}

static profile *first_way_back(const writer *thread)
{
    profile *first;
    memcpy(&first, thread->ways_back->item, sizeof(profile *));
    return first;
}

static void drop_way_back(writer *thread)
{
    discard(first_way_back(thread));
    dequeue(&thread->ways_back);
}

static store_error write_save(writer *thread)
{
    for (; thread->ways_back != NULL; drop_way_back(thread)) {
        const store_error error = folder_keep_way_back(thread->folder, first_way_back(thread));
        if (error.status != STORE_OK) {
            return error;
        }
    }
    const store_error error = folder_save(thread->folder, thread->latest);
    thread->save_waits = error.status != STORE_OK;
    return error;
}

static store_error write_games(writer *thread)
{
    for (; thread->games != NULL; dequeue(&thread->games)) {
        const store_error error =
            folder_keep_game(thread->folder, (const void *)thread->games->item);
        if (error.status != STORE_OK) {
            return error;
        }
    }
    return store_error_of(STORE_OK);
}

static void report(mailbox *box, write_result result)
{
    if (!mailbox_reply(box, &result, sizeof result)) {
        past_games_free(&result.list);
    }
}

static void note(mailbox *box, writer *thread, const order *next)
{
    bool noted = true;
    if (next->job == WRITE_SAVE) {
        noted = next->before_import == NULL ||
                enqueue(&thread->ways_back, &next->before_import, sizeof(profile *));
        discard(noted ? thread->latest : next->player);
        discard(noted ? NULL : next->before_import);
        thread->latest = noted ? next->player : thread->latest;
        thread->save_waits |= noted;
    } else if (next->job == WRITE_CODE_FILE) {
        discard(thread->exported);
        thread->exported = next->player;
    } else if (next->job == WRITE_PAST_GAMES) {
        noted = enqueue(&thread->games, &next->ended, sizeof next->ended);
    } else if (next->job == WRITE_GAME_FILE) { /* at once, since each is a file of its own */
        write_result result = {.job = next->job};
        result.error = export_game(thread->folder, next->text, next->day, &result.path);
        report(box, result);
    }
    thread->due[next->job] |= noted;
    if (!noted) {
        report(box, (write_result){.job = next->job, .error = store_system_error(ENOMEM)});
    }
}

static write_result work(writer *thread, write_job job)
{
    write_result result = {.job = job};
    if (job == WRITE_SAVE) {
        result.error = write_save(thread);
    } else if (job == WRITE_CODE_FILE) {
        result.error = export_code(thread->folder, thread->exported, &result.path);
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
    const bool due =
        thread->save_waits || (thread->latest != NULL && !folder_holds_save(thread->folder));
    store_error save = due ? write_save(thread) : thread->unsent.error;
    const bool displaced = is_displacement(&save);
    if (displaced) {
        folder_save_aside(thread->folder, thread->latest, &save);
    }
    for (; thread->games != NULL; dequeue(&thread->games)) {
        if (displaced) { /* appending a line cannot harm the other window's history */
            history_append(folder_path(thread->folder), (const void *)thread->games->item);
        }
    }
    while (thread->ways_back != NULL) {
        drop_way_back(thread);
    }
    discard(thread->latest);
    discard(thread->exported);
    free(thread);
    return save.status != STORE_OK ? save : games;
}

static void note_unsent(writer *thread, const order *next)
{
    discard(next->player);
    discard(next->before_import);
    thread->unsent = (write_result){.job = next->job, .error = store_system_error(ENOMEM)};
}

static void post(writer *thread, const order *next)
{
    if (!mailbox_post(thread->box, next, sizeof *next)) {
        note_unsent(thread, next);
    }
}

static void post_profile(writer *thread, write_job job, const profile *player,
                         const profile *before_import)
{
    if (job == WRITE_SAVE && thread->folder == NULL) {
        return;
    }
    const order next = {job, snapshot_of(player),
                        .before_import = before_import == NULL ? NULL : snapshot_of(before_import)};
    const bool is_whole =
        next.player != NULL && (before_import == NULL || next.before_import != NULL);
    (is_whole ? post : note_unsent)(thread, &next);
}

void writer_save(writer *thread, const profile *player)
{
    post_profile(thread, WRITE_SAVE, player, NULL);
}

void writer_save_import(writer *thread, const profile *before, const profile *after)
{
    post_profile(thread, WRITE_SAVE, after, before);
}

void writer_export_code(writer *thread, const profile *player)
{
    post_profile(thread, WRITE_CODE_FILE, player, NULL);
}

void writer_export_game(writer *thread, const char *text, uint32_t day)
{
    order next = {.job = WRITE_GAME_FILE, .day = day};
    (void)snprintf(next.text, sizeof next.text, "%s", text);
    post(thread, &next);
}

void writer_keep_game(writer *thread, const past_game *ended)
{
    if (thread->folder != NULL) {
        post(thread, &(order){.job = WRITE_PAST_GAMES, .ended = *ended});
    }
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
