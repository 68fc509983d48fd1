/* The proof that can be read. */
#include "endings.h"
#include "engine/internal.h"

static const nf_limits UNTIL_PROVED = {.infinite = true};

static bool holds_one_of(const nf_position *position, nf_side side, uint32_t rows)
{
    bool holds = false;
    for (uint32_t i = 0; i < NF_ROWS; i++) {
        holds |= set_has(rows, i) && (nf_position_boards(position, side) & nf_row(i)) == nf_row(i);
    }
    return holds;
}

/* Whether a side can force a win that ends in one of these rows, or in another on the way to them:
 * it gives up once all of them are cut. */
static bool wins_by_rows(const nf_position *position, nf_side side, uint32_t rows)
{
    const game_state state = state_of(position);
    const uint32_t hopeful = node_root(&state).hopeful[side];
    bool has_hope = false;
    for (uint32_t i = 0; i < NF_ROWS; i++) {
        has_hope |= set_has(rows, i) && (hopeful & nf_row(i)) == nf_row(i);
    }
    if (!has_hope || is_over(position)) {
        return has_hope && state.result == win_for(side);
    }
    const bool is_own_turn = state.mover == side;
    nf_move moves[NF_MAX_MOVES];
    for (size_t i = nf_position_moves(position, moves); i-- > 0;) {
        const nf_position next = position_with(*position, moves[i]);
        if (wins_by_rows(&next, side, rows) == is_own_turn) {
            return is_own_turn;
        }
    }
    return !is_own_turn;
}

/* Returns where the line ends. */
static nf_position check_line(nf_position position, const nf_proof *proof)
{
    nf_move line[NF_MAX_MOVES];
    const size_t length = nf_proof_line(proof, line);
    int32_t worth = true_worth(&position, line[0]);
    EXPECT(nf_proof_verdict(proof) == true_verdict(worth));
    const uint32_t quickest = worth == 0 ? 0 : (uint32_t)(WIN - larger(worth, -worth));
    EXPECT(nf_proof_moves_to_end(proof) >= quickest);
    EXPECT(worth == 0 ? nf_proof_moves_to_end(proof) == 0 : length <= nf_proof_moves_to_end(proof));
    EXPECT(!nf_proof_is_quickest(proof) ||
           (length == quickest && nf_proof_moves_to_end(proof) == quickest));
    for (size_t i = 0; i < length; i++, worth = -worth) {
        EXPECT(true_verdict(true_worth(&position, line[i])) == true_verdict(worth));
        position = position_with(position, line[i]);
    }
    EXPECT(is_over(&position));
    return position;
}

static void check_rows(const nf_position *start, nf_move move, const nf_position *end,
                       const nf_proof *proof)
{
    const uint32_t rows = nf_proof_rows(proof);
    if (nf_proof_verdict(proof) == NF_PROVED_DRAW) {
        EXPECT(rows == 0 && nf_proof_row(proof) == 0 && nf_proof_boards(proof) == 0);
        return;
    }
    const nf_side winner = (nf_side)!nf_position_mover(end);
    const nf_position after = position_with(*start, move);
    uint32_t boards = 0;
    bool has_last_row = false;
    for (uint32_t i = 0; i < NF_ROWS; i++) {
        boards |= set_has(rows, i) ? nf_row(i) : 0;
        has_last_row |= set_has(rows, i) && nf_row(i) == nf_proof_row(proof) &&
                        holds_one_of(end, winner, set_of(i));
    }
    EXPECT(has_last_row && wins_by_rows(&after, winner, rows));
    EXPECT(nf_proof_boards(proof) == (boards & ~(uint32_t)nf_position_boards(start, winner)));
}

TEST_EACH(a_proof_has_the_true_result_a_sound_line_and_rows_that_are_enough, 2)
{
    const bool is_hurried = _i == 1;
    nf_engine *engine = nf_engine_create();
    random_stream dice = {(uint64_t)_i};
    uint32_t unproved = 0;
    uint32_t slow_wins = 0;
    uint32_t spared = 0;
    for (uint32_t number = 0; number < 400; number++) {
        const nf_position position = any_ending(8 + number % 7, &dice);
        const nf_move move = any_move(&position, &dice);
        const nf_limits limits = {.nodes = 1 + number / 2, .infinite = !is_hurried};
        nf_proof proof;
        EXPECT(nf_engine_prove(engine, &position, move, &limits, &proof) == NF_OK);
        if (nf_proof_verdict(&proof) == NF_UNPROVED) {
            EXPECT(nf_proof_line(&proof, (nf_move[NF_MAX_MOVES]){0}) == 0 &&
                   nf_proof_rows(&proof) == 0);
            unproved++;
            continue;
        }
        const nf_position end = check_line(position, &proof);
        check_rows(&position, move, &end, &proof);
        slow_wins += nf_proof_moves_to_end(&proof) > 0 && !nf_proof_is_quickest(&proof);
        const game_state state = state_of(&position);
        const proof_query whole = nf_query_of(nf_engine_solver(engine)->facts, &state,
                                              !nf_position_mover(&end), ALL_ROWS);
        spared +=
            nf_proof_moves_to_end(&proof) > 2 && nf_proof_rows(&proof) != whole.rows[ATTACKER];
    }
    ck_assert(is_hurried ? unproved > 0 && slow_wins > 0 : unproved == 0 && slow_wins == 0);
    ck_assert_uint_gt(spared, 10);
    nf_engine_destroy(engine);
}

TEST(a_proof_shows_how_a_win_is_thrown_away)
{
    const nf_position position =
        position_after(NF_ULTIMATE, "e5 d5 a5 c5 i5 h6 e9 e7 e1 e3 d9 a8 a6 b8 d6 c8 i4 i1 h3 d7 "
                                    "a1 b1 d1 b2 f4 i3 h8 f7 i2 i6");
    const nf_limits limits = {.nodes = 20000000};
    nf_engine *engine = nf_engine_create();
    nf_proof wins;
    nf_proof fails;
    EXPECT(nf_engine_prove(engine, &position, move_named(NF_ULTIMATE, "i7"), &limits, &wins) ==
           NF_OK);
    EXPECT(nf_engine_prove(engine, &position, move_named(NF_ULTIMATE, "g7"), &limits, &fails) ==
           NF_OK);
    ck_assert(nf_proof_verdict(&wins) == NF_PROVED_WIN && nf_proof_moves_to_end(&wins) == 19);
    ck_assert_int_eq(nf_proof_verdict(&fails), NF_PROVED_DRAW);
    nf_move line[NF_MAX_MOVES];
    ck_assert_uint_gt(nf_proof_line(&fails, line), 2);
    ck_assert_uint_eq(line[1], move_named(NF_ULTIMATE, "b3"));
    const uint32_t diagonal = 6;
    ck_assert(nf_row(diagonal) == 0421 && set_has(nf_proof_rows(&wins), diagonal));
    ck_assert_uint_eq(nf_proof_cut(&fails, NF_FIRST, diagonal), 2);
    ck_assert_uint_eq(nf_proof_cut(&fails, NF_FIRST, 2), 0); /* White has the bottom left already */
    nf_engine_destroy(engine);
}

TEST(classic_has_proofs_but_no_large_rows)
{
    nf_engine *engine = nf_engine_create();
    const nf_position position = position_after(NF_CLASSIC, "b2");
    nf_proof proof;
    EXPECT(nf_engine_prove(engine, &position, move_named(NF_CLASSIC, "b1"), &UNTIL_PROVED,
                           &proof) == NF_OK);
    check_line(position, &proof);
    ck_assert(nf_proof_verdict(&proof) == NF_PROVED_LOSS && nf_proof_is_quickest(&proof));
    ck_assert(nf_proof_row(&proof) == 0 && nf_proof_rows(&proof) == 0 &&
              nf_proof_boards(&proof) == 0);
    nf_engine_destroy(engine);
}

TEST(a_node_limit_fixes_a_proof_whatever_was_searched_before_and_on_any_vector_path)
{
    nf_engine *used = nf_engine_create();
    nf_engine_use_vectors(used, nf_vector_plain());
    random_stream dice = {3};
    for (uint32_t number = 0; number < 20; number++) {
        const nf_position position = any_ending(30, &dice);
        const nf_move move = any_move(&position, &dice);
        const nf_limits limits = {.nodes = 8000};
        nf_engine *fresh = nf_engine_create();
        nf_proof proofs[2];
        EXPECT(nf_engine_prove(fresh, &position, move, &limits, &proofs[0]) == NF_OK);
        EXPECT(nf_engine_prove(used, &position, move, &limits, &proofs[1]) == NF_OK);
        ck_assert_mem_eq(&proofs[0], &proofs[1], sizeof proofs[0]);
        nf_engine_destroy(fresh);
    }
    nf_engine_destroy(used);
}
