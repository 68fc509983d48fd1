/* Why a move is good or bad, as a kind and the moves, board and row that it speaks of.
 * words/explanation.h makes the sentences. */
#ifndef COACH_REASON_H
#define COACH_REASON_H

#include "coach/analysis.h"
#include "coach/step.h"

/* ROW(name, name for programs). Those up to NONE, the plain move that needs no remark, are merits
 * of a move that is best or good. The rest are faults. */
#define REASONS(ROW)                                                                               \
    ROW(WINS_GAME, "wins_game")                                                                    \
    ROW(DELAYS_WIN, "delays_win")                                                                  \
    ROW(ONLY_LEGAL, "only_legal")                                                                  \
    ROW(TWO_THREATS, "two_threats")                                                                \
    ROW(FORCED_WIN, "forced_win")                                                                  \
    ROW(GIVES_UP, "gives_up")                                                                      \
    ROW(LOST_ANYWAY, "lost_anyway")                                                                \
    ROW(ALL_BUT_LOST, "all_but_lost")                                                              \
    ROW(BLOCKS_ROW, "blocks_row")                                                                  \
    ROW(ONLY_MOVE, "only_move")                                                                    \
    ROW(KEEPS_DRAW, "keeps_draw")                                                                  \
    ROW(FIRST_MOVE, "first_move")                                                                  \
    ROW(WINS_BOARD, "wins_board")                                                                  \
    ROW(AVOIDS_GIVING_BOARD, "avoids_giving_board")                                                \
    ROW(AVOIDS_FREE_CHOICE, "avoids_free_choice")                                                  \
    ROW(LEAVES_NO_SAFE_SQUARE, "leaves_no_safe_square")                                            \
    ROW(BLOCKS_TWO, "blocks_two_in_a_row")                                                         \
    ROW(MAKES_TWO, "makes_two_in_a_row")                                                           \
    ROW(GUARDS_CENTRE, "guards_centre")                                                            \
    ROW(DENIES_FOOTHOLD, "denies_foothold")                                                        \
    ROW(NONE, "none")                                                                              \
    ROW(MISSES_WIN, "misses_win")                                                                  \
    ROW(ALLOWS_WIN, "allows_win")                                                                  \
    ROW(ALLOWS_TWO_THREATS, "allows_two_threats")                                                  \
    ROW(ALLOWS_FORCED_WIN, "allows_forced_win")                                                    \
    ROW(MISSES_TWO_THREATS, "misses_two_threats")                                                  \
    ROW(MISSES_FORCED_WIN, "misses_forced_win")                                                    \
    ROW(GIVES_BOARD, "gives_board")                                                                \
    ROW(WEAKER_SEND, "weaker_send")                                                                \
    ROW(WEAKER_SQUARE, "weaker_square")                                                            \
    ROW(WEAKER, "weaker")

#define REASON_NAME(name, text) REASON_##name,
typedef enum reason_kind { REASONS(REASON_NAME) REASON_KIND_COUNT } reason_kind;
#undef REASON_NAME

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
    bool averts_loss;   /* it is an estimate, and the move played in its place is proved to lose */
    bool avoids_send;   /* of that move, which is all that can be seen to be wrong with it */
    nf_move replaces;   /* the poor move that it is better than, once `part` is tested */
    nf_move price;      /* a reply that wins the board which the move hands over, or NF_NO_MOVE */
    nf_move same_reply; /* that punishes the poor move, if it can follow this one too */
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

/* Whether the test of a fault, or what the reply does, points at where it sends the other side. */
bool reason_blames_send(const move_reason *fault);

/* The cause; or, with none, a take that the move passes up and the better one makes. That can be
 * seen and practised, though no test found it to be the cause. */
cause_kind reason_topic(const move_reason *fault);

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
