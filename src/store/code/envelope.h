/* What a transfer code's data travels in: "NF1-", and then blocks in base 32. A block has a
 * version, a length, data and a CRC-32, and a full block is followed by another. Every version
 * begins in this way, so a newer code can be told from a damaged one. */
#ifndef STORE_CODE_ENVELOPE_H
#define STORE_CODE_ENVELOPE_H

#include "store/error.h"

#include <stdint.h>

/* As much data as a text within the size limit can hold. */
enum { ENVELOPE_CAPACITY = STORE_LIMIT * 5 / 8 };

typedef struct envelope {
    uint8_t version;
    size_t length;
    uint8_t *data;
} envelope;

/* The caller frees the text. NULL if out of memory. */
char *envelope_write(const envelope *content);

/* Finds the one whole code in a text within the limit, whatever its version. The caller frees
 * `content->data`, whatever the status; that is STORE_SYSTEM if out of memory. */
store_status envelope_find(const void *bytes, size_t length, envelope *content);

#endif
