/* Classic is small enough to work out whole, so nothing here is sampled but the dice themselves. */
#include "engine/levels.h"
#include "reference.h"

#include <math.h>

typedef move_odds player(const nf_position *position);

static nf_level level_on_trial;

static uint32_t key_of(const nf_position *position)
{
    return pattern_of(nf_position_pieces(position, NF_FIRST, 0),
                      nf_position_pieces(position, NF_SECOND, 0));
}

/* The squares among which the level's dice choose. */
static uint32_t shortlist(const nf_position *position, const level_row *row, bool careless)
{
    static chance_table chances;
    static hash_table table;
    if (table.slots == NULL) {
        ck_assert(nf_table_resize(&table, 1 << 20, TRANSPOSITION_BITS));
        nf_chances_fill(&chances);
    }
    nf_table_forget(&table);
    const game_state state = state_of(position);
    searcher search = {.root = node_root(&state),
                       .budget = nf_budget_open(&(nf_limits){.infinite = true}),
                       .table = &table,
                       .chances = &chances};
    move_ranking ranking;
    uint32_t squares = 0;
    for (uint32_t left = nf_level_rank(row, &state, careless, &ranking, &search); left > 0;
         left--) {
        squares |= 1u << ranking.moves[left - 1].move;
    }
    return squares;
}

static move_odds level_odds(const nf_position *position)
{
    const level_row *row = nf_level_row(NF_CLASSIC, level_on_trial);
    const double careless = (double)row->careless.times / row->careless.in;
    move_odds odds = {{0}};
    spread(&odds, shortlist(position, row, false), 1 - careless);
    if (careless > 0) {
        spread(&odds, shortlist(position, row, true), careless);
    }
    return odds;
}

static move_odds hint_odds(const nf_position *position)
{
    nf_engine *engine = nf_engine_create();
    nf_report report;
    EXPECT(nf_engine_set_hash(engine, 1) == NF_OK);
    EXPECT(nf_engine_hint(engine, position, NULL, &report) == NF_OK);
    nf_engine_destroy(engine);
    move_odds odds = {{0}};
    odds.of[report.move] = 1;
    return odds;
}

static move_odds random_odds(const nf_position *position)
{
    move_odds odds = {{0}};
    spread(&odds, empty_squares(position), 1);
    return odds;
}

typedef struct shares {
    double wins[2]; /* by side */
} shares;

typedef struct walk {
    player *players[2];
    shares known[PATTERN_COUNT];
    bool visited[PATTERN_COUNT];
    uint32_t positions;
    uint32_t unfinished;
} walk;

static walk tree;

/* Follows every move that has any chance, so a share of 0 means that no such line exists. */
static shares walk_from(const nf_position *position)
{
    shares *total = &tree.known[key_of(position)];
    if (tree.visited[key_of(position)]) {
        return *total;
    }
    tree.visited[key_of(position)] = true;
    tree.positions++;
    const nf_result result = nf_position_result(position);
    if (result != NF_UNFINISHED) {
        return *total = (shares){{result == NF_FIRST_WINS, result == NF_SECOND_WINS}};
    }
    tree.unfinished++;
    const move_odds odds = tree.players[nf_position_mover(position)](position);
    for (nf_move move = 0; move < 9; move++) {
        if (odds.of[move] > 0) {
            const nf_position next = position_with(*position, move);
            const shares after = walk_from(&next);
            total->wins[NF_FIRST] += odds.of[move] * after.wins[NF_FIRST];
            total->wins[NF_SECOND] += odds.of[move] * after.wins[NF_SECOND];
        }
    }
    return *total;
}

static shares play_out(player *first, player *second, const char *opening)
{
    memset(&tree, 0, sizeof tree);
    tree.players[NF_FIRST] = first;
    tree.players[NF_SECOND] = second;
    const nf_position start = position_after(NF_CLASSIC, opening);
    return walk_from(&start);
}

TEST(classic_has_5478_positions_of_which_4520_are_unfinished)
{
    play_out(random_odds, random_odds, "");
    ck_assert_uint_eq(tree.positions, 5478);
    ck_assert_uint_eq(tree.unfinished, 4520);
}

TEST_EACH(neither_expert_nor_the_hint_loses_any_line_from_either_side, 2)
{
    level_on_trial = NF_EXPERT;
    player *perfect = _i == 0 ? level_odds : hint_odds;
    ck_assert(play_out(perfect, random_odds, "").wins[NF_SECOND] == 0);
    ck_assert(play_out(random_odds, perfect, "").wins[NF_FIRST] == 0);
}

/* Two different shares differ by at least 1 in 13,440 squared, far above the tolerance. */
TEST(expert_beats_random_play_exactly_as_often_as_can_be_done)
{
    level_on_trial = NF_EXPERT;
    const double exactly = 1e-12;
    ck_assert_double_eq_tol(play_out(level_odds, random_odds, "").wins[0], 191.0 / 192, exactly);
    ck_assert_double_eq_tol(play_out(level_odds, random_odds, "a1").wins[0], 191.0 / 192, exactly);
    ck_assert_double_eq_tol(play_out(level_odds, random_odds, "b2").wins[0], 95.0 / 96, exactly);
    ck_assert_double_eq_tol(play_out(level_odds, random_odds, "b1").wins[0], 379.0 / 384, exactly);
    ck_assert_double_eq_tol(play_out(random_odds, level_odds, "").wins[1], 866.0 / 945, exactly);
}

static const struct {
    double won;
    double lost;
} PERCENTAGES[] = {
    [NF_BEGINNER] = {22.9, 59.2}, [NF_EASY] = {33.4, 33.4}, [NF_MEDIUM] = {39.4, 14.2},
    [NF_HARD] = {48.4, 6.0},      [NF_EXPERT] = {61.2, 0},
};

TEST_EACH(each_level_has_its_exact_shares_against_the_reference, COUNT_OF(PERCENTAGES))
{
    level_on_trial = (nf_level)_i;
    const shares starting = play_out(level_odds, reference_odds, "");
    const shares replying = play_out(reference_odds, level_odds, "");
    const double won = 50 * (starting.wins[NF_FIRST] + replying.wins[NF_SECOND]);
    const double lost = 50 * (starting.wins[NF_SECOND] + replying.wins[NF_FIRST]);
    ck_assert_double_eq_tol(won, PERCENTAGES[_i].won, 0.05);
    ck_assert_double_eq_tol(lost, PERCENTAGES[_i].lost, 0.05);
}

/* The chance of the likeliest whole game that the person wins. */
static double likeliest_win(const nf_position *position, nf_side person)
{
    if (is_over(position)) {
        return nf_position_result(position) == win_for(person);
    }
    static double known[2][PATTERN_COUNT]; /* one more than the chance, so 0 means not yet */
    double *best = &known[person][key_of(position)];
    if (*best == 0) {
        const bool persons_turn = nf_position_mover(position) == person;
        const move_odds odds = persons_turn ? random_odds(position) : level_odds(position);
        for (nf_move move = 0; move < 9; move++) {
            if (odds.of[move] > 0) {
                const nf_position next = position_with(*position, move);
                const double chance = persons_turn ? 1 : odds.of[move];
                *best = fmax(*best, 1 + chance * likeliest_win(&next, person));
            }
        }
    }
    return *best - 1;
}

TEST_EACH(no_winning_line_repeats_more_than_half_the_time, NF_EXPERT + 1)
{
    level_on_trial = (nf_level)_i;
    const nf_position start = nf_position_start(NF_CLASSIC);
    ck_assert_double_le(likeliest_win(&start, NF_FIRST), 0.5);
    ck_assert_double_le(likeliest_win(&start, NF_SECOND), 0.5);
}

/* The walks above ask the level for its odds. This ties them to what the engine really plays. */
TEST_EACH(the_engine_plays_each_move_as_often_as_its_level_says, NF_EXPERT + 1)
{
    enum { THROWS = 500 };
    level_on_trial = (nf_level)_i;
    nf_engine *engine = nf_engine_create();
    random_stream dice = {5};
    for (uint32_t tried = 0; tried < 40; tried++) {
        const nf_position position = any_position(NF_CLASSIC, 2 + tried % 5, &dice);
        uint32_t times[9] = {0};
        for (uint64_t seed = 0; seed < THROWS; seed++) {
            nf_report report;
            EXPECT(nf_engine_choose(engine, &position, level_on_trial, &(nf_limits){.seed = seed},
                                    &report) == NF_OK);
            times[report.move]++;
        }
        const move_odds odds = level_odds(&position);
        for (size_t move = 0; move < 9; move++) {
            const double spread_of_times = sqrt(THROWS * odds.of[move] * fabs(1 - odds.of[move]));
            EXPECT(fabs(times[move] - THROWS * odds.of[move]) <= 5 * spread_of_times + 1e-6);
        }
    }
    nf_engine_destroy(engine);
}

TEST_EACH(every_level_takes_a_win, NF_EXPERT + 1)
{
    level_on_trial = (nf_level)_i;
    random_stream dice = {6};
    uint32_t with_a_win = 0;
    for (uint32_t tried = 0; tried < 1000; tried++) {
        const nf_position position = any_position(NF_CLASSIC, 4 + tried % 5, &dice);
        const uint32_t wins = winning_squares(&position, nf_position_mover(&position));
        const move_odds odds = level_odds(&position);
        for (size_t move = 0; move < 9; move++) {
            EXPECT(wins == 0 || (wins >> move & 1) != 0 || odds.of[move] == 0);
        }
        with_a_win += wins != 0;
    }
    ck_assert_uint_gt(with_a_win, 300);
}

static const struct {
    const char *opening;
    const char *drawing;
} SAFE_REPLIES[] = {{"a1", "b2"}, {"b1", "a1 c1 b2 b3"}, {"b2", "a1 c1 a3 c3"}};

TEST_EACH(only_the_known_replies_keep_the_draw, COUNT_OF(SAFE_REPLIES))
{
    const nf_position position = position_after(NF_CLASSIC, SAFE_REPLIES[_i].opening);
    nf_engine *engine = nf_engine_create();
    nf_verdict verdicts[NF_MAX_MOVES];
    ck_assert_int_eq(nf_engine_solve(engine, &position, &(nf_limits){.infinite = true}, verdicts),
                     NF_OK);
    nf_engine_destroy(engine);
    for (nf_move move = 0; move < 9; move++) {
        const nf_move_name name = nf_move_write(move);
        const bool draws = strstr(SAFE_REPLIES[_i].drawing, name.text) != NULL;
        if (nf_position_check(&position, move) == NF_OK) {
            ck_assert_int_eq(verdicts[move], draws ? NF_PROVED_DRAW : NF_PROVED_LOSS);
        }
    }
}
