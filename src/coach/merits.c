/* What a move does well. */
#include "coach/rule.h"

/* Avoiding a thing is a reason only if some move that does it is at least this much worse. */
static const float WORTH_AVOIDING = 0.03f;

static bool wins_the_game(const move_case *given, move_reason *reason)
{
    rule_mark_win(reason, given->before, given->move);
    return move_wins_game(given->before, given->move);
}

static bool forks(const move_case *given, move_reason *reason)
{
    rule_mark_threats(reason, given->before, given->move);
    return move_makes_fork(given->before, given->move);
}

static bool wins_by_force(const move_case *given, move_reason *reason)
{
    reason->moves = outlook_winning_moves(given->outlook);
    return given->outlook->verdict == NF_PROVED_WIN;
}

static uint32_t choices(const move_case *given)
{
    nf_move moves[NF_MAX_MOVES];
    return (uint32_t)nf_position_moves(given->before, moves);
}

static bool is_the_only_legal_move(const move_case *given, move_reason *reason)
{
    (void)reason;
    return choices(given) == 1;
}

static bool is_lost_anyway(const move_case *given, move_reason *reason)
{
    reason->moves = outlook_winning_moves(given->outlook);
    return survey_count(given->survey, NF_PROVED_LOSS) == choices(given);
}

static bool is_the_only_move(const move_case *given, move_reason *reason)
{
    (void)reason;
    return given->outlook->verdict != NF_PROVED_LOSS &&
           survey_count(given->survey, NF_PROVED_LOSS) == choices(given) - 1;
}

static bool wins_a_board(const move_case *given, move_reason *reason)
{
    rule_mark_win(reason, given->before, given->move);
    return move_wins_board(given->before, given->move);
}

static bool is_useful(const nf_position *position, nf_side side, uint32_t board)
{
    return (boards_of_use(position, side) & only(board)) != 0;
}

/* A fight over a board that can be in nobody's large row explains nothing. */
static bool board_matters(const move_case *given)
{
    return nf_position_game(given->before) == NF_CLASSIC ||
           is_useful(given->before, given->mover, given->board) ||
           is_useful(given->before, given->other, given->board);
}

static void mark_blocked_rows(const move_case *given, move_reason *reason)
{
    rule_mark_rows(reason, given->before, given->other, given->board,
                   only(nf_move_square(given->move)));
}

static bool spoils_a_board(const move_case *given, move_reason *reason)
{
    mark_blocked_rows(given, reason);
    return is_useful(given->before, given->other, given->board) &&
           !board_has_room(&given->after, given->other, given->board);
}

static bool blocks(const move_case *given, move_reason *reason)
{
    mark_blocked_rows(given, reason);
    return move_blocks_row(given->before, given->move) && board_matters(given);
}

static bool threatens(const move_case *given, move_reason *reason)
{
    rule_mark_threats(reason, given->before, given->move);
    return move_threats(given->before, given->move) != 0 && board_matters(given);
}

static bool threatens_twice(const move_case *given, move_reason *reason)
{
    return threatens(given, reason) && several(move_threats(given->before, given->move));
}

static bool gives_nothing_away(const nf_position *position, nf_move move)
{
    return move_wins_board(position, move) ||
           !(move_gives_free_choice(position, move) || move_gives_board(position, move));
}

static bool leaves_no_good_reply(const move_case *given, move_reason *reason)
{
    rule_mark_target(reason, given);
    return reason->board != NF_ANY_BOARD &&
           first_move_that(gives_nothing_away, &given->after) == NF_NO_MOVE;
}

static bool sends_to_an_idle_board(const move_case *given, move_reason *reason)
{
    rule_mark_target(reason, given);
    return reason->board != NF_ANY_BOARD && boards_of_use(&given->after, given->other) != 0 &&
           !is_useful(&given->after, given->other, reason->board);
}

/* Marks the squares of the same board that would do what this move does not. */
static bool avoids(move_test *slip, const move_case *given, move_reason *reason)
{
    if (slip(given->before, given->move)) {
        return false;
    }
    bool worth_it = false;
    for (uint32_t square = 0; square < 9; square++) {
        const nf_move move = nf_move_at(given->board, square);
        if (nf_position_check(given->before, move) == NF_OK && slip(given->before, move)) {
            marks_add(&reason->marks, move);
            worth_it |=
                given->survey->outlooks[move].chance <= given->outlook->chance - WORTH_AVOIDING;
        }
    }
    return worth_it;
}

static bool avoids_a_fork(const move_case *given, move_reason *reason)
{
    return avoids(move_gives_fork, given, reason);
}

static bool avoids_giving_a_board(const move_case *given, move_reason *reason)
{
    return avoids(move_gives_board, given, reason);
}

static bool avoids_a_free_choice(const move_case *given, move_reason *reason)
{
    return avoids(move_gives_free_choice, given, reason);
}

static bool does_something(const nf_position *position, nf_move move)
{
    return move_wins_board(position, move) || move_blocks_row(position, move) ||
           move_threats(position, move) != 0;
}

static bool gives_something_to_do(const nf_position *position, nf_move move)
{
    return move_allows(does_something, position, move);
}

static bool sends_to_a_quiet_board(const move_case *given, move_reason *reason)
{
    move_reason unused = *reason;
    rule_mark_target(reason, given);
    return reason->board != NF_ANY_BOARD && avoids(gives_something_to_do, given, &unused);
}

static bool keeps_the_draw(const move_case *given, move_reason *reason)
{
    (void)reason;
    return given->outlook->verdict == NF_PROVED_DRAW;
}

static const reason_rule CLASSIC_MERITS[] = {
    {REASON_WINS_GAME, wins_the_game},
    {REASON_TWO_THREATS, forks},
    {REASON_FORCED_WIN, wins_by_force},
    {REASON_ONLY_LEGAL, is_the_only_legal_move},
    {REASON_LOST_ANYWAY, is_lost_anyway},
    {REASON_BLOCKS_ROW, blocks},
    {REASON_ONLY_MOVE, is_the_only_move},
    {REASON_AVOIDS_TWO_THREATS, avoids_a_fork},
    {REASON_THREAT, threatens},
    {REASON_KEEPS_DRAW, keeps_the_draw},
    {REASON_NONE, NULL},
};

static const reason_rule ULTIMATE_MERITS[] = {
    {REASON_WINS_GAME, wins_the_game},
    {REASON_FORCED_WIN, wins_by_force},
    {REASON_ONLY_LEGAL, is_the_only_legal_move},
    {REASON_LOST_ANYWAY, is_lost_anyway},
    {REASON_ONLY_MOVE, is_the_only_move},
    {REASON_WINS_BOARD, wins_a_board},
    {REASON_SPOILS_BOARD, spoils_a_board},
    {REASON_BLOCKS_ROW, blocks},
    {REASON_TWO_THREATS, threatens_twice},
    {REASON_NO_GOOD_REPLY, leaves_no_good_reply},
    {REASON_IDLE_BOARD, sends_to_an_idle_board},
    {REASON_THREAT, threatens},
    {REASON_KEEPS_DRAW, keeps_the_draw},
    {REASON_AVOIDS_FREE_CHOICE, avoids_a_free_choice},
    {REASON_AVOIDS_GIVING_BOARD, avoids_giving_a_board},
    {REASON_QUIET_BOARD, sends_to_a_quiet_board},
    {REASON_NONE, NULL},
};

move_reason reason_for(const position_survey *survey, nf_move move)
{
    const bool classic = nf_position_game(&survey->position) == NF_CLASSIC;
    return rule_apply(classic ? CLASSIC_MERITS : ULTIMATE_MERITS, survey, move);
}
