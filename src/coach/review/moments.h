/* What a guided review teaches one side: a few of its mistakes, and its best move. */
#ifndef COACH_REVIEW_MOMENTS_H
#define COACH_REVIEW_MOMENTS_H

#include "coach/review/review.h"

enum { MOST_MOMENTS = 3 };

/* Whether an explained mistake may be a moment: its cause is plain to see, the game was not yet
 * lost, and a somewhat stronger player would have found a sound move. */
bool moment_is_teachable(coach_budget *budget, const position_analysis *analysis, uint32_t rating,
                         const move_judgement *judgement);

typedef struct moment_list {
    uint8_t count;
    uint8_t moves[MOST_MOMENTS]; /* indexes into the review, in the order of the game */
    uint8_t key;                 /* the place in `moves` of the key moment */
} moment_list;

/* The costliest teachable mistakes, no two with the same cause. A side that has none, and did not
 * win, gets its turning point. So does a loser who was still ahead after each of them. The key
 * moment is that turning point, or else the costliest. Empty until the review is done. */
moment_list review_moments(const game_review *review, nf_side side);

/* The sound move of a side that was the furthest ahead of the other choices. False if none stood
 * out. */
bool review_best_move(const game_review *review, nf_side side, uint32_t *index);

/* The key moment of `pupil`; for NF_NOBODY, of the side that did worse, or else of the other.
 * False if there is none. */
bool review_key_moment(const game_review *review, nf_side pupil, uint32_t *index);

#endif
