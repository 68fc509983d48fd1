/* The four skills that rise with a player's strength, as counts. */
#ifndef COACH_REVIEW_SKILLS_H
#define COACH_REVIEW_SKILLS_H

#include "coach/review/review.h"

/* Saves hold their counts in this order. */
typedef enum skill_kind {
    SKILL_KEEPS_BOARDS,
    SKILL_KEEPS_CHOICE,
    SKILL_USES_CHOICE,
    SKILL_FINISHES, /* the only one that Classic has */
    SKILL_COUNT
} skill_kind;

/* A chance is a position where doing the thing is worth five points or more. */
typedef struct skill_count {
    uint8_t taken;
    uint8_t chances;
} skill_count;

/* Of the moves that the review has so far. */
skill_count review_skill(const game_review *review, nf_side side, skill_kind skill);

#endif
