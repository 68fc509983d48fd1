/* A query is the solver's search node: a position, and the goal "the attacker forces a win".
 *
 * A query leaves out all that cannot change its answer, so that more positions share a key:
 * - who won a closed board, which shows only in the large rows that each side has left;
 * - pieces in an open board that are in no uncut row. The board's empty squares and its ways of
 *   being won are kept even if it is in no large row, because closing it gives free choices;
 * - a row of the defender's that crosses every row of the attacker's. To complete it is to cut all
 *   of those, which has settled the query already. Any other row can end the game first. */
#ifndef ENGINE_SOLVER_QUERY_H
#define ENGINE_SOLVER_QUERY_H

#include "engine/solver/facts.h"

enum { MOST_NEED = 9 };

/* Arrays of two are by role. */
typedef struct proof_query {
    uint64_t boards_key;
    uint64_t row_needs[2]; /* a byte for each large row: the fewest pieces that complete it */
    uint16_t patterns[9];  /* as the attacker sees them */
    uint16_t closed;
    uint16_t winnable[2];  /* the boards that one move would win */
    uint16_t spoilable;    /* those in which one move would stop the attacker winning */
    uint16_t goals[2];     /* the open boards that would complete a large row */
    uint16_t vital;        /* the open boards that are in every row of the attacker's */
    uint16_t dangers;      /* the boards in which the side that is not to move could decide */
    uint16_t safe_squares; /* those of the target; none for a free choice */
    uint8_t rows[2];       /* the large rows that are still possible, and matter */
    uint8_t target;        /* a board or NF_ANY_BOARD */
    uint8_t mover;         /* a role */
    uint8_t open_squares;  /* how many */
    uint8_t safe_moves;    /* how many */
    nf_move last_move;
} proof_query;

/* The position must be unfinished. The attacker may use only the large rows in `rows`.
 */
proof_query nf_query_of(const solver_facts *facts, const game_state *state, nf_side attacker,
                        uint8_t rows);

/* Works out the rest from the patterns, the rows, the target and the mover. */
void nf_query_complete(const solver_facts *facts, proof_query *query);

/* The queries after each safe move that no other dominates. Returns how many. The mover must not
 * be able to decide at once, and so nor can the movers of these. A move that leaves no safe reply
 * ends the list: it succeeds, and no other could do so sooner. */
uint32_t nf_query_children(const solver_facts *facts, const proof_query *parent,
                           proof_query children[]);

static inline const board_facts *query_board(const solver_facts *facts, const proof_query *query,
                                             uint32_t board)
{
    return &facts->of_board[query->patterns[board]];
}

static inline uint32_t query_playable(const proof_query *query)
{
    return query->target == NF_ANY_BOARD ? ALL_NINE ^ query->closed : set_of(query->target);
}

static inline uint64_t query_key(const proof_query *query)
{
    const uint64_t rest = query->rows[ATTACKER] | (uint32_t)query->rows[DEFENDER] << 8 |
                          (uint32_t)query->target << 16 | (uint32_t)query->mover << 24;
    return query->boards_key + rest * UINT64_C(0x9e3779b97f4a7c15);
}

/* All ones or all zeros. A mask is faster than a branch that the processor cannot predict. */
static inline uint32_t all_if(bool condition)
{
    return -(uint32_t)condition;
}

/* A move decides if it completes a large row or, for the defender, cuts the attacker's last. */
static inline uint32_t query_deciding_boards(const proof_query *query, uint32_t role)
{
    return (query->goals[role] & query->winnable[role]) |
           (query->vital & query->spoilable & all_if(role == DEFENDER));
}

/* The board must be one of the role's deciding boards. */
static inline uint32_t query_deciding_squares(const solver_facts *facts, const proof_query *query,
                                              uint32_t role, uint32_t board)
{
    const board_facts *seen = query_board(facts, query, board);
    return seen->wins[role] | (seen->spoils[role] & all_if(role & set_has(query->vital, board)));
}

/* A move is safe unless it lets the other side decide at once, and so fails: by sending it to a
 * deciding board, or giving it a free choice while it has one. A move never gives the other side a
 * new deciding board, and takes away none but the board that it is played in. */
static inline uint32_t query_safe_squares(const solver_facts *facts, const proof_query *query,
                                          uint32_t board)
{
    const board_facts *seen = query_board(facts, query, board);
    const uint32_t here = set_of(board);
    const uint32_t elsewhere = query->dangers & ~here;
    const uint32_t closing = seen->wins[query->mover] | all_if(set_is_single(seen->empty));
    const uint32_t threats = query_deciding_squares(facts, query, !query->mover, board);
    const uint32_t parrying = closing | (threats & all_if(set_is_single(threats)));
    const uint32_t sends_away =
        (elsewhere | query->closed | (closing & here)) & all_if(elsewhere != 0);
    const uint32_t lets_back =
        (query->closed | here) & ~parrying & all_if((query->dangers & here) != 0);
    return seen->empty & ~(sends_away | lets_back);
}

/* A quiet move sends the reply to none of these boards: it gives neither a free choice nor a board
 * of a large row that can be won at once. */
static inline uint32_t query_loud_boards(const solver_facts *facts, const proof_query *query)
{
    const uint32_t in_rows = facts->of_rows[query->rows[ATTACKER] | query->rows[DEFENDER]].any;
    return query->closed | (query->winnable[!query->mover] & in_rows);
}

/* The fewest pieces with which a role completes a large row; MOST_NEED if it has none. */
static inline uint32_t query_need(const proof_query *query, uint32_t role)
{
    uint32_t least = MOST_NEED;
    for (uint32_t rows = query->rows[role]; rows != 0; rows &= rows - 1) {
        const uint32_t need = (uint8_t)(query->row_needs[role] >> 8 * set_first(rows));
        least = need < least ? need : least;
    }
    return least;
}

#endif
