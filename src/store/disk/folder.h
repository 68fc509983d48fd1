/* The data folder: the save, its backup, and the lock that keeps a second copy out. */
#ifndef STORE_DISK_FOLDER_H
#define STORE_DISK_FOLDER_H

#include "play/profile.h"
#include "store/disk/file.h"

typedef enum load_outcome {
    LOADED_NOTHING, /* there is no save yet */
    LOADED_SAVE,
    LOADED_BACKUP,   /* the save is damaged or gone, and the backup was good */
    LOADED_AFRESH,   /* the save is damaged, and there is no good backup */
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
 * Here and below, `player` is unchanged when nothing was loaded. */
load_report folder_peek(const char *path, profile *player);

/* Creates, locks and loads. NULL when nothing may be saved: the report says why. A folder that is
 * merely read-only or full does open, and each save then reports its own failure. */
data_folder *folder_open(const char *path, profile *player, load_report *report);
void folder_close(data_folder *folder);

const char *folder_path(const data_folder *folder);

store_error folder_save(data_folder *folder, const profile *player);

/* Keeps `before` as before-import.json, and only if that worked saves `after`. */
store_error folder_save_import(data_folder *folder, const profile *before, const profile *after);

/* Writes the transfer code to a new file in the Documents folder, or else in the home folder, or
 * else in the data folder, under a name that overwrites nothing. `folder` may be NULL. */
store_error folder_export_code(const data_folder *folder, const profile *player,
                               file_path *written);

#endif
