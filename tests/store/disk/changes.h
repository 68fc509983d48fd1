/* The changes that write several files, for tests that stop them halfway. Each ends with an archive
 * other than the one that it began with. */
#ifndef TESTS_STORE_DISK_CHANGES_H
#define TESTS_STORE_DISK_CHANGES_H

#include <stdbool.h>

typedef enum change {
    GAME_END,
    GAME_END_ON_THE_SECOND_COPY, /* results.bin is damaged, so the save relies on the other copy */
    IMPORT,
    IMPORT_AND_RESET, /* two new archives in one run */
    MIGRATION,
    CHANGE_COUNT
} change;

/* Puts the scratch folder as it is before the change. */
void change_prepare(change what);

/* Starts, makes the change as the game would, and quits. False if it had a failure to report. */
bool change_make(change what);

/* Asserts that the save and its backup each open at some stage of the change, and that making the
 * change again loses nothing and doubles nothing. */
void change_check(change what, bool was_completed);

#endif
