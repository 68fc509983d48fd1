/* The solver's results, against a search that shares none of its pruning.
 * The build says how many ENDINGS, and the MOST_SQUARES that are open in one. */
#include "endings.h"
#include "engine/internal.h"

enum { PARTS = 4, FEWEST_SQUARES = 10, MEMORY_SLOTS = 1 << 18 };

/* The plain search remembers whole positions, compared byte for byte, so that it can reach endings
 * large enough for df-pn. Scores are -1, 0 and 1, for the mover. */
static struct remembered {
    game_state state;
    int8_t least;
    int8_t most;
} memory[MEMORY_SLOTS];

static int32_t plain_result(const game_state *state, int32_t alpha, int32_t beta)
{
    if (state->result != NF_UNFINISHED) {
        return state->result == NF_DRAW ? 0 : -1;
    }
    uint64_t words[sizeof *state / 8];
    memcpy(words, state, sizeof words);
    uint64_t hash = 0;
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        hash = (hash ^ words[i]) * UINT64_C(0x9e3779b97f4a7c15) + (hash >> 29);
    }
    struct remembered *slot = &memory[(hash >> 40) % MEMORY_SLOTS];
    struct remembered known = {*state, -1, 1};
    known = memcmp(&slot->state, state, sizeof *state) == 0 ? *slot : known;
    if (known.least >= beta || known.most <= alpha || known.least == known.most) {
        return known.least >= beta ? known.least : known.most;
    }
    nf_move moves[NF_MAX_MOVES];
    const uint32_t count = state_moves(state, moves);
    int32_t best = state_winning_move(state) != NF_NO_MOVE ? 1 : -1;
    for (uint32_t i = 0; i < count && best < beta; i++) {
        const game_state next = state_after(state, moves[i]);
        best = larger(best, -plain_result(&next, -beta, -larger(alpha, best)));
    }
    known.least = (int8_t)(best > alpha ? best : known.least);
    known.most = (int8_t)(best < beta ? best : known.most);
    *slot = known;
    return best;
}

static nf_verdict plain_verdict(const nf_position *position, nf_move move)
{
    const game_state state = state_of(position);
    const game_state next = state_after(&state, move);
    return true_verdict(-plain_result(&next, -1, 1));
}

/* Random play seldom draws a board, so every fourth ending must have one. */
static nf_position numbered_ending(uint32_t number)
{
    random_stream dice = {number};
    nf_position position;
    do {
        position = any_ending(FEWEST_SQUARES + number % (MOST_SQUARES - FEWEST_SQUARES + 1), &dice);
    } while (number % 4 == 0 && nf_position_boards(&position, NF_NOBODY) == 0);
    return position;
}

static const uint8_t *random_network(uint64_t seed)
{
    static uint8_t file[COST_FILE_SIZE];
    random_stream dice = {seed};
    memcpy(file, COST_SHAPE.mark, NETWORK_MARK_SIZE);
    const size_t first_head = NETWORK_MARK_SIZE + (size_t)COST_PLACES * PLACE_WEIGHTS;
    for (size_t i = NETWORK_MARK_SIZE; i < first_head; i++) {
        file[i] = (uint8_t)(random_below(&dice, 25) - 12);
    }
    /* Each seed reaches further, up to the largest weights that a file may hold. */
    const uint32_t reach = WEIGHT_LIMIT >> (PARTS - 1 - seed);
    for (size_t i = first_head; i < sizeof file; i += 2) {
        const uint32_t weight = random_below(&dice, 2 * reach + 1) - reach;
        file[i] = (uint8_t)weight;
        file[i + 1] = (uint8_t)(weight >> 8);
    }
    return file;
}

/* Far fewer entries than the larger of these proofs have positions. */
enum { CRAMPED_BYTES = 2048 };

static void solve(nf_engine *engine, const nf_position *position, nf_verdict verdicts[])
{
    EXPECT(nf_engine_solve(engine, position, &(nf_limits){.infinite = true}, verdicts) == NF_OK);
}

TEST_EACH(results_agree_with_a_plain_search_even_with_a_full_table_or_random_weights, PARTS)
{
    nf_engine *engines[] = {nf_engine_create(), nf_engine_create(), nf_engine_create()};
    ck_assert(nf_table_resize(nf_engine_solver(engines[1])->table, CRAMPED_BYTES, PROOF_BITS));
    nf_engine_use_cost_network(engines[2], random_network((uint64_t)_i));
    uint32_t seen[NF_PROVED_WIN + 1] = {0};
    uint32_t free_choices = 0;
    uint32_t drawn_boards = 0;
    for (uint32_t turn = 0; turn < ENDINGS / PARTS; turn++) {
        const nf_position position = numbered_ending((uint32_t)_i * ENDINGS / PARTS + turn);
        nf_verdict expected[NF_MAX_MOVES] = {NF_UNPROVED};
        nf_move moves[NF_MAX_MOVES];
        for (size_t i = nf_position_moves(&position, moves); i-- > 0;) {
            expected[moves[i]] = plain_verdict(&position, moves[i]);
            seen[expected[moves[i]]]++;
        }
        for (size_t i = 0; i < COUNT_OF(engines); i++) {
            nf_verdict verdicts[NF_MAX_MOVES];
            solve(engines[i], &position, verdicts);
            EXPECT(memcmp(verdicts, expected, sizeof expected) == 0);
        }
        free_choices += nf_position_target(&position) == NF_ANY_BOARD;
        drawn_boards += nf_position_boards(&position, NF_NOBODY) != 0;
    }
    const uint32_t many = ENDINGS / PARTS / 8;
    ck_assert(seen[NF_PROVED_LOSS] > many && seen[NF_PROVED_DRAW] > many &&
              seen[NF_PROVED_WIN] > many);
    ck_assert_uint_gt(free_choices, many);
    ck_assert_uint_gt(drawn_boards, many);
    for (size_t i = 0; i < COUNT_OF(engines); i++) {
        nf_engine_destroy(engines[i]);
    }
}
