/* All that the store asks of the operating system. Each platform has one file for it. */
#ifndef STORE_SYSTEM_H
#define STORE_SYSTEM_H

#include "store/disk/file.h"

#include <stdbool.h>
#include <stdint.h>

/* These stop after `capacity` bytes. Only a regular file is read by its path. */
store_error system_read_file(const char *path, char *bytes, size_t capacity, size_t *length);
store_error system_read_standard_input(char *bytes, size_t capacity, size_t *length);

/* The last `most` bytes of a regular file, or all of it. `has_more` tells which. */
store_error system_read_tail(const char *path, size_t most, file_content *tail, bool *has_more);

/* Adds and syncs a line, after a line break if the last one lacks it, or leaves the file's bytes
 * as they were. Creates the file if need be. */
store_error system_append_line(const char *path, const char *line);

/* Writes and syncs a new file, or leaves none. EEXIST if the name is taken. */
store_error system_create_file(const char *path, const char *bytes, size_t length);

/* Takes the place of whatever is called `to`, in one step. */
store_error system_rename(const char *from, const char *to);
void system_remove(const char *path);

/* True also for a link that leads nowhere. */
bool system_exists(const char *path);

/* With the folders above it, as far as they are missing. */
store_error system_make_folder(const file_path *path);

/* Makes the names in a folder survive a power cut. */
store_error system_sync_folder(const char *path);

typedef struct folder_lock {
    intptr_t handle;
} folder_lock;

/* STORE_IN_USE if it is held. The system lets go of it when the process ends, however it ends. */
store_error system_lock_folder(const char *path, folder_lock *lock);
void system_unlock_folder(folder_lock lock);

/* The player's own places. STORE_NO_HOME if the environment names none. */
store_error system_data_folder(file_path *path);
store_error system_documents_folder(file_path *path);
store_error system_home_folder(file_path *path);

#endif
