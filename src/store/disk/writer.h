/* The thread that does the window's disk work, so that a slow disk cannot make it stutter. No call
 * but writer_stop waits for the disk. */
#ifndef STORE_DISK_WRITER_H
#define STORE_DISK_WRITER_H

#include "play/profile/past.h"
#include "store/disk/folder.h"

typedef enum write_job {
    WRITE_SAVE,
    WRITE_CODE_FILE,
    WRITE_GAME_FILE,
    WRITE_PAST_GAMES,
    LIST_PAST_GAMES,
    WRITE_JOB_COUNT
} write_job;

typedef struct write_result {
    write_job job;
    store_error error;
    file_path path;  /* of a code file or a game file */
    past_games list; /* of LIST_PAST_GAMES, which whoever collects it must free */
} write_result;

typedef struct writer writer;

/* With a NULL folder, only code and game files are written, and lists are empty. NULL if it cannot
 * start. */
writer *writer_start(data_folder *folder);

/* Finishes what is waiting, and tries once more what has failed or is gone from the folder. Returns
 * what still fails. If the folder has become another's, `detail` names the file with our games. */
store_error writer_stop(writer *thread);

/* These copy the profile. Of the snapshots that wait, only the newest is saved. */
void writer_save(writer *thread, const profile *player);
void writer_export_code(writer *thread, const profile *player);

/* `text` is as nf_transcript_write wrote it. */
void writer_export_game(writer *thread, const char *text, uint32_t day);

/* No later save is written until `before` is safe in before-import.json. */
void writer_save_import(writer *thread, const profile *before, const profile *after);

/* Appends to the history before any later save. After a failure, each save tries again. */
void writer_keep_game(writer *thread, const past_game *ended);

/* The list has every game that was kept before this call. */
void writer_list_games(writer *thread);

/* Whether work or an uncollected result remains, so that the caller should keep polling. */
bool writer_is_busy(writer *thread);

/* Takes the oldest result, if there is one. */
bool writer_collect(writer *thread, write_result *result);

#endif
