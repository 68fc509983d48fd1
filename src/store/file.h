/* Whole files, read within the size limit and written so that a crash leaves the old or the new. */
#ifndef STORE_FILE_H
#define STORE_FILE_H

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

#endif
