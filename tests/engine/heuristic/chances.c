/* The table of small boards, and the full score that is made from it. */
#include "engine/heuristic/heuristic.h"
#include "support/positions.h"

#include <math.h>

static chance_table table;

static const struct {
    const char *board;
    double first;
    double second;
} CHANCES[] = {
    {".........", 0.46875, 0.46875},
    {"....x....", 0.6609375, 0.2765625},
    {"x........", 0.61015625, 0.32734375},
    {".x.......", 0.56328125, 0.37421875},
    {"xx.......", 0.731696, 0.237054},
    {"xx..o....", 0.580729, 0.372396},
    {"xx.oo....", 0.40625, 0.5},
    {"xoxxoo.x.", 0.5, 0},
    {"xxxoo....", 1, 0},
    {"xoxxoooxx", 0, 0},
};

static double chance_of(uint32_t own, uint32_t other)
{
    return (double)chance_to_win(&table, own, other) / CHANCE_CERTAIN;
}

TEST_EACH(a_small_board_has_its_known_chances, COUNT_OF(CHANCES))
{
    nf_chances_fill(&table);
    uint32_t first = 0;
    uint32_t second = 0;
    for (uint32_t square = 0; square < 9; square++) {
        first |= (uint32_t)(CHANCES[_i].board[square] == 'x') << square;
        second |= (uint32_t)(CHANCES[_i].board[square] == 'o') << square;
    }
    ck_assert_double_eq_tol(chance_of(first, second), CHANCES[_i].first, 5e-7);
    ck_assert_double_eq_tol(chance_of(second, first), CHANCES[_i].second, 5e-7);
}

static double sum_of_rows(const nf_position *position, nf_side side)
{
    double sum = 0;
    for (uint32_t row = 0; row < NF_ROWS; row++) {
        double product = 1;
        for (uint32_t board = 0; board < 9; board++) {
            if (nf_row(row) >> board & 1) {
                product *= chance_of(nf_position_pieces(position, side, board),
                                     nf_position_pieces(position, (nf_side)!side, board));
            }
        }
        sum += product;
    }
    return sum;
}

TEST(the_full_score_is_the_difference_of_the_rows_and_a_bonus_for_a_free_choice)
{
    nf_chances_fill(&table);
    random_stream dice = {4};
    for (uint32_t tried = 0; tried < 1000; tried++) {
        const nf_position position = any_position(NF_ULTIMATE, tried % 60, &dice);
        const nf_side mover = nf_position_mover(&position);
        const double rows = sum_of_rows(&position, mover) - sum_of_rows(&position, (nf_side)!mover);
        const int32_t bonus = nf_position_target(&position) == NF_ANY_BOARD ? FREE_CHOICE_BONUS : 0;
        const game_state state = state_of(&position);
        const board_chances chances = nf_board_chances(&table, &state);
        EXPECT(fabs(nf_heuristic_score(HEURISTIC_FULL, &state, &chances) -
                    (rows * HEURISTIC_UNIT + bonus)) < 2);
    }
}
