/* What went wrong with a move. Short of a proof, a thing counts as its fault only if the best move
 * does not share it. */
#include "coach/rule.h"

static bool misses_a_win(const move_case *given, move_reason *reason)
{
    const nf_move winner = first_move_that(move_wins_game, given->before);
    if (winner == NF_NO_MOVE) {
        return false;
    }
    rule_mark_win(reason, given->before, winner);
    return true;
}

static bool allows_a_win(const move_case *given, move_reason *reason)
{
    reason->reply = first_move_that(move_wins_game, &given->after);
    if (reason->reply == NF_NO_MOVE) {
        return false;
    }
    rule_mark_target(reason, given);
    const uint8_t target = reason->board;
    rule_mark_win(reason, &given->after, reason->reply);
    reason->board = target;
    return true;
}

static bool allows_a_fork(const move_case *given, move_reason *reason)
{
    reason->reply = first_move_that(move_makes_fork, &given->after);
    if (reason->reply == NF_NO_MOVE) {
        return false;
    }
    rule_mark_threats(reason, &given->after, reason->reply);
    return true;
}

static bool allows_a_forced_win(const move_case *given, move_reason *reason)
{
    if (given->outlook->verdict != NF_PROVED_LOSS) {
        return false;
    }
    rule_mark_target(reason, given);
    reason->moves = outlook_winning_moves(given->outlook);
    return true;
}

static bool misses_a_fork(const move_case *given, move_reason *reason)
{
    rule_mark_threats(reason, given->before, given->best);
    return move_makes_fork(given->before, given->best);
}

static bool misses_a_forced_win(const move_case *given, move_reason *reason)
{
    const move_outlook *best = survey_best(given->survey);
    reason->moves = outlook_winning_moves(best);
    return best->verdict == NF_PROVED_WIN;
}

static bool gives_a_board(const move_case *given, move_reason *reason)
{
    reason->reply = given->outlook->line[1];
    if (reason->reply == NF_NO_MOVE || !move_wins_board(&given->after, reason->reply)) {
        return false;
    }
    rule_mark_win(reason, &given->after, reason->reply);
    return !move_gives_board(given->before, given->best);
}

static bool gives_a_free_choice(const move_case *given, move_reason *reason)
{
    rule_mark_target(reason, given);
    return move_gives_free_choice(given->before, given->move) &&
           !move_gives_free_choice(given->before, given->best);
}

static bool misses_a_board(const move_case *given, move_reason *reason)
{
    rule_mark_win(reason, given->before, given->best);
    return move_wins_board(given->before, given->best) &&
           !move_wins_board(given->before, given->move);
}

static bool misses_a_block(const move_case *given, move_reason *reason)
{
    const uint32_t board = nf_move_board(given->best);
    const uint16_t square = only(nf_move_square(given->best));
    rule_mark_rows(reason, given->before, given->other, board, square);
    return (board_winning_squares(&given->after, given->other, board) & square) != 0 &&
           move_blocks_row(given->before, given->best);
}

static bool expects(move_test *test, const move_case *given, nf_move move)
{
    const nf_position next = position_after_move(given->before, move);
    const nf_move reply = given->survey->outlooks[move].line[1];
    return reply != NF_NO_MOVE && test(&next, reply);
}

/* Names the expected reply if it passes, while the one to the best move does not. */
static bool invites(move_test *test, const move_case *given, move_reason *reason)
{
    reason->reply = given->outlook->line[1];
    return expects(test, given, given->move) && !expects(test, given, given->best);
}

static bool threatens(const nf_position *position, nf_move move)
{
    return move_threats(position, move) != 0;
}

static bool allows_a_threat(const move_case *given, move_reason *reason)
{
    if (!invites(threatens, given, reason)) {
        return false;
    }
    rule_mark_threats(reason, &given->after, reason->reply);
    return true;
}

static bool allows_a_block(const move_case *given, move_reason *reason)
{
    if (!invites(move_blocks_row, given, reason)) {
        return false;
    }
    rule_mark_rows(reason, &given->after, given->mover, nf_move_board(reason->reply),
                   only(nf_move_square(reason->reply)));
    return true;
}

static bool misses_a_threat(const move_case *given, move_reason *reason)
{
    rule_mark_threats(reason, given->before, given->best);
    return threatens(given->before, given->best) && !threatens(given->before, given->move) &&
           !move_wins_board(given->before, given->move);
}

/* Every move of Classic is proved, so it never gets past a missed forced win. */
static const reason_rule FAULTS[] = {
    {REASON_MISSES_WIN, misses_a_win},          {REASON_ALLOWS_WIN, allows_a_win},
    {REASON_ALLOWS_TWO_THREATS, allows_a_fork}, {REASON_ALLOWS_FORCED_WIN, allows_a_forced_win},
    {REASON_MISSES_TWO_THREATS, misses_a_fork}, {REASON_MISSES_FORCED_WIN, misses_a_forced_win},
    {REASON_GIVES_BOARD, gives_a_board},        {REASON_GIVES_FREE_CHOICE, gives_a_free_choice},
    {REASON_MISSES_BOARD, misses_a_board},      {REASON_MISSES_BLOCK, misses_a_block},
    {REASON_ALLOWS_THREAT, allows_a_threat},    {REASON_ALLOWS_BLOCK, allows_a_block},
    {REASON_MISSES_THREAT, misses_a_threat},    {REASON_WEAKER, NULL},
};

move_reason reason_against(const position_survey *survey, nf_move move)
{
    return rule_apply(FAULTS, survey, move);
}

static const reason_rule REFUTATIONS[] = {
    {REASON_ALLOWS_WIN, allows_a_win},
    {REASON_ALLOWS_TWO_THREATS, allows_a_fork},
    {REASON_ALLOWS_FORCED_WIN, allows_a_forced_win},
    {REASON_ONLY_DRAWS, NULL},
};

move_reason reason_refuting(const position_survey *survey, nf_move move)
{
    return rule_apply(REFUTATIONS, survey, move);
}
