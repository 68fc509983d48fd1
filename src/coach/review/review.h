/* The review of a game. Grades are settled from the last move back to the first, so that what is
 * known about the ending carries over to the moves that led there, and no grade changes once shown.
 * Moves are counted from 0 here. */
#ifndef COACH_REVIEW_REVIEW_H
#define COACH_REVIEW_REVIEW_H

#include "coach/review/judge.h"

/* Of a player whose rating is not known. */
enum { USUAL_RATING = 1100 };

/* How far the work on one move has got. */
typedef enum move_stage { MOVE_WAITING, MOVE_ANALYSED, MOVE_GRADED, MOVE_EXPLAINED } move_stage;

/* A plain value of about 130 KiB: copy it by assignment, and never free it. */
typedef struct game_review {
    uint32_t move_count;
    uint32_t ratings[2]; /* by side. They decide which mistakes are worth teaching, and no more */
    nf_move moves[NF_MAX_MOVES];
    uint8_t stages[NF_MAX_MOVES];             /* each a move_stage */
    position_analysis analyses[NF_MAX_MOVES]; /* of the position before each move */
    move_judgement judgements[NF_MAX_MOVES];
} game_review;

/* Does not search. The game need not be over. Refuses an illegal move. Both ratings are
 * USUAL_RATING, and may be changed before the review is run. */
nf_status review_open(game_review *review, const nf_position *start, const nf_move moves[],
                      size_t move_count);

typedef struct review_order {
    /* budget_open explains them. `should_stop` is called from every thread, and once it says stop
     * it must go on saying so. */
    nf_limits limits;
    uint32_t threads;    /* counting the caller's; 0 is 1. Each other has an engine while it runs */
    uint32_t most_tasks; /* 0 for all. A move takes two or three */
} review_order;

/* Works on the review until it is done, is stopped or has had its tasks. It keeps each task that
 * was finished, and another run goes on from there. The threads, and where runs end, change the
 * time and never the result. `engine` must have the default size of table. */
nf_status review_run(game_review *review, nf_engine *engine, const review_order *order);

/* The tasks that are behind it. It only grows, so it tells which of two copies is further on. */
uint32_t review_progress(const game_review *review);

static inline bool review_is_done(const game_review *review)
{
    return review_progress(review) == MOVE_EXPLAINED * review->move_count;
}

/* Whether the move has its grade, and so its analysis and a judgement with no cause tested. */
static inline bool review_has(const game_review *review, uint32_t index)
{
    return index < review->move_count && review->stages[index] >= MOVE_GRADED;
}

static inline bool review_is_graded(const game_review *review)
{
    return review->move_count == 0 || review_has(review, 0);
}

static inline move_grade review_grade(const game_review *review, uint32_t index)
{
    return review->judgements[index].grade;
}

static inline nf_side review_mover(const game_review *review, uint32_t index)
{
    return nf_position_mover(&review->analyses[index].position);
}

/* Moves are numbered in pairs, as in game text. */
static inline uint32_t review_move_number(const game_review *review, uint32_t index)
{
    return (index + (review_mover(review, 0) == NF_SECOND)) / 2 + 1;
}

typedef struct graph_point {
    bool known;
    bool proved;
    float chance; /* NF_FIRST's */
} graph_point;

/* The graph after so many moves, from 0 to move_count. A move's grade is that of its fall. */
graph_point review_point(const game_review *review, uint32_t moves_played);

/* The same point, for one side. */
static inline float review_chance(const game_review *review, uint32_t moves_played, nf_side side)
{
    const float chance = review_point(review, moves_played).chance;
    return side == NF_FIRST ? chance : 1 - chance;
}

typedef struct side_summary {
    uint8_t accuracy; /* in percent */
    uint8_t mistakes; /* with the blunders */
} side_summary;

/* Of the moves that the review has so far. */
side_summary review_summary(const game_review *review, nf_side side);

#endif
