#include "coach/review/judge.h"

#include "coach/review/cause.h"
#include "coach/review/ending.h"

/* Times the nodes of an analysis. */
enum { HINT_EFFORT = 3, CONFIRMING_EFFORT = 8, REPLY_EFFORT = 20 };

static uint8_t count_sound_moves(const position_analysis *analysis)
{
    uint8_t sound = 0;
    FOR_EACH_MOVE (move, &analysis->position) {
        sound += grade_is_good(grade_of(analysis, move));
    }
    return sound;
}

move_judgement grade_judge(const position_analysis *analysis, nf_move move)
{
    const move_grade grade = grade_of(analysis, move);
    const move_reason played =
        grade_is_good(grade) ? reason_for(analysis, move) : reason_against(analysis, move);
    move_reason best = grade == GRADE_BEST ? played : reason_for(analysis, analysis->best.moves[0]);
    best.averts_loss = !grade_is_good(grade) &&
                       analysis->outlooks[move].verdict == NF_PROVED_LOSS &&
                       analysis_best(analysis)->verdict == NF_UNPROVED;
    return (move_judgement){
        .grade = grade,
        .proved = grade_is_proved(analysis, move),
        .verdict_before = analysis_verdict(analysis),
        .verdict_after = analysis->outlooks[move].verdict,
        .chance_before = analysis_best(analysis)->chance,
        .chance_after = analysis->outlooks[move].chance,
        .sound_moves = count_sound_moves(analysis),
        .played = played,
        .best = best,
    };
}

static bool accuses_on_an_estimate(const position_analysis *analysis, nf_move move)
{
    return !grade_is_good(grade_of(analysis, move)) && !grade_is_proved(analysis, move);
}

static void analyse_deeper(coach_budget *budget, position_analysis *analysis)
{
    budget_analyse(budget, CONFIRMING_EFFORT, &analysis->position, analysis);
    analysis->is_deep = true;
}

void judge_analyse(coach_budget *budget, const nf_position *position, nf_move move,
                   position_analysis *analysis)
{
    if (budget_check(budget, nf_position_check(position, move)) &&
        budget_analyse(budget, 1, position, analysis) && accuses_on_an_estimate(analysis, move)) {
        analyse_deeper(budget, analysis);
    }
}

/* A move is worth what the position after it is worth, which makes its loss the very fall of the
 * graph. Two searches never agree to a point, though, so a move that both find sound keeps its rank
 * among its rivals. */
static void back_up(position_analysis *analysis, nf_move move, const position_analysis *next)
{
    if (next == NULL) {
        return;
    }
    const float fall = analysis_best(analysis)->chance - (1 - analysis_best(next)->chance);
    if (analysis_verdict(next) != NF_UNPROVED || !grade_is_good(grade_of_loss(fall)) ||
        !grade_is_good(grade_of(analysis, move))) {
        analysis_back_up(analysis, move, next);
    }
}

/* The turning point is most often just where the proofs give out, so that is worth more nodes.
 * Failing there ends the run of proofs, and so is paid for only once. */
static bool is_at_the_edge(const position_analysis *analysis, nf_move move,
                           const position_analysis *next)
{
    return analysis_verdict(analysis) == NF_UNPROVED &&
           (analysis->outlooks[move].verdict != NF_UNPROVED ||
            (next == NULL && ending_is_near(&analysis->position)));
}

/* The search scores a dead draw at just a half. */
static bool seems_drawn(const position_analysis *analysis, nf_move move)
{
    return analysis->outlooks[move].chance == 0.5f && analysis_best(analysis)->chance == 0.5f;
}

void judge_settle(coach_budget *budget, position_analysis *analysis, nf_move move,
                  const position_analysis *next)
{
    back_up(analysis, move, next);
    const bool at_the_edge = is_at_the_edge(analysis, move, next);
    if (!analysis->is_deep && (at_the_edge || accuses_on_an_estimate(analysis, move))) {
        analyse_deeper(budget, analysis);
        back_up(analysis, move, next);
    }
    if (!ending_is_near(&analysis->position)) {
        return;
    }
    if (grade_of(analysis, move) >= GRADE_MISTAKE) {
        ending_prove_mistake(budget, analysis, move);
    } else if (at_the_edge && seems_drawn(analysis, move)) {
        ending_prove_draw(budget, analysis, move);
    }
}

/* Where every move draws, what tells them apart is how many replies would lose. */
bool judge_has_more(const move_judgement *judgement)
{
    const move_reason *played = &judgement->played;
    return reason_is_fault(played) ||
           (played->kind == REASON_KEEPS_DRAW && played->counted == 0 && played->line.length > 1);
}

static void explain_fault(coach_budget *budget, const position_analysis *analysis,
                          const position_analysis *replies, move_judgement *judgement)
{
    move_reason *fault = &judgement->played;
    cause_find(budget, analysis, replies, fault, &judgement->best);
    ending_read(budget, fault, judgement->best.price);
    if (fault->kind == REASON_MISSES_FORCED_WIN && fault->objective.row != NO_ROW) {
        judgement->best.objective.row = fault->objective.row; /* both tell of the same win */
    }
}

move_judgement judge_explain(coach_budget *budget, const position_analysis *analysis, nf_move move,
                             const position_analysis *next)
{
    move_judgement judgement = grade_judge(analysis, move);
    move_reason *played = &judgement.played;
    const nf_position after = position_after_move(&analysis->position, move);
    if (!judge_has_more(&judgement) ||
        (reason_is_fault(played) && nf_position_game(&after) == NF_CLASSIC)) {
        return judgement;
    }
    position_analysis replies;
    if (next == NULL && nf_position_result(&after) == NF_UNFINISHED &&
        budget_analyse(budget, 1, &after, &replies)) {
        next = &replies;
    }
    if (reason_is_fault(played)) {
        explain_fault(budget, analysis, next, &judgement);
    } else {
        played->replies = (uint8_t)position_choices(&after);
        played->traps = next != NULL ? (uint8_t)analysis_count(next, NF_PROVED_LOSS) : 0;
        judgement.best = judgement.grade == GRADE_BEST ? *played : judgement.best;
    }
    return judgement;
}

nf_status judge_move(nf_engine *engine, const nf_position *position, nf_move move,
                     move_grade worth_explaining, const nf_limits *limits,
                     move_judgement *judgement)
{
    coach_budget budget = budget_open(engine, limits);
    position_analysis analysis;
    judge_analyse(&budget, position, move, &analysis);
    if (budget.failure == NF_OK) {
        judge_settle(&budget, &analysis, move, NULL);
        *judgement = grade_of(&analysis, move) >= worth_explaining
                         ? judge_explain(&budget, &analysis, move, NULL)
                         : grade_judge(&analysis, move);
    }
    return budget.failure;
}

nf_status reason_hint(nf_engine *engine, const nf_position *position, const nf_limits *limits,
                      move_reason *hint)
{
    nf_report report;
    const nf_status status = nf_engine_hint(engine, position, limits, &report);
    if (status != NF_OK) {
        return status;
    }
    /* The reason takes the usual effort, unless the hint itself was allowed less. */
    nf_limits usual = limits != NULL ? *limits : (nf_limits){0};
    usual.time_ms = 0;
    usual.nodes = usual.nodes < USUAL_ANALYSIS_NODES ? usual.nodes : 0;
    coach_budget budget = budget_open(engine, &usual);
    const uint32_t effort = ending_is_near(position) ? CONFIRMING_EFFORT : HINT_EFFORT;
    position_analysis analysis;
    if (budget_analyse(&budget, effort, position, &analysis)) {
        analysis_prefer(&analysis, &report);
        if (analysis_best(&analysis)->verdict == NF_PROVED_DRAW) {
            ending_prove_draw(&budget, &analysis, analysis.best.moves[0]);
        }
        *hint = judge_explain(&budget, &analysis, analysis.best.moves[0], NULL).played;
    }
    return budget.failure;
}

nf_status judge_reply(nf_engine *engine, const nf_position *position, const nf_limits *limits,
                      nf_report *reply)
{
    const coach_budget budget = budget_open(engine, limits);
    const nf_limits own = budget_times(&budget, REPLY_EFFORT);
    return nf_engine_hint(engine, position, &own, reply);
}
