/* Why a move is good or bad, as a kind and the moves, board and row that it speaks of.
 * words/reason.h makes the sentences. */
#ifndef COACH_REASON_H
#define COACH_REASON_H

#include "coach/analysis.h"
#include "coach/marks.h"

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
    REASON_GUARDS_CENTRE,
    REASON_DENIES_FOOTHOLD,
    REASON_ONE_OF_SEVERAL,
    REASON_STANDS_OUT,
    REASON_NONE,

    /* Of any other. */
    REASON_MISSES_WIN,
    REASON_ALLOWS_WIN,
    REASON_ALLOWS_TWO_THREATS,
    REASON_ALLOWS_FORCED_WIN,
    REASON_MISSES_TWO_THREATS,
    REASON_MISSES_FORCED_WIN,
    REASON_GIVES_BOARD,
    REASON_COSTS_BOARD,
    REASON_COSTS_ROW,
    REASON_WEAKER_SEND,
    REASON_WEAKER_SQUARE,
    REASON_WEAKER,

    REASON_KIND_COUNT
} reason_kind;

/* A move is two decisions: a square, and the board that it sends the other side to. */
typedef enum move_part { PART_UNTESTED, PART_SQUARE, PART_SEND, PART_BOTH } move_part;

/* What an objective rests on. */
typedef enum objective_basis {
    BASIS_SIGHT,       /* it can be seen on the board */
    BASIS_FORECAST,    /* quick games */
    BASIS_PROVED_LINE, /* the row ends a proved line, though another defence may lead to another */
    BASIS_PROVED_ROW,  /* the row is proved to be enough against every defence */
} objective_basis;

/* The board and the row that a move wins, loses or fights for. With both, the board is on the row.
 */
typedef struct move_objective {
    uint8_t board; /* or NOWHERE */
    uint8_t row;   /* or NO_ROW */
    nf_side row_side;
    objective_basis basis;
    /* From a forecast: this side's chance in percent to win the board, or else by the row. */
    nf_side odds_side;
    uint8_t odds;
    uint8_t rival_odds;
} move_objective;

#define NO_OBJECTIVE ((move_objective){.board = NOWHERE, .row = NO_ROW})

typedef struct move_reason {
    reason_kind kind;
    nf_game game;
    nf_side mover;
    nf_move move;
    move_deed deed;
    uint8_t open_rows;
    uint8_t target; /* as position_target gives it after the move */

    nf_move rival;  /* the move that this one is set against, or NF_NO_MOVE */
    move_part part; /* that makes the difference between the two */
    move_objective objective;

    nf_move reply; /* a move of the other side's that the reason names, or NF_NO_MOVE */
    move_deed reply_deed;
    nf_move price;   /* a reply that wins the board which a good move hands over, or NF_NO_MOVE */
    nf_move pitfall; /* a mistake to avoid, that hands over a board or the choice; or NF_NO_MOVE */
    uint8_t pitfall_board; /* or NF_ANY_BOARD for the choice */
    bool draws;            /* the move is proved to */
    uint8_t moves;         /* of a forced win: the most moves of its own that the winner needs */
    uint8_t counted;       /* so many moves of `choices` share what the kind speaks of */
    uint8_t choices;
    uint8_t traps; /* so many of the other side's `replies` lose */
    uint8_t replies;

    chalk_marks marks;
    move_line line; /* the expected play, starting with `move` */
} move_reason;

/* Each takes a legal move and does not search, so what needs a test is left out: judge.h adds it.
 * A fault is told against the analysis's best move. */
move_reason reason_for(const position_analysis *analysis, nf_move move);
move_reason reason_against(const position_analysis *analysis, nf_move move);

/* A stable name for programs, such as "wins_board". */
const char *reason_name(reason_kind kind);
const char *part_name(move_part part);

/* The rest is for use inside the coach. */

typedef struct reason_rule {
    reason_kind kind;
    /* Fills in the details if it is true of the move. NULL in the last rule, which always is. */
    bool (*applies)(const position_analysis *analysis, move_reason *reason);
} reason_rule;

/* The first rule that is true of the move. */
move_reason reason_by_rules(const reason_rule rules[], const position_analysis *analysis,
                            nf_move move);

/* Names the objective, and marks it. */
void reason_set_objective(move_reason *reason, move_objective objective);

/* Makes the objective the row that a move completes. */
void reason_objective_win(move_reason *reason, const nf_position *position, nf_move move);

/* The same for the two rows of a fork. */
void reason_objective_fork(move_reason *reason, const nf_position *position, nf_move move);

#endif
