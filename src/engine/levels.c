#include "engine/levels.h"

#include "engine/search/ranking.h"

enum { LEVEL_COUNT = NF_MASTER + 1, FIRST_MOVE = 1 };

/* clang-format off */
static const level_row LEVELS[][LEVEL_COUNT] = {
    /*                   method              heuristic      depth  careless    margin  opening */
    [NF_CLASSIC] = {
        [NF_BEGINNER] = {METHOD_FIXED_DEPTH, HEURISTIC_NOTHING,   2, {7, 10, 1}, 0, {0, 0}},
        [NF_EASY]     = {METHOD_FIXED_DEPTH, HEURISTIC_NOTHING,   2, {1,  5, 1}, 0, {0, 0}},
        [NF_MEDIUM]   = {METHOD_FIXED_DEPTH, HEURISTIC_OPEN_ROWS, 2, {1, 20, 1}, 0, {FIRST_MOVE, 2}},
        [NF_HARD]     = {METHOD_FIXED_DEPTH, HEURISTIC_OPEN_ROWS, 4, {1,  8, 2}, 0, {FIRST_MOVE, 2}},
        [NF_EXPERT]   = {METHOD_PERFECT,     HEURISTIC_NOTHING,   0, {0,  1, 0}, 0, {0, 0}},
    },
    [NF_ULTIMATE] = {
        [NF_BEGINNER] = {METHOD_FIXED_DEPTH, HEURISTIC_BOARDS, 1, {0, 1, 0}, 400, {0, 0}},
        [NF_EASY]     = {METHOD_FIXED_DEPTH, HEURISTIC_BOARDS, 2, {1, 3, 1}, 200, {0, 0}},
        [NF_MEDIUM]   = {METHOD_FIXED_DEPTH, HEURISTIC_FULL,   2, {1, 7, 1}, 0, {THREE_MOVES_EACH, 100}},
        [NF_HARD]     = {METHOD_FIXED_DEPTH, HEURISTIC_FULL,   4, {0, 1, 0}, 0, {THREE_MOVES_EACH, 100}},
        [NF_EXPERT]   = {METHOD_DEEPENING,   HEURISTIC_FULL,   0, {0, 1, 0}, MARGIN_NONE, {THREE_MOVES_EACH, 40}},
        [NF_MASTER]   = {METHOD_MASTER,      HEURISTIC_NOTHING, 0, {0, 1, 0}, MARGIN_NONE, {THREE_MOVES_EACH, 20}},
    },
};
/* clang-format on */

nf_level nf_level_strongest(nf_game game)
{
    return game == NF_CLASSIC ? NF_EXPERT : NF_MASTER;
}

const level_row *nf_level_row(nf_game game, nf_level level)
{
    return (uint32_t)level <= (uint32_t)nf_level_strongest(game) ? &LEVELS[game][level] : NULL;
}

/* A win found by way of the transposition table may be further off than the depth, and not the
 * quickest. */
static bool is_final(const move_ranking *ranking)
{
    return abs(ranking->moves[0].score) >= SCORE_WIN - (int32_t)ranking->depth;
}

static void deepen(move_ranking *ranking, searcher *search, move_search *search_move,
                   int32_t margin)
{
    const uint32_t last_depth = search->budget.limits.depth;
    const uint32_t open_squares = node_open_squares(&search->root);
    while (nf_ranking_deepen(ranking, search, search_move, margin)) {
        const bool saw_every_ending =
            ranking->depth == open_squares && search_move == nf_search_plain;
        for (uint32_t i = 0; saw_every_ending && i < nf_ranking_shortlist(ranking, margin); i++) {
            if (ranking->moves[i].score == 0) {
                ranking->moves[i].verdict = NF_PROVED_DRAW;
            }
        }
        nf_ranking_announce(ranking, search);
        if (ranking->depth == open_squares || ranking->depth == last_depth || is_final(ranking)) {
            break;
        }
    }
}

uint32_t nf_level_rank(const level_row *row, const game_state *state, bool careless,
                       move_ranking *ranking, searcher *search)
{
    const uint32_t pieces =
        state_piece_count(state, NF_FIRST) + state_piece_count(state, NF_SECOND);
    const int32_t margin = pieces < row->opening.pieces ? row->opening.margin : row->margin;
    search->heuristic = row->heuristic;
    *ranking = nf_ranking_open(search);
    if (row->method == METHOD_PERFECT) {
        const uint32_t equals = nf_classic_minimax(ranking, search);
        nf_ranking_announce(ranking, search);
        return margin == MARGIN_NONE ? 1 : equals;
    }
    if (row->method == METHOD_FIXED_DEPTH) {
        nf_limits *limits = &search->budget.limits;
        *limits = (nf_limits){.depth = careless ? row->careless.depth : row->depth,
                              .on_progress = limits->on_progress,
                              .context = limits->context};
    }
    if (row->method == METHOD_MASTER) {
        nf_iterative_deepening(ranking, search, margin);
    } else {
        deepen(ranking, search,
               row->method == METHOD_SELECTIVE ? nf_search_selective : nf_search_plain, margin);
    }
    return nf_ranking_shortlist(ranking, margin);
}
