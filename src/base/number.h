/* Whole numbers from flags and protocol lines. */
#ifndef BASE_NUMBER_H
#define BASE_NUMBER_H

#include <stdbool.h>
#include <stdint.h>

/* Digits only, because strtoull would also take spaces and a minus sign. */
static inline bool number_read(const char *text, uint64_t low, uint64_t high, uint64_t *number)
{
    uint64_t value = 0;
    do {
        const uint64_t digit = (uint64_t)(*text - '0');
        if (digit > 9 || value > (UINT64_MAX - digit) / 10) {
            return false;
        }
        value = value * 10 + digit;
    } while (*++text != '\0');
    if (value < low || value > high) {
        return false;
    }
    *number = value;
    return true;
}

#endif
