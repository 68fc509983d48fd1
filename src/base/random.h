/* SplitMix64: any seed is a good one, and the sequence is the same on every platform. */
#ifndef BASE_RANDOM_H
#define BASE_RANDOM_H

#include <stdint.h>

typedef struct random_stream {
    uint64_t state;
} random_stream;

/* Spreads every bit of a value over the whole result; also serves as a hash. */
static inline uint64_t random_mix(uint64_t value)
{
    value = (value ^ (value >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    value = (value ^ (value >> 27)) * UINT64_C(0x94d049bb133111eb);
    return value ^ (value >> 31);
}

static inline uint64_t random_next(random_stream *stream)
{
    stream->state += UINT64_C(0x9e3779b97f4a7c15);
    return random_mix(stream->state);
}

/* From 0 to bound - 1. */
static inline uint32_t random_below(random_stream *stream, uint32_t bound)
{
    return (uint32_t)(((random_next(stream) >> 32) * bound) >> 32);
}

#endif
