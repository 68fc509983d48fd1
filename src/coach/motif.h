/* What a puzzle practises: the motif of its idea, and perhaps HOLD or MIDDLE_GAME too. */
#ifndef COACH_MOTIF_H
#define COACH_MOTIF_H

#include <stdbool.h>
#include <stdint.h>

/* No save holds one, so they may come in any order. */
/* clang-format off */
#define PUZZLE_MOTIFS(ROW) \
    ROW(TAKE) ROW(BLOCK) ROW(SAFE_SEND) ROW(NO_SAFE_REPLY) ROW(SACRIFICE) ROW(TWO_WAYS) \
    ROW(NOT_YET) ROW(FORCING) ROW(QUIET) ROW(HOLD) ROW(MIDDLE_GAME)
/* clang-format on */

#define MOTIF_NAME(name) MOTIF_##name,
typedef enum puzzle_motif { PUZZLE_MOTIFS(MOTIF_NAME) MOTIF_COUNT } puzzle_motif;
#undef MOTIF_NAME

typedef uint16_t motif_set;

enum { ANY_MOTIF = (1 << MOTIF_COUNT) - 1 };

static inline motif_set motif_alone(puzzle_motif one)
{
    return (motif_set)(1u << one);
}

static inline bool motifs_have(motif_set motifs, puzzle_motif one)
{
    return (motifs & motif_alone(one)) != 0;
}

#endif
