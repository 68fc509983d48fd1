#include "coach/puzzle.h"

#include "coach/facts.h"

enum { PATIENCE_MS = 2000 };

bool puzzle_from_survey(const position_survey *survey, coach_puzzle *puzzle)
{
    const move_outlook *best = survey_best(survey);
    const bool wins = best->verdict == NF_PROVED_WIN;
    const uint8_t moves = wins ? outlook_winning_moves(best) : 1;
    const uint32_t wrong_moves =
        survey_count(survey, NF_PROVED_LOSS) + (wins ? survey_count(survey, NF_PROVED_DRAW) : 0);
    if (survey_count(survey, NF_UNPROVED) > 0 || best->verdict == NF_PROVED_LOSS ||
        wrong_moves == 0 || moves > PUZZLE_MOST_MOVES) {
        return false;
    }
    *puzzle = (coach_puzzle){
        .position = survey->position,
        .goal = wins ? PUZZLE_WIN : PUZZLE_HOLD,
        .solution = survey->best.moves[0],
        .moves = moves,
    };
    return true;
}

nf_status puzzle_from_position(nf_engine *engine, const nf_position *position,
                               const nf_limits *limits, coach_puzzle *puzzle)
{
    const nf_limits own = limits_or_time(limits, PATIENCE_MS);
    position_survey survey;
    const nf_status status = survey_make(engine, position, &own, &survey);
    if (status != NF_OK) {
        return status;
    }
    return puzzle_from_survey(&survey, puzzle) ? NF_OK : NF_OUT_OF_RANGE;
}

static attempt_outcome outcome_of(puzzle_goal goal, const position_survey *survey, nf_move move)
{
    const nf_verdict verdict = survey->outlooks[move].verdict;
    if (verdict == NF_UNPROVED) {
        return ATTEMPT_UNPROVED;
    }
    if (goal == PUZZLE_HOLD) {
        return verdict == NF_PROVED_LOSS ? ATTEMPT_WRONG : ATTEMPT_SOLVED;
    }
    if (verdict != NF_PROVED_WIN) {
        return ATTEMPT_WRONG;
    }
    return move_wins_game(&survey->position, move) ? ATTEMPT_SOLVED : ATTEMPT_RIGHT;
}

nf_status puzzle_attempt(nf_engine *engine, const coach_puzzle *puzzle, const nf_position *position,
                         nf_move move, const nf_limits *limits, puzzle_answer *answer)
{
    const nf_limits own = limits_or_time(limits, PATIENCE_MS);
    position_survey survey;
    nf_status status = nf_position_check(position, move);
    if (status == NF_OK) {
        status = survey_make(engine, position, &own, &survey);
    }
    if (status != NF_OK) {
        return status;
    }
    const move_outlook *outlook = &survey.outlooks[move];
    const attempt_outcome outcome = outcome_of(puzzle->goal, &survey, move);
    *answer = (puzzle_answer){
        .outcome = outcome,
        .reply = outcome == ATTEMPT_UNPROVED ? NF_NO_MOVE : outlook->line[1],
        .moves_left = (uint8_t)(outcome == ATTEMPT_RIGHT ? outlook_winning_moves(outlook) - 1 : 0),
        .reason =
            outcome == ATTEMPT_WRONG ? reason_refuting(&survey, move) : reason_for(&survey, move),
    };
    return NF_OK;
}
