/* The engine object: it owns the tables, and turns each request into a search. */
#include <ninefold/engine.h>

#include "engine/levels.h"
#include "engine/ranking.h"

struct nf_engine {
    uint32_t threads;
    hash_table hash;
    bool has_chances;
    chance_table chances;
};

nf_engine *nf_engine_create(void)
{
    nf_engine *engine = calloc(1, sizeof *engine);
    if (engine == NULL || !nf_hash_resize(&engine->hash, NF_DEFAULT_HASH_MIB)) {
        free(engine);
        return NULL;
    }
    engine->threads = 1;
    return engine;
}

void nf_engine_destroy(nf_engine *engine)
{
    if (engine != NULL) {
        nf_hash_release(&engine->hash);
        free(engine);
    }
}

nf_status nf_engine_set_threads(nf_engine *engine, uint32_t threads)
{
    if (threads < 1 || threads > NF_MAX_THREADS) {
        return NF_OUT_OF_RANGE;
    }
    engine->threads = threads;
    return NF_OK;
}

nf_status nf_engine_set_hash(nf_engine *engine, uint32_t mebibytes)
{
    if (mebibytes < 1 || mebibytes > NF_MAX_HASH_MIB) {
        return NF_OUT_OF_RANGE;
    }
    return nf_hash_resize(&engine->hash, mebibytes) ? NF_OK : NF_NO_MEMORY;
}

const char *nf_engine_vector_name(const nf_engine *engine)
{
    (void)engine;
    return "none";
}

static searcher open_search(nf_engine *engine, const game_state *state, const nf_limits *limits)
{
    const searcher search = {
        .root = node_root(state),
        .budget = nf_budget_open(limits),
        .hash = &engine->hash,
        .chances = &engine->chances,
    };
    if (!engine->has_chances) {
        nf_chances_fill(&engine->chances);
        engine->has_chances = true;
    }
    nf_hash_forget(&engine->hash);
    return search;
}

static nf_status play_level(nf_engine *engine, const nf_position *position, nf_level level,
                            bool with_variety, const nf_limits *limits, nf_report *report)
{
    const game_state state = state_of(position);
    const level_row *row = nf_level_row(state.game, level);
    if (row == NULL) {
        return NF_NO_SUCH_LEVEL;
    }
    if (state.result != NF_UNFINISHED) {
        return NF_GAME_OVER;
    }
    searcher search = open_search(engine, &state, limits);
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
    return play_level(engine, position, level, true, limits, report);
}

nf_status nf_engine_hint(nf_engine *engine, const nf_position *position, const nf_limits *limits,
                         nf_report *report)
{
    const nf_level level = nf_level_strongest(nf_position_game(position));
    return play_level(engine, position, level, false, limits, report);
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
    const level_row *row = nf_level_row(state.game, nf_level_strongest(state.game));
    level_plan plan = nf_level_plan(row, &state, false);
    plan.margin = MARGIN_ALL;
    move_ranking ranking;
    nf_level_rank(&plan, &ranking, &search);
    nf_ranking_sort(&ranking); /* Classic's Expert puts traps before speed */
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
    const move_ranking ranking = nf_ranking_open(&search);
    uint32_t unproved = ranking.count;
    for (uint64_t share = 4096; unproved > 0 && !search.budget.spent; share *= 2) {
        for (uint32_t i = 0; i < ranking.count; i++) {
            const nf_move move = ranking.moves[i].move;
            if (verdicts[move] == NF_UNPROVED) {
                nf_budget_allow(&search.budget, share);
                const int32_t score = nf_search_exact(&search, move, 0, -1, 1);
                if (!search.budget.stopped) {
                    verdicts[move] = score == 0 ? NF_PROVED_DRAW : verdict_of_score(score);
                    unproved--;
                }
            }
        }
    }
    return NF_OK;
}
