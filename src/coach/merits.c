/* What a good move achieves that the others do not. */
#include "coach/grade.h"

#include "coach/facts.h"
#include "coach/reason.h"

/* In the winner's own moves: a win so near that every search sees it, as any player could. */
enum { NEAR_WIN = 2 };

/* Each rule of thumb for the opening is given while fewer pieces than this are down. */
enum { CENTRE_PIECES = 5, FOOTHOLD_PIECES = 12 };

/* Advice warns of a move only if it gives up this much of the chance. */
static const float WORTH_A_WARNING = 0.03f;

typedef bool analysis_test(const position_analysis *analysis, nf_move move);

static const move_outlook *own_outlook(const position_analysis *analysis, const move_reason *reason)
{
    return &analysis->outlooks[reason->move];
}

/* Counts the moves that pass, and makes the best of them the rival. */
static uint8_t set_against(analysis_test *test, const position_analysis *analysis,
                           move_reason *reason)
{
    nf_move moves[NF_MAX_MOVES];
    const size_t count = nf_position_moves(&analysis->position, moves);
    reason->counted = 0;
    for (size_t index = 0; index < count; index++) {
        const nf_move move = moves[index];
        if (test(analysis, move) &&
            (reason->counted++ == 0 ||
             analysis->outlooks[move].chance > analysis->outlooks[reason->rival].chance)) {
            reason->rival = move;
        }
    }
    return reason->counted;
}

static bool is_poor(const position_analysis *analysis, nf_move move)
{
    return !grade_is_good(grade_of(analysis, move));
}

static bool loses(const position_analysis *analysis, nf_move move)
{
    return analysis->outlooks[move].verdict == NF_PROVED_LOSS;
}

static bool cannot_win(const position_analysis *analysis, nf_move move)
{
    return loses(analysis, move) || analysis->outlooks[move].verdict == NF_PROVED_DRAW;
}

static bool gives_board(const position_analysis *analysis, nf_move move)
{
    return move_gives_board(&analysis->position, move);
}

static bool gives_free_choice(const position_analysis *analysis, nf_move move)
{
    return move_gives_free_choice(&analysis->position, move);
}

/* Names the row with which a proved move is won or lost, and how soon. */
static void objective_ending(move_reason *reason, const move_outlook *outlook)
{
    const bool wins = outlook->verdict == NF_PROVED_WIN;
    reason->moves = outlook_winning_moves(outlook);
    reason_set_objective(reason,
                         (move_objective){NOWHERE, outlook->row,
                                          wins ? reason->mover : side_against(reason->mover),
                                          .basis = BASIS_PROVED_LINE});
}

static bool wins_the_game(const position_analysis *analysis, move_reason *reason)
{
    if (!move_wins_game(&analysis->position, reason->move)) {
        return false;
    }
    reason_objective_win(reason, &analysis->position, reason->move);
    return true;
}

static bool delays_the_win(const position_analysis *analysis, move_reason *reason)
{
    const move_outlook *best = analysis_best(analysis);
    const move_outlook *own = own_outlook(analysis, reason);
    objective_ending(reason, best);
    reason->rival = analysis->best.moves[0];
    return best->verdict == NF_PROVED_WIN && reason->moves <= NEAR_WIN &&
           (own->verdict != NF_PROVED_WIN || own->moves_to_end > best->moves_to_end);
}

static bool is_the_only_legal_move(const position_analysis *analysis, move_reason *reason)
{
    (void)analysis;
    return reason->choices == 1;
}

static bool forks(const position_analysis *analysis, move_reason *reason)
{
    if (!move_makes_fork(&analysis->position, reason->move)) {
        return false;
    }
    reason_objective_fork(reason, &analysis->position, reason->move);
    return true;
}

static bool wins_by_force(const position_analysis *analysis, move_reason *reason)
{
    objective_ending(reason, own_outlook(analysis, reason));
    set_against(cannot_win, analysis, reason);
    return own_outlook(analysis, reason)->verdict == NF_PROVED_WIN;
}

static bool gives_up(const position_analysis *analysis, move_reason *reason)
{
    const move_outlook *best = analysis_best(analysis);
    objective_ending(reason, own_outlook(analysis, reason));
    reason->rival = analysis->best.moves[0];
    reason->reply = own_outlook(analysis, reason)->line[1];
    return loses(analysis, reason->move) && reason->moves <= NEAR_WIN &&
           (best->verdict != NF_PROVED_LOSS || outlook_winning_moves(best) > reason->moves);
}

static bool is_all_but_lost(const position_analysis *analysis, move_reason *reason)
{
    objective_ending(reason, own_outlook(analysis, reason));
    return loses(analysis, reason->move);
}

static bool is_lost_anyway(const position_analysis *analysis, move_reason *reason)
{
    return is_all_but_lost(analysis, reason) && analysis_verdict(analysis) == NF_PROVED_LOSS;
}

/* Counts the moves that lose, and names the row that would punish one of them. */
static uint8_t set_against_losers(const position_analysis *analysis, move_reason *reason)
{
    if (set_against(loses, analysis, reason) > 0) {
        objective_ending(reason, &analysis->outlooks[reason->rival]);
    }
    return reason->counted;
}

static bool is_the_only_move(const position_analysis *analysis, move_reason *reason)
{
    reason->draws = own_outlook(analysis, reason)->verdict == NF_PROVED_DRAW;
    return set_against_losers(analysis, reason) == reason->choices - 1;
}

static bool keeps_the_draw(const position_analysis *analysis, move_reason *reason)
{
    is_the_only_move(analysis, reason);
    return reason->draws;
}

static bool blocks_the_win(const position_analysis *analysis, move_reason *reason)
{
    return reason->deed == DEED_BLOCK && is_the_only_move(analysis, reason);
}

static bool opens_the_game(const position_analysis *analysis, move_reason *reason)
{
    reason_set_objective(reason, (move_objective){CENTRE, .row = NO_ROW});
    return position_piece_count(&analysis->position) == 0;
}

/* The living row through a board in which a side has won the most boards, if that is `fewest`. */
static uint8_t furthest_row(const nf_position *position, nf_side side, uint32_t board, int fewest)
{
    const uint8_t alive = rows_alive(position, side);
    uint8_t furthest = NO_ROW;
    for (uint8_t row = 0; row != NF_ROWS; row++) {
        const int won = __builtin_popcount(nf_row(row) & nf_position_boards(position, side));
        if (row_has(row, board) && (alive & only(row)) != 0 && won >= fewest) {
            furthest = row;
            fewest = won + 1;
        }
    }
    return furthest;
}

static bool takes_board(const position_analysis *analysis, nf_move move)
{
    return move_wins_board(&analysis->position, move);
}

/* Stopping a row of two comes before making one, and that before cutting a row of one. */
static bool wins_a_board(const position_analysis *analysis, move_reason *reason)
{
    const nf_position *before = &analysis->position;
    const nf_side other = side_against(reason->mover);
    const uint8_t board = (uint8_t)nf_move_board(reason->move);
    const uint8_t own_row = furthest_row(before, reason->mover, board, 1);
    const uint8_t cut_row = furthest_row(before, other, board, own_row != NO_ROW ? 2 : 1);
    reason_set_objective(reason, cut_row != NO_ROW
                                     ? (move_objective){board, cut_row, .row_side = other}
                                     : (move_objective){board, own_row, .row_side = reason->mover});
    const uint8_t takers = set_against(takes_board, analysis, reason);
    reason->rival = NF_NO_MOVE;
    return reason->deed == DEED_TAKE && 2 * takers <= reason->choices;
}

/* Most moves make the slip, and every one of those suffers for it. */
static bool avoids(analysis_test *slip, const position_analysis *analysis, move_reason *reason)
{
    return !slip(analysis, reason->move) &&
           2 * set_against(slip, analysis, reason) > reason->choices &&
           is_poor(analysis, reason->rival);
}

static bool avoids_giving_a_board(const position_analysis *analysis, move_reason *reason)
{
    return avoids(gives_board, analysis, reason);
}

static bool avoids_a_free_choice(const position_analysis *analysis, move_reason *reason)
{
    return avoids(gives_free_choice, analysis, reason);
}

static bool is_one_of_several(const position_analysis *analysis, move_reason *reason)
{
    reason->counted = reason->choices - set_against(is_poor, analysis, reason);
    return reason->counted > 1;
}

/* The worst mistake that can be seen to give away what this move does not. */
static void name_a_pitfall(const position_analysis *analysis, move_reason *reason)
{
    nf_move moves[NF_MAX_MOVES];
    const size_t count = nf_position_moves(&analysis->position, moves);
    float lowest = 1;
    for (size_t index = 0; index < count; index++) {
        const nf_move move = moves[index];
        const nf_position after = position_after_move(&analysis->position, move);
        const uint8_t target = position_target(&after);
        const bool gives = target == NF_ANY_BOARD
                               ? reason->target != NF_ANY_BOARD
                               : gives_board(analysis, move) &&
                                     !move_offers(&analysis->position, reason->move, target);
        if (gives && grade_of(analysis, move) >= GRADE_MISTAKE &&
            analysis->outlooks[move].chance < lowest) {
            lowest = analysis->outlooks[move].chance;
            reason->pitfall = move;
            reason->pitfall_board = target;
        }
    }
}

static bool has_a_deed(const position_analysis *analysis, nf_move move)
{
    return move_does(&analysis->position, move) != DEED_NONE;
}

/* What it does in its own board is worth a word if few moves do anything. */
static bool stands_among_equals(const position_analysis *analysis, move_reason *reason)
{
    if (reason->deed != DEED_NONE &&
        2 * set_against(has_a_deed, analysis, reason) <= reason->choices) {
        reason->part = PART_SQUARE;
    }
    reason->rival = NF_NO_MOVE;
    name_a_pitfall(analysis, reason);
    return is_one_of_several(analysis, reason);
}

/* A rule of thumb for the opening is given only where the analysis bears it out. */
static bool heeds_advice(analysis_test *slip, const position_analysis *analysis,
                         move_reason *reason)
{
    if (slip(analysis, reason->move) || set_against(slip, analysis, reason) == 0) {
        return false;
    }
    const nf_move warning = reason->rival;
    const float gap = own_outlook(analysis, reason)->chance - analysis->outlooks[warning].chance;
    const bool has_peers = is_one_of_several(analysis, reason);
    reason->rival = warning;
    return has_peers && gap >= WORTH_A_WARNING;
}

static bool sends_to_the_centre(const position_analysis *analysis, nf_move move)
{
    const nf_position next = position_after_move(&analysis->position, move);
    return position_target(&next) == CENTRE;
}

static bool sends_to_a_foothold(const position_analysis *analysis, nf_move move)
{
    const nf_position next = position_after_move(&analysis->position, move);
    const uint8_t target = position_target(&next);
    return target < 9 && nf_position_pieces(&next, nf_position_mover(&next), target) != 0;
}

static bool guards_the_centre(const position_analysis *analysis, move_reason *reason)
{
    reason_set_objective(reason, (move_objective){CENTRE, .row = NO_ROW});
    return position_piece_count(&analysis->position) < CENTRE_PIECES &&
           heeds_advice(sends_to_the_centre, analysis, reason);
}

static bool denies_a_foothold(const position_analysis *analysis, move_reason *reason)
{
    return position_piece_count(&analysis->position) < FOOTHOLD_PIECES &&
           heeds_advice(sends_to_a_foothold, analysis, reason);
}

/* Nothing in sight tells it from the next best move: that takes the tests of judge.h. */
static bool is_unexplained(const position_analysis *analysis, move_reason *reason)
{
    set_against(is_poor, analysis, reason);
    return true;
}

static const reason_rule CLASSIC_MERITS[] = {
    {REASON_WINS_GAME, wins_the_game},
    {REASON_DELAYS_WIN, delays_the_win},
    {REASON_ONLY_LEGAL, is_the_only_legal_move},
    {REASON_TWO_THREATS, forks},
    {REASON_FORCED_WIN, wins_by_force},
    {REASON_GIVES_UP, gives_up},
    {REASON_LOST_ANYWAY, is_lost_anyway},
    {REASON_BLOCKS_ROW, blocks_the_win},
    {REASON_ONLY_MOVE, is_the_only_move},
    {REASON_KEEPS_DRAW, keeps_the_draw},
    {REASON_NONE, is_unexplained},
};

static const reason_rule ULTIMATE_MERITS[] = {
    {REASON_WINS_GAME, wins_the_game},
    {REASON_DELAYS_WIN, delays_the_win},
    {REASON_ONLY_LEGAL, is_the_only_legal_move},
    {REASON_FORCED_WIN, wins_by_force},
    {REASON_GIVES_UP, gives_up},
    {REASON_LOST_ANYWAY, is_lost_anyway},
    {REASON_ALL_BUT_LOST, is_all_but_lost},
    {REASON_ONLY_MOVE, is_the_only_move},
    {REASON_KEEPS_DRAW, keeps_the_draw},
    {REASON_FIRST_MOVE, opens_the_game},
    {REASON_WINS_BOARD, wins_a_board},
    {REASON_AVOIDS_GIVING_BOARD, avoids_giving_a_board},
    {REASON_AVOIDS_FREE_CHOICE, avoids_a_free_choice},
    {REASON_GUARDS_CENTRE, guards_the_centre},
    {REASON_DENIES_FOOTHOLD, denies_a_foothold},
    {REASON_ONE_OF_SEVERAL, stands_among_equals},
    {REASON_NONE, is_unexplained},
};

/* A board that the move hands over is its price, unless the game is as good as over. */
static void name_the_price(const position_analysis *analysis, move_reason *reason)
{
    const nf_position after = position_after_move(&analysis->position, reason->move);
    const nf_move expected = own_outlook(analysis, reason)->line[1];
    const bool takes = expected != NF_NO_MOVE && move_wins_board(&after, expected);
    reason->price = takes ? expected : first_move_that(move_wins_board, &after);
}

move_reason reason_for(const position_analysis *analysis, nf_move move)
{
    const bool classic = nf_position_game(&analysis->position) == NF_CLASSIC;
    move_reason reason =
        reason_by_rules(classic ? CLASSIC_MERITS : ULTIMATE_MERITS, analysis, move);
    if (!classic && !loses(analysis, move) && reason.kind != REASON_DELAYS_WIN) {
        name_the_price(analysis, &reason);
    }
    return reason;
}
