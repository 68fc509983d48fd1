#include "engine/internal.h"
#include "engine/network/nnue.h"
#include "platform/aligned.h"
#include "support/positions.h"
#include "tools/train/learning/model.h"

#include <math.h>
#include <stdlib.h>

static training_game any_game(uint64_t seed)
{
    nf_engine *engine = nf_engine_create();
    random_stream dice = {seed};
    const training_game game = selfplay_game(engine, NF_EXPERT, 200, &dice);
    nf_engine_destroy(engine);
    return game;
}

static read_status read_from(const void *bytes, size_t length, training_game *game)
{
    FILE *file = tmpfile();
    EXPECT(file != NULL && fwrite(bytes, 1, length, file) == length);
    rewind(file);
    const read_status status = game_file_read(file, game);
    (void)fclose(file);
    return status;
}

TEST(a_game_is_read_as_it_was_written_but_not_if_it_is_cut_or_illegal)
{
    const training_game game = any_game(1);
    uint8_t bytes[512];
    FILE *file = tmpfile();
    ck_assert_ptr_nonnull(file);
    game_file_write(file, &game);
    rewind(file);
    const size_t length = fread(bytes, 1, sizeof bytes, file);
    (void)fclose(file);

    training_game read;
    ck_assert_int_eq(read_from(bytes, length, &read), READ_DONE);
    ck_assert_uint_eq(read.count, game.count);
    ck_assert_mem_eq(read.turns, game.turns, game.count * sizeof game.turns[0]);
    ck_assert_int_eq(read_from(bytes, 0, &read), READ_END);
    ck_assert_int_eq(read_from(bytes, length - 1, &read), READ_DAMAGED);
    bytes[0]--;
    ck_assert_int_eq(read_from(bytes, length, &read), READ_DAMAGED);
    bytes[0] = UINT8_MAX;
    ck_assert_int_eq(read_from(bytes, sizeof bytes, &read), READ_DAMAGED);
    bytes[0] = (uint8_t)game.count;
    bytes[4] = bytes[1];
    ck_assert_int_eq(read_from(bytes, length, &read), READ_DAMAGED);
}

TEST(a_label_mixes_in_the_next_one_but_not_across_a_random_move)
{
    training_game game = any_game(2);
    for (uint32_t i = 0; i < 10; i++) {
        game.turns[i].chance = NOT_SEARCHED;
    }
    game.turns[10] = (training_turn){game.turns[10].move, false, CHANCE_STEPS / 2};
    game.turns[11] = (training_turn){game.turns[11].move, true, CHANCE_STEPS};
    sample_set set = {0};
    samples_add_game(&set, &game);
    /* Samples come from the end backwards. */
    ck_assert_float_eq_tol(set.samples[set.count - 2].label, 1, 1e-6);
    ck_assert_float_eq_tol(set.samples[set.count - 1].label, 0.2 * 0.5 + 0.8 * 0, 1e-6);
    free(set.samples);
}

static int by_value(const void *left, const void *right)
{
    return *(const uint16_t *)left - *(const uint16_t *)right;
}

static input_list sorted_inputs(const input_tables *tables, const game_state *state,
                                uint32_t symmetry)
{
    const sample position = sample_of(state, 0);
    input_list list = {0};
    const sample transformed = transformed_sample(tables, &position, symmetry);
    MASTER_RECIPE.list_inputs(tables, &transformed, &list);
    qsort(list.inputs, list.count, sizeof list.inputs[0], by_value);
    return list;
}

TEST(turning_a_sample_gives_the_inputs_of_the_turned_game)
{
    static input_tables tables;
    input_tables_fill(&tables);
    const training_game game = any_game(3);
    uint32_t images = 0;
    for (uint32_t symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
        images += 1u << (place_turned(0, symmetry) + 3 * place_turned(1, symmetry));
        game_state plain = state_start(NF_ULTIMATE);
        game_state transformed = plain;
        for (uint32_t i = 0; i + 1 < game.count; i++) {
            const nf_move move = game.turns[i].move;
            state_play(&plain, move);
            state_play(&transformed, nf_move_at(place_turned(nf_move_board(move), symmetry),
                                                place_turned(nf_move_square(move), symmetry)));
            const input_list left = sorted_inputs(&tables, &plain, symmetry);
            const input_list right = sorted_inputs(&tables, &transformed, 0);
            EXPECT(left.count == right.count &&
                   memcmp(left.inputs, right.inputs, left.count * sizeof left.inputs[0]) == 0);
        }
    }
    ck_assert_int_eq(__builtin_popcount(images), SYMMETRIES); /* so all eight differ */
}

static float odds_of(const model *net, const sample *position)
{
    float outputs[MOST_OUTPUTS];
    model_predict(net, position, outputs);
    return outputs[OUTPUT_ODDS];
}

TEST(the_trainer_and_the_engine_agree_on_a_network_and_on_its_file)
{
    static chance_table chances;
    static uint8_t written[NETWORK_FILE_SIZE];
    nf_chances_fill(&chances);
    random_stream dice = {4};
    model *copy = model_create(&MASTER_RECIPE, nf_built_in_network, &dice);
    model_write(copy, written);
    ck_assert(memcmp(written, nf_built_in_network, sizeof written) == 0);
    nnue_evaluator *scorer = nf_nnue_create(nf_built_in_network, vector_fastest(), &chances);
    for (uint32_t i = 0; i < 500; i++) {
        const nf_position position = any_position(NF_ULTIMATE, i % 60, &dice);
        const game_state state = state_of(&position);
        const sample seen = sample_of(&state, 0);
        nnue_accumulator sums;
        nf_nnue_refresh(scorer, &state, &sums);
        const int32_t predicted = (int32_t)lrintf(odds_of(copy, &seen) * SCORE_PER_LOGIT);
        EXPECT(abs(nf_nnue_score(scorer, &state, &sums) -
                   clamp(predicted, -NETWORK_SCORE_LIMIT, NETWORK_SCORE_LIMIT)) <= 8);
    }
    aligned_release(scorer);
    aligned_release(copy);
}

TEST(random_weights_learn_who_has_won_more_boards_and_know_it_of_new_positions)
{
    enum { TAUGHT = 4096, BATCH = 128, NEW = 200 };
    static sample samples[TAUGHT + NEW];
    random_stream dice = {5};
    for (size_t i = 0; i < COUNT_OF(samples);) {
        const nf_position position = any_position(NF_ULTIMATE, 45, &dice);
        const game_state state = state_of(&position);
        const uint32_t own = set_size(state.won[state.mover]);
        const uint32_t other = set_size(state.won[state.mover ^ 1]);
        if (own != other) {
            samples[i++] = sample_of(&state, own > other ? 0.9f : 0.1f);
        }
    }
    model *net = model_create(&MASTER_RECIPE, NULL, &dice);
    for (size_t step = 0; step < 150; step++) {
        model_learn(net, &samples[step * BATCH % TAUGHT], BATCH, 0.003f, &dice);
    }
    uint32_t right = 0;
    for (size_t i = TAUGHT; i < TAUGHT + NEW; i++) {
        right += (odds_of(net, &samples[i]) > 0) == (samples[i].label > 0.5f);
    }
    ck_assert_uint_ge(right, NEW * 9 / 10);
    aligned_release(net);
}

/* The proof cost network */

static sample query_sample(const solver_facts *facts, const game_state *state, nf_side attacker)
{
    const proof_query query = nf_query_of(facts, state, attacker, ALL_ROWS);
    return sample_of_query(&query, entry_solved(ATTACKER, 9, 64 * NODE_COST));
}

TEST(turning_a_query_gives_that_of_the_turned_game)
{
    static input_tables tables;
    input_tables_fill(&tables);
    const training_game game = any_game(6);
    for (uint32_t symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
        game_state plain = state_start(NF_ULTIMATE);
        game_state transformed = plain;
        for (uint32_t i = 0; i + 1 < game.count; i++) {
            const nf_move move = game.turns[i].move;
            state_play(&plain, move);
            state_play(&transformed, nf_move_at(place_turned(nf_move_board(move), symmetry),
                                                place_turned(nf_move_square(move), symmetry)));
            const sample before = query_sample(&tables.facts, &plain, NF_FIRST);
            const sample left = transformed_sample(&tables, &before, symmetry);
            const sample right = query_sample(&tables.facts, &transformed, NF_FIRST);
            EXPECT(memcmp(left.patterns, right.patterns, sizeof left.patterns) == 0);
            EXPECT(memcmp(left.rows, right.rows, sizeof left.rows) == 0);
            EXPECT(left.target == right.target && left.proof_size == 6 * STEPS_PER_DOUBLING);
        }
    }
}

TEST(the_trainer_and_the_solver_agree_on_the_cost_network_and_on_its_file)
{
    static uint8_t written[COST_FILE_SIZE];
    random_stream dice = {7};
    model *copy = model_create(&COST_RECIPE, nf_built_in_cost_network, &dice);
    model_write(copy, written);
    ck_assert(memcmp(written, nf_built_in_cost_network, sizeof written) == 0);
    nf_engine *engine = nf_engine_create();
    solver *own = nf_engine_solver(engine);
    for (uint32_t i = 0; i < 500; i++) {
        const nf_position position = any_position(NF_ULTIMATE, 30 + i % 30, &dice);
        const game_state state = state_of(&position);
        const proof_query query = nf_query_of(own->facts, &state, i / 30 % 2, ALL_ROWS);
        const sample seen = query_sample(own->facts, &state, i / 30 % 2);
        float predicted[MOST_OUTPUTS];
        int32_t outputs[COST_OUTPUTS];
        model_predict(copy, &seen, predicted);
        nf_cost_outputs(&own->network, &query, &(cost_accumulator){.left_out = NF_ANY_BOARD},
                        outputs);
        for (size_t output = 0; output < COST_OUTPUTS; output++) {
            EXPECT(fabsf(predicted[output] * SCORE_PER_LOGIT - (float)outputs[output]) <= 16);
        }
    }
    nf_engine_destroy(engine);
    aligned_release(copy);
}

enum { PROOF_NODES = 200000 };

static FILE *file_of_one_game(uint64_t seed)
{
    FILE *file = tmpfile();
    nf_engine *engine = nf_engine_create();
    random_stream dice = {seed};
    ck_assert_ptr_nonnull(file);
    COST_RECIPE.write_game(engine, nf_built_in_cost_network, PROOF_NODES, &dice, file);
    nf_engine_destroy(engine);
    rewind(file);
    return file;
}

TEST(a_games_samples_hold_large_and_small_proofs_with_true_answers)
{
    enum { SMALL_SIZE = 7 * STEPS_PER_DOUBLING, LARGE_SIZE = 11 * STEPS_PER_DOUBLING };
    FILE *file = file_of_one_game(8);
    sample_set set = {0};
    ck_assert(COST_RECIPE.read_game(file, &set) == READ_DONE);
    ck_assert(COST_RECIPE.read_game(file, &set) == READ_END);
    (void)fclose(file);
    nf_engine *engine = nf_engine_create();
    solver *own = nf_engine_solver(engine);
    search_budget budget = nf_budget_open(&(nf_limits){.infinite = true});
    nf_solver_begin(own, &budget, 0);
    uint32_t small = 0;
    uint32_t large = 0;
    for (const sample *each = set.samples; each < set.samples + set.count; each++) {
        proof_query query = {.rows = {each->rows[ATTACKER], each->rows[DEFENDER]},
                             .target = each->target,
                             .mover = each->head};
        memcpy(query.patterns, each->patterns, sizeof query.patterns);
        nf_query_complete(own->facts, &query);
        const proof_entry found = nf_solver_work(own, &query, ANY_LENGTH, UINT64_MAX);
        EXPECT((entry_winner(found, ANY_LENGTH) == query.mover) == (each->label > 0.5f));
        small += each->proof_size <= SMALL_SIZE;
        large += each->proof_size >= LARGE_SIZE;
    }
    ck_assert(small > 50 && large > 5);
    free(set.samples);
    nf_engine_destroy(engine);
}

TEST(a_game_of_proofs_that_lacks_its_end_is_damaged)
{
    FILE *whole = file_of_one_game(8);
    static uint8_t bytes[1 << 20];
    const size_t size = fread(bytes, 1, sizeof bytes, whole);
    (void)fclose(whole);
    for (size_t missing = 1; missing <= 3; missing++) {
        FILE *file = tmpfile();
        ck_assert(file != NULL && fwrite(bytes, size - missing, 1, file) == 1);
        rewind(file);
        sample_set set = {0};
        ck_assert(COST_RECIPE.read_game(file, &set) == READ_DAMAGED);
        free(set.samples);
        (void)fclose(file);
    }
}
