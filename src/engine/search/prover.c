#include "engine/search/prover.h"

#include "engine/search/ranking.h"

/* A turn is the number of nodes that one query gets before the next task is chosen. Turns grow
 * longer, so that the search makes progress even when the table is full. */
enum { SHORTEST_TURN = 4096, TURNS_PER_DOUBLING = 64 };

/* One win settles the position, so a likely win counts as cheaper than it is. When only the best
 * move is wanted, the other moves count as more expensive. So does a query that another thread is
 * working on. */
enum { WIN_DISCOUNT = 8, RIVAL_SURCHARGE = 8, BUSY_SURCHARGE = 64 };

/* Finding a proof takes many times its cost. An analysis tries any that the nodes on offer could
 * hold, since proofs are what it is for. In play, the nodes of a failed try are missed by the
 * search, so the offer must be this many times the cost. */
enum { CAUTION_IN_PLAY = 2 };

static void open_root_move(root_move *self, const searcher *search, nf_move move)
{
    solver *own = &search->prover->solver;
    self->after = state_after(&search->root.state, move);
    self->line.count = 0;
    for (root_side side = OWN_SIDE; side <= OTHER_SIDE; side++) {
        const nf_side attacker = (nf_side)(search->root.state.mover ^ side);
        if (self->after.result == NF_UNFINISHED) {
            self->queries[side] = nf_query_of(own->facts, &self->after, attacker, ALL_ROWS);
            self->found[side] = nf_solver_look_up(own, &self->queries[side]);
        } else if (self->after.result == win_for(attacker)) {
            self->found[side] = entry_solved(ATTACKER, 0, NODE_COST);
        } else {
            self->found[side] = entry_solved(DEFENDER, ANY_LENGTH, NODE_COST);
        }
    }
}

static bool is_open(const root_move *self, root_side side)
{
    return entry_winner(self->found[side], ANY_LENGTH) == NEITHER;
}

static bool wins(const root_move *self, root_side side)
{
    return self->found[side].won_within != NOT_WON;
}

static void learn(root_move *self, root_side side, proof_entry update)
{
    self->found[side] = nf_entries_merged(self->found[side], update);
    if (wins(self, side)) {
        self->found[!side].held_for = ANY_LENGTH;
    }
}

/* The quickest win that is not ruled out. The move's player wins after an even number more. */
static uint32_t soonest_win(const root_move *self, root_side side)
{
    const uint32_t next = self->found[side].held_for + 1u;
    return self->found[side].won_within == 0 ? 0 : next + (next + side) % 2;
}

/* The upper bound on a side's score after the move, from that side's view. */
static int32_t best_for(const root_move *self, root_side side)
{
    if (wins(self, !side)) {
        return self->found[!side].won_within + 1 - SCORE_WIN;
    }
    const bool may_win = self->found[side].held_for != ANY_LENGTH;
    return may_win ? SCORE_WIN - 1 - (int32_t)soonest_win(self, side) : 0;
}

static score_range range_of(const root_move *self)
{
    return (score_range){-best_for(self, OTHER_SIDE), best_for(self, OWN_SIDE)};
}

static nf_verdict verdict_of(score_range range)
{
    return range.least > 0             ? NF_PROVED_WIN
           : range.most < 0            ? NF_PROVED_LOSS
           : range.least == range.most ? NF_PROVED_DRAW
                                       : NF_UNPROVED;
}

/* Takes in the wins and losses that the selective search has found, and other threads' work. */
static void merge_other_results(root_move *self, const ranked_move *entry, solver *own)
{
    if (entry->proof == PROOF_RESULT && score_is_proved(entry->score)) {
        proof_entry update = EMPTY_ENTRY;
        update.won_within = (uint8_t)(SCORE_WIN - abs(entry->score) - 1);
        learn(self, entry->score > 0 ? OWN_SIDE : OTHER_SIDE, update);
    }
    for (root_side side = OWN_SIDE; side <= OTHER_SIDE; side++) {
        if (own->shares_table && self->after.result == NF_UNFINISHED) {
            learn(self, side, nf_proof_table_probe(own->table, query_key(&self->queries[side])));
        }
    }
}

/* Tasks */

/* The kinds are in order of priority. */
typedef enum task_kind { TASK_LINE, TASK_RESULT, TASK_DISTANCE, TASK_NONE } task_kind;

typedef struct proof_task {
    task_kind kind;
    uint64_t cost; /* only to compare with others of its kind */
    root_move *move;
    root_side side;
    uint32_t length;
} proof_task;

static proof_task earlier(proof_task left, proof_task right)
{
    const bool is_right = right.kind != left.kind ? right.kind < left.kind : right.cost < left.cost;
    return is_right ? right : left;
}

static proof_task result_task(const solver *own, root_move *self, root_side side)
{
    const uint32_t *costs = self->found[side].costs;
    const uint32_t to_win = costs[ATTACKER] / (side == OWN_SIDE ? WIN_DISCOUNT : 1);
    const uint64_t cost = 1u + (to_win < costs[DEFENDER] ? to_win : costs[DEFENDER]);
    const bool is_taken = nf_solver_is_busy(own, &self->queries[side]);
    return (proof_task){TASK_RESULT, is_taken ? cost * BUSY_SURCHARGE : cost, self, side,
                        ANY_LENGTH};
}

/* A win answers both queries, so the side that is likelier to win is asked about first. */
static root_side likelier_winner(const root_move *self)
{
    const uint32_t *own = self->found[OWN_SIDE].costs;
    const uint32_t *other = self->found[OTHER_SIDE].costs;
    return (uint64_t)own[ATTACKER] * other[DEFENDER] <= (uint64_t)other[ATTACKER] * own[DEFENDER]
               ? OWN_SIDE
               : OTHER_SIDE;
}

static proof_task distance_task(const solver *own, root_move *self, root_side side)
{
    const uint32_t length = soonest_win(self, side);
    return (proof_task){TASK_DISTANCE, length + 3u * nf_solver_is_busy(own, &self->queries[side]),
                        self, side, length};
}

static bool has_line(const root_move *self, bool is_exact)
{
    return self->line.count > 0 && self->line.end.result != NF_UNFINISHED &&
           self->line.result.is_quickest == is_exact;
}

static bool is_outscored(score_range range, int32_t floor)
{
    return range.most <= floor && range.least < floor;
}

/* A move matters only if it may score above `floor`, or is known to reach it. For a rival of the
 * search's best move, the solver asks only whether it wins. */
static proof_task task_for(const solver *own, root_move *self, proof_aim aim, int32_t floor,
                           bool is_rival)
{
    const score_range range = range_of(self);
    const bool is_exact = range.least == range.most;
    const proof_task none = {.kind = TASK_NONE};
    if (is_outscored(range, floor)) {
        return none;
    }
    if (verdict_of(range) != NF_UNPROVED) {
        if (aim >= AIM_LINES && range.least >= floor && !has_line(self, is_exact)) {
            return (proof_task){.kind = TASK_LINE, .move = self};
        }
        const root_side winner = range.least > 0 ? OWN_SIDE : OTHER_SIDE;
        return aim == AIM_DISTANCES && !is_exact ? distance_task(own, self, winner) : none;
    }
    if (floor > 0) {
        return distance_task(own, self, OWN_SIDE);
    }
    if (is_rival || floor == 0 || !is_open(self, OTHER_SIDE)) {
        proof_task task = is_open(self, OWN_SIDE) ? result_task(own, self, OWN_SIDE) : none;
        task.cost *= is_rival ? RIVAL_SURCHARGE : 1;
        return task;
    }
    return result_task(own, self, is_open(self, OWN_SIDE) ? likelier_winner(self) : OTHER_SIDE);
}

static int32_t floor_of(const prover *self, const move_ranking *ranking, int32_t margin)
{
    int32_t best = -SCORE_INFINITE;
    for (uint32_t i = 0; i < ranking->count; i++) {
        best = larger(best, range_of(&self->root_moves[ranking->moves[i].move]).least);
    }
    return floor_below(best, margin);
}

static proof_task next_task(prover *self, const move_ranking *ranking, proof_request request)
{
    for (const ranked_move *entry = ranking->moves; entry < ranking->moves + ranking->count;
         entry++) {
        merge_other_results(&self->root_moves[entry->move], entry, &self->solver);
    }
    const int32_t floor = floor_of(self, ranking, request.margin);
    proof_task first = {.kind = TASK_NONE};
    bool has_favourite = false;
    for (uint32_t i = 0; i < ranking->count; i++) {
        root_move *each = &self->root_moves[ranking->moves[i].move];
        first = earlier(first, task_for(&self->solver, each, request.aim, floor, has_favourite));
        has_favourite |= request.margin == MARGIN_NONE && !wins(each, OTHER_SIDE);
    }
    return first;
}

static void extend_line(solver *own, root_move *self, nf_move move, uint64_t nodes)
{
    const score_range range = range_of(self);
    const bool is_exact = range.least == range.most;
    if (self->line.count == 0 || self->line.result.is_quickest != is_exact) {
        const root_side side = wins(self, OWN_SIDE) ? OWN_SIDE : OTHER_SIDE;
        const nf_side winner = wins(self, side) ? (nf_side)(!self->after.mover ^ side) : NF_NOBODY;
        const proved_result result = {winner, self->found[side].won_within, is_exact};
        self->line = (proved_line){self->after, result, 1, {move}};
    }
    nf_line_extend(own, &self->line, nodes);
}

static void perform(prover *self, proof_task task, uint64_t nodes)
{
    root_move *move = task.move;
    if (task.kind == TASK_LINE) {
        extend_line(&self->solver, move, (nf_move)(move - self->root_moves), nodes);
    } else {
        learn(move, task.side,
              nf_solver_work(&self->solver, &move->queries[task.side], task.length, nodes));
    }
}

/* The ranking */

static void copy_to_ranking(ranked_move *entry, const root_move *self, int32_t floor)
{
    const score_range range = range_of(self);
    entry->range = range;
    entry->verdict = verdict_of(range);
    entry->line = self->line.count > 0 ? &self->line : NULL;
    if (is_outscored(range, floor)) {
        entry->score = smaller(range.least, -SCORE_PROVED);
        entry->proof = PROOF_FINAL;
    } else if (entry->verdict != NF_UNPROVED) {
        entry->score = range.least > 0 ? range.least : range.most;
        entry->proof = range.least == range.most ? PROOF_FINAL : PROOF_RESULT;
    } else {
        entry->score = clamp(entry->score, range.least, range.most);
    }
}

static void open_prover(prover *self, const move_ranking *ranking, searcher *search)
{
    nf_solver_begin(&self->solver, &search->budget, search->helper_count);
    for (uint32_t i = 0; i < ranking->count; i++) {
        open_root_move(&self->root_moves[ranking->moves[i].move], search, ranking->moves[i].move);
    }
    self->is_open = true;
}

bool nf_prove(move_ranking *ranking, searcher *search, proof_request request)
{
    prover *self = search->prover;
    search_budget *budget = &search->budget;
    if (!self->is_open) {
        open_prover(self, ranking, search);
    }
    /* A helper's prover lasts through a search, but its budget only as long as its team. */
    self->solver.budget = budget;
    const uint64_t caution = request.margin == MARGIN_ALL ? 1 : CAUTION_IN_PLAY;
    uint64_t left = request.nodes;
    proof_task task;
    while ((task = next_task(self, ranking, request)).kind != TASK_NONE &&
           !budget_must_stop(budget)) {
        const bool is_too_hard =
            task.kind == TASK_RESULT && task.cost * caution / NODE_COST > request.nodes;
        if (task.kind != TASK_LINE && (left == 0 || is_too_hard)) {
            break;
        }
        const uint64_t start = budget->nodes;
        const uint64_t turn = SHORTEST_TURN + start / TURNS_PER_DOUBLING;
        perform(self, task, turn < left || task.kind == TASK_LINE ? turn : left);
        left -= budget->nodes - start < left ? budget->nodes - start : left;
    }
    const int32_t floor = floor_of(self, ranking, request.margin);
    for (ranked_move *entry = ranking->moves; entry < ranking->moves + ranking->count; entry++) {
        copy_to_ranking(entry, &self->root_moves[entry->move], floor);
    }
    /* The rivals' scores are only upper bounds, which must not lift them above the favourite. */
    const score_range favourite = ranking->moves[0].range;
    if (request.margin == MARGIN_ALL || floor > 0 || favourite.most < 0 ||
        is_outscored(favourite, floor)) {
        nf_ranking_sort(ranking);
    }
    return task.kind == TASK_NONE;
}

static void prove_all(move_ranking *ranking, searcher *search, int32_t aim)
{
    nf_prove(ranking, search, (proof_request){(proof_aim)aim, MARGIN_ALL, UINT64_MAX});
}

void nf_prove_together(move_ranking *ranking, searcher *search, proof_aim aim)
{
    nf_team_run(ranking, search, prove_all, (int32_t)aim);
}
