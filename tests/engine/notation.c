#include "support/positions.h"

#include <ctype.h>

TEST_EACH(a_square_is_named_by_its_column_and_its_row_from_the_top, 2)
{
    const nf_game kind = (nf_game)_i;
    const uint32_t size = kind == NF_CLASSIC ? 3 : 9;
    for (uint32_t row = 0; row < size; row++) {
        for (uint32_t column = 0; column < size; column++) {
            char name[] = {(char)('a' + column), (char)('1' + row), '\0'};
            const nf_move move = move_named(kind, name);
            const nf_move_name written = nf_move_write(move);
            ck_assert_str_eq(written.text, name);
            ck_assert_uint_eq(nf_move_board(move), row / 3 * 3 + column / 3);
            ck_assert_uint_eq(nf_move_square(move), row % 3 * 3 + column % 3);
            ck_assert_uint_eq(nf_move_from_grid(kind, column, row), move);
            name[0] = (char)toupper(name[0]);
            ck_assert_uint_eq(move_named(kind, name), move);
        }
    }
}

static const struct {
    const char *text;
    nf_game kind;
    nf_status reason;
} BAD_MOVES[] = {
    {"", NF_ULTIMATE, NF_NOT_A_MOVE},
    {"e", NF_ULTIMATE, NF_NOT_A_MOVE},
    {"5e", NF_ULTIMATE, NF_NOT_A_MOVE},
    {"e5 ", NF_ULTIMATE, NF_NOT_A_MOVE},
    {"\xe9"
     "5",
     NF_ULTIMATE, NF_NOT_A_MOVE},
    {"none", NF_ULTIMATE, NF_NOT_A_MOVE},
    {"j1", NF_ULTIMATE, NF_OFF_THE_BOARD},
    {"a0", NF_ULTIMATE, NF_OFF_THE_BOARD},
    {"a10", NF_ULTIMATE, NF_OFF_THE_BOARD},
    {"d1", NF_CLASSIC, NF_OFF_THE_BOARD},
    {"a4", NF_CLASSIC, NF_OFF_THE_BOARD},
};

TEST_EACH(a_bad_move_is_refused_with_its_reason, COUNT_OF(BAD_MOVES))
{
    nf_move move = NF_NO_MOVE;
    ck_assert_int_eq(nf_move_read(BAD_MOVES[_i].kind, BAD_MOVES[_i].text, &move),
                     BAD_MOVES[_i].reason);
    ck_assert_uint_eq(move, NF_NO_MOVE);
}

static const struct {
    nf_game kind;
    const char *moves;
    const char *fen;
} POSITIONS[] = {
    {NF_CLASSIC, "", "3/3/3 x"},
    {NF_CLASSIC, "b2 c1 a3", "2o/1x1/x2 o"},
    {NF_ULTIMATE, "", "9/9/9/9/9/9/9/9/9 x -"},
    {NF_ULTIMATE, "e5 d4", "9/9/9/3o5/4x4/9/9/9/9 x 1"},
    {NF_ULTIMATE, "d4 b2 f6 h8 e5", "9/1o7/9/3x5/4x4/5x3/9/7o1/9 o -"},
};

TEST_EACH(a_position_is_written_as_documented, COUNT_OF(POSITIONS))
{
    const nf_position position = position_after(POSITIONS[_i].kind, POSITIONS[_i].moves);
    const nf_fen fen = nf_position_write(&position);
    ck_assert_str_eq(fen.text, POSITIONS[_i].fen);
}

TEST(a_position_may_be_in_capitals_and_loosely_spaced)
{
    const nf_position read = position_from("  9/9/9/3O5/4X4/9/9/9/9\tX  1\r\n");
    const nf_position played = position_after(NF_ULTIMATE, "e5 d4");
    ck_assert(nf_position_equal(&read, &played));
}

TEST_EACH(every_position_of_random_games_reads_back_and_plays_on_alike, 2)
{
    random_stream dice = {2};
    for (uint32_t played = 0; played < 300; played++) {
        nf_position position = nf_position_start((nf_game)_i);
        while (!is_over(&position)) {
            position = position_with(position, any_move(&position, &dice));
            const nf_fen fen = nf_position_write(&position);
            const nf_position read = position_from(fen.text);
            EXPECT(nf_position_equal(&read, &position));
            EXPECT(nf_position_result(&read) == nf_position_result(&position));
            EXPECT(nf_position_target(&read) == nf_position_target(&position));
            EXPECT(nf_perft(&read, 2) == nf_perft(&position, 2));
        }
    }
}

TEST(of_all_classic_grids_just_the_5478_that_play_reaches_are_read)
{
    static const int places[9] = {0, 1, 2, 4, 5, 6, 8, 9, 10};
    uint32_t accepted = 0;
    for (uint32_t grid = 0; grid < 2 * 19683; grid++) {
        char fen[] = "111/111/111 x";
        fen[12] = "xo"[grid % 2];
        for (uint32_t square = 0, rest = grid / 2; square < 9; square++, rest /= 3) {
            fen[places[square]] = "1xo"[rest % 3];
        }
        nf_position position;
        accepted += nf_position_read(fen, &position) == NF_OK;
    }
    ck_assert_uint_eq(accepted, 5478);
}

static const struct {
    const char *text;
    nf_status reason;
} BAD_POSITIONS[] = {
    {"", NF_POSITION_BAD_ROWS},
    {"3/3 x", NF_POSITION_BAD_ROWS},
    {"3/4/3 x", NF_POSITION_BAD_ROWS},
    {"3/2/3 x", NF_POSITION_BAD_ROWS},
    {"3/1z1/3 x", NF_POSITION_BAD_ROWS},
    {"9/9/9/9/9/9/9/9/9/9 x -", NF_POSITION_BAD_ROWS},
    {"3/3/3", NF_POSITION_BAD_SIDE},
    {"3/3/3 red", NF_POSITION_BAD_SIDE},
    {"9/9/9/9/9/9/9/9/9 x", NF_POSITION_BAD_TARGET},
    {"9/9/9/9/9/9/9/9/9 x 0", NF_POSITION_BAD_TARGET},
    {"3/3/3 x 1", NF_POSITION_EXTRA_TEXT},
    {"3/1x1/3 x", NF_POSITION_PIECE_COUNT},
    {"3/1o1/3 x", NF_POSITION_PIECE_COUNT},
    {"xxx/ooo/3 x", NF_POSITION_TWO_WINNERS},
    {"xxx6/ooo6/9/9/9/9/9/9/9 x -", NF_POSITION_TWO_WINNERS},
    {"xxx/oo1/o2 x", NF_POSITION_PLAYED_ON},
    {"xxxoo1oo1/3o2o2/xxx6/9/9/9/9/9/9 x -", NF_POSITION_PLAYED_ON},
    {"9/1o7/9/3x5/4x4/5x3/9/7o1/9 o 5", NF_POSITION_TARGET_CLOSED},
};

TEST_EACH(an_impossible_position_is_refused_with_its_reason, COUNT_OF(BAD_POSITIONS))
{
    const nf_position before = position_after(NF_CLASSIC, "b2");
    nf_position position = before;
    ck_assert_int_eq(nf_position_read(BAD_POSITIONS[_i].text, &position), BAD_POSITIONS[_i].reason);
    ck_assert(nf_position_equal(&position, &before));
}

TEST(names_are_written_in_lower_case_and_read_whole_in_any)
{
    nf_game kind = NF_CLASSIC;
    nf_level level = NF_BEGINNER;
    ck_assert(nf_game_read("Ultimate", &kind) && nf_level_read("EXPERT", &level));
    ck_assert(!nf_game_read("class", &kind) && !nf_level_read("easyish", &level));
    ck_assert_str_eq(nf_game_name(kind), "ultimate");
    ck_assert_str_eq(nf_level_name(level), "expert");
}
