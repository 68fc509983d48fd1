/* history.jsonl: a line for each finished game, appended to and read only when listed. */
#ifndef STORE_DISK_HISTORY_H
#define STORE_DISK_HISTORY_H

#include "play/profile/past.h"
#include "store/error.h"

/* A list is made of this many bytes from the file's end, which is about 100,000 games. */
enum { HISTORY_LISTED_BYTES = 32 * 1024 * 1024 };

/* All of the line is safely on disk, or none of it. It takes the place of a recent one for the same
 * game. The caller must hold the folder's lock. */
store_error history_append(const char *folder, const past_game *ended);

/* Needs no lock. A missing file is an empty list, and so is the list after an error. */
store_error history_read(const char *folder, past_games *list);

/* The same from the file's bytes. Of two lines with one id, the later stands. */
store_error history_parse(const char *bytes, size_t length, past_games *list);

#endif
