/* What an nf_proof holds, how one is made, and how it is read. */
#include "engine/search/prover.h"
#include "engine/search/ranking.h"

typedef struct proof_facts {
    nf_position start;
    uint8_t verdict;
    uint8_t moves_to_end;
    uint8_t is_quickest;
    uint8_t last_row; /* as a set of rows, like the next */
    uint8_t rows;
    uint8_t line_length;
    nf_move line[NF_MAX_MOVES];
} proof_facts;

_Static_assert(sizeof(proof_facts) <= sizeof(nf_proof), "a proof must hold its facts");

/* To show that a row can be spared may cost this many times the nodes that the result took. */
enum { ROW_EFFORT = 2, LEAST_ROW_NODES = 20000 };

/* The last move may complete two rows at once: either will do. */
static uint8_t completed_row(const game_state *end, nf_side winner)
{
    uint8_t row = 0;
    for (uint32_t i = 0; end->game == NF_ULTIMATE && i < NF_ROWS; i++) {
        row = (end->won[winner] & ROWS[i]) == ROWS[i] ? (uint8_t)set_of(i) : row;
    }
    return row;
}

/* Drops the winner's rows one at a time, and keeps each that it is not proved to win without. To
 * complete a dropped row by the way is to win sooner, so such a proof holds in the real game. */
static uint8_t sufficient_rows(solver *own, const game_state *after, nf_side winner, uint8_t kept,
                               uint64_t nodes)
{
    if (after->result != NF_UNFINISHED) {
        return kept;
    }
    uint8_t rows = nf_query_of(own->facts, after, winner, ALL_ROWS).rows[ATTACKER];
    for (uint32_t rest = rows & ~kept; rest != 0 && !own->budget->stopped; rest &= rest - 1) {
        const uint8_t fewer = rows ^ (uint8_t)set_of(set_first(rest));
        const proof_query query = nf_query_of(own->facts, after, winner, fewer);
        if (nf_solver_work(own, &query, ANY_LENGTH, nodes).won_within != NOT_WON) {
            rows = fewer;
        }
    }
    return rows;
}

static void take_line(proof_facts *facts, const ranked_move *entry)
{
    if (entry->line == NULL || entry->line->end.result == NF_UNFINISHED) {
        return;
    }
    const proved_line *line = entry->line;
    facts->verdict = (uint8_t)entry->verdict;
    facts->line_length = (uint8_t)line->count;
    memcpy(facts->line, line->moves, line->count);
    if (entry->verdict != NF_PROVED_DRAW) {
        facts->moves_to_end = (uint8_t)(SCORE_WIN - abs(entry->score));
        facts->is_quickest = line->result.is_quickest;
        facts->last_row = completed_row(&line->end, line->result.winner);
    }
}

void nf_proof_make(searcher *search, const nf_position *position, nf_move move, nf_proof *proof)
{
    proof_facts facts = {.start = *position};
    move_ranking ranking = {.moves = {ranked_move_of(move)}, .count = 1};
    nf_prove_together(&ranking, search, AIM_LINES);
    take_line(&facts, ranking.moves);
    const uint64_t result_nodes = search->budget.nodes;
    if (facts.moves_to_end != 0) {
        const nf_limits whole = nf_budget_halve(&search->budget);
        nf_prove_together(&ranking, search, AIM_DISTANCES);
        nf_budget_restore(&search->budget, &whole);
        take_line(&facts, ranking.moves);
    }
    if (facts.last_row != 0) {
        const game_state *after = &search->prover->root_moves[move].after;
        facts.rows = sufficient_rows(&search->prover->solver, after,
                                     (nf_side)(after->mover ^ (facts.verdict == NF_PROVED_WIN)),
                                     facts.last_row, LEAST_ROW_NODES + ROW_EFFORT * result_nodes);
    }
    memcpy(proof, &facts, sizeof facts);
}

/* Reading */

static proof_facts facts_of(const nf_proof *proof)
{
    proof_facts facts = {.verdict = NF_UNPROVED};
    if (proof != NULL) {
        memcpy(&facts, proof, sizeof facts);
    }
    const bool is_whole = facts.verdict != NF_UNPROVED && facts.verdict <= NF_PROVED_WIN &&
                          facts.line_length <= NF_MAX_MOVES;
    return is_whole ? facts : (proof_facts){.verdict = NF_UNPROVED};
}

static uint16_t boards_of(uint32_t rows)
{
    uint16_t boards = 0;
    for (; rows != 0; rows &= rows - 1) {
        boards |= ROWS[set_first(rows)];
    }
    return boards;
}

nf_verdict nf_proof_verdict(const nf_proof *proof)
{
    return (nf_verdict)facts_of(proof).verdict;
}

size_t nf_proof_line(const nf_proof *proof, nf_move line[NF_MAX_MOVES])
{
    const proof_facts facts = facts_of(proof);
    if (line == NULL) {
        return 0;
    }
    memcpy(line, facts.line, facts.line_length);
    return facts.line_length;
}

uint32_t nf_proof_moves_to_end(const nf_proof *proof)
{
    return facts_of(proof).moves_to_end;
}

bool nf_proof_is_quickest(const nf_proof *proof)
{
    return facts_of(proof).is_quickest != 0;
}

uint16_t nf_proof_row(const nf_proof *proof)
{
    return boards_of(facts_of(proof).last_row);
}

uint8_t nf_proof_rows(const nf_proof *proof)
{
    return facts_of(proof).rows;
}

uint16_t nf_proof_boards(const nf_proof *proof)
{
    const proof_facts facts = facts_of(proof);
    return boards_of(facts.rows) & (uint16_t)~state_of(&facts.start).closed;
}

static bool is_possible(const game_state *state, nf_side side, uint32_t row)
{
    return (node_root(state).hopeful[side] & ROWS[row]) == ROWS[row];
}

size_t nf_proof_cut(const nf_proof *proof, nf_side side, uint32_t row)
{
    const proof_facts facts = facts_of(proof);
    game_state state;
    if ((side != NF_FIRST && side != NF_SECOND) || row >= NF_ROWS ||
        !nf_state_read(&facts.start, &state) || !is_possible(&state, side, row)) {
        return 0;
    }
    for (size_t i = 0; i < facts.line_length && state_allows(&state, facts.line[i]); i++) {
        state_play(&state, facts.line[i]);
        if (!is_possible(&state, side, row)) {
            return i + 1;
        }
    }
    return 0;
}
