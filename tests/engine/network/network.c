/* The network's arithmetic, against a slow version in 64 bits that reads the file for itself. */
#include "engine/network/nnue.h"
#include "platform/aligned.h"
#include "support/positions.h"

static chance_table chances;
static uint8_t file[NETWORK_FILE_SIZE];

enum {
    NETWORK_FEATURE_WEIGHTS = NETWORK_PLACES * PLACE_WEIGHTS,
    NETWORK_HEAD_WEIGHTS = HEAD_WEIGHTS_OF(1),
    FIRST_HEAD_BYTE = NETWORK_MARK_SIZE + NETWORK_FEATURE_WEIGHTS,
};

static void put_head_weight(size_t index, int32_t weight)
{
    file[FIRST_HEAD_BYTE + 2 * index] = (uint8_t)weight;
    file[FIRST_HEAD_BYTE + 2 * index + 1] = (uint8_t)((uint32_t)weight >> 8);
}

static int64_t head_weight(size_t head, size_t index)
{
    const uint8_t *bytes = &file[FIRST_HEAD_BYTE + 2 * (head * NETWORK_HEAD_WEIGHTS + index)];
    return (int16_t)(bytes[0] | bytes[1] << 8);
}

typedef struct weight_range {
    int32_t low;
    int32_t high;
} weight_range;

/* The built-in network comes after these. */
static const struct {
    weight_range features;
    weight_range heads;
} MADE_UP[] = {
    {{-12, 16}, {-300, 300}},
    {{INT8_MIN, INT8_MAX}, {-WEIGHT_LIMIT, WEIGHT_LIMIT}},
    {{INT8_MAX, INT8_MAX}, {WEIGHT_LIMIT, WEIGHT_LIMIT}},
    {{INT8_MAX, INT8_MAX}, {-WEIGHT_LIMIT, -WEIGHT_LIMIT}},
    {{INT8_MIN, INT8_MIN}, {WEIGHT_LIMIT, WEIGHT_LIMIT}},
};

static int32_t any_in(weight_range range, random_stream *dice)
{
    return range.low + (int32_t)random_below(dice, (uint32_t)(range.high - range.low + 1));
}

static void load_network(size_t which)
{
    nf_chances_fill(&chances);
    memcpy(file, nf_built_in_network, sizeof file);
    random_stream dice = {which};
    for (size_t i = 0; which < COUNT_OF(MADE_UP) && i < NETWORK_FEATURE_WEIGHTS; i++) {
        file[NETWORK_MARK_SIZE + i] = (uint8_t)any_in(MADE_UP[which].features, &dice);
        if (i / NETWORK_HEAD_WEIGHTS < NETWORK_HEADS) {
            put_head_weight(i, any_in(MADE_UP[which].heads, &dice));
        }
    }
}

static void add_board(int64_t sums[], size_t place, uint32_t own, uint32_t other)
{
    const feature_list list = nf_features_of(&chances, own, other);
    for (size_t i = 0; i < list.count; i++) {
        const size_t start = (place * FEATURE_COUNT + list.features[i]) * NETWORK_WIDTH;
        for (size_t lane = 0; lane < NETWORK_WIDTH; lane++) {
            sums[lane] += (int8_t)file[NETWORK_MARK_SIZE + start + lane];
        }
    }
}

static int64_t between(int64_t value, int64_t low, int64_t high)
{
    return value < low ? low : value > high ? high : value;
}

static int64_t slow_score(const game_state *state)
{
    int64_t sums[NETWORK_WIDTH] = {0};
    for (size_t board = 0; board < 9; board++) {
        const uint16_t *pieces = state->pieces[board];
        add_board(sums, board, pieces[state->mover], pieces[state->mover ^ 1]);
        if (board == state->target) {
            add_board(sums, 9 + board, pieces[state->mover], pieces[state->mover ^ 1]);
        }
    }
    if (state->target == NF_ANY_BOARD) {
        add_board(sums, FREE_CHOICE_PLACE, ALL_NINE, 0);
    }
    const size_t head = network_head_for(state->closed);
    const size_t biases = (size_t)NETWORK_PRODUCTS * NETWORK_HIDDEN;
    int64_t output = head_weight(head, NETWORK_HEAD_WEIGHTS - 1) * HIDDEN_ONE;
    for (size_t unit = 0; unit < NETWORK_HIDDEN; unit++) {
        int64_t hidden = head_weight(head, biases + unit) * SUM_ONE * SUM_ONE;
        for (size_t i = 0; i < NETWORK_PRODUCTS; i++) {
            hidden += between(sums[i], 0, SUM_ONE) *
                      between(sums[i + NETWORK_PRODUCTS], 0, SUM_ONE) *
                      head_weight(head, i * NETWORK_HIDDEN + unit);
        }
        output += between(hidden / (1 << HIDDEN_SHIFT), 0, HIDDEN_LIMIT) *
                  head_weight(head, biases + NETWORK_HIDDEN + unit);
    }
    return between(output / OUTPUT_PER_SCORE, -NETWORK_SCORE_LIMIT, NETWORK_SCORE_LIMIT);
}

static nf_move move_at_random(const game_state *state, random_stream *dice)
{
    const nf_position position = position_of(state);
    return any_move(&position, dice);
}

static void check_game_with(nnue_evaluator *scorer, random_stream *dice)
{
    game_state state = state_start(NF_ULTIMATE);
    nnue_accumulator sums;
    nf_nnue_refresh(scorer, &state, &sums);
    while (state.result == NF_UNFINISHED) {
        EXPECT(nf_nnue_score(scorer, &state, &sums) == slow_score(&state));
        const nf_move move = move_at_random(&state, dice);
        nf_nnue_update(scorer, &state, &sums, move, &sums);
        state_play(&state, move);
    }
}

TEST_EACH(every_vector_path_gives_the_true_score_even_at_the_limits_of_the_weights,
          COUNT_OF(MADE_UP) + 1)
{
    load_network((size_t)_i);
    network read;
    ck_assert(nf_network_read(&read, &MASTER_SHAPE, file));
    const vector_path *const paths[] = {nf_vector_plain(), nf_vector_avx2(), nf_vector_neon()};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        if (paths[i] != NULL) {
            nnue_evaluator *scorer = nf_nnue_create(file, paths[i], &chances);
            random_stream dice = {1};
            for (uint32_t game = 0; game < 20; game++) {
                check_game_with(scorer, &dice);
            }
            aligned_release(scorer);
        }
    }
}

static int32_t expected_static_score(nnue_evaluator *scorer, const search_node *child)
{
    if (child->state.result == NF_DRAW) {
        return 0;
    }
    if (state_winning_move(&child->state) != NF_NO_MOVE) {
        return -node_win_in(child, 1);
    }
    nnue_accumulator afresh;
    nf_nnue_refresh(scorer, &child->state, &afresh);
    return -nf_nnue_score(scorer, &child->state, &afresh);
}

/* So many games that the cache's slots are taken over again and again. */
TEST(updated_sums_and_static_scores_equal_those_computed_afresh)
{
    nf_chances_fill(&chances);
    nnue_evaluator *scorer = nf_nnue_create(nf_built_in_network, vector_fastest(), &chances);
    random_stream dice = {2};
    for (uint32_t game = 0; game < 1500; game++) {
        const game_state start = state_start(NF_ULTIMATE);
        search_node node = node_root(&start);
        nnue_accumulator sums;
        nf_nnue_refresh(scorer, &node.state, &sums);
        while (node.state.result == NF_UNFINISHED) {
            const nf_move move = move_at_random(&node.state, &dice);
            search_node child;
            node_play(&child, &node, move);
            if (child.state.result != win_for(node.state.mover)) {
                EXPECT(nf_nnue_evaluate_move(scorer, &node, &sums, move) ==
                       expected_static_score(scorer, &child));
            }
            nf_nnue_update(scorer, &node.state, &sums, move, &sums);
            node = child;
            nnue_accumulator afresh;
            nf_nnue_refresh(scorer, &node.state, &afresh);
            EXPECT(memcmp(&sums, &afresh, sizeof sums) == 0);
        }
    }
    aligned_release(scorer);
}

TEST(no_board_has_more_features_than_the_overflow_limits_assume)
{
    nf_chances_fill(&chances);
    for (uint32_t own = 0; own < SET_COUNT; own++) {
        for (uint32_t other = 0; other < SET_COUNT; other++) {
            const feature_list list = nf_features_of(&chances, own, other & ~own);
            EXPECT(list.count >= 1 && list.count <= MOST_FEATURES);
            for (uint32_t i = 0; i < list.count; i++) {
                EXPECT(list.features[i] < FEATURE_COUNT);
            }
        }
    }
}

TEST(an_empty_square_is_described_by_its_use_to_each_side)
{
    nf_chances_fill(&chances);
    /* xx. / oo. / x.o */
    const feature_list list = nf_features_of(&chances, 0103, 0430);
    ck_assert_uint_eq(list.count, 2 + 3);
    ck_assert_uint_eq(list.features[2],
                      2 * FEATURES_PER_SQUARE + USE_COMPLETES * USES + USE_THREATENS);
    ck_assert_uint_eq(list.features[3], 5 * FEATURES_PER_SQUARE + USE_NONE * USES + USE_COMPLETES);
    ck_assert_uint_eq(list.features[4], 7 * FEATURES_PER_SQUARE + USE_NONE * USES + USE_NONE);
}

TEST(a_file_with_a_weight_past_its_limit_or_the_wrong_mark_is_refused)
{
    network read;
    memcpy(file, nf_built_in_network, sizeof file);
    put_head_weight(0, WEIGHT_LIMIT + 1);
    ck_assert(!nf_network_read(&read, &MASTER_SHAPE, file));
    memcpy(file, nf_built_in_network, sizeof file);
    put_head_weight((size_t)NETWORK_HEADS * NETWORK_HEAD_WEIGHTS - 1, -WEIGHT_LIMIT - 1);
    ck_assert(!nf_network_read(&read, &MASTER_SHAPE, file));
    memcpy(file, nf_built_in_network, sizeof file);
    file[0] ^= 1;
    ck_assert(!nf_network_read(&read, &MASTER_SHAPE, file));
}
