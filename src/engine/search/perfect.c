/* Perfect Classic play that also sets traps: minimax over the whole game, with an expectimax
 * against a random opponent beside it to break the ties. */
#include "engine/search/ranking.h"

/* After our first move the opponent's choices number 8*6*4*2 or 7*5*3. Both divide this. */
enum { TRAP_CERTAIN = 13440 };

/* A position's value for the side that moves at the root. */
typedef struct minimax_value {
    int16_t score;  /* against perfect play */
    uint16_t traps; /* the chance to beat random play, of TRAP_CERTAIN */
} minimax_value;

/* Of the boards that can follow one root, no two have the same pattern and different plies. */
typedef struct minimax_cache {
    minimax_value values[PATTERN_COUNT];
    bool known[PATTERN_COUNT];
} minimax_cache;

static int32_t sort_key(minimax_value value)
{
    const int32_t result = (value.score > 0) - (value.score < 0);
    const int32_t speed = value.score - result * SCORE_PROVED;
    return (result * 2 * TRAP_CERTAIN + value.traps) * 1024 + speed;
}

static minimax_value value_after(minimax_cache *cache, searcher *search, const search_node *parent,
                                 nf_move move);

static minimax_value minimax(minimax_cache *cache, searcher *search, const search_node *node)
{
    const bool our_turn = node->ply % 2 == 0;
    if (node->state.result != NF_UNFINISHED) {
        const int32_t score = our_turn ? node_final_score(node) : -node_final_score(node);
        return (minimax_value){(int16_t)score, score > 0 ? TRAP_CERTAIN : 0};
    }
    nf_move moves[NF_MAX_MOVES];
    const uint32_t count = state_moves(&node->state, moves);
    minimax_value best = {-SCORE_WIN, 0};
    int16_t worst_score = SCORE_WIN;
    uint32_t traps = 0;
    for (uint32_t i = 0; i < count; i++) {
        const minimax_value next = value_after(cache, search, node, moves[i]);
        best = sort_key(next) > sort_key(best) ? next : best;
        worst_score = (int16_t)(next.score < worst_score ? next.score : worst_score);
        traps += next.traps / count;
    }
    return our_turn ? best : (minimax_value){worst_score, (uint16_t)traps};
}

static minimax_value value_after(minimax_cache *cache, searcher *search, const search_node *parent,
                                 nf_move move)
{
    search_node node;
    node_play(&node, parent, move);
    search->budget.nodes++;
    if (node.state.result != NF_UNFINISHED) {
        return minimax(cache, search, &node);
    }
    const uint32_t pattern = pattern_of(node.state.pieces[0][0], node.state.pieces[0][1]);
    if (!cache->known[pattern]) {
        cache->values[pattern] = minimax(cache, search, &node);
        cache->known[pattern] = true;
    }
    return cache->values[pattern];
}

uint32_t nf_classic_minimax(move_ranking *ranking, searcher *search)
{
    minimax_cache cache;
    memset(cache.known, 0, sizeof cache.known);
    for (uint32_t i = 0; i < ranking->count; i++) {
        ranked_move *entry = &ranking->moves[i];
        entry->score = sort_key(value_after(&cache, search, &search->root, entry->move));
    }
    nf_ranking_sort(ranking);
    uint32_t equals = 0;
    const int32_t best = ranking->moves[0].score;
    for (uint32_t i = 0; i < ranking->count; i++) {
        ranked_move *entry = &ranking->moves[i];
        equals += entry->score == best;
        entry->score = value_after(&cache, search, &search->root, entry->move).score;
        entry->verdict = entry->score == 0 ? NF_PROVED_DRAW : verdict_of_score(entry->score);
    }
    ranking->depth = node_open_squares(&search->root);
    return equals;
}
