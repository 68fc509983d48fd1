/* What is said of one move of a watched game. */
#ifndef SCREENS_WATCH_REMARK_H
#define SCREENS_WATCH_REMARK_H

#include "screens/watch/commentary.h"

typedef struct remark {
    uint8_t index;        /* of the move */
    move_judgement fault; /* Its grade is GRADE_GOOD unless the coach has confirmed a mistake. */
    coach_step step;
    uint16_t
        deciding; /* the boards that would now each win the mover the game, and did not before */
} remark;

/* Words beside the board, on the side of one colour. The text is empty if there are none. */
typedef struct caption {
    colour side;
    move_grade grade;
    sentence heading;
    sentence text;
    chalk_marks marks;
} caption;

/* Of the last move on the board. False if that is too small a move for this speed. */
bool remark_on_last_move(const commentary *notes, const game *watched, watch_speed speed,
                         remark *made);

/* Whether that move looks poor enough for a remark, and the coach has yet to confirm it. */
bool remark_awaits_verdict(const commentary *notes, const game *watched, watch_speed speed);

caption remark_caption(const remark *made, const game *watched);

#endif
