#include "coach/puzzle/puzzle.h"

enum { PATIENCE_NODES = 2000000 };

/* An estimated move is right if it costs no more winning chance than this. */
static const double TOLERANCE = 0.04;

bool puzzle_is_middle_game(const nf_position *position)
{
    return nf_position_game(position) == NF_ULTIMATE &&
           position_piece_count(position) < MIDDLE_GAME_PIECES;
}

static nf_status analyse(nf_engine *engine, const nf_position *position, const nf_limits *limits,
                         nf_analysis *analysis)
{
    nf_limits own = limits != NULL ? *limits : (nf_limits){0};
    own.nodes = own.nodes == 0 && own.time_ms == 0 ? PATIENCE_NODES : own.nodes;
    return nf_engine_analyse(engine, position, &own, analysis);
}

coach_puzzle puzzle_from_analysis(const nf_position *position, const nf_analysis *analysis)
{
    const nf_report *best = &analysis->moves[0];
    const uint32_t moves = (best->moves_to_end + 1) / 2;
    coach_puzzle puzzle = {*position, PUZZLE_ESTIMATE, best->move, .moves = 1};
    bool is_proved = best->verdict != NF_PROVED_LOSS;
    for (uint32_t index = 0; index < analysis->count; index++) {
        is_proved &= analysis->moves[index].verdict != NF_UNPROVED;
    }
    if (!is_proved) {
        return puzzle;
    }
    if (best->verdict == NF_PROVED_DRAW) {
        puzzle.goal = PUZZLE_HOLD;
    } else if (moves > PUZZLE_MOST_MOVES) {
        puzzle.goal = PUZZLE_LONG_WIN;
    } else {
        puzzle.goal = PUZZLE_WIN;
        puzzle.moves = (uint8_t)moves;
    }
    return puzzle;
}

nf_status puzzle_from_position(nf_engine *engine, const nf_position *position,
                               const nf_limits *limits, coach_puzzle *puzzle)
{
    nf_analysis analysis;
    const nf_status status = analyse(engine, position, limits, &analysis);
    if (status == NF_OK) {
        *puzzle = puzzle_from_analysis(position, &analysis);
    }
    return status;
}

static attempt_outcome outcome_of(puzzle_goal goal, const nf_report *played, const nf_report *best)
{
    if (goal == PUZZLE_ESTIMATE) {
        return played->chance >= best->chance - TOLERANCE ? ATTEMPT_SOLVED : ATTEMPT_WRONG;
    }
    if (played->verdict == NF_UNPROVED) {
        return ATTEMPT_UNPROVED;
    }
    if (played->verdict < (goal == PUZZLE_HOLD ? NF_PROVED_DRAW : NF_PROVED_WIN)) {
        return ATTEMPT_WRONG;
    }
    return goal == PUZZLE_WIN && played->moves_to_end > 1 ? ATTEMPT_RIGHT : ATTEMPT_SOLVED;
}

step_list puzzle_refutation(const nf_position *position, const nf_report *played)
{
    const nf_side player = nf_position_mover(position);
    move_line line = played->verdict == NF_PROVED_LOSS
                         ? short_win_after(position, played->move, other_side(player))
                         : (move_line){0};
    if (line.length == 0) {
        line = (move_line){played->line_length > 1 ? 2 : 1, {played->move, played->line[1]}};
    }
    return steps_of_line(position, &line, line.length, player);
}

nf_status puzzle_attempt(nf_engine *engine, const coach_puzzle *puzzle, const nf_position *position,
                         nf_move move, const nf_limits *limits, puzzle_answer *answer)
{
    const bool is_first = nf_position_equal(position, &puzzle->position);
    nf_status status = nf_position_check(position, move);
    if (status == NF_OK && is_first && move == puzzle->solution && puzzle->moves == 1) {
        *answer = (puzzle_answer){.outcome = ATTEMPT_SOLVED};
        return NF_OK;
    }
    nf_analysis analysis;
    status = status == NF_OK ? analyse(engine, position, limits, &analysis) : status;
    if (status != NF_OK) {
        return status;
    }
    const nf_report *played = analysis.moves;
    while (played->move != move) {
        played++;
    }
    /* The miner searched for longer than a player should wait. */
    const bool known_wrong = puzzle->shipped && is_first && move != puzzle->solution;
    answer->outcome =
        known_wrong ? ATTEMPT_WRONG : outcome_of(puzzle->goal, played, analysis.moves);
    answer->played = *played;
    return NF_OK;
}
