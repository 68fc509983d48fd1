/* Small things that every layer uses. */
#ifndef BASE_COMMON_H
#define BASE_COMMON_H

#include <ninefold/rules.h>

#include <stdint.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

typedef enum exit_status { EXIT_DONE, EXIT_FAILED, EXIT_WRONG_CALL } exit_status;

static inline int32_t smaller(int32_t left, int32_t right)
{
    return left < right ? left : right;
}

static inline int32_t larger(int32_t left, int32_t right)
{
    return left > right ? left : right;
}

static inline int32_t clamp(int32_t value, int32_t low, int32_t high)
{
    return larger(low, smaller(value, high));
}

static inline nf_side other_side(nf_side side)
{
    return side == NF_FIRST ? NF_SECOND : NF_FIRST;
}

#endif
