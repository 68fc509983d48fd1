#include "array_rules.h"
#include "support/positions.h"

enum { ALL_BOARDS = 0777, CENTRE = 4 };

static const uint64_t PERFT[] = {1, 81, 720, 6336, 55080, 473256, 4020960, 33782544};

TEST_EACH(perft_has_the_known_counts_to_depth_7, COUNT_OF(PERFT))
{
    const nf_position start = nf_position_start(NF_ULTIMATE);
    ck_assert_uint_eq(nf_perft(&start, (uint32_t)_i), PERFT[_i]);
}

static void count_endings(const nf_position *position, uint32_t endings[NF_DRAW + 1])
{
    nf_move moves[NF_MAX_MOVES];
    const size_t count = nf_position_moves(position, moves);
    endings[nf_position_result(position)] += count == 0;
    for (size_t index = 0; index < count; index++) {
        const nf_position next = position_with(*position, moves[index]);
        count_endings(&next, endings);
    }
}

TEST(classic_has_255168_games)
{
    const nf_position start = nf_position_start(NF_CLASSIC);
    uint32_t endings[NF_DRAW + 1] = {0};
    count_endings(&start, endings);
    ck_assert_uint_eq(endings[NF_UNFINISHED], 0);
    ck_assert_uint_eq(endings[NF_FIRST_WINS], 131184);
    ck_assert_uint_eq(endings[NF_SECOND_WINS], 77904);
    ck_assert_uint_eq(endings[NF_DRAW], 46080);
}

static void expect_same_boards(const nf_position *position, const array_game *plain)
{
    for (int board = 0; board < plain->boards_across * plain->boards_across; board++) {
        const char state = array_board(plain, board / 3, board % 3);
        for (nf_side side = NF_FIRST; side <= NF_NOBODY; side++) {
            EXPECT((nf_position_boards(position, side) >> board & 1) == (state == "xo="[side]));
        }
    }
}

static void expect_same_squares(const nf_position *position, const array_game *plain)
{
    nf_move moves[NF_MAX_MOVES];
    const size_t count = nf_position_moves(position, moves);
    size_t listed = 0;
    uint32_t playable = 0;
    for (uint32_t square = 0; square < NF_MAX_MOVES; square++) {
        const nf_move move = (nf_move)square;
        const int row = (int)nf_move_row(move);
        const int column = (int)nf_move_column(move);
        const bool legal = array_is_legal(plain, row, column);
        nf_position tried = *position;
        EXPECT("xo."[nf_position_piece(position, move)] == plain->grid[row][column]);
        EXPECT((nf_position_play(&tried, move) == NF_OK) == legal);
        EXPECT(nf_position_equal(&tried, position) == !legal);
        if (legal) {
            EXPECT(listed < count && moves[listed] == move);
            listed++;
            playable |= 1u << nf_move_board(move);
        }
    }
    EXPECT(listed == count && playable == nf_position_playable(position));
}

TEST_EACH(the_rules_agree_with_the_array_version_in_random_games, 2)
{
    random_stream dice = {1};
    uint32_t endings[NF_DRAW + 1] = {0};
    for (uint32_t played = 0; played < 1000; played++) {
        nf_position position = nf_position_start((nf_game)_i);
        array_game plain = array_start(_i == NF_ULTIMATE);
        for (;;) {
            EXPECT(".xo="[nf_position_result(&position)] == array_result(&plain));
            EXPECT("xo"[nf_position_mover(&position)] == plain.mover);
            expect_same_boards(&position, &plain);
            expect_same_squares(&position, &plain);
            if (is_over(&position)) {
                break;
            }
            const nf_move move = any_move(&position, &dice);
            position = position_with(position, move);
            array_play(&plain, (int)nf_move_row(move), (int)nf_move_column(move));
        }
        endings[nf_position_result(&position)]++;
    }
    for (nf_result result = NF_FIRST_WINS; result <= NF_DRAW; result++) {
        ck_assert_uint_gt(endings[result], 50);
    }
}

TEST(a_move_that_wins_the_board_it_points_at_gives_a_free_choice)
{
    const nf_position position = position_after(NF_ULTIMATE, "d4 b2 f6 h8 e5");
    ck_assert_uint_eq(nf_position_boards(&position, NF_FIRST), 1 << CENTRE);
    ck_assert_uint_eq(nf_position_target(&position), NF_ANY_BOARD);
    ck_assert_uint_eq(nf_position_playable(&position), ALL_BOARDS ^ 1 << CENTRE);
}

static const struct {
    const char *moves;
    const char *tried;
    nf_game kind;
    nf_status reason;
} REFUSALS[] = {
    {"b2", "b2", NF_CLASSIC, NF_SQUARE_TAKEN},
    {"", "d1", NF_CLASSIC, NF_OFF_THE_BOARD},
    {"a1 a2 b1 b2 c1", "c3", NF_CLASSIC, NF_GAME_OVER},
    {"e5", "e5", NF_ULTIMATE, NF_SQUARE_TAKEN},
    {"e5", "a1", NF_ULTIMATE, NF_WRONG_BOARD},
    {"d4 b2 f6 h8 e5", "e4", NF_ULTIMATE, NF_BOARD_CLOSED},
};

TEST_EACH(a_refused_move_has_its_reason, COUNT_OF(REFUSALS))
{
    nf_position position = position_after(REFUSALS[_i].kind, REFUSALS[_i].moves);
    const nf_move move = move_named(NF_ULTIMATE, REFUSALS[_i].tried);
    ck_assert_int_eq(nf_position_play(&position, move), REFUSALS[_i].reason);
    ck_assert_int_eq(nf_position_play(&position, NF_NO_MOVE), NF_OFF_THE_BOARD);
}

static bool holds_row(uint32_t boards)
{
    for (uint32_t index = 0; index < NF_ROWS; index++) {
        if ((boards & nf_row(index)) == nf_row(index)) {
            return true;
        }
    }
    return false;
}

TEST(the_game_is_drawn_when_the_last_board_closes_and_no_sooner)
{
    random_stream dice = {3};
    uint32_t uneven_draws = 0;
    uint32_t rows_through_a_full_board = 0;
    for (uint32_t played = 0; played < 2000; played++) {
        nf_position position = nf_position_start(NF_ULTIMATE);
        while (!is_over(&position)) {
            position = position_with(position, any_move(&position, &dice));
            const uint32_t first = nf_position_boards(&position, NF_FIRST);
            const uint32_t second = nf_position_boards(&position, NF_SECOND);
            const uint32_t full = nf_position_boards(&position, NF_NOBODY);
            const bool drawn =
                (first | second | full) == ALL_BOARDS && !holds_row(first) && !holds_row(second);
            EXPECT((nf_position_result(&position) == NF_DRAW) == drawn);
            uneven_draws += drawn && __builtin_popcount(first) != __builtin_popcount(second);
            rows_through_a_full_board += drawn && holds_row(first | full);
        }
    }
    ck_assert_uint_gt(uneven_draws, 100);
    ck_assert_uint_gt(rows_through_a_full_board, 20);
}

TEST(a_row_on_the_ninth_move_wins)
{
    const nf_position position = position_after(NF_CLASSIC, "a1 b1 c1 b2 a2 c2 b3 c3 a3");
    ck_assert_int_eq(nf_position_result(&position), NF_FIRST_WINS);
}
