/* Files and folders by their UTF-8 paths. As in POSIX, a call that fails returns -1 and sets errno.
 * A descriptor goes to the C library's read, write, lseek, ftruncate and close. */
#ifndef PLATFORM_FILES_H
#define PLATFORM_FILES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The characters that separate the parts of a path. */
extern const char system_separators[];

typedef enum file_use {
    FILE_TO_READ,
    FILE_TO_EXTEND, /* to read and append; it is created if need be */
    FILE_TO_CREATE, /* EEXIST if the name is taken */
} file_use;

/* A descriptor of a regular file. EISDIR for a folder, and also for a pipe or a device. */
int system_open(const char *path, file_use use);

/* These make a file's bytes, and the names in a folder, survive a power cut. */
int system_sync(int descriptor);
int system_sync_folder(const char *path);

/* Takes the place of whatever is called `to`, in one step. */
int system_rename(const char *from, const char *to);
void system_remove(const char *path);

/* True also for a link that leads nowhere. */
bool system_exists(const char *path);

/* The file that a link leads to in the end, and its length as from snprintf. 0 if `path` is no
 * link. */
int system_follow_link(const char *path, char *target, size_t size);

/* Succeeds also if the folder is already there. */
int system_make_folder(const char *path);

/* EWOULDBLOCK if it is held. The system lets go of it when the process ends, however it ends.
 * Where there can be no lock this succeeds, because saving is still better than not. */
int system_lock_folder(const char *path, int *lock);

/* Does nothing if `lock` is -1. */
void system_unlock_folder(int lock);

/* A folder's number, which survives a restart and differs in a copy. 0 if it is unknown. */
uint64_t system_folder_identity(const char *path);

typedef enum user_place { PLACE_OF_DATA, PLACE_OF_DOCUMENTS, PLACE_OF_HOME } user_place;

/* The player's own folders. As snprintf, the length that it needs; -1 if there is no such place. */
int system_place(user_place place, char *path, size_t size);

#endif
