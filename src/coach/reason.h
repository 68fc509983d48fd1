/* Why a move is good or bad: a fact about the position, as a kind and the squares it speaks of.
 * words/coach.h makes the sentence. */
#ifndef COACH_REASON_H
#define COACH_REASON_H

#include "coach/marks.h"
#include "coach/survey.h"

typedef enum reason_kind {
    /* What a move does well. */
    REASON_WINS_GAME,
    REASON_FORCED_WIN,
    REASON_ONLY_LEGAL,
    REASON_LOST_ANYWAY,
    REASON_ONLY_MOVE,
    REASON_WINS_BOARD,
    REASON_SPOILS_BOARD,
    REASON_BLOCKS_ROW,
    REASON_TWO_THREATS,
    REASON_NO_GOOD_REPLY,
    REASON_IDLE_BOARD,
    REASON_THREAT,
    REASON_AVOIDS_TWO_THREATS,
    REASON_AVOIDS_GIVING_BOARD,
    REASON_AVOIDS_FREE_CHOICE,
    REASON_QUIET_BOARD,
    REASON_KEEPS_DRAW,
    REASON_NONE,

    /* What went wrong. */
    REASON_MISSES_WIN,
    REASON_ALLOWS_WIN,
    REASON_ALLOWS_TWO_THREATS,
    REASON_ALLOWS_FORCED_WIN,
    REASON_MISSES_TWO_THREATS,
    REASON_MISSES_FORCED_WIN,
    REASON_GIVES_BOARD,
    REASON_GIVES_FREE_CHOICE,
    REASON_MISSES_BOARD,
    REASON_MISSES_BLOCK,
    REASON_ALLOWS_THREAT,
    REASON_ALLOWS_BLOCK,
    REASON_MISSES_THREAT,
    REASON_ONLY_DRAWS,
    REASON_WEAKER,

    REASON_KIND_COUNT
} reason_kind;

typedef struct move_reason {
    reason_kind kind;
    nf_game game;
    nf_side mover;
    nf_move move;
    nf_move reply; /* the other side's answer, if the reason names one; else NF_NO_MOVE */
    uint8_t board; /* the board that it names; NF_ANY_BOARD for a free choice, or for none */
    uint8_t moves; /* of a forced win: the most moves of its own that the winner needs */
    chalk_marks marks;
    move_line line; /* the expected play, starting with `move` */
} move_reason;

/* The move must be legal in both. A fault is told against the survey's best move, and its marks
 * may give that move away. */
move_reason reason_for(const position_survey *survey, nf_move move);
move_reason reason_against(const position_survey *survey, nf_move move);

/* What a move that is proved not to win leads to, with no word of a better one. */
move_reason reason_refuting(const position_survey *survey, nf_move move);

/* nf_engine_hint's move with its reason, which takes a twentieth longer. */
nf_status reason_hint(nf_engine *engine, const nf_position *position, const nf_limits *limits,
                      move_reason *hint);

/* A stable name for programs, such as "wins_board". */
const char *reason_name(reason_kind kind);

#endif
