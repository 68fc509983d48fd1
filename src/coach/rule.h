/* A reason is found by trying rules in order, the most telling first. For use inside the coach. */
#ifndef COACH_RULE_H
#define COACH_RULE_H

#include "coach/facts.h"
#include "coach/reason.h"

/* One move, and all that the rules ask about it. */
typedef struct move_case {
    const position_survey *survey;
    const nf_position *before;
    nf_position after;
    const move_outlook *outlook;
    nf_move move;
    nf_move best;
    uint32_t board; /* the one that the move is in */
    nf_side mover;
    nf_side other;
} move_case;

typedef struct reason_rule {
    reason_kind kind;
    /* Fills in the details if it is true of the move. NULL in the last rule, which always is. */
    bool (*applies)(const move_case *given, move_reason *reason);
} reason_rule;

move_reason rule_apply(const reason_rule rules[], const position_survey *survey, nf_move move);

/* Names a board, and marks it with those rows of a side that one of `squares` would complete. */
void rule_mark_rows(move_reason *reason, const nf_position *position, nf_side side, uint32_t board,
                    uint16_t squares);

/* The same for the rows that a move completes; if it wins the game, the large row as well. */
void rule_mark_win(move_reason *reason, const nf_position *position, nf_move move);

/* The same for the threats that a move makes. */
void rule_mark_threats(move_reason *reason, const nf_position *position, nf_move move);

/* Names and marks where the other side is sent. */
void rule_mark_target(move_reason *reason, const move_case *given);

#endif
