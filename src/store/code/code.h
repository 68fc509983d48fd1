/* The transfer code: one line of text that carries what merge_profiles reads. */
#ifndef STORE_CODE_CODE_H
#define STORE_CODE_CODE_H

#include "play/profile/profile.h"
#include "store/error.h"

/* The caller frees the text. A code that would pass the size limit is STORE_TOO_MANY_GAMES. */
store_error code_write(const profile *player, char **text);

/* Finds the code in pasted or saved text. STORE_CODE_MISSING means that nothing there begins like
 * one, so the text may be a game. `incoming` must be zeros or a profile, which is freed; on error
 * it is unchanged. */
store_error code_read(const void *bytes, size_t length, profile *incoming);

#endif
