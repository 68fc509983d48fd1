/* The trainer's files. Each appears whole or not at all, so a run may be stopped at any moment.
 * A function that returns false has said why on standard error. */
#ifndef TOOLS_TRAIN_FILES_DISK_H
#define TOOLS_TRAIN_FILES_DISK_H

#include "engine/network/network.h"
#include "tools/cli/common/complain.h"

#include <stdio.h>

enum { PATH_SIZE = 1024, LONGEST_FOLDER = PATH_SIZE - 100 };

typedef struct file_name {
    char text[PATH_SIZE];
} file_name;

PRINTF_LIKE(1) file_name file_name_of(const char *format, ...);

/* Prints the cause, and returns false for the caller to pass on. */
bool train_fail(sentence cause);

bool disk_has(const char *name);
bool disk_make_folder(const char *name);

/* Opens a file for writing under another name, which disk_finish makes the real one. */
FILE *disk_begin(const char *name);
bool disk_finish(FILE *file, const char *name);

/* The bytes of a network of this shape, or NULL. Release them with free. */
uint8_t *disk_read_network(const char *name, const network_shape *shape);
bool disk_write_network(const char *name, const network_shape *shape, const uint8_t file[]);

#endif
