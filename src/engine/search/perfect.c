/* Perfect Classic play that also sets traps: minimax over the whole game, with an expectimax
 * against a random opponent beside it to break the ties. */
#include "engine/search/ranking.h"

/* After our first move the opponent's choices number 8*6*4*2 or 7*5*3. Both divide this. */
enum { TRAP_CERTAIN = 13440 };

/* What a position holds for us, whoever is to move. */
typedef struct prospect {
    int16_t score;  /* against perfect play */
    uint16_t traps; /* the chance to beat random play, of TRAP_CERTAIN */
} prospect;

/* Of the boards that can follow one root, no two have the same pattern and different plies. */
typedef struct prospect_memory {
    prospect prospects[PATTERN_COUNT];
    bool known[PATTERN_COUNT];
} prospect_memory;

static int32_t merit(prospect outlook)
{
    const int32_t result = (outlook.score > 0) - (outlook.score < 0);
    const int32_t speed = outlook.score - result * SCORE_PROVED;
    return (result * 2 * TRAP_CERTAIN + outlook.traps) * 1024 + speed;
}

static prospect prospect_after(prospect_memory *memory, searcher *search, const search_node *parent,
                               nf_move move);

static prospect work_out(prospect_memory *memory, searcher *search, const search_node *node)
{
    const bool our_turn = node->ply % 2 == 0;
    if (node->state.result != NF_UNFINISHED) {
        const int32_t score = our_turn ? node_final_score(node) : -node_final_score(node);
        return (prospect){(int16_t)score, score > 0 ? TRAP_CERTAIN : 0};
    }
    nf_move moves[NF_MAX_MOVES];
    const uint32_t count = state_moves(&node->state, moves);
    prospect best = {-SCORE_WIN, 0};
    int16_t worst_score = SCORE_WIN;
    uint32_t traps = 0;
    for (uint32_t i = 0; i < count; i++) {
        const prospect next = prospect_after(memory, search, node, moves[i]);
        best = merit(next) > merit(best) ? next : best;
        worst_score = (int16_t)(next.score < worst_score ? next.score : worst_score);
        traps += next.traps / count;
    }
    return our_turn ? best : (prospect){worst_score, (uint16_t)traps};
}

static prospect prospect_after(prospect_memory *memory, searcher *search, const search_node *parent,
                               nf_move move)
{
    search_node node;
    node_play(&node, parent, move);
    search->budget.nodes++;
    if (node.state.result != NF_UNFINISHED) {
        return work_out(memory, search, &node);
    }
    const uint32_t pattern = pattern_of(node.state.pieces[0][0], node.state.pieces[0][1]);
    if (!memory->known[pattern]) {
        memory->prospects[pattern] = work_out(memory, search, &node);
        memory->known[pattern] = true;
    }
    return memory->prospects[pattern];
}

uint32_t nf_classic_minimax(move_ranking *ranking, searcher *search)
{
    prospect_memory memory;
    memset(memory.known, 0, sizeof memory.known);
    for (uint32_t i = 0; i < ranking->count; i++) {
        ranked_move *entry = &ranking->moves[i];
        entry->score = merit(prospect_after(&memory, search, &search->root, entry->move));
    }
    nf_ranking_sort(ranking);
    uint32_t equals = 0;
    const int32_t best = ranking->moves[0].score;
    for (uint32_t i = 0; i < ranking->count; i++) {
        ranked_move *entry = &ranking->moves[i];
        equals += entry->score == best;
        entry->score = prospect_after(&memory, search, &search->root, entry->move).score;
        entry->verdict = entry->score == 0 ? NF_PROVED_DRAW : verdict_of_score(entry->score);
    }
    ranking->depth = node_open_squares(&search->root);
    return equals;
}
