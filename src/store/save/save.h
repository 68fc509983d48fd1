/* The profile as the JSON of save.json, and as the JSON of `ninefold --status`. */
#ifndef STORE_SAVE_SAVE_H
#define STORE_SAVE_SAVE_H

#include "play/profile.h"
#include "store/error.h"

/* The caller frees these texts. NULL if out of memory. */
char *save_write(const profile *player);
char *save_write_status(const profile *player);

/* Checks every field and replays every game. On error `player` is unchanged. */
store_error save_read(const void *bytes, size_t length, profile *player);

#endif
