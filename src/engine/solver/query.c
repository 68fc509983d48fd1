#include "engine/solver/query.h"

/* Hashes the fields that determine how a board plays. The shifts make the key independent of byte
 * order. */
static uint64_t board_key(const board_facts *seen, uint32_t board)
{
    const uint64_t likeness =
        seen->empty | (uint64_t)seen->wins[ATTACKER] << 16 | (uint64_t)seen->wins[DEFENDER] << 32 |
        (uint64_t)seen->longer[ATTACKER] << 48 | (uint64_t)seen->longer[DEFENDER] << 56;
    return random_mix(likeness + ((board + 1) << 9));
}

/* A closed board in a side's row is that side's, so a goal is the one open board of a row. */
static inline void review_rows(const solver_facts *facts, proof_query *query, uint32_t closed,
                               uint32_t attack_rows, uint32_t defence_rows)
{
    const row_facts *attack = &facts->of_rows[attack_rows];
    const uint32_t nearly = facts->rows_lacking_one[closed];
    defence_rows &= ~(uint32_t)attack->crossing;
    query->closed = (uint16_t)closed;
    query->rows[ATTACKER] = (uint8_t)attack_rows;
    query->rows[DEFENDER] = (uint8_t)defence_rows;
    query->vital = (uint16_t)(attack->every & ~closed);
    query->goals[ATTACKER] = (uint16_t)(facts->of_rows[attack_rows & nearly].any & ~closed);
    query->goals[DEFENDER] = (uint16_t)(facts->of_rows[defence_rows & nearly].any & ~closed);
}

static uint32_t count_free_moves(const solver_facts *facts, const proof_query *query)
{
    uint32_t count = 0;
    for (uint32_t boards = ALL_NINE ^ query->closed; boards != 0; boards &= boards - 1) {
        count += facts->sizes[query_safe_squares(facts, query, set_first(boards))];
    }
    return count;
}

static inline void count_safe_moves(const solver_facts *facts, proof_query *query)
{
    query->dangers = (uint16_t)query_deciding_boards(query, !query->mover);
    if (query->target != NF_ANY_BOARD) {
        query->safe_squares = (uint16_t)query_safe_squares(facts, query, query->target);
        query->safe_moves = facts->sizes[query->safe_squares];
    } else {
        query->safe_squares = 0;
        query->safe_moves =
            query->dangers == 0 ? query->open_squares : (uint8_t)count_free_moves(facts, query);
    }
}

/* Gives `child` the parent's summary of the boards, with one of them changed. */
static inline void change_board(const solver_facts *facts, const proof_query *parent,
                                uint32_t board, const board_facts *was, const board_facts *now,
                                proof_query *child)
{
    child->open_squares =
        (uint8_t)(parent->open_squares - facts->sizes[was->empty] + facts->sizes[now->empty]);
    child->spoilable = set_with(parent->spoilable, board, now->spoils[DEFENDER] != 0);
    for (solver_role role = ATTACKER; role <= DEFENDER; role++) {
        const uint64_t change = (uint64_t)now->needs[role] - was->needs[role];
        child->winnable[role] = set_with(parent->winnable[role], board, now->wins[role] != 0);
        child->row_needs[role] = parent->row_needs[role] + facts->row_bytes[board] * change;
    }
}

void nf_query_complete(const solver_facts *facts, proof_query *query)
{
    proof_query whole = {.target = query->target, .mover = query->mover, .last_move = NF_NO_MOVE};
    uint32_t closed = 0;
    for (uint32_t board = 0; board < 9; board++) {
        const board_facts *seen = query_board(facts, query, board);
        whole.patterns[board] = seen->empty != 0 ? query->patterns[board] : CLOSED_PATTERN;
        whole.boards_key += board_key(seen, board);
        closed |= (uint32_t)(seen->empty == 0) << board;
        change_board(facts, &whole, board, &facts->of_board[CLOSED_PATTERN], seen, &whole);
    }
    review_rows(facts, &whole, closed, query->rows[ATTACKER], query->rows[DEFENDER]);
    count_safe_moves(facts, &whole);
    *query = whole;
}

proof_query nf_query_of(const solver_facts *facts, const game_state *state, nf_side attacker,
                        uint8_t rows)
{
    const search_node node = node_root(state);
    proof_query query = {.target = state->target, .mover = state->mover != attacker};
    for (uint32_t board = 0; board < 9; board++) {
        const uint16_t *pieces = node.state.pieces[board];
        query.patterns[board] = (uint16_t)pattern_of(pieces[attacker], pieces[!attacker]);
    }
    /* Classic's one board is treated as the last of a large row whose other two the attacker has
     * won. */
    const uint32_t given = state->game == NF_CLASSIC ? ROWS[0] ^ set_of(0) : 0;
    const uint32_t hopeful = node.hopeful[attacker] | given;
    query.rows[ATTACKER] = rows & (uint8_t)~rows_touching(facts, ALL_NINE ^ hopeful);
    query.rows[DEFENDER] = (uint8_t)~rows_touching(facts, ALL_NINE ^ node.hopeful[!attacker]);
    nf_query_complete(facts, &query);
    return query;
}

static uint32_t lowest_of(uint32_t set)
{
    return set & -set;
}

/* Dominance among the moves that give a free choice.
 * - Moves that win a board all leave the same boards. A free choice includes every reply that a
 *   target allows, so it is tried only if no such move has a target, and then only once.
 * - Dead squares that point at closed boards are alike now and stay so: one stands for all. */
static uint32_t dominated_squares(const proof_query *query, const board_facts *seen, uint32_t board,
                                  uint32_t safe)
{
    const uint32_t winning = safe & seen->wins[query->mover];
    const uint32_t freeing = winning & (query->closed | set_of(board));
    const uint32_t passing = safe & seen->dead & query->closed;
    return (freeing ^ (freeing == winning ? lowest_of(freeing) : 0)) |
           (passing ^ lowest_of(passing));
}

/* `others_key` is that of the other eight boards. A move that wins or fills a board spoils it too,
 * if the other side could still have won it. */
__attribute__((always_inline)) static inline void
play(const solver_facts *restrict facts, const proof_query *restrict parent, solver_role mover,
     uint32_t board, uint32_t square, uint64_t others_key, proof_query *restrict child)
{
    const board_facts *was = query_board(facts, parent, board);
    const uint32_t closes =
        all_if(set_has(was->wins[mover], square)) | all_if(set_is_single(was->empty));
    const uint32_t cut = facts->rows_through[board] & all_if(set_has(was->spoils[mover], square));
    const uint32_t grown = parent->patterns[board] + (pattern_of(set_of(square), 0) << mover);
    const uint32_t pattern = (CLOSED_PATTERN & closes) | (grown & ~closes);
    const uint32_t closed = parent->closed | (set_of(board) & closes);
    const board_facts *now = &facts->of_board[pattern];
    memcpy(child->patterns, parent->patterns, sizeof child->patterns);
    child->patterns[board] = (uint16_t)pattern;
    child->boards_key = others_key + board_key(now, board);
    change_board(facts, parent, board, was, now, child);
    review_rows(facts, child, closed, parent->rows[ATTACKER] & ~(mover == DEFENDER ? cut : 0),
                parent->rows[DEFENDER] & ~(mover == ATTACKER ? cut : 0));
    child->target = (uint8_t)(set_has(closed, square) ? NF_ANY_BOARD : square);
    child->mover = !mover;
    child->last_move = nf_move_at(board, square);
    count_safe_moves(facts, child);
}

__attribute__((always_inline)) static inline uint32_t children_for(const solver_facts *facts,
                                                                   const proof_query *parent,
                                                                   solver_role mover,
                                                                   proof_query children[])
{
    uint32_t count = 0;
    for (uint32_t boards = query_playable(parent); boards != 0; boards &= boards - 1) {
        const uint32_t board = set_first(boards);
        const board_facts *seen = query_board(facts, parent, board);
        const uint64_t others_key = parent->boards_key - board_key(seen, board);
        uint32_t squares = query_safe_squares(facts, parent, board);
        squares ^= dominated_squares(parent, seen, board, squares);
        for (; squares != 0; squares &= squares - 1) {
            proof_query *child = &children[count++];
            play(facts, parent, mover, board, set_first(squares), others_key, child);
            if (child->safe_moves == 0) {
                return count;
            }
        }
    }
    return count;
}

/* The solver spends much of its time here, so the compiler makes one version for each mover. */
uint32_t nf_query_children(const solver_facts *facts, const proof_query *parent,
                           proof_query children[])
{
    return parent->mover == ATTACKER ? children_for(facts, parent, ATTACKER, children)
                                     : children_for(facts, parent, DEFENDER, children);
}
