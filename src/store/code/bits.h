/* A code's data as a stream of bits, highest first. */
#ifndef STORE_CODE_BITS_H
#define STORE_CODE_BITS_H

#include "store/code/envelope.h"

/* The envelope must start as zeros. */
typedef struct bit_writer {
    envelope *content;
    uint32_t used;
} bit_writer;

/* After a fault every value read is still in range, so callers need not check each step. */
typedef struct bit_reader {
    const envelope *content;
    uint32_t used;
    bool damaged;
} bit_reader;

void bits_put(bit_writer *out, uint64_t value, uint32_t width);
uint64_t bits_get(bit_reader *in, uint32_t width);

/* From 0 to `most`, in just as many bits as `most` needs. */
void bits_put_choice(bit_writer *out, uint32_t value, uint32_t most);
uint32_t bits_get_choice(bit_reader *in, uint32_t most);

/* Exponential-Golomb: 1 bit for 0, 3 bits up to 2, 5 bits up to 6, and so on. */
void bits_put_number(bit_writer *out, uint32_t number);
uint32_t bits_get_number(bit_reader *in, uint32_t most);

/* Whether nothing was damaged, and only the zeros that fill the last byte were left. */
bool bits_finish(bit_reader *in);

#endif
