/* What a transfer code's data travels in: "NF1-", then in base 32 a version, a length, the data
 * and a CRC-32. It is the same for every version, so a newer code can be told from a damaged one.
 */
#ifndef STORE_CODE_ENVELOPE_H
#define STORE_CODE_ENVELOPE_H

#include "store/code/code.h"

/* The length field allows later versions 65,535 bytes. This is as much as a transfer_code holds. */
enum { ENVELOPE_CAPACITY = 10000 };

typedef struct envelope {
    uint8_t version;
    uint16_t length; /* if that is above the capacity, only the start of the data is here */
    uint8_t data[ENVELOPE_CAPACITY];
} envelope;

void envelope_write(const envelope *content, transfer_code *code);

/* Finds the one whole code in a text, whatever its version. */
store_status envelope_find(const void *bytes, size_t length, envelope *content);

#endif
