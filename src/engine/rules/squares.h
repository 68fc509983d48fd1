/* Sets of nine: the squares of a board, or the boards of the game. */
#ifndef ENGINE_RULES_SQUARES_H
#define ENGINE_RULES_SQUARES_H

#include <ninefold/rules.h>

enum { ALL_NINE = 0777, SET_COUNT = 512, PATTERN_COUNT = 19683 };

/* In octal each digit is one line of the board, with the top line last. */
static const uint16_t ROWS[NF_ROWS] = {0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};

typedef struct set_facts {
    uint16_t completing; /* the squares with which the set would hold a row through them */
    uint16_t ternary;    /* the set's bits, read in base 3 */
} set_facts;

extern const set_facts nf_set_facts[SET_COUNT];

static inline uint16_t set_of(uint32_t member)
{
    return (uint16_t)(1u << member);
}

static inline bool set_has(uint32_t set, uint32_t member)
{
    return (set >> member) & 1;
}

/* The set must not be empty, here and in the next. */
static inline bool set_is_single(uint32_t set)
{
    return (set & (set - 1)) == 0;
}

static inline uint32_t set_first(uint32_t set)
{
    return (uint32_t)__builtin_ctz(set);
}

/* Adds the bits in one multiplication: the plain x86-64 has no instruction that counts them. */
static inline uint32_t set_size(uint32_t set)
{
    const uint64_t spread = (set * UINT64_C(0x200040008001)) & UINT64_C(0x111111111111111);
    return (uint32_t)((spread * UINT64_C(0x111111111111111)) >> 56) & 15;
}

static inline uint16_t completing_squares(uint32_t set)
{
    return nf_set_facts[set].completing;
}

static inline bool has_row(uint32_t set)
{
    return (completing_squares(set) & set) != 0;
}

/* Numbers a small board from 0 to PATTERN_COUNT - 1, as one side sees it. */
static inline uint32_t pattern_of(uint32_t own, uint32_t other)
{
    return nf_set_facts[own].ternary + 2u * nf_set_facts[other].ternary;
}

#endif
