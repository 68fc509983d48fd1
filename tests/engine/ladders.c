/* Each level against the one below it, by seeded games. LONG_FORM is for scripts/verify. */
#include "reference.h"

#include <stdio.h>
#include <string.h>

#ifdef LONG_FORM
enum { CLASSIC_GAMES = 50000, ULTIMATE_GAMES = 200, NODES = 50000 };
#else
enum { CLASSIC_GAMES = 2000, ULTIMATE_GAMES = 40, NODES = 20000 };
#endif

typedef struct results {
    uint32_t won;
    uint32_t lost;
} results;

static nf_move reference_move(const nf_position *position, random_stream *dice)
{
    const move_odds odds = reference_odds(position);
    for (;;) {
        const nf_move move = any_move(position, dice);
        if (random_below(dice, 1000000) < 1000000 * odds.of[move]) {
            return move;
        }
    }
}

/* In Classic against the reference, and in Ultimate against the level below. */
static results play_series(nf_game kind, nf_level level, uint32_t games)
{
    nf_engine *engine = nf_engine_create();
    random_stream dice = {7};
    results total = {0, 0};
    for (uint32_t played = 0; played < games; played++) {
        const nf_side own_side = (nf_side)(played % 2);
        nf_position position = nf_position_start(kind);
        while (!is_over(&position)) {
            const bool own_turn = nf_position_mover(&position) == own_side;
            const nf_limits limits = {.seed = random_next(&dice), .nodes = NODES};
            nf_report report;
            if (own_turn || kind == NF_ULTIMATE) {
                EXPECT(nf_engine_choose(engine, &position, own_turn ? level : level - 1, &limits,
                                        &report) == NF_OK);
            } else {
                report.move = reference_move(&position, &dice);
            }
            position = position_with(position, report.move);
        }
        if (nf_position_result(&position) != NF_DRAW) {
            const bool first_won = nf_position_result(&position) == NF_FIRST_WINS;
            *(first_won == (own_side == NF_FIRST) ? &total.won : &total.lost) += 1;
        }
    }
    nf_engine_destroy(engine);
    return total;
}

TEST(each_classic_level_wins_more_and_loses_less_than_the_one_below)
{
    results below = play_series(NF_CLASSIC, NF_BEGINNER, CLASSIC_GAMES);
    for (nf_level level = NF_EASY; level <= nf_level_strongest(NF_CLASSIC); level++) {
        const results own = play_series(NF_CLASSIC, level, CLASSIC_GAMES);
        ck_assert_uint_gt(own.won, below.won);
        ck_assert_uint_lt(own.lost, below.lost);
        below = own;
    }
    ck_assert_uint_eq(below.lost, 0);
}

TEST_EACH(each_ultimate_level_scores_65_percent_against_the_one_below,
          nf_level_strongest(NF_ULTIMATE))
{
    const nf_level level = (nf_level)(_i + 1);
    const uint32_t games = level < NF_EXPERT ? 5 * ULTIMATE_GAMES : ULTIMATE_GAMES;
    const results own = play_series(NF_ULTIMATE, level, games);
    const double share = 0.5 + ((double)own.won - own.lost) / (2 * games);
    printf("%s scores %.1f%% in %u games\n", nf_level_name(level), 100 * share, games);
    ck_assert_double_ge(share, 0.65);
}

static void read_source_file(const char *path, char *text, size_t size)
{
    FILE *file = fopen(path, "r");
    ck_assert_ptr_nonnull(file);
    text[fread(text, 1, size - 1, file)] = '\0';
    ck_assert(feof(file));
    fclose(file);
}

TEST(the_manual_has_the_same_tables_as_the_help)
{
    static char manual[1 << 15];
    static char tables[1 << 12];
    read_source_file(SOURCE_ROOT "/docs/levels.md", manual, sizeof manual);
    read_source_file(SOURCE_ROOT "/assets/calibration.md", tables, sizeof tables);
    ck_assert_ptr_nonnull(strstr(tables, "| Expert |"));
    ck_assert_msg(strstr(manual, tables) != NULL, "docs/levels.md lacks assets/calibration.md");
}
