/* Positions that other programs wrote. */
#include "support/positions.h"

#define EMPTY_BOARDS "........./........./........./........."

TEST(a_position_with_dots_lists_the_boards)
{
    const nf_position read = position_from(EMPTY_BOARDS "/..o.x..../" EMPTY_BOARDS " x 3");
    const nf_position played = position_after(NF_ULTIMATE, "e5 f4");
    ck_assert(nf_position_equal(&read, &played));

    const nf_position classic = position_from("x../.o./... x");
    const nf_position same = position_after(NF_CLASSIC, "a1 b2");
    ck_assert(nf_position_equal(&classic, &same));
}

TEST(dots_do_not_mix_with_digits_or_come_in_other_numbers)
{
    nf_position position;
    ck_assert_int_eq(nf_position_read("9/9/9/9/..o.x..../9/9/9/9 x 3", &position),
                     NF_POSITION_BAD_ROWS);
    ck_assert_int_eq(nf_position_read(EMPTY_BOARDS "/..o.x.../." EMPTY_BOARDS " x 3", &position),
                     NF_POSITION_BAD_ROWS);
}

TEST_EACH(every_position_of_a_game_could_arise, 2)
{
    random_stream dice = {3};
    for (int game = 0; game < 300; game++) {
        nf_position position = nf_position_start((nf_game)_i);
        EXPECT(nf_position_could_arise(&position));
        while (!is_over(&position)) {
            position = position_with(position, any_move(&position, &dice));
            EXPECT(nf_position_could_arise(&position));
        }
    }
}

static const char *const unreached[] = {
    "9/9/9/9/4x4/9/9/9/9 o 1",         "9/9/9/9/4x4/9/9/9/9 o -", "9/9/9/9/9/9/9/9/9 x 5",
    "9/9/9/5o3/4x4/9/9/9/9 x 5",       /* only the other side's piece points there */
    "xxx6/1x7/9/3o5/9/9/9/9/o5o2 o 5", /* b2 points there, but its board was won without it */
};

TEST_EACH(a_position_whose_target_no_last_move_explains_could_not, COUNT_OF(unreached))
{
    const nf_position position = position_from(unreached[_i]);
    ck_assert(!nf_position_could_arise(&position));
}

TEST_EACH(a_position_set_up_from_its_pieces_is_the_one_that_was_played, 2)
{
    random_stream dice = {4};
    nf_position played = nf_position_start((nf_game)_i);
    while (!is_over(&played)) {
        played = position_with(played, any_move(&played, &dice));
        nf_side pieces[NF_MAX_MOVES];
        for (size_t square = 0; square < NF_MAX_MOVES; square++) {
            pieces[square] = nf_position_piece(&played, (nf_move)square);
        }
        const nf_side mover = nf_position_mover(&played);
        const uint32_t target = nf_position_target(&played);
        nf_position made;
        ck_assert_int_eq(nf_position_set_up((nf_game)_i, pieces, mover, target, &made), NF_OK);
        ck_assert(nf_position_equal(&made, &played));
        ck_assert_int_eq(nf_position_set_up((nf_game)_i, pieces, (nf_side)!mover, target, &made),
                         NF_POSITION_PIECE_COUNT);
        ck_assert_int_eq(nf_position_set_up((nf_game)_i, pieces, mover, NF_ANY_BOARD + 1, &made),
                         NF_OUT_OF_RANGE);
    }
}
