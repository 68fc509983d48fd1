#include "coach/review/judge.h"

#include "coach/facts.h"
#include "coach/review/cause.h"
#include "coach/review/ending.h"

/* Times the nodes of an analysis. */
enum { HINT_EFFORT = 3, CONFIRMING_EFFORT = 8, REPLY_EFFORT = 20 };

static uint8_t count_sound_moves(const position_analysis *analysis)
{
    nf_move moves[NF_MAX_MOVES];
    const size_t count = nf_position_moves(&analysis->position, moves);
    uint8_t sound = 0;
    for (size_t index = 0; index < count; index++) {
        sound += grade_is_good(grade_of(analysis, moves[index]));
    }
    return sound;
}

move_judgement grade_judge(const position_analysis *analysis, nf_move move)
{
    const move_grade grade = grade_of(analysis, move);
    const move_reason played =
        grade_is_good(grade) ? reason_for(analysis, move) : reason_against(analysis, move);
    return (move_judgement){
        .grade = grade,
        .proved = grade_is_proved(analysis, move),
        .verdict_before = analysis_verdict(analysis),
        .verdict_after = analysis->outlooks[move].verdict,
        .chance_before = analysis_best(analysis)->chance,
        .chance_after = analysis->outlooks[move].chance,
        .sound_moves = count_sound_moves(analysis),
        .played = played,
        .best = grade == GRADE_BEST ? played : reason_for(analysis, analysis->best.moves[0]),
    };
}

static bool accuses_on_an_estimate(const position_analysis *analysis, nf_move move)
{
    return !grade_is_good(grade_of(analysis, move)) && !grade_is_proved(analysis, move);
}

static nf_status analyse_deeper(const coach_budget *budget, position_analysis *analysis)
{
    const nf_position position = analysis->position;
    const nf_limits limits = budget_times(budget, CONFIRMING_EFFORT);
    const nf_status status = analysis_make(budget->engine, &position, &limits, analysis);
    analysis->is_deep = true;
    return status;
}

nf_status judge_analyse(const coach_budget *budget, const nf_position *position, nf_move move,
                        position_analysis *analysis)
{
    nf_status status = nf_position_check(position, move);
    if (status == NF_OK) {
        status = analysis_make(budget->engine, position, &budget->analysis, analysis);
    }
    return status == NF_OK && accuses_on_an_estimate(analysis, move)
               ? analyse_deeper(budget, analysis)
               : status;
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

nf_status judge_settle(const coach_budget *budget, position_analysis *analysis, nf_move move,
                       const position_analysis *next)
{
    back_up(analysis, move, next);
    const bool at_the_edge = is_at_the_edge(analysis, move, next);
    if (!analysis->is_deep && (at_the_edge || accuses_on_an_estimate(analysis, move))) {
        const nf_status status = analyse_deeper(budget, analysis);
        if (status != NF_OK) {
            return status;
        }
        back_up(analysis, move, next);
    }
    if (!ending_is_near(&analysis->position)) {
        return NF_OK;
    }
    if (grade_of(analysis, move) >= GRADE_MISTAKE) {
        return ending_prove_mistake(budget, analysis, move);
    }
    return at_the_edge && seems_drawn(analysis, move) ? ending_prove_draw(budget, analysis, move)
                                                      : NF_OK;
}

/* Where every move draws, what tells them apart is how many replies would lose. */
static bool may_set_a_trap(const move_reason *merit)
{
    return merit->kind == REASON_KEEPS_DRAW && merit->counted == 0 && merit->line.length > 1;
}

bool judge_has_more(const move_judgement *judgement)
{
    return !grade_is_good(judgement->grade) || may_set_a_trap(&judgement->played);
}

/* Points `*replies` at the analysis of the position after a move, which it makes in `room` unless
 * it is given. It stays NULL if the move ends the game. */
static nf_status find_replies(const coach_budget *budget, const move_reason *reason,
                              position_analysis *room, const position_analysis **replies)
{
    const nf_position after = position_after_move(&reason->position, reason->move);
    if (*replies != NULL || nf_position_result(&after) != NF_UNFINISHED) {
        return NF_OK;
    }
    *replies = room;
    return analysis_make(budget->engine, &after, &budget->analysis, room);
}

static nf_status count_traps(const coach_budget *budget, const position_analysis *replies,
                             move_reason *merit)
{
    if (!may_set_a_trap(merit)) {
        return NF_OK;
    }
    position_analysis room;
    const nf_status status = find_replies(budget, merit, &room, &replies);
    if (status == NF_OK && replies != NULL) {
        merit->replies = (uint8_t)position_choices(&replies->position);
        merit->traps = (uint8_t)analysis_count(replies, NF_PROVED_LOSS);
    }
    return status;
}

nf_status judge_explain(const coach_budget *budget, const position_analysis *analysis, nf_move move,
                        const position_analysis *next, move_judgement *judgement)
{
    *judgement = grade_judge(analysis, move);
    move_reason *played = &judgement->played;
    if (grade_is_good(judgement->grade)) {
        const nf_status status = count_traps(budget, next, played);
        judgement->best = judgement->grade == GRADE_BEST ? *played : judgement->best;
        return status;
    }
    if (nf_position_game(&analysis->position) == NF_CLASSIC) {
        return NF_OK;
    }
    position_analysis room;
    nf_status status = find_replies(budget, played, &room, &next);
    if (status == NF_OK) {
        status = cause_find(budget, analysis, next, played, &judgement->best);
    }
    if (status == NF_OK) {
        status = ending_read(budget, played);
    }
    if (played->kind == REASON_MISSES_FORCED_WIN && played->objective.row != NO_ROW) {
        judgement->best.objective.row = played->objective.row; /* both tell of the same win */
    }
    return status;
}

nf_status judge_move(nf_engine *engine, const nf_position *position, nf_move move,
                     move_grade worth_explaining, const nf_limits *limits,
                     move_judgement *judgement)
{
    const coach_budget budget = budget_open(engine, limits);
    position_analysis analysis;
    nf_status status = judge_analyse(&budget, position, move, &analysis);
    if (status == NF_OK) {
        status = judge_settle(&budget, &analysis, move, NULL);
    }
    if (status != NF_OK) {
        return status;
    }
    *judgement = grade_judge(&analysis, move);
    return judgement->grade >= worth_explaining
               ? judge_explain(&budget, &analysis, move, NULL, judgement)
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
    usual = budget_times(&budget, ending_is_near(position) ? CONFIRMING_EFFORT : HINT_EFFORT);
    position_analysis analysis;
    status = analysis_make(engine, position, &usual, &analysis);
    if (status != NF_OK) {
        return status;
    }
    analysis_prefer(&analysis, &report);
    if (analysis_best(&analysis)->verdict == NF_PROVED_DRAW) {
        status = ending_prove_draw(&budget, &analysis, analysis.best.moves[0]);
    }
    *hint = reason_for(&analysis, analysis.best.moves[0]);
    return status == NF_OK ? count_traps(&budget, NULL, hint) : status;
}

nf_status judge_reply(nf_engine *engine, const nf_position *position, const nf_limits *limits,
                      solver_reply *reply)
{
    const coach_budget budget = budget_open(engine, limits);
    const nf_limits own = budget_times(&budget, REPLY_EFFORT);
    nf_report report = {.move = NF_NO_MOVE};
    const nf_status status = nf_engine_hint(engine, position, &own, &report);
    *reply = (solver_reply){report.move, verdict_reversed(report.verdict),
                            (uint8_t)(report.moves_to_end / 2)};
    return status;
}
