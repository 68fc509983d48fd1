/* What a poor move is proved to lead to. cause.h finds out why. */
#include "coach/reason.h"

#include "coach/facts.h"

static bool misses_a_win(const position_analysis *analysis, move_reason *reason)
{
    if (!move_wins_game(&analysis->position, analysis->best.moves[0])) {
        return false;
    }
    reason_objective_win(reason, &analysis->position, analysis->best.moves[0]);
    return true;
}

static bool allows_a_win(const position_analysis *analysis, move_reason *reason)
{
    const nf_position after = position_after_move(&analysis->position, reason->move);
    reason->reply = first_move_that(move_wins_game, &after);
    if (reason->reply == NF_NO_MOVE) {
        return false;
    }
    reason->reply_deed = DEED_TAKE;
    reason->line = (move_line){2, {reason->move, reason->reply}};
    reason_objective_win(reason, &after, reason->reply);
    return true;
}

static bool allows_a_fork(const position_analysis *analysis, move_reason *reason)
{
    const nf_position after = position_after_move(&analysis->position, reason->move);
    reason->reply = analysis->outlooks[reason->move].line[1];
    if (reason->reply == NF_NO_MOVE || !move_makes_fork(&after, reason->reply)) {
        return false;
    }
    reason_objective_fork(reason, &after, reason->reply);
    return true;
}

static bool allows_a_forced_win(const position_analysis *analysis, move_reason *reason)
{
    const move_outlook *own = &analysis->outlooks[reason->move];
    reason->moves = outlook_winning_moves(own);
    return own->verdict == NF_PROVED_LOSS;
}

static bool misses_a_fork(const position_analysis *analysis, move_reason *reason)
{
    if (!move_makes_fork(&analysis->position, analysis->best.moves[0])) {
        return false;
    }
    reason_objective_fork(reason, &analysis->position, analysis->best.moves[0]);
    return true;
}

static bool misses_a_forced_win(const position_analysis *analysis, move_reason *reason)
{
    reason->moves = outlook_winning_moves(analysis_best(analysis));
    return analysis_best(analysis)->verdict == NF_PROVED_WIN;
}

/* Every move of Classic is proved, so it never gets to the last. */
static const reason_rule FAULTS[] = {
    {REASON_MISSES_WIN, misses_a_win},
    {REASON_ALLOWS_WIN, allows_a_win},
    {REASON_ALLOWS_TWO_THREATS, allows_a_fork},
    {REASON_ALLOWS_FORCED_WIN, allows_a_forced_win},
    {REASON_MISSES_TWO_THREATS, misses_a_fork},
    {REASON_MISSES_FORCED_WIN, misses_a_forced_win},
    {REASON_WEAKER, NULL},
};

move_reason reason_against(const position_analysis *analysis, nf_move move)
{
    move_reason reason = reason_by_rules(FAULTS, analysis, move);
    reason.rival = analysis->best.moves[0];
    reason.draws = analysis->outlooks[move].verdict == NF_PROVED_DRAW;
    return reason;
}
