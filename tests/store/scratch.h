/* A scratch folder behind system calls that a test can watch, delay or fail. */
#ifndef TESTS_STORE_SCRATCH_H
#define TESTS_STORE_SCRATCH_H

#include "../play/players.h"
#include "store/disk/folder.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* Called before each of the store's system calls, with its name. It returns the errno with which
 * that call is to fail, or 0. */
extern int (*disk_interfere)(const char *call);

/* Set it before the first use. Otherwise the folder is in memory, where the system offers that. */
extern bool scratch_on_real_disk;

/* If not 0, the most that one write takes. */
extern size_t disk_write_limit;

/* The same folder for a whole test, which also stands in for the home folder. */
const char *scratch_folder(void);
file_path scratch_path(const char *name);
void scratch_clear(void);
uint32_t scratch_file_count(void);

void scratch_write(const char *name, const void *bytes, size_t length);
void scratch_write_text(const char *name, const char *text);

/* Empty if there is no such file. The text lasts until the next call. */
const char *scratch_read(const char *name);

/* Opens the folder, saves and closes it. */
void scratch_save(const profile *player);

/* Whether the next start would have this profile, from the save itself. */
bool scratch_holds(const profile *expected);
bool scratch_file_holds(const char *name, const profile *expected);

#endif
