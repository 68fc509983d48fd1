/* The transfer code: one line of text that carries what merge_profiles reads. */
#ifndef STORE_CODE_CODE_H
#define STORE_CODE_CODE_H

#include "play/profile/profile.h"
#include "store/error.h"

enum { CODE_SIZE = 16384 };

typedef struct transfer_code {
    char text[CODE_SIZE];
} transfer_code;

void code_write(const profile *player, transfer_code *code);

/* Finds the code in pasted or saved text. STORE_CODE_MISSING means that nothing there begins like
 * one, so the text may be a game. On error `incoming` is unchanged. */
store_error code_read(const void *bytes, size_t length, profile *incoming);

#endif
