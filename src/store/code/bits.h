/* A code's data as a stream of bits, highest first, in both directions: each call is given a value,
 * and returns the same one when writing, and the stream's when reading. */
#ifndef STORE_CODE_BITS_H
#define STORE_CODE_BITS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* After a fault every value read is still in range, so callers need not check each step. */
typedef struct bit_stream {
    const uint8_t *source; /* when reading */
    uint8_t *target;       /* when writing; it must start as zeros */
    size_t size;           /* in bytes: going past it damages the stream */
    uint32_t version;      /* of the format */
    bool writing;
    size_t used; /* in bits */
    bool damaged;
} bit_stream;

uint64_t bits_fixed(bit_stream *stream, uint64_t value, uint32_t width);
bool bits_flag(bit_stream *stream, bool flag);

/* From 0 to `most`, in just as many bits as `most` needs. */
uint32_t bits_choice(bit_stream *stream, uint32_t value, uint32_t most);

/* Exponential-Golomb: 1 bit for 0, 3 bits up to 2, 5 bits up to 6, and so on. */
uint32_t bits_number(bit_stream *stream, uint32_t number, uint32_t most);

/* Elias delta: the width as a number, and then the bits. Shorter for values past 30 or so. */
uint64_t bits_wide_number(bit_stream *stream, uint64_t number, uint64_t most);

/* A difference of either sign, up to `most` in size, as a wide number for 0, -1, 1, -2 and so on.
 */
int32_t bits_change(bit_stream *stream, int32_t change, uint32_t most);

/* When reading, whether only the zeros that fill the last byte are left. */
bool bits_are_spent(bit_stream stream);

#endif
