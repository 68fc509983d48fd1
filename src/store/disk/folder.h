/* The data folder: the save, its backup, and the lock that keeps a second copy out. */
#ifndef STORE_DISK_FOLDER_H
#define STORE_DISK_FOLDER_H

#include "play/profile/past.h"
#include "store/disk/file.h"

typedef enum load_outcome {
    LOADED_NOTHING, /* there is no save yet */
    LOADED_SAVE,
    LOADED_BACKUP,   /* the save is damaged or gone, and the backup was good */
    LOADED_AFRESH,   /* the save is damaged, and there is no good backup */
    LOAD_NO_FOLDER,  /* it cannot be made or opened; each save tries again */
    LOAD_HANDS_OFF,  /* it is newer or cannot be read: it is left alone, and nothing is saved */
    LOAD_FOLDER_BUSY /* another Ninefold has the folder: its save was read, and nothing is saved */
} load_outcome;

typedef struct load_report {
    load_outcome outcome;
    store_error cause;
    char set_aside[64]; /* the name that a damaged save was given, or empty */
} load_report;

typedef struct data_folder data_folder;

/* `chosen` if it is not NULL, and otherwise the platform's usual place. */
store_error folder_locate(const char *chosen, file_path *path);

/* Reads the save, or else its backup, without locking, creating or repairing anything.
 * Here and below, `player` must be zeros or a profile, and is unchanged when nothing was loaded. */
load_report folder_peek(const char *path, profile *player);

/* Creates, locks and loads. NULL when nothing may be saved: the report says why. A folder that is
 * merely read-only, full or not to be had does open, and each save then reports its own failure.
 */
data_folder *folder_open(const char *path, profile *player, load_report *report);
void folder_close(data_folder *folder);

const char *folder_path(const data_folder *folder);

/* These three first make and lock the folder again if it is no longer the one that was locked, and
 * write nothing while it holds a save that this Ninefold neither read nor wrote. */
store_error folder_save(data_folder *folder, const profile *player);
store_error folder_keep_game(data_folder *folder, const past_game *ended);

/* Writes before-import.json, with all the results in it. The earlier one gets a numbered name. */
store_error folder_keep_way_back(data_folder *folder, const profile *before_import);

/* Whether save.json is still the one that was last read or written. */
bool folder_holds_save(const data_folder *folder);

/* For games that cannot go in save.json: a new file beside it, whose name is put in `cause`. */
void folder_save_aside(const data_folder *folder, const profile *player, store_error *cause);

#endif
