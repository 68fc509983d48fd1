/* The trainer's files, and its failures. A file appears whole or not at all, and a run resumes
 * where it was stopped. So whatever fails says why on standard error, and ends the program. */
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

_Noreturn void train_fail(sentence cause);
void require_ok(nf_status status);

/* Returns what an allocation gave, unless that is NULL. */
void *require_memory(void *memory);

bool disk_has(const char *name);
void disk_make_folder(const char *name);
FILE *disk_open(const char *name);

/* Opens a file for writing under another name, which disk_finish makes the real one. */
FILE *disk_begin(const char *name);
void disk_finish(FILE *file, const char *name);

/* The bytes of a network of this shape. Release them with free. */
uint8_t *disk_read_network(const char *name, const network_shape *shape);
void disk_write(const char *name, const void *bytes, size_t size);

#endif
