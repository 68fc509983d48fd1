/* A step is one move of an explanation, with the events that its caption tells and the marks that
 * show them. Every event can be seen on the board, so nothing here searches. */
#ifndef COACH_STEP_H
#define COACH_STEP_H

#include "coach/facts.h"
#include "coach/marks.h"
#include "coach/short_win.h"

enum { MOST_STEPS = 2 * SHORT_WIN_MOVES };

/* What a move does to a large row, or in Classic to a row of squares. */
typedef enum row_event { ROW_UNTOLD, ROW_CUT, ROW_SECOND_BOARD, ROW_COMPLETED } row_event;

/* What awaits the other side where a move sends it. */
typedef enum step_prospect {
    PROSPECT_UNTOLD,
    PROSPECT_CAN_TAKE,
    PROSPECT_CAN_BLOCK,
    PROSPECT_HAS_PIECES,
    PROSPECT_HAS_PIECE, /* which it can make into two in a row */
    PROSPECT_ALL_LOSE,  /* every square lets the mover win at once */
    PROSPECT_ONE_HOLDS, /* every square but `way_out` does */
    PROSPECT_NONE_SAFE,
    PROSPECT_ONE_SAFE, /* only `way_out` */
    PROSPECT_HARMLESS, /* no square there takes, blocks or makes two in a row */
    PROSPECT_NO_TAKE,
    PROSPECT_COUNT
} step_prospect;

/* What a mistake leaves undone. */
typedef enum step_omission {
    OMITS_NOTHING,
    OMITS_TWO,
    OMITS_BLOCK,
    OMITS_TAKE,
    OMITS_LATER_TAKE,
    OMITS_FORK,
    OMITS_WIN,
} step_omission;

typedef struct coach_step {
    nf_game game;
    nf_side mover;
    nf_move move;
    move_effect effect;
    nf_move threat;      /* the square that a new two in a row needs, or NF_NO_MOVE */
    uint8_t threat_rows; /* of its board, in which it makes two in a row */
    bool threatens_game; /* that square would win the game */
    bool fills;          /* it closes its board, which nobody gets */
    bool draws;          /* it ends the game in a draw */
    bool is_best_try;    /* of a side that loses, and has several squares that last as long */
    row_event row_event;
    uint8_t row;
    uint8_t target; /* as position_target gives it after the move; NOWHERE if it is not told */
    step_prospect prospect;
    nf_move way_out;
    step_omission omission;
    uint8_t omitted; /* the board; of a win, the moves that it takes; in Classic, the row */
    chalk_marks marks;
} coach_step;

typedef struct step_list {
    nf_position start;
    uint8_t count;
    coach_step steps[MOST_STEPS];
} step_list;

/* A legal move by itself: what it does in its board, and where it sends if that matters. */
coach_step step_of(const nf_position *position, nf_move move);

/* Whether it does more than send the other side to a board. */
bool step_is_eventful(const coach_step *step);

/* The first `count` moves of a line, up to MOST_STEPS. Each step tells how it leads to the next,
 * and the squares that `defender` cannot play safely are crossed. */
step_list steps_of_line(const nf_position *position, const move_line *line, uint32_t count,
                        nf_side defender);

/* Makes a take tell of this large row of a side's, if it cuts it or is its second board. */
void step_prefer_row(coach_step *step, const nf_position *position, nf_side side, uint32_t row);

/* Makes the marks agree with the events again, after a change to them. `position` is the one before
 * the move. */
void step_mark(coach_step *step, const nf_position *position);

#endif
