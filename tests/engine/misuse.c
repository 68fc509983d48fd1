/* NULL, and positions that the library did not make. */
#include "engine/rules/state.h"
#include "support/positions.h"

static const nf_limits BRIEF = {.nodes = 100};

static nf_analysis analysis;

static void expect_searches_refused(nf_engine *engine, const nf_position *position)
{
    nf_report report;
    nf_verdict verdicts[NF_MAX_MOVES] = {NF_PROVED_WIN};
    nf_proof proof;
    analysis.count = 1;
    EXPECT(nf_engine_choose(engine, position, NF_EASY, &BRIEF, &report) == NF_OUT_OF_RANGE);
    EXPECT(nf_engine_choose(engine, position, NF_MASTER, &BRIEF, &report) == NF_OUT_OF_RANGE);
    EXPECT(nf_engine_choose_rated(engine, position, 1000, &BRIEF, &report) == NF_OUT_OF_RANGE);
    EXPECT(nf_engine_hint(engine, position, &BRIEF, &report) == NF_OUT_OF_RANGE);
    EXPECT(nf_engine_analyse(engine, position, &BRIEF, &analysis) == NF_OUT_OF_RANGE);
    EXPECT(nf_engine_solve(engine, position, &BRIEF, verdicts) == NF_OUT_OF_RANGE);
    EXPECT(nf_engine_prove(engine, position, 0, &BRIEF, &proof) == NF_OUT_OF_RANGE);
    EXPECT(analysis.count == 0 && verdicts[0] == NF_UNPROVED &&
           nf_proof_verdict(&proof) == NF_UNPROVED);
}

static void expect_refused(nf_engine *engine, nf_position *position)
{
    nf_move moves[NF_MAX_MOVES];
    expect_searches_refused(engine, position);
    EXPECT(nf_position_check(position, 0) == NF_OUT_OF_RANGE);
    EXPECT(nf_position_play(position, 0) == NF_OUT_OF_RANGE);
    EXPECT(nf_position_moves(position, moves) == 0 && nf_position_playable(position) == 0);
    EXPECT(!nf_position_equal(position, position) && nf_perft(position, 0) == 0);
    EXPECT(nf_position_game(position) == NF_CLASSIC && nf_position_mover(position) == NF_FIRST);
    EXPECT(nf_position_result(position) == NF_DRAW && nf_position_target(position) == 0);
    EXPECT(nf_position_piece(position, 0) == NF_NOBODY);
    for (nf_side side = NF_FIRST; side <= NF_NOBODY; side++) {
        EXPECT(nf_position_pieces(position, side, 0) == 0 &&
               nf_position_boards(position, side) == 0);
    }
}

TEST(no_position_and_one_of_zeros_or_of_noise_are_refused)
{
    nf_engine *engine = nf_engine_create();
    expect_refused(engine, NULL);
    nf_position position = {{0}};
    expect_refused(engine, &position);
    random_stream dice = {1};
    for (uint32_t round = 0; round < 200; round++) {
        for (size_t i = 0; i < COUNT_OF(position.opaque); i++) {
            position.opaque[i] = random_next(&dice);
        }
        expect_refused(engine, &position);
    }
    nf_engine_destroy(engine);
}

TEST(a_position_with_a_wrong_bit_is_refused)
{
    nf_engine *engine = nf_engine_create();
    random_stream dice = {2};
    for (uint32_t round = 0; round < 12; round++) {
        const nf_position valid =
            any_position(round % 3 == 0 ? NF_CLASSIC : NF_ULTIMATE, 5 * round, &dice);
        for (size_t bit = 0; bit < 8 * sizeof(game_state); bit++) {
            nf_position position = valid;
            ((uint8_t *)&position)[bit / 8] ^= (uint8_t)(1u << bit % 8);
            expect_refused(engine, &position);
        }
    }
    nf_engine_destroy(engine);
}

TEST(no_engine_and_nowhere_to_answer_are_refused)
{
    const nf_position start = nf_position_start(NF_ULTIMATE);
    expect_searches_refused(NULL, &start);
    ck_assert_int_eq(nf_engine_set_threads(NULL, 1), NF_OUT_OF_RANGE);
    ck_assert_int_eq(nf_engine_set_hash(NULL, 1), NF_OUT_OF_RANGE);
    ck_assert_str_eq(nf_engine_vector_name(NULL), "none");
    ck_assert_uint_eq(nf_position_moves(&start, NULL), 0);
    nf_engine *engine = nf_engine_create();
    ck_assert_int_eq(nf_engine_choose(engine, &start, NF_EASY, NULL, NULL), NF_OUT_OF_RANGE);
    ck_assert_int_eq(nf_engine_choose_rated(engine, &start, 1000, NULL, NULL), NF_OUT_OF_RANGE);
    ck_assert_int_eq(nf_engine_hint(engine, &start, NULL, NULL), NF_OUT_OF_RANGE);
    ck_assert_int_eq(nf_engine_analyse(engine, &start, NULL, NULL), NF_OUT_OF_RANGE);
    ck_assert_int_eq(nf_engine_solve(engine, &start, NULL, NULL), NF_OUT_OF_RANGE);
    ck_assert_int_eq(nf_engine_prove(engine, &start, 0, NULL, NULL), NF_OUT_OF_RANGE);
    nf_proof proof;
    ck_assert_int_eq(nf_engine_prove(engine, &start, NF_NO_MOVE, NULL, &proof), NF_OFF_THE_BOARD);
    nf_engine_destroy(engine);
}

TEST(no_proof_and_one_of_noise_prove_nothing)
{
    nf_proof noise;
    memset(&noise, 0xee, sizeof noise);
    const nf_proof *const proofs[] = {NULL, &noise, &(nf_proof){{0}}};
    for (size_t i = 0; i < COUNT_OF(proofs); i++) {
        const nf_proof *proof = proofs[i];
        nf_move line[NF_MAX_MOVES];
        ck_assert(nf_proof_verdict(proof) == NF_UNPROVED && !nf_proof_is_quickest(proof));
        ck_assert(nf_proof_line(proof, line) == 0 && nf_proof_line(proof, NULL) == 0);
        ck_assert(nf_proof_moves_to_end(proof) == 0 && nf_proof_cut(proof, NF_FIRST, 0) == 0);
        ck_assert(nf_proof_row(proof) == 0 && nf_proof_rows(proof) == 0 &&
                  nf_proof_boards(proof) == 0);
    }
}
