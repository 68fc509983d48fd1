/* The older results, which stand in a file beside the save so that saving a move does not write
 * them again. The file has two copies. A new archive replaces first the copy that the save on disk
 * does not need, and the other only once the new save and its backup are safe, so a crash leaves
 * every save its results. */
#ifndef STORE_DISK_ARCHIVE_H
#define STORE_DISK_ARCHIVE_H

#include "store/save/save.h"

enum { ARCHIVE_COPIES = 2 };

/* All zeros stands for no archive. */
typedef struct results_archive {
    archive_mark mark;
    result_set checked; /* the latest results that were found to begin with those of the mark */
    bool is_in[ARCHIVE_COPIES]; /* whether each copy is known to hold that */
    uint32_t needed_copy;       /* the one that the save on disk relies on */
} results_archive;

void archive_free(results_archive *archive);

/* Puts the results that `mark` names in front of those that the profile has. */
store_error archive_load(results_archive *archive, const char *folder, archive_mark mark,
                         profile *player);

/* Before a save: decides which results it may leave out, and sees that they are on disk. */
store_error archive_prepare(results_archive *archive, const char *folder,
                            const result_set *results);

/* After that save is safe: notes which copy it relies on. */
void archive_note_saved(results_archive *archive);

/* After that save and its backup are safe: brings the other copy up to date. */
void archive_back_up(results_archive *archive, const char *folder, const result_set *results);

/* Gives both copies numbered names, since they belong to a save that would not open. */
store_error archive_set_aside(const char *folder);

#endif
