/* Where to go next: the lesson and the puzzles for a cause of mistakes, or for a skill. */
#ifndef COACH_REVIEW_REMEDY_H
#define COACH_REVIEW_REMEDY_H

#include "coach/motif.h"
#include "coach/review/skills.h"

typedef struct coach_remedy {
    uint32_t lesson;  /* an index for lesson_get */
    motif_set motifs; /* the game has puzzles of them */
} coach_remedy;

coach_remedy remedy_for_cause(nf_game game, cause_kind cause);
coach_remedy remedy_for_skill(nf_game game, skill_kind skill);

#endif
