/* The engine object: it owns the tables, and turns each request into a search. */
#include <ninefold/engine.h>
#include <ninefold/rating.h>

#include "engine/even.h"
#include "engine/internal.h"
#include "engine/levels.h"
#include "engine/search/ranking.h"
#include "platform/aligned.h"

struct nf_engine {
    uint32_t threads;
    transposition_table table;
    bool has_chances;
    chance_table chances;
    const vector_path *vectors;
    const uint8_t *network_file;
    nnue_evaluator *evaluators[NF_MAX_THREADS]; /* one for each thread that has searched */
};

static void drop_evaluators(nf_engine *engine, uint32_t first)
{
    for (uint32_t i = first; i < NF_MAX_THREADS; i++) {
        aligned_release(engine->evaluators[i]);
        engine->evaluators[i] = NULL;
    }
}

nf_engine *nf_engine_create(void)
{
    nf_engine *engine = calloc(1, sizeof *engine);
    if (engine == NULL || !nf_table_resize(&engine->table, NF_DEFAULT_HASH_MIB)) {
        free(engine);
        return NULL;
    }
    engine->threads = 1;
    engine->vectors = vector_fastest();
    engine->network_file = nf_built_in_network;
    return engine;
}

void nf_engine_destroy(nf_engine *engine)
{
    if (engine != NULL) {
        drop_evaluators(engine, 0);
        nf_table_release(&engine->table);
        free(engine);
    }
}

nf_status nf_engine_set_threads(nf_engine *engine, uint32_t threads)
{
    if (threads < 1 || threads > NF_MAX_THREADS) {
        return NF_OUT_OF_RANGE;
    }
    engine->threads = threads;
    drop_evaluators(engine, threads);
    return NF_OK;
}

nf_status nf_engine_set_hash(nf_engine *engine, uint32_t mebibytes)
{
    if (mebibytes < 1 || mebibytes > NF_MAX_HASH_MIB) {
        return NF_OUT_OF_RANGE;
    }
    return nf_table_resize(&engine->table, mebibytes) ? NF_OK : NF_NO_MEMORY;
}

const char *nf_engine_vector_name(const nf_engine *engine)
{
    return engine->vectors->name;
}

void nf_engine_use_vectors(nf_engine *engine, const vector_path *path)
{
    drop_evaluators(engine, 0);
    engine->vectors = path;
}

void nf_engine_use_network(nf_engine *engine, const uint8_t file[NETWORK_FILE_SIZE])
{
    drop_evaluators(engine, 0);
    engine->network_file = file;
}

/* Short of memory, the search makes do with fewer helpers. False if it has no evaluator at all. */
static bool give_network(nf_engine *engine, searcher *search)
{
    uint32_t count = 0;
    for (; count < engine->threads; count++) {
        nnue_evaluator **next = &engine->evaluators[count];
        if (*next == NULL) {
            *next = nf_nnue_create(engine->network_file, engine->vectors, &engine->chances);
        }
        if (*next == NULL) {
            break;
        }
    }
    search->evaluator = engine->evaluators[0];
    search->helper_evaluators = &engine->evaluators[1];
    search->helper_count = count > 0 ? count - 1 : 0;
    return count > 0;
}

static searcher open_search(nf_engine *engine, const game_state *state, const nf_limits *limits)
{
    const searcher search = {
        .root = node_root(state),
        .budget = nf_budget_open(limits),
        .table = &engine->table,
        .chances = &engine->chances,
    };
    if (!engine->has_chances) {
        nf_chances_fill(&engine->chances);
        engine->has_chances = true;
    }
    nf_table_forget(&engine->table);
    return search;
}

static nf_status play_row(nf_engine *engine, const nf_position *position, const level_row *row,
                          bool with_variety, const nf_limits *limits, nf_report *report)
{
    const game_state state = state_of(position);
    if (row == NULL) {
        return NF_NO_SUCH_LEVEL;
    }
    if (state.result != NF_UNFINISHED) {
        return NF_GAME_OVER;
    }
    searcher search = open_search(engine, &state, limits);
    const bool uses_network = row->method == METHOD_SELECTIVE || row->method == METHOD_MASTER;
    if (uses_network && !give_network(engine, &search)) {
        return NF_NO_MEMORY;
    }
    /* With the position mixed in, one seed for a whole game does not make every move careless. */
    random_stream dice = {search.budget.limits.seed ^ node_key(&search.root)};
    const bool careless = random_below(&dice, row->careless.in) < row->careless.times;
    level_plan plan = nf_level_plan(row, &state, careless);
    if (!with_variety) {
        plan.margin = MARGIN_NONE;
    }
    move_ranking ranking;
    const uint32_t choices = nf_level_rank(&plan, &ranking, &search);
    *report = nf_ranking_report(&ranking, &search, random_below(&dice, choices));
    return NF_OK;
}

nf_status nf_engine_choose(nf_engine *engine, const nf_position *position, nf_level level,
                           const nf_limits *limits, nf_report *report)
{
    const level_row *row = nf_level_row(nf_position_game(position), level);
    return play_row(engine, position, row, true, limits, report);
}

nf_status nf_engine_choose_rated(nf_engine *engine, const nf_position *position, uint32_t rating,
                                 const nf_limits *limits, nf_report *report)
{
    const game_state state = state_of(position);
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
    const nf_status status = play_row(engine, position, rung.row, true, &own, report);
    engine->threads = threads;
    return status;
}

nf_status nf_engine_hint(nf_engine *engine, const nf_position *position, const nf_limits *limits,
                         nf_report *report)
{
    const nf_game game = nf_position_game(position);
    const level_row *row = nf_level_row(game, nf_level_strongest(game));
    return play_row(engine, position, row, false, limits, report);
}

nf_status nf_engine_analyse(nf_engine *engine, const nf_position *position, const nf_limits *limits,
                            nf_analysis *analysis)
{
    const game_state state = state_of(position);
    analysis->count = 0;
    if (state.result != NF_UNFINISHED) {
        return NF_GAME_OVER;
    }
    searcher search = open_search(engine, &state, limits);
    move_ranking ranking = nf_ranking_open(&search);
    if (state.game == NF_CLASSIC) {
        search.budget.limits = (nf_limits){.infinite = true};
        nf_prove(&ranking, &search, MARGIN_ALL, UINT64_MAX);
        ranking.depth = node_open_squares(&search.root);
    } else if (give_network(engine, &search)) {
        nf_iterative_deepening(&ranking, &search, MARGIN_ALL);
    } else {
        return NF_NO_MEMORY;
    }
    for (; analysis->count < ranking.count; analysis->count++) {
        analysis->moves[analysis->count] = nf_ranking_report(&ranking, &search, analysis->count);
    }
    return NF_OK;
}

nf_status nf_engine_solve(nf_engine *engine, const nf_position *position, const nf_limits *limits,
                          nf_verdict verdicts[NF_MAX_MOVES])
{
    const game_state state = state_of(position);
    for (uint32_t move = 0; move < NF_MAX_MOVES; move++) {
        verdicts[move] = NF_UNPROVED;
    }
    if (state.result != NF_UNFINISHED) {
        return NF_GAME_OVER;
    }
    searcher search = open_search(engine, &state, limits);
    if (state.game == NF_ULTIMATE && !give_network(engine, &search)) {
        return NF_NO_MEMORY;
    }
    move_ranking ranking = nf_ranking_open(&search);
    nf_prove_results(&ranking, &search);
    for (uint32_t i = 0; i < ranking.count; i++) {
        verdicts[ranking.moves[i].move] = ranking.moves[i].verdict;
    }
    return NF_OK;
}
