/* Why a move is good or bad, as a kind and the moves, board and row that it speaks of.
 * words/explanation.h makes the sentences. */
#ifndef COACH_REASON_H
#define COACH_REASON_H

#include "coach/analysis.h"
#include "coach/facts.h"
#include "coach/step.h"

typedef enum reason_kind {
    /* Of a move that is best or good. */
    REASON_WINS_GAME,
    REASON_DELAYS_WIN,
    REASON_ONLY_LEGAL,
    REASON_TWO_THREATS,
    REASON_FORCED_WIN,
    REASON_GIVES_UP,
    REASON_LOST_ANYWAY,
    REASON_ALL_BUT_LOST,
    REASON_BLOCKS_ROW,
    REASON_ONLY_MOVE,
    REASON_KEEPS_DRAW,
    REASON_FIRST_MOVE,
    REASON_WINS_BOARD,
    REASON_AVOIDS_GIVING_BOARD,
    REASON_AVOIDS_FREE_CHOICE,
    REASON_LEAVES_NO_SAFE_SQUARE,
    REASON_BLOCKS_TWO,
    REASON_MAKES_TWO,
    REASON_GUARDS_CENTRE,
    REASON_DENIES_FOOTHOLD,
    REASON_NONE, /* a plain move, which needs no remark */

    /* Of any other. */
    REASON_MISSES_WIN,
    REASON_ALLOWS_WIN,
    REASON_ALLOWS_TWO_THREATS,
    REASON_ALLOWS_FORCED_WIN,
    REASON_MISSES_TWO_THREATS,
    REASON_MISSES_FORCED_WIN,
    REASON_GIVES_BOARD,
    REASON_WEAKER_SEND,
    REASON_WEAKER_SQUARE,
    REASON_WEAKER,

    REASON_KIND_COUNT
} reason_kind;

/* How a poor move does its harm: ROW(name, name for programs). All but the first two are tested. */
#define CAUSES(ROW)                                                                                \
    ROW(UNCLEAR, "unclear")                                                                        \
    ROW(OPENING, "opening")                                                                        \
    ROW(GIVES_BOARD, "gives_board")                                                                \
    ROW(GREED, "greed")                                                                            \
    ROW(FREE_CHOICE, "free_choice")                                                                \
    ROW(CORNERED, "cornered")                                                                      \
    ROW(ALLOWS_BLOCK, "allows_block")                                                              \
    ROW(ALLOWS_TWO, "allows_two_in_a_row")                                                         \
    ROW(GIVES_CENTRE, "gives_centre")                                                              \
    ROW(ALLOWS_WIN, "allows_win")                                                                  \
    ROW(MISSED_WIN, "missed_win")                                                                  \
    ROW(MISSED_BOARD, "missed_board")                                                              \
    ROW(MISSED_BLOCK, "missed_block")                                                              \
    ROW(MISSED_TWO, "missed_two_in_a_row")                                                         \
    ROW(MISSED_FORK, "missed_fork")                                                                \
    ROW(ALLOWED_FORK, "allowed_fork")

#define CAUSE_NAME(name, text) CAUSE_##name,
typedef enum cause_kind { CAUSES(CAUSE_NAME) CAUSE_KIND_COUNT } cause_kind;
#undef CAUSE_NAME

static inline bool cause_is_tested(cause_kind cause)
{
    return cause > CAUSE_OPENING;
}

/* A move is two decisions: a square, and the board that it sends the other side to. */
typedef enum move_part { PART_UNTESTED, PART_SQUARE, PART_SEND, PART_BOTH } move_part;

/* The board and the row that a move wins or loses. */
typedef struct move_objective {
    uint8_t board; /* or NOWHERE */
    uint8_t row;   /* or NO_ROW */
    nf_side row_side;
    bool row_suffices;  /* it is proved to be enough against every defence */
    uint8_t blocked_in; /* the board where a drawing line cuts the row, or NOWHERE */
} move_objective;

typedef struct move_reason {
    reason_kind kind;
    nf_position position; /* before the move */
    nf_side mover;
    nf_move move;
    move_line line;     /* the expected play, starting with `move` */
    uint8_t step_count; /* so many moves of the line explain it */
    move_objective objective;
    nf_move rival;  /* the move that this one is set against, or NF_NO_MOVE */
    move_part part; /* that makes the difference between a poor move and the better one */
    bool draws;     /* the move is proved to */
    uint8_t moves;  /* of a forced win: the most moves of its own that the winner needs */

    /* Of a fault. */
    cause_kind cause;
    step_omission omission;

    /* Of a merit. */
    nf_move replaces; /* the poor move that it is better than, once `part` is tested */
    nf_move price;    /* a reply that wins the board which the move hands over, or NF_NO_MOVE */
    board_stake difference; /* between the boards in which it and the poor move come to the same */
    uint8_t counted;        /* so many moves of `choices` share what the kind speaks of */
    uint8_t choices;
    uint8_t traps; /* so many of the other side's `replies` lose */
    uint8_t replies;
} move_reason;

/* Each takes a legal move and needs no engine, so what needs a test is left out: judge.h adds it.
 * A fault is told against the analysis's best move. */
move_reason reason_for(const position_analysis *analysis, nf_move move);
move_reason reason_against(const position_analysis *analysis, nf_move move);

static inline bool reason_is_fault(const move_reason *reason)
{
    return reason->kind > REASON_NONE;
}

/* The reason as it is played on the board. There is at least one step. */
step_list reason_steps(const move_reason *reason);

/* The board and the row at stake. With both, the board is on the row. */
move_objective reason_objective(const move_reason *reason);

/* What the last of those steps does in its board. */
move_effect reason_last_effect(const move_reason *reason);

/* Stable names for programs, such as "wins_board". */
const char *reason_name(reason_kind kind);
const char *cause_name(cause_kind kind);
const char *part_name(move_part part);

/* The rest is for use inside the coach. */

/* A reason of no kind yet, whose one step is the move. */
move_reason reason_open(const position_analysis *analysis, nf_move move);

/* Takes the row and the length of a proved win or loss from an outlook of the mover's. */
void reason_set_ending(move_reason *reason, const move_outlook *outlook);

/* Makes a short win its steps. False, with no change, if the move leads to none for `winner`. */
bool reason_play_short_win(move_reason *reason, nf_side winner);

#endif
