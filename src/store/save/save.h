/* The profile as the JSON of save.json, and as the JSON of `ninefold --status`. */
#ifndef STORE_SAVE_SAVE_H
#define STORE_SAVE_SAVE_H

#include "play/profile/profile.h"
#include "store/error.h"

/* The caller frees these texts. NULL if out of memory. */
char *save_write(const profile *player);
char *save_write_status(const profile *player, uint32_t today);

/* Whether the two would be saved alike. False if out of memory. */
bool save_is_same(const profile *one, const profile *other);

/* Checks every field and replays every game. On error `player` is unchanged. */
store_error save_read(const void *bytes, size_t length, profile *player);

#endif
