/* The thread that does the window's writing, so that a slow disk cannot make it stutter. No call
 * but writer_stop waits for the disk. */
#ifndef STORE_WRITER_H
#define STORE_WRITER_H

#include "store/folder.h"

typedef enum write_job { WRITE_SAVE, WRITE_CODE_FILE } write_job;

typedef struct write_result {
    write_job job;
    store_error error;
    file_path path; /* of a code file */
} write_result;

typedef struct writer writer;

/* With a NULL folder, saves are dropped and only code files are written. NULL if it cannot start.
 */
writer *writer_start(data_folder *folder);

/* Finishes what is waiting, tries a failed save once more, and returns how the last save ended. */
store_error writer_stop(writer *thread);

/* These copy the profile. Of the snapshots that wait, only the newest is saved. */
void writer_save(writer *thread, const profile *player);
void writer_export_code(writer *thread, const profile *player);

/* No later save is written until `before` is safe in before-import.json. */
void writer_save_import(writer *thread, const profile *before, const profile *after);

/* Whether work or an uncollected result remains, so that the caller should keep polling. */
bool writer_is_busy(writer *thread);

/* Takes the newest result of one job, if there is any. */
bool writer_collect(writer *thread, write_result *result);

#endif
