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

static bool wins_the_game(const position_analysis *analysis, move_reason *reason)
{
    return move_wins_game(&analysis->position, reason->move) &&
           reason_play_short_win(reason, reason->mover);
}

static bool delays_the_win(const position_analysis *analysis, move_reason *reason)
{
    const move_outlook *best = analysis_best(analysis);
    const move_outlook *own = own_outlook(analysis, reason);
    reason_set_ending(reason, best);
    reason->rival = analysis->best.moves[0];
    return best->verdict == NF_PROVED_WIN && reason->moves <= NEAR_WIN &&
           (own->verdict != NF_PROVED_WIN || own->moves_to_end > best->moves_to_end);
}

static bool is_the_only_legal_move(const position_analysis *analysis, move_reason *reason)
{
    (void)analysis;
    return reason->choices == 1;
}

static bool wins_by_force(const position_analysis *analysis, move_reason *reason)
{
    if (own_outlook(analysis, reason)->verdict != NF_PROVED_WIN) {
        return false;
    }
    reason_set_ending(reason, own_outlook(analysis, reason));
    reason_play_short_win(reason, reason->mover);
    set_against(cannot_win, analysis, reason);
    return true;
}

static bool forks(const position_analysis *analysis, move_reason *reason)
{
    return move_makes_fork(&analysis->position, reason->move) && wins_by_force(analysis, reason);
}

static bool gives_up(const position_analysis *analysis, move_reason *reason)
{
    const move_outlook *best = analysis_best(analysis);
    reason_set_ending(reason, own_outlook(analysis, reason));
    reason->rival = analysis->best.moves[0];
    return loses(analysis, reason->move) && reason->moves <= NEAR_WIN &&
           (best->verdict != NF_PROVED_LOSS || outlook_winning_moves(best) > reason->moves);
}

static bool is_all_but_lost(const position_analysis *analysis, move_reason *reason)
{
    reason_set_ending(reason, own_outlook(analysis, reason));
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
        reason_set_ending(reason, &analysis->outlooks[reason->rival]);
    }
    return reason->counted;
}

static bool is_the_only_move(const position_analysis *analysis, move_reason *reason)
{
    return set_against_losers(analysis, reason) == reason->choices - 1;
}

static bool keeps_the_draw(const position_analysis *analysis, move_reason *reason)
{
    is_the_only_move(analysis, reason);
    return reason->draws;
}

static bool blocks_the_win(const position_analysis *analysis, move_reason *reason)
{
    return effect_of(&analysis->position, reason->move) == EFFECT_BLOCK &&
           is_the_only_move(analysis, reason);
}

static bool opens_the_game(const position_analysis *analysis, move_reason *reason)
{
    (void)reason;
    return position_piece_count(&analysis->position) == 0;
}

static bool wins_a_board(const position_analysis *analysis, move_reason *reason)
{
    return move_wins_board(&analysis->position, reason->move);
}

static bool leaves_no_safe_square(const position_analysis *analysis, move_reason *reason)
{
    const step_prospect prospect = step_of(&analysis->position, reason->move).prospect;
    return prospect == PROSPECT_NONE_SAFE || prospect == PROSPECT_ONE_HOLDS;
}

static bool blocks_two(const position_analysis *analysis, move_reason *reason)
{
    return effect_of(&analysis->position, reason->move) == EFFECT_BLOCK;
}

static bool makes_two(const position_analysis *analysis, move_reason *reason)
{
    return move_new_threats(&analysis->position, reason->move) != 0;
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

/* A rule of thumb for the opening is given only where the analysis bears it out. */
static bool heeds_advice(analysis_test *slip, const position_analysis *analysis,
                         move_reason *reason)
{
    return !slip(analysis, reason->move) && set_against(slip, analysis, reason) > 0 &&
           own_outlook(analysis, reason)->chance - analysis->outlooks[reason->rival].chance >=
               WORTH_A_WARNING;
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
    return position_piece_count(&analysis->position) < CENTRE_PIECES &&
           heeds_advice(sends_to_the_centre, analysis, reason);
}

static bool denies_a_foothold(const position_analysis *analysis, move_reason *reason)
{
    return position_piece_count(&analysis->position) < FOOTHOLD_PIECES &&
           heeds_advice(sends_to_a_foothold, analysis, reason);
}

typedef struct reason_rule {
    reason_kind kind;
    /* Fills in the details if it is true of the move. NULL in the last rule, which always is. */
    bool (*applies)(const position_analysis *analysis, move_reason *reason);
} reason_rule;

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
    {REASON_NONE, NULL},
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
    {REASON_LEAVES_NO_SAFE_SQUARE, leaves_no_safe_square},
    {REASON_BLOCKS_TWO, blocks_two},
    {REASON_MAKES_TWO, makes_two},
    {REASON_GUARDS_CENTRE, guards_the_centre},
    {REASON_DENIES_FOOTHOLD, denies_a_foothold},
    {REASON_NONE, NULL},
};

/* The reply that takes a board which the move hands over: the expected one, if that does. */
static nf_move price_of(const position_analysis *analysis, nf_move move)
{
    const nf_position after = position_after_move(&analysis->position, move);
    const nf_move expected = analysis->outlooks[move].line[1];
    const bool takes = expected != NF_NO_MOVE && move_wins_board(&after, expected);
    return takes ? expected : first_move_that(move_wins_board, &after);
}

move_reason reason_for(const position_analysis *analysis, nf_move move)
{
    const bool classic = nf_position_game(&analysis->position) == NF_CLASSIC;
    const move_reason blank = reason_open(analysis, move);
    for (const reason_rule *rule = classic ? CLASSIC_MERITS : ULTIMATE_MERITS;; rule++) {
        move_reason reason = blank;
        reason.kind = rule->kind;
        if (rule->applies == NULL || rule->applies(analysis, &reason)) {
            reason.price = classic ? NF_NO_MOVE : price_of(analysis, move);
            return reason;
        }
    }
}
