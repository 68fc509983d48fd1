/* Whole files, read within the size limit and written so that a crash leaves the old or the new. */
#ifndef STORE_DISK_FILE_H
#define STORE_DISK_FILE_H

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

store_error file_read(const char *path, file_content *content);
store_error file_read_standard_input(file_content *content);

/* With an empty `folder`, the path is `name` alone. */
store_error file_join(const char *folder, const char *name, file_path *path);

/* After a crash the file is the old one or the new one, whole. The caller must hold the folder's
 * lock, because the draft always has the same name. */
store_error file_replace(const char *folder, const char *name, const char *text);

/* Writes a new file called `stem`-1`ending`, or -2 if that is taken, and so on. */
store_error file_add(const char *folder, const char *stem, const char *ending,
                     const file_content *content, file_path *written);

#endif
