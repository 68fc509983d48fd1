/* The solver's shortcuts, each against the rules. */
#include "engine/internal.h"
#include "support/positions.h"

static solver_facts facts;

/* Whether the last move has settled the query for the one who made it. */
static bool is_decided(const game_state *state, nf_side attacker)
{
    const search_node node = node_root(state);
    const nf_side last = !state->mover;
    return state->result == win_for(last) || (last != attacker && !node_may_win(&node, attacker));
}

static bool can_decide(const game_state *state, nf_side attacker)
{
    nf_move moves[NF_MAX_MOVES];
    bool can = false;
    for (uint32_t i = state_moves(state, moves); i-- > 0;) {
        const game_state next = state_after(state, moves[i]);
        can |= is_decided(&next, attacker);
    }
    return can;
}

/* Returns how many of the moves are unsafe. */
static uint32_t check_query(const game_state *state, nf_side attacker)
{
    const proof_query query = nf_query_of(&facts, state, attacker, ALL_ROWS);
    const search_node node = node_root(state);
    EXPECT((query.rows[ATTACKER] != 0) == node_may_win(&node, attacker));
    if (query.rows[ATTACKER] == 0) {
        return 0;
    }
    const bool decides = (query_deciding_boards(&query, query.mover) & state->playable) != 0;
    EXPECT(decides == can_decide(state, attacker));
    if (decides) {
        return 0;
    }
    nf_move moves[NF_MAX_MOVES];
    const uint32_t count = state_moves(state, moves);
    for (uint32_t i = 0; i < count; i++) {
        const game_state next = state_after(state, moves[i]);
        const uint32_t safe = query_safe_squares(&facts, &query, nf_move_board(moves[i]));
        EXPECT(set_has(safe, nf_move_square(moves[i])) == !can_decide(&next, attacker));
    }
    proof_query children[NF_MAX_MOVES];
    for (uint32_t i = nf_query_children(&facts, &query, children); i-- > 0;) {
        const game_state next = state_after(state, children[i].last_move);
        proof_query afresh = nf_query_of(&facts, &next, attacker, ALL_ROWS);
        afresh.last_move = children[i].last_move;
        EXPECT(memcmp(&afresh, &children[i], offsetof(proof_query, last_move) + 1) == 0);
    }
    return count - query.safe_moves;
}

TEST(deciding_moves_safe_moves_and_children_are_what_the_rules_make_them)
{
    nf_solver_facts_fill(&facts);
    random_stream dice = {1};
    uint32_t unsafe = 0;
    for (uint32_t game = 0; game < 300; game++) {
        nf_position position =
            any_position(game % 10 == 0 ? NF_CLASSIC : NF_ULTIMATE, game % 10 * 4, &dice);
        for (; !is_over(&position);
             position = position_with(position, any_move(&position, &dice))) {
            const game_state state = state_of(&position);
            unsafe += check_query(&state, NF_FIRST) + check_query(&state, NF_SECOND);
        }
    }
    ck_assert_uint_gt(unsafe, 1000);
}

static uint64_t key_with(uint16_t first, uint16_t second)
{
    game_state state = state_start(NF_ULTIMATE);
    state.pieces[0][NF_FIRST] = first;
    state.pieces[0][NF_SECOND] = second;
    const proof_query query = nf_query_of(&facts, &state, NF_FIRST, ALL_ROWS);
    return query_key(&query);
}

TEST(the_key_forgets_a_piece_only_if_it_is_in_no_uncut_row)
{
    nf_solver_facts_fill(&facts);
    /* xox / oxx / o.o and xox / xxo / o.o: either way, only o can win, by the last square. */
    ck_assert_uint_eq(key_with(0065, 0512), key_with(0035, 0542));
    ck_assert_uint_ne(key_with(0001, 0002), key_with(0002, 0001));
}

TEST(every_vector_path_gives_the_same_costs)
{
    nf_engine *plain = nf_engine_create();
    nf_engine *fastest = nf_engine_create();
    nf_engine_use_vectors(plain, nf_vector_plain());
    solver *solvers[] = {nf_engine_solver(plain), nf_engine_solver(fastest)};
    random_stream dice = {2};
    for (uint32_t i = 0; i < 2000; i++) {
        const nf_position position = any_position(NF_ULTIMATE, i % 60, &dice);
        const game_state state = state_of(&position);
        const proof_query query = nf_query_of(solvers[0]->facts, &state, i / 60 % 2, ALL_ROWS);
        int32_t outputs[2][COST_OUTPUTS];
        for (size_t path = 0; path < 2; path++) {
            cost_accumulator fresh = {.left_out = NF_ANY_BOARD};
            nf_cost_outputs(&solvers[path]->network, &query, &fresh, outputs[path]);
        }
        EXPECT(memcmp(outputs[0], outputs[1], sizeof outputs[0]) == 0);
    }
    nf_engine_destroy(plain);
    nf_engine_destroy(fastest);
}
