/* The review of a game. It is filled from the last move back to the first, so that what is proved
 * about the ending carries over to the moves that led there, and no grade changes once shown.
 * Moves are counted from 0 here. */
#ifndef COACH_REVIEW_REVIEW_H
#define COACH_REVIEW_REVIEW_H

#include "coach/review/judge.h"

/* A plain value of about 125 KiB: copy it by assignment, and never free it. */
typedef struct game_review {
    uint32_t move_count;
    uint32_t first_ready; /* this move and all after it are done */
    nf_move moves[NF_MAX_MOVES];
    position_analysis analyses[NF_MAX_MOVES]; /* of the position before each move */
    move_judgement judgements[NF_MAX_MOVES];
} game_review;

/* Does not search. The game need not be over. Refuses an illegal move. */
nf_status review_open(game_review *review, const nf_position *start, const nf_move moves[],
                      size_t move_count);

/* Does one more move. budget_open explains `limits`. A step that `should_stop` cuts short
 * leaves the review as it was. */
nf_status review_step(game_review *review, nf_engine *engine, const nf_limits *limits);

static inline bool review_is_done(const game_review *review)
{
    return review->first_ready == 0;
}

static inline bool review_has(const game_review *review, uint32_t index)
{
    return index >= review->first_ready && index < review->move_count;
}

/* For a move that the review has. */
static inline move_judgement review_judge(const game_review *review, uint32_t index)
{
    return review->judgements[index];
}

static inline move_grade review_grade(const game_review *review, uint32_t index)
{
    return review->judgements[index].grade;
}

/* Moves are numbered in pairs, as in game text. */
static inline uint32_t review_move_number(const game_review *review, uint32_t index)
{
    return (index + (nf_position_mover(&review->analyses[0].position) == NF_SECOND)) / 2 + 1;
}

typedef struct graph_point {
    bool known;
    bool proved;
    float chance; /* NF_FIRST's */
} graph_point;

/* The graph after so many moves, from 0 to move_count. */
graph_point review_point(const game_review *review, uint32_t moves_played);

/* The last move that is proved to have changed the result, or else the costliest mistake of a side
 * that did not win. False if there is neither, or the review is not done. */
bool review_turning_point(const game_review *review, uint32_t *index);

typedef struct side_summary {
    uint8_t accuracy;                 /* in percent */
    uint8_t mistakes;                 /* with the blunders */
    uint8_t causes[CAUSE_KIND_COUNT]; /* of those */
} side_summary;

/* Of the moves that the review has so far. */
side_summary review_summary(const game_review *review, nf_side side);

#endif
