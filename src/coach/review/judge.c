#include "coach/review/judge.h"

#include "coach/facts.h"
#include "coach/review/forecast.h"

#include <ninefold/proof.h>

#include <string.h>

/* Times the nodes of an analysis. */
enum { HINT_EFFORT = 3, CONFIRMING_EFFORT = 8, PROVING_EFFORT = 20 };

/* With fewer pieces down, the result is seldom within reach of a proof. */
enum { ENDING_PIECES = 28 };

/* An estimate this near to a win or a loss is worth trying to prove. */
static const float NEARLY_SURE = 0.1f;

move_judgement grade_judge(const position_analysis *analysis, nf_move move)
{
    const move_grade grade = grade_of(analysis, move);
    return (move_judgement){
        .grade = grade,
        .proved = grade_is_proved(analysis, move),
        .verdict_before = analysis_verdict(analysis),
        .verdict_after = analysis->outlooks[move].verdict,
        .chance_before = analysis_best(analysis)->chance,
        .chance_after = analysis->outlooks[move].chance,
        .played =
            grade_is_good(grade) ? reason_for(analysis, move) : reason_against(analysis, move),
        .best = reason_for(analysis, grade == GRADE_BEST ? move : analysis->best.moves[0]),
    };
}

static bool is_settled(const position_analysis *analysis)
{
    return analysis != NULL && analysis_verdict(analysis) != NF_UNPROVED;
}

static void carry_proof_back(position_analysis *analysis, nf_move move,
                             const position_analysis *next)
{
    const nf_verdict verdict = analysis_verdict(next);
    const move_outlook *reply = analysis_best(next);
    nf_report report = {
        .move = move,
        .verdict = (nf_verdict)(NF_PROVED_LOSS + NF_PROVED_WIN - verdict),
        .moves_to_end = verdict == NF_PROVED_DRAW ? 0 : reply->moves_to_end + 1u,
        .chance = 1 - reply->chance,
        .line_length = next->best.length + 1u,
        .line = {move},
    };
    memcpy(report.line + 1, next->best.moves, next->best.length);
    analysis_learn(analysis, &report);
}

static bool is_ending(const nf_position *position)
{
    return position_piece_count(position) >= ENDING_PIECES;
}

/* The turning point is most often just where the proofs give out, so that is worth more nodes.
 * Failing there ends the run of proofs, and so is paid for only once. */
static bool is_at_the_edge(const position_analysis *analysis, nf_move move, bool is_last)
{
    return !is_settled(analysis) && (analysis->outlooks[move].verdict != NF_UNPROVED ||
                                     (is_last && is_ending(&analysis->position)));
}

static bool accuses_on_an_estimate(const position_analysis *analysis, nf_move move)
{
    return !grade_is_good(grade_of(analysis, move)) && !grade_is_proved(analysis, move);
}

static nf_status look(const coach_budget *budget, uint32_t times, const nf_position *position,
                      nf_move move, const position_analysis *next, position_analysis *analysis)
{
    const nf_limits limits = budget_times(budget, times);
    const nf_status status = analysis_make(budget->engine, position, &limits, analysis);
    if (status == NF_OK && is_settled(next)) {
        carry_proof_back(analysis, move, next);
    }
    return status;
}

static nf_status try_to_prove(const coach_budget *budget, position_analysis *analysis, nf_move move)
{
    if (analysis->outlooks[move].verdict != NF_UNPROVED) {
        return NF_OK;
    }
    const nf_limits limits = budget_times(budget, PROVING_EFFORT);
    nf_proof proof;
    const nf_status status =
        nf_engine_prove(budget->engine, &analysis->position, move, &limits, &proof);
    if (status == NF_OK && nf_proof_verdict(&proof) != NF_UNPROVED) {
        nf_report report = {
            .move = move,
            .verdict = nf_proof_verdict(&proof),
            .moves_to_end = nf_proof_moves_to_end(&proof),
            .chance = (double)(nf_proof_verdict(&proof) - NF_PROVED_LOSS) / 2,
        };
        report.line_length = (uint32_t)nf_proof_line(&proof, report.line);
        analysis_learn(analysis, &report);
    }
    return status;
}

/* An analysis shares its nodes among all moves. A mistake that seems to throw a win away, or to
 * lose, gets them all for the two that matter. */
static nf_status settle_mistake(const coach_budget *budget, position_analysis *analysis,
                                nf_move move)
{
    nf_status status = NF_OK;
    if (analysis_best(analysis)->chance >= 1 - NEARLY_SURE) {
        status = try_to_prove(budget, analysis, analysis->best.moves[0]);
    }
    if (status == NF_OK && (analysis_best(analysis)->verdict == NF_PROVED_WIN ||
                            analysis->outlooks[move].chance <= NEARLY_SURE)) {
        status = try_to_prove(budget, analysis, move);
    }
    return status;
}

/* A move that draws is worth what the others lose, so those that seem to lose are proved too, until
 * one is too hard. */
static nf_status settle_draw(const coach_budget *budget, position_analysis *analysis, nf_move move)
{
    nf_status status = try_to_prove(budget, analysis, move);
    nf_move moves[NF_MAX_MOVES];
    const size_t count = nf_position_moves(&analysis->position, moves);
    bool is_in_reach = analysis->outlooks[move].verdict == NF_PROVED_DRAW;
    for (size_t index = 0; index < count && is_in_reach && status == NF_OK; index++) {
        const move_outlook *other = &analysis->outlooks[moves[index]];
        if (other->chance <= NEARLY_SURE) {
            status = try_to_prove(budget, analysis, moves[index]);
            is_in_reach = other->verdict != NF_UNPROVED;
        }
    }
    return status;
}

/* The search scores a dead draw at just a half. */
static bool looks_drawn(const position_analysis *analysis, nf_move move)
{
    return analysis->outlooks[move].chance == 0.5f && analysis_best(analysis)->chance == 0.5f;
}

nf_status judge_analyse(const coach_budget *budget, const nf_position *position, nf_move move,
                        const position_analysis *next, position_analysis *analysis)
{
    nf_status status = nf_position_check(position, move);
    if (status == NF_OK) {
        status = look(budget, 1, position, move, next, analysis);
    }
    if (status != NF_OK) {
        return status;
    }
    const bool at_the_edge = is_at_the_edge(analysis, move, next == NULL);
    if (at_the_edge || accuses_on_an_estimate(analysis, move)) {
        status = look(budget, CONFIRMING_EFFORT, position, move, next, analysis);
    }
    if (status != NF_OK || !is_ending(position)) {
        return status;
    }
    if (grade_of(analysis, move) >= GRADE_MISTAKE) {
        return settle_mistake(budget, analysis, move);
    }
    return at_the_edge && looks_drawn(analysis, move) ? settle_draw(budget, analysis, move) : NF_OK;
}

/* A move that is clearly best is explained as the mistake of its nearest rival would be. */
static nf_status explain_standing_out(const coach_budget *budget, const position_analysis *analysis,
                                      move_reason *merit)
{
    move_objective objective = NO_OBJECTIVE;
    nf_status status = cause_find_part(budget, analysis, merit->rival, merit->move, &merit->part);
    if (status == NF_OK) {
        status = forecast_contrast(budget, &analysis->position, merit->rival, merit->move, NOWHERE,
                                   &objective);
    }
    const uint8_t own_odds = objective.rival_odds;
    objective.rival_odds = objective.odds;
    objective.odds = own_odds;
    reason_set_objective(merit, objective);
    if (objective.board != NOWHERE || objective.row != NO_ROW || merit->part == PART_SEND ||
        (merit->part == PART_SQUARE && merit->deed != DEED_NONE)) {
        merit->kind = REASON_STANDS_OUT;
    }
    return status;
}

/* Where good moves are the few, there is still something that they do and the rest do not. */
static nf_status explain_equals(const coach_budget *budget, const position_analysis *analysis,
                                move_reason *merit)
{
    const nf_position after = position_after_move(&analysis->position, merit->move);
    move_objective objective;
    const nf_status status = forecast_fight(budget, &after, &objective);
    reason_set_objective(merit, objective);
    return status == NF_OK && merit->part == PART_UNTESTED && 2 * merit->counted < merit->choices
               ? cause_find_part(budget, analysis, merit->rival, merit->move, &merit->part)
               : status;
}

/* Where every move draws, what tells them apart is how many replies would lose. */
static nf_status count_traps(const coach_budget *budget, const nf_position *after,
                             move_reason *merit)
{
    position_analysis replies;
    const nf_status status = analysis_make(budget->engine, after, &budget->analysis, &replies);
    if (status == NF_OK) {
        merit->replies = (uint8_t)position_choices(after);
        merit->traps = (uint8_t)analysis_count(&replies, NF_PROVED_LOSS);
    }
    return status;
}

static nf_status explain_merit(const coach_budget *budget, const position_analysis *analysis,
                               move_reason *merit)
{
    const nf_position after = position_after_move(&analysis->position, merit->move);
    const bool has_rival = merit->rival != NF_NO_MOVE;
    if (merit->kind == REASON_KEEPS_DRAW && !has_rival && merit->target != NOWHERE) {
        return count_traps(budget, &after, merit);
    }
    if (merit->game == NF_CLASSIC) {
        return NF_OK;
    }
    switch (merit->kind) {
    case REASON_FORCED_WIN:
    case REASON_ONLY_MOVE:
    case REASON_KEEPS_DRAW:
        return has_rival
                   ? cause_find_part(budget, analysis, merit->rival, merit->move, &merit->part)
                   : NF_OK;
    case REASON_ONE_OF_SEVERAL:
        return explain_equals(budget, analysis, merit);
    case REASON_NONE:
        return explain_standing_out(budget, analysis, merit);
    default:
        return NF_OK;
    }
}

nf_status judge_explain(const coach_budget *budget, const position_analysis *analysis, nf_move move,
                        move_judgement *judgement)
{
    *judgement = grade_judge(analysis, move);
    if (!grade_is_good(judgement->grade)) {
        const nf_status status = cause_find(budget, analysis, &judgement->played);
        judgement->cause = cause_of(&judgement->played, &judgement->best);
        return status;
    }
    const nf_status status = explain_merit(budget, analysis, &judgement->played);
    if (judgement->grade == GRADE_BEST) {
        judgement->best = judgement->played;
    }
    return status;
}

nf_status judge_move(nf_engine *engine, const nf_position *position, nf_move move,
                     move_grade worth_explaining, const nf_limits *limits,
                     move_judgement *judgement)
{
    const coach_budget budget = budget_open(engine, limits);
    position_analysis analysis;
    const nf_status status = judge_analyse(&budget, position, move, NULL, &analysis);
    if (status != NF_OK) {
        return status;
    }
    *judgement = grade_judge(&analysis, move);
    return judgement->grade >= worth_explaining ? judge_explain(&budget, &analysis, move, judgement)
                                                : NF_OK;
}

nf_status reason_hint(nf_engine *engine, const nf_position *position, const nf_limits *limits,
                      move_reason *hint)
{
    nf_report report;
    nf_status status = nf_engine_hint(engine, position, limits, &report);
    if (status != NF_OK) {
        return status;
    }
    /* The reason takes the usual effort, unless the hint itself was allowed less. */
    nf_limits usual = limits != NULL ? *limits : (nf_limits){0};
    usual.time_ms = 0;
    usual.nodes = usual.nodes < USUAL_ANALYSIS_NODES ? usual.nodes : 0;
    const coach_budget budget = budget_open(engine, &usual);
    position_analysis analysis;
    status = look(&budget, is_ending(position) ? CONFIRMING_EFFORT : HINT_EFFORT, position,
                  report.move, NULL, &analysis);
    if (status != NF_OK) {
        return status;
    }
    analysis_prefer(&analysis, &report);
    if (analysis_best(&analysis)->verdict == NF_PROVED_DRAW) {
        status = settle_draw(&budget, &analysis, analysis.best.moves[0]);
    }
    *hint = reason_for(&analysis, analysis.best.moves[0]);
    return status == NF_OK ? explain_merit(&budget, &analysis, hint) : status;
}
