/* What a good move achieves that the others do not. What is proved comes before what can be seen,
 * and that before advice. */
#include "coach/grade.h"
#include "coach/reason.h"

/* In the winner's own moves: a win so near that every search sees it, as any player could. */
enum { NEAR_WIN = 2 };

/* Each rule of thumb for the opening is given while fewer pieces than this are down. */
enum { CENTRE_PIECES = 5, FOOTHOLD_PIECES = 12 };

/* Advice warns of a move only if it gives up this much of the chance. */
static const float WORTH_A_WARNING = 0.03f;

static reason_kind merit_of_win(const position_analysis *analysis, move_reason *merit)
{
    reason_set_ending(merit, &analysis->outlooks[merit->move]);
    reason_play_short_win(merit, merit->mover);
    merit->counted = (uint8_t)(analysis_count(analysis, NF_PROVED_LOSS) +
                               analysis_count(analysis, NF_PROVED_DRAW));
    return move_makes_fork(&merit->position, merit->move) ? REASON_TWO_THREATS : REASON_FORCED_WIN;
}

static reason_kind merit_of_loss(const position_analysis *analysis, move_reason *merit)
{
    const move_outlook *best = analysis_best(analysis);
    reason_set_ending(merit, &analysis->outlooks[merit->move]);
    if (merit->moves <= NEAR_WIN &&
        (best->verdict != NF_PROVED_LOSS || outlook_winning_moves(best) > merit->moves)) {
        merit->rival = analysis->best.moves[0];
        return REASON_GIVES_UP;
    }
    return analysis_verdict(analysis) == NF_PROVED_LOSS ? REASON_LOST_ANYWAY : REASON_ALL_BUT_LOST;
}

/* It counts the moves that lose, and names the row that would punish the first of them. */
static reason_kind merit_of_defence(const position_analysis *analysis, move_reason *merit)
{
    const uint32_t losers = analysis_count(analysis, NF_PROVED_LOSS);
    const bool is_alone = losers + 1 == merit->choices;
    if (!is_alone && !merit->draws) {
        return REASON_NONE;
    }
    FOR_EACH_MOVE (move, &merit->position) {
        if (analysis->outlooks[move].verdict == NF_PROVED_LOSS && merit->counted++ == 0) {
            merit->rival = move;
            reason_set_ending(merit, &analysis->outlooks[move]);
        }
    }
    const bool blocks_row = nf_position_game(&merit->position) == NF_CLASSIC &&
                            effect_of(&merit->position, merit->move) == EFFECT_BLOCK;
    return !is_alone ? REASON_KEEPS_DRAW : blocks_row ? REASON_BLOCKS_ROW : REASON_ONLY_MOVE;
}

static reason_kind proved_merit(const position_analysis *analysis, move_reason *merit)
{
    const move_outlook *best = analysis_best(analysis);
    const move_outlook *own = &analysis->outlooks[merit->move];
    if (move_wins_game(&merit->position, merit->move)) {
        reason_play_short_win(merit, merit->mover);
        return REASON_WINS_GAME;
    }
    if (best->verdict == NF_PROVED_WIN && outlook_winning_moves(best) <= NEAR_WIN &&
        (own->verdict != NF_PROVED_WIN || own->moves_to_end > best->moves_to_end)) {
        reason_set_ending(merit, best);
        merit->rival = analysis->best.moves[0];
        return REASON_DELAYS_WIN;
    }
    if (merit->choices == 1) {
        return REASON_ONLY_LEGAL;
    }
    return own->verdict == NF_PROVED_WIN    ? merit_of_win(analysis, merit)
           : own->verdict == NF_PROVED_LOSS ? merit_of_loss(analysis, merit)
                                            : merit_of_defence(analysis, merit);
}

/* Whether the move avoids a slip that others make. The best of those becomes its rival. */
static bool avoids(move_test *slip, const position_analysis *analysis, move_reason *merit)
{
    merit->rival = analysis_best_that(slip, analysis);
    merit->counted = (uint8_t)count_moves_that(slip, &merit->position);
    return merit->counted > 0 && !slip(&merit->position, merit->move);
}

/* Most moves make the slip, and every one of those suffers for it. */
static bool avoids_the_usual(move_test *slip, const position_analysis *analysis, move_reason *merit)
{
    return avoids(slip, analysis, merit) && 2 * merit->counted > merit->choices &&
           !grade_is_good(grade_of(analysis, merit->rival));
}

/* A rule of thumb for the opening is given only where the analysis bears it out. */
static bool heeds_advice(move_test *slip, const position_analysis *analysis, move_reason *merit)
{
    return avoids(slip, analysis, merit) &&
           analysis->outlooks[merit->move].chance - analysis->outlooks[merit->rival].chance >=
               WORTH_A_WARNING;
}

static bool sends_to_the_centre(const nf_position *position, nf_move move)
{
    return move_target(position, move) == CENTRE;
}

static bool sends_to_a_foothold(const nf_position *position, nf_move move)
{
    const uint8_t target = move_target(position, move);
    return target < NF_ANY_BOARD &&
           nf_position_pieces(position, other_side(nf_position_mover(position)), target) != 0;
}

static reason_kind visible_merit(const position_analysis *analysis, move_reason *merit)
{
    const uint32_t pieces = position_piece_count(&merit->position);
    const coach_step step = step_of(&merit->position, merit->move);
    if (pieces == 0 || step.effect == EFFECT_TAKE) {
        return pieces == 0 ? REASON_FIRST_MOVE : REASON_WINS_BOARD;
    }
    if (avoids_the_usual(move_gives_board, analysis, merit)) {
        return REASON_AVOIDS_GIVING_BOARD;
    }
    if (avoids_the_usual(move_gives_free_choice, analysis, merit)) {
        return REASON_AVOIDS_FREE_CHOICE;
    }
    if (step.prospect == PROSPECT_NONE_SAFE || step.prospect == PROSPECT_ONE_HOLDS) {
        return REASON_LEAVES_NO_SAFE_SQUARE;
    }
    if (step.effect != EFFECT_NONE) {
        return step.effect == EFFECT_BLOCK ? REASON_BLOCKS_TWO : REASON_MAKES_TWO;
    }
    if (pieces < CENTRE_PIECES && heeds_advice(sends_to_the_centre, analysis, merit)) {
        return REASON_GUARDS_CENTRE;
    }
    return pieces < FOOTHOLD_PIECES && heeds_advice(sends_to_a_foothold, analysis, merit)
               ? REASON_DENIES_FOOTHOLD
               : REASON_NONE;
}

/* The reply that takes a board which the move hands over: the expected one, if that does. */
static nf_move price_of(const position_analysis *analysis, nf_move move)
{
    const nf_position after = position_after_move(&analysis->position, move);
    const nf_move expected = analysis->outlooks[move].line[1];
    const bool takes = expected != NF_NO_MOVE && move_wins_board(&after, expected);
    const nf_move reply = takes ? expected : strongest_move(&after);
    return reply != NF_NO_MOVE && move_wins_board(&after, reply) ? reply : NF_NO_MOVE;
}

move_reason reason_for(const position_analysis *analysis, nf_move move)
{
    move_reason merit = reason_open(analysis, move);
    merit.kind = proved_merit(analysis, &merit);
    if (nf_position_game(&merit.position) == NF_ULTIMATE) {
        merit.kind = merit.kind == REASON_NONE ? visible_merit(analysis, &merit) : merit.kind;
        merit.price = price_of(analysis, move);
    }
    return merit;
}
