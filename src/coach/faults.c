/* What a poor move is proved to lead to. A short win is its own explanation; for any other fault,
 * review/cause.h looks for one. */
#include "coach/reason.h"

/* In Classic a single threat can always be blocked, so a slower win goes through a fork. */
static void allow_win(const position_analysis *analysis, move_reason *fault)
{
    const bool is_classic = nf_position_game(&fault->position) == NF_CLASSIC;
    fault->kind = REASON_ALLOWS_FORCED_WIN;
    reason_set_ending(fault, &analysis->outlooks[fault->move]);
    if (!reason_play_short_win(fault, other_side(fault->mover))) {
        return;
    }
    const nf_position after = position_after_move(&fault->position, fault->move);
    if (fault->moves == 1) {
        fault->kind = REASON_ALLOWS_WIN;
        fault->omission = is_classic ? OMITS_BLOCK : OMITS_NOTHING;
    } else if (move_makes_fork(&after, fault->line.moves[1])) {
        fault->kind = REASON_ALLOWS_TWO_THREATS;
    }
    fault->cause = !is_classic         ? CAUSE_ALLOWS_WIN
                   : fault->moves == 1 ? CAUSE_MISSED_BLOCK
                                       : CAUSE_ALLOWED_FORK;
}

static void miss_win(const position_analysis *analysis, move_reason *fault)
{
    const bool is_classic = nf_position_game(&fault->position) == NF_CLASSIC;
    move_reason win = reason_open(analysis, fault->rival);
    fault->kind = REASON_MISSES_FORCED_WIN;
    reason_set_ending(fault, analysis_best(analysis));
    if (!reason_play_short_win(&win, fault->mover)) {
        return;
    }
    fault->moves = win.moves;
    fault->objective = win.objective;
    if (fault->moves == 1) {
        fault->kind = REASON_MISSES_WIN;
    } else if (move_makes_fork(&fault->position, fault->rival)) {
        fault->kind = REASON_MISSES_TWO_THREATS;
    }
    fault->cause = is_classic && fault->moves > 1 ? CAUSE_MISSED_FORK : CAUSE_MISSED_WIN;
    fault->omission = fault->kind == REASON_MISSES_TWO_THREATS ? OMITS_FORK : OMITS_WIN;
}

move_reason reason_against(const position_analysis *analysis, nf_move move)
{
    const nf_position *position = &analysis->position;
    const nf_position after = position_after_move(position, move);
    const bool loses = analysis->outlooks[move].verdict == NF_PROVED_LOSS;
    move_reason fault = reason_open(analysis, move);
    fault.kind = REASON_WEAKER;
    fault.rival = analysis->best.moves[0];
    fault.part = nf_position_game(position) == NF_CLASSIC ? PART_SQUARE : PART_UNTESTED;
    if (loses && !move_wins_game(position, fault.rival)) {
        allow_win(analysis, &fault);
    } else if (analysis_best(analysis)->verdict == NF_PROVED_WIN) {
        miss_win(analysis, &fault);
    } else if (position_piece_count(position) == 0) {
        fault.cause = CAUSE_OPENING;
    }
    if (fault.step_count == 1 && fault.line.length > 1 &&
        move_wins_board(&after, fault.line.moves[1])) {
        fault.step_count = 2;
    }
    return fault;
}
