/* The engine object: it owns the tables, and turns each request into a search. */
#include <ninefold/engine.h>
#include <ninefold/rating.h>

#include "engine/internal.h"
#include "engine/levels.h"
#include "engine/search/prover.h"
#include "engine/search/ranking.h"
#include "platform/aligned.h"

/* The solver's table is this share of the other. A larger one misses the processor's cache. */
enum { PROOF_SHARE = 8, MEBIBYTE = 1024 * 1024 };

struct nf_engine {
    uint32_t threads;
    hash_table table;
    hash_table proofs;
    const vector_path *vectors;
    const uint8_t *network_file;
    const uint8_t *cost_file;
    thread_tools tools[NF_MAX_THREADS]; /* for each thread that has searched */
    bool has_chances;
    bool has_facts;
    chance_table chances;
    busy_counters busy;
    solver_facts facts;
};

static void drop_tools(nf_engine *engine, uint32_t first)
{
    for (uint32_t i = first; i < NF_MAX_THREADS; i++) {
        aligned_release(engine->tools[i].evaluator);
        aligned_release(engine->tools[i].prover);
        engine->tools[i] = (thread_tools){0};
    }
}

nf_engine *nf_engine_create(void)
{
    nf_engine *engine = calloc(1, sizeof *engine);
    if (nf_engine_set_hash(engine, NF_DEFAULT_HASH_MIB) != NF_OK) {
        free(engine);
        return NULL;
    }
    engine->threads = 1;
    engine->vectors = vector_fastest();
    engine->network_file = nf_built_in_network;
    engine->cost_file = nf_built_in_cost_network;
    return engine;
}

void nf_engine_destroy(nf_engine *engine)
{
    if (engine != NULL) {
        drop_tools(engine, 0);
        nf_table_release(&engine->table);
        nf_table_release(&engine->proofs);
        free(engine);
    }
}

nf_status nf_engine_set_threads(nf_engine *engine, uint32_t threads)
{
    if (engine == NULL || threads < 1 || threads > NF_MAX_THREADS) {
        return NF_OUT_OF_RANGE;
    }
    engine->threads = threads;
    drop_tools(engine, threads);
    return NF_OK;
}

nf_status nf_engine_set_hash(nf_engine *engine, uint32_t mebibytes)
{
    if (engine == NULL || mebibytes < 1 || mebibytes > NF_MAX_HASH_MIB) {
        return NF_OUT_OF_RANGE;
    }
    const size_t bytes = (size_t)mebibytes * MEBIBYTE;
    hash_table proofs = {0};
    if (bytes / MEBIBYTE != mebibytes ||
        !nf_table_resize(&proofs, bytes / PROOF_SHARE, PROOF_BITS) ||
        !nf_table_resize(&engine->table, bytes, TRANSPOSITION_BITS)) {
        nf_table_release(&proofs);
        return NF_NO_MEMORY;
    }
    nf_table_release(&engine->proofs);
    engine->proofs = proofs;
    return NF_OK;
}

const char *nf_engine_vector_name(const nf_engine *engine)
{
    return engine != NULL ? engine->vectors->name : "none";
}

void nf_engine_use_vectors(nf_engine *engine, const vector_path *path)
{
    drop_tools(engine, 0);
    engine->vectors = path;
}

void nf_engine_use_network(nf_engine *engine, const uint8_t file[NETWORK_FILE_SIZE])
{
    if (engine->network_file != file) {
        drop_tools(engine, 0);
        engine->network_file = file;
    }
}

void nf_engine_use_cost_network(nf_engine *engine, const uint8_t file[COST_FILE_SIZE])
{
    if (engine->cost_file != file) {
        drop_tools(engine, 0);
        engine->cost_file = file;
    }
}

static const chance_table *chances_of(nf_engine *engine)
{
    if (!engine->has_chances) {
        nf_chances_fill(&engine->chances);
        engine->has_chances = true;
    }
    return &engine->chances;
}

static bool give_prover(nf_engine *engine, thread_tools *tools)
{
    if (!engine->has_facts) {
        nf_solver_facts_fill(&engine->facts);
        engine->has_facts = true;
    }
    if (tools->prover == NULL) {
        tools->prover = aligned_allocate(_Alignof(prover), sizeof(prover));
        if (tools->prover == NULL) {
            return false;
        }
        const cost_sources sources = {engine->cost_file, engine->vectors, chances_of(engine),
                                      &engine->facts};
        nf_solver_prepare(&tools->prover->solver, &sources, &engine->proofs, &engine->busy);
    }
    tools->prover->is_open = false;
    return true;
}

static bool give_evaluator(nf_engine *engine, thread_tools *tools)
{
    if (tools->evaluator == NULL) {
        tools->evaluator =
            nf_nnue_create(engine->network_file, engine->vectors, chances_of(engine));
    }
    return tools->evaluator != NULL;
}

solver *nf_engine_solver(nf_engine *engine)
{
    nf_table_forget(&engine->proofs);
    return give_prover(engine, engine->tools) ? &engine->tools->prover->solver : NULL;
}

enum { EVALUATOR = 1, PROVER = 2 };

/* If memory is short, the search uses fewer helpers. Returns false if even the calling thread
 * cannot get its tools. */
static bool give_tools(nf_engine *engine, searcher *search, uint32_t wanted)
{
    const bool is_small = search->root.state.game == NF_CLASSIC;
    const uint32_t threads = is_small ? 1 : nf_team_size(engine->threads);
    uint32_t count = 0;
    while (count < threads && (!(wanted & PROVER) || give_prover(engine, &engine->tools[count])) &&
           (!(wanted & EVALUATOR) || give_evaluator(engine, &engine->tools[count]))) {
        count++;
    }
    nf_table_forget(&engine->proofs);
    search->evaluator = engine->tools->evaluator;
    search->prover = engine->tools->prover;
    search->helper_tools = &engine->tools[1];
    search->helper_count = count > 0 ? count - 1 : 0;
    return count > 0;
}

/* `answer` is the caller's output, which is only checked for NULL here. */
static nf_status open_search(nf_engine *engine, const nf_position *position,
                             const nf_limits *limits, const void *answer, uint32_t tools,
                             searcher *search)
{
    game_state state;
    if (engine == NULL || answer == NULL || !nf_state_read(position, &state)) {
        return NF_OUT_OF_RANGE;
    }
    if (state.result != NF_UNFINISHED) {
        return NF_GAME_OVER;
    }
    *search = (searcher){
        .root = node_root(&state), .budget = nf_budget_open(limits), .table = &engine->table};
    search->chances = chances_of(engine);
    nf_table_forget(&engine->table);
    return tools == 0 || give_tools(engine, search, tools) ? NF_OK : NF_NO_MEMORY;
}

static nf_status play_row(nf_engine *engine, const nf_position *position, const level_row *row,
                          const nf_limits *limits, nf_report *report)
{
    static const uint32_t tools[] = {
        [METHOD_SELECTIVE] = EVALUATOR, [METHOD_MASTER] = EVALUATOR | PROVER};
    searcher search;
    const nf_status status = open_search(engine, position, limits, report,
                                         row != NULL ? tools[row->method] : 0, &search);
    if (row == NULL || status != NF_OK) {
        return row == NULL && status != NF_OUT_OF_RANGE ? NF_NO_SUCH_LEVEL : status;
    }
    /* With the position mixed in, one seed for a whole game does not make every move careless. */
    random_stream dice = {search.budget.limits.seed ^ node_key(&search.root)};
    const bool careless = random_below(&dice, row->careless.in) < row->careless.times;
    const game_state state = state_of(position);
    move_ranking ranking;
    const uint32_t choices = nf_level_rank(row, &state, careless, &ranking, &search);
    *report = nf_ranking_report(&ranking, &search, random_below(&dice, choices));
    return NF_OK;
}

nf_status nf_engine_choose(nf_engine *engine, const nf_position *position, nf_level level,
                           const nf_limits *limits, nf_report *report)
{
    const level_row *row = nf_level_row(nf_position_game(position), level);
    return play_row(engine, position, row, limits, report);
}

nf_status nf_engine_choose_rated(nf_engine *engine, const nf_position *position, uint32_t rating,
                                 const nf_limits *limits, nf_report *report)
{
    game_state state;
    if (engine == NULL || !nf_state_read(position, &state)) {
        return NF_OUT_OF_RANGE;
    }
    if (state.game != NF_ULTIMATE) {
        return NF_NO_SUCH_LEVEL;
    }
    if (rating < NF_LOWEST_RATING || rating > nf_level_rating(NF_MASTER)) {
        return NF_OUT_OF_RANGE;
    }
    nf_limits own = limits != NULL ? *limits : (nf_limits){0};
    const search_node root = node_root(&state);
    random_stream dice = {random_mix(own.seed) ^ node_key(&root)};
    const even_rung rung = nf_even_rung(rating, &dice);
    own = (nf_limits){.seed = random_next(&dice),
                      .nodes = rung.nodes,
                      .should_stop = own.should_stop,
                      .on_progress = own.on_progress,
                      .context = own.context};
    /* Helpers would make it stronger than its rating. */
    const uint32_t threads = engine->threads;
    engine->threads = 1;
    const nf_status status = play_row(engine, position, rung.row, &own, report);
    engine->threads = threads;
    return status;
}

nf_status nf_engine_hint(nf_engine *engine, const nf_position *position, const nf_limits *limits,
                         nf_report *report)
{
    const nf_game game = nf_position_game(position);
    level_row unvaried = *nf_level_row(game, nf_level_strongest(game));
    unvaried.margin = unvaried.opening.margin = MARGIN_NONE;
    return play_row(engine, position, &unvaried, limits, report);
}

nf_status nf_engine_analyse(nf_engine *engine, const nf_position *position, const nf_limits *limits,
                            nf_analysis *analysis)
{
    if (analysis != NULL) {
        analysis->count = 0;
    }
    const bool is_classic = nf_position_game(position) == NF_CLASSIC;
    searcher search;
    const nf_status status = open_search(engine, position, limits, analysis,
                                         is_classic ? PROVER : PROVER | EVALUATOR, &search);
    if (status != NF_OK) {
        return status;
    }
    move_ranking ranking = nf_ranking_open(&search);
    if (is_classic) {
        search.budget.limits = (nf_limits){.infinite = true};
        nf_prove_together(&ranking, &search, AIM_DISTANCES);
        ranking.depth = node_open_squares(&search.root);
    } else {
        nf_iterative_deepening(&ranking, &search, MARGIN_ALL);
    }
    for (; analysis->count < ranking.count; analysis->count++) {
        analysis->moves[analysis->count] = nf_ranking_report(&ranking, &search, analysis->count);
    }
    return NF_OK;
}

nf_status nf_engine_solve(nf_engine *engine, const nf_position *position, const nf_limits *limits,
                          nf_verdict verdicts[NF_MAX_MOVES])
{
    for (uint32_t move = 0; verdicts != NULL && move < NF_MAX_MOVES; move++) {
        verdicts[move] = NF_UNPROVED;
    }
    searcher search;
    const nf_status status = open_search(engine, position, limits, verdicts, PROVER, &search);
    if (status != NF_OK) {
        return status;
    }
    move_ranking ranking = nf_ranking_open(&search);
    nf_prove_together(&ranking, &search, AIM_RESULTS);
    for (uint32_t i = 0; i < ranking.count; i++) {
        verdicts[ranking.moves[i].move] = ranking.moves[i].verdict;
    }
    return NF_OK;
}

nf_status nf_engine_prove(nf_engine *engine, const nf_position *position, nf_move move,
                          const nf_limits *limits, nf_proof *proof)
{
    if (proof != NULL) {
        *proof = (nf_proof){{0}};
    }
    searcher search;
    nf_status status = open_search(engine, position, limits, proof, PROVER, &search);
    status = status == NF_OK ? nf_position_check(position, move) : status;
    if (status == NF_OK) {
        nf_proof_make(&search, position, move, proof);
    }
    return status;
}
