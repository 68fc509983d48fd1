/* A position inside a search, with the facts that every search asks for kept up to date. */
#ifndef ENGINE_RULES_NODE_H
#define ENGINE_RULES_NODE_H

#include "base/random.h"
#include "engine/rules/state.h"

/* A score is what a search makes of a position or a move, for the one who plays. A win scores
 * SCORE_WIN less the moves from the root to the end, so that quicker is better. */
enum { SCORE_WIN = 30000, SCORE_PROVED = SCORE_WIN - 2 * NF_MAX_MOVES, SCORE_INFINITE = 32000 };

/* An unproved score is the logarithm of the mover's odds, in these units. */
enum { SCORE_PER_LOGIT = 512 };

typedef struct search_node {
    game_state state;    /* its closed boards show only who won them */
    uint16_t threats[2]; /* the open boards that each side could win with one move */
    uint16_t hopeful[2]; /* the boards that each side has won, or still could */
    uint8_t ply;         /* moves since the root */
} search_node;

/* One full board with no row stands for all of them. */
enum { DRAWN_FIRST = 0615, DRAWN_SECOND = ALL_NINE ^ DRAWN_FIRST };

static inline bool score_is_proved(int32_t score)
{
    return score >= SCORE_PROVED || score <= -SCORE_PROVED;
}

/* Positions that differ only inside closed boards become equal, and share a table entry. */
static inline void node_forget_pieces(search_node *node, uint32_t board)
{
    uint16_t *pieces = node->state.pieces[board];
    const bool first_won = set_has(node->state.won[NF_FIRST], board);
    const bool second_won = set_has(node->state.won[NF_SECOND], board);
    pieces[NF_FIRST] = first_won ? ALL_NINE : second_won ? 0 : DRAWN_FIRST;
    pieces[NF_SECOND] = ALL_NINE ^ pieces[NF_FIRST];
}

static inline uint16_t set_with(uint32_t set, uint32_t member, bool present)
{
    return (uint16_t)((set & ~(1u << member)) | (uint32_t)present << member);
}

static inline void node_review_board(search_node *node, uint32_t board)
{
    if (set_has(node->state.closed, board)) {
        node_forget_pieces(node, board);
    }
    for (uint32_t side = NF_FIRST; side <= NF_SECOND; side++) {
        const bool threatens = state_winning_squares(&node->state, side, board) != 0;
        const bool has_room = has_row(ALL_NINE ^ node->state.pieces[board][side ^ 1]);
        node->threats[side] = set_with(node->threats[side], board, threatens);
        node->hopeful[side] = set_with(node->hopeful[side], board, has_room);
    }
}

static inline search_node node_root(const game_state *state)
{
    search_node node = {.state = *state};
    for (uint32_t board = 0; board < 9; board++) {
        node_review_board(&node, board);
    }
    return node;
}

/* The move must be legal. */
static inline void node_play(search_node *child, const search_node *parent, nf_move move)
{
    *child = *parent;
    child->ply++;
    state_play(&child->state, move);
    node_review_board(child, nf_move_board(move));
}

static inline uint64_t node_key(const search_node *node)
{
    uint64_t words[5] = {[4] = 0};
    memcpy(words, node->state.pieces, sizeof node->state.pieces);
    const uint64_t turn = node->state.target * 2u + node->state.mover;
    /* Pieces fill nine bits in sixteen, and `words[4]` has half its lanes to spare. */
    const uint64_t top = random_mix(words[0] + random_mix(words[1]));
    const uint64_t bottom = random_mix(words[2] ^ random_mix(~words[3]));
    return random_mix(top + 3 * bottom + (words[4] | turn << 10));
}

/* The mover's score once the game is over: the last move cannot have lost it. */
static inline int32_t node_final_score(const search_node *node)
{
    return node->state.result == NF_DRAW ? 0 : node->ply - SCORE_WIN;
}

/* The mover's score if it wins with the given move from here, counting both sides'. */
static inline int32_t node_win_in(const search_node *node, int32_t moves)
{
    return SCORE_WIN - node->ply - moves;
}

/* The boards in which a side could win the game with one move. */
static inline uint16_t node_decisive_boards(const search_node *node, uint32_t side)
{
    return node->threats[side] & state_winning_boards(&node->state, side);
}

static inline bool node_wins_at_once(const search_node *node)
{
    return (node_decisive_boards(node, node->state.mover) & node->state.playable) != 0;
}

/* False once every large row is cut for that side. */
static inline bool node_may_win(const search_node *node, uint32_t side)
{
    return node->state.game == NF_CLASSIC ? node->hopeful[side] != 0 : has_row(node->hopeful[side]);
}

typedef struct score_range {
    int32_t least;
    int32_t most;
} score_range;

/* What the mover's score can be, if nobody has won and the mover cannot win at once. */
static inline score_range node_score_range(const search_node *node)
{
    const uint32_t mover = node->state.mover;
    return (score_range){node_may_win(node, mover ^ 1) ? -node_win_in(node, 2) : 0,
                         node_may_win(node, mover) ? node_win_in(node, 3) : 0};
}

/* The empty squares of the open boards: no game from here can last longer. */
static inline uint32_t node_open_squares(const search_node *node)
{
    uint32_t count = 0;
    for (uint32_t board = 0; board < 9; board++) {
        count += set_size(state_empty_squares(&node->state, board));
    }
    return count;
}

#endif
