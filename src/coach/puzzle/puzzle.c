#include "coach/puzzle/puzzle.h"

enum { PATIENCE_MS = 2000 };

static nf_status analyse(nf_engine *engine, const nf_position *position, const nf_limits *limits,
                         nf_analysis *analysis)
{
    nf_limits own = limits != NULL ? *limits : (nf_limits){0};
    own.time_ms = own.nodes == 0 && own.time_ms == 0 ? PATIENCE_MS : own.time_ms;
    return nf_engine_analyse(engine, position, &own, analysis);
}

bool puzzle_from_analysis(const nf_position *position, const nf_analysis *analysis,
                          coach_puzzle *puzzle)
{
    const nf_report *best = &analysis->moves[0];
    const bool wins = best->verdict == NF_PROVED_WIN;
    *puzzle = (coach_puzzle){
        .position = *position,
        .goal = wins ? PUZZLE_WIN : PUZZLE_HOLD,
        .solution = best->move,
        .moves = (uint8_t)(wins ? (best->moves_to_end + 1) / 2 : 1),
    };
    for (uint32_t index = 0; index < analysis->count; index++) {
        if (analysis->moves[index].verdict == NF_UNPROVED) {
            return false;
        }
    }
    return analysis->moves[analysis->count - 1].verdict < best->verdict &&
           puzzle->moves <= PUZZLE_MOST_MOVES;
}

nf_status puzzle_from_position(nf_engine *engine, const nf_position *position,
                               const nf_limits *limits, coach_puzzle *puzzle)
{
    nf_analysis analysis;
    const nf_status status = analyse(engine, position, limits, &analysis);
    if (status != NF_OK) {
        return status;
    }
    return puzzle_from_analysis(position, &analysis, puzzle) ? NF_OK : NF_OUT_OF_RANGE;
}

static attempt_outcome outcome_of(puzzle_goal goal, const nf_report *report)
{
    if (report->verdict == NF_UNPROVED) {
        return ATTEMPT_UNPROVED;
    }
    if (goal == PUZZLE_HOLD) {
        return report->verdict == NF_PROVED_LOSS ? ATTEMPT_WRONG : ATTEMPT_SOLVED;
    }
    if (report->verdict != NF_PROVED_WIN) {
        return ATTEMPT_WRONG;
    }
    return report->moves_to_end == 1 ? ATTEMPT_SOLVED : ATTEMPT_RIGHT;
}

nf_status puzzle_attempt(nf_engine *engine, const coach_puzzle *puzzle, const nf_position *position,
                         nf_move move, const nf_limits *limits, puzzle_answer *answer)
{
    nf_analysis analysis;
    nf_status status = nf_position_check(position, move);
    if (status == NF_OK) {
        status = analyse(engine, position, limits, &analysis);
    }
    if (status != NF_OK) {
        return status;
    }
    const nf_report *report = analysis.moves;
    while (report->move != move) {
        report++;
    }
    const attempt_outcome outcome = outcome_of(puzzle->goal, report);
    *answer = (puzzle_answer){
        .outcome = outcome,
        .reply =
            outcome == ATTEMPT_UNPROVED || report->line_length < 2 ? NF_NO_MOVE : report->line[1],
        .moves_left = (uint8_t)(outcome == ATTEMPT_RIGHT ? report->moves_to_end / 2 : 0),
    };
    return NF_OK;
}
