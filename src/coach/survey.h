/* What the engine makes of every legal move in one position. Grades are worked out from this
 * value, with no further search. */
#ifndef COACH_SURVEY_H
#define COACH_SURVEY_H

#include "coach/terms.h"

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

typedef struct position_survey {
    nf_position position;
    move_line best;                      /* the best move, then the whole of its line */
    move_outlook outlooks[NF_MAX_MOVES]; /* by move; only the legal ones mean anything */
    uint64_t nodes;
} position_survey;

/* Searches, so it belongs on a worker thread. */
nf_status survey_make(nf_engine *engine, const nf_position *position, const nf_limits *limits,
                      position_survey *survey);

/* Takes in what another search found for one move, unless that move is proved already. */
void survey_learn(position_survey *survey, const nf_report *report);

/* Makes this the best move, unless another is proved to be better. */
void survey_prefer(position_survey *survey, const nf_report *report);

/* The result for the mover with perfect play, if the survey proves it. */
nf_verdict survey_verdict(const position_survey *survey);

/* How many legal moves have this verdict. */
uint32_t survey_count(const position_survey *survey, nf_verdict verdict);

move_line survey_line(const position_survey *survey, nf_move move);

static inline const move_outlook *survey_best(const position_survey *survey)
{
    return &survey->outlooks[survey->best.moves[0]];
}

/* How many moves of its own the winner needs, after a proved win or loss. */
static inline uint8_t outlook_winning_moves(const move_outlook *outlook)
{
    return (uint8_t)((outlook->moves_to_end + 1) / 2);
}

#endif
