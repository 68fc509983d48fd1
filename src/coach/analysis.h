/* What the engine makes of every legal move in one position. Grades are worked out from this
 * value, with no further search. */
#ifndef COACH_ANALYSIS_H
#define COACH_ANALYSIS_H

#include "coach/facts.h"

#include <ninefold/engine.h>

enum { SHORT_LINE = 6 };

/* From the side of the one who plays the move. */
typedef struct move_outlook {
    float chance;             /* wins plus half the draws, from 0 to 1 */
    uint8_t verdict;          /* an nf_verdict */
    uint8_t moves_to_end;     /* of a proved win or loss: both sides' moves, this one included */
    uint8_t row;              /* that ends its line, or NO_ROW */
    nf_move line[SHORT_LINE]; /* this move and what should follow, filled up with NF_NO_MOVE */
} move_outlook;

typedef struct position_analysis {
    nf_position position;
    move_line best;                      /* the best move, then the whole of its line */
    move_outlook outlooks[NF_MAX_MOVES]; /* by move; only the legal ones mean anything */
    bool is_deep;                        /* it had the nodes that confirm a mistake */
} position_analysis;

/* Searches, so it belongs on a worker thread. Moves that are alike by symmetry get one outlook. */
nf_status analysis_make(nf_engine *engine, const nf_position *position, const nf_limits *limits,
                        position_analysis *analysis);

/* Takes in what another search found for one move, unless that move is proved already. */
void analysis_learn(position_analysis *analysis, const nf_report *report);

/* What a move is worth by the analysis of the position after it, which sees one move further. */
void analysis_back_up(position_analysis *analysis, nf_move move, const position_analysis *next);

/* Makes this the best move, unless another is proved to be better. */
void analysis_prefer(position_analysis *analysis, const nf_report *report);

/* The result for the mover with perfect play, if the analysis proves it. */
nf_verdict analysis_verdict(const position_analysis *analysis);

/* How many legal moves have this verdict. */
uint32_t analysis_count(const position_analysis *analysis, nf_verdict verdict);

/* Of the legal moves that pass, the one with the highest chance; or NF_NO_MOVE. */
nf_move analysis_best_that(move_test *test, const position_analysis *analysis);

move_line analysis_line(const position_analysis *analysis, nf_move move);

static inline const move_outlook *analysis_best(const position_analysis *analysis)
{
    return &analysis->outlooks[analysis->best.moves[0]];
}

/* The same result, as the other side sees it. */
static inline nf_verdict verdict_reversed(nf_verdict verdict)
{
    return verdict == NF_UNPROVED ? verdict
                                  : (nf_verdict)(NF_PROVED_LOSS + NF_PROVED_WIN - verdict);
}

/* The share of the winning chance that a move gives up against the best one. */
static inline float analysis_loss(const position_analysis *analysis, nf_move move)
{
    return analysis_best(analysis)->chance - analysis->outlooks[move].chance;
}

/* How many moves of its own the winner needs, after a proved win or loss. */
static inline uint8_t outlook_winning_moves(const move_outlook *outlook)
{
    return (uint8_t)((outlook->moves_to_end + 1) / 2);
}

#endif
