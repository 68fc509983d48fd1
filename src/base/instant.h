/* Milliseconds on a clock that never goes back. */
#ifndef BASE_INSTANT_H
#define BASE_INSTANT_H

#include <stdint.h>

typedef int64_t instant;

#define LONG_AGO (INT64_MIN / 2)
#define NEVER (INT64_MAX / 2)

static inline instant earlier_of(instant one, instant other)
{
    return one < other ? one : other;
}

static inline instant later_of(instant one, instant other)
{
    return one > other ? one : other;
}

#endif
