/* Whole files, read within the size limit and written so that a crash leaves the old or the new. */
#ifndef STORE_DISK_FILE_H
#define STORE_DISK_FILE_H

#include "platform/files.h"
#include "store/error.h"

enum { PATH_SIZE = 4096 };

typedef struct file_path {
    char text[PATH_SIZE];
} file_path;

/* `bytes` ends with a NUL that `length` does not count. The caller frees it. */
typedef struct file_content {
    char *bytes;
    size_t length;
} file_content;

/* With an empty `folder`, the path is `name` alone. */
store_error file_join(const char *folder, const char *name, file_path *path);
store_error file_place(user_place place, file_path *path);

/* With the folders above it, as far as they are missing. */
store_error file_make_folder(const file_path *path);

store_error file_read(const char *path, file_content *content);
store_error file_read_standard_input(file_content *content);

/* The last `most` bytes, or all. `has_more` tells which. */
store_error file_read_tail(const char *path, size_t most, file_content *tail, bool *has_more);

/* From the result of opening `path`, and errno. A link to nowhere is not an absent file. */
store_error file_outcome_at(const char *path, int result);

/* After a crash the file is the old one or the new one, whole. A link is written through. The
 * caller must hold the folder's lock, because the draft always has the same name. */
store_error file_replace(const char *folder, const char *name, const file_content *content);

/* Writes a new file called `stem`-1`ending`, or -2 if that is taken, and so on. */
store_error file_add(const char *folder, const char *stem, const char *ending,
                     const file_content *content, file_path *written);

/* Gives a file the first such name that is free. The caller must hold the folder's lock. */
store_error file_number(const char *folder, const char *name, const char *stem, const char *ending);

/* Adds and syncs a line, after a line break if the last one lacks it, or leaves the file's bytes
 * as they were. Creates the file if need be. */
store_error file_append_line(const char *path, const char *line);

#endif
