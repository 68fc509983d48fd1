/* The collections as a whole, and the judging of attempts. */
#include "base/hash.h"
#include "coach/truth.h"
#include "words/puzzle.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_PUZZLES = 4096 };

static coach_puzzle puzzle_at(nf_game game, uint32_t index)
{
    coach_puzzle puzzle;
    EXPECT(puzzle_get(game, index, &puzzle));
    return puzzle;
}

TEST(ultimate_has_a_thousand_puzzles_of_both_sorts_at_every_difficulty)
{
    uint32_t counts[2][PUZZLE_HARDEST + 1] = {{0}};
    uint32_t difficulty = 1;
    ck_assert_uint_ge(puzzle_count(NF_ULTIMATE), 1000);
    for (uint32_t index = 0; index < puzzle_count(NF_ULTIMATE); index++) {
        const coach_puzzle puzzle = puzzle_at(NF_ULTIMATE, index);
        EXPECT(puzzle.difficulty >= difficulty && puzzle.difficulty <= PUZZLE_HARDEST);
        difficulty = puzzle.difficulty;
        counts[puzzle.goal][difficulty]++;
    }
    for (difficulty = 1; difficulty <= PUZZLE_HARDEST; difficulty++) {
        ck_assert(counts[PUZZLE_WIN][difficulty] > 20 && counts[PUZZLE_HOLD][difficulty] > 20);
    }
    coach_puzzle beyond;
    ck_assert(!puzzle_get(NF_ULTIMATE, puzzle_count(NF_ULTIMATE), &beyond));
}

/* Players' saves name puzzles by their index. */
TEST_EACH(a_shipped_puzzle_keeps_its_index, 2)
{
    static const struct {
        uint32_t count;
        uint64_t hash;
    } shipped[] = {[NF_CLASSIC] = {57, UINT64_C(0x861116c8afa20593)},
                   [NF_ULTIMATE] = {1200, UINT64_C(0x917830c2778bee75)}};
    uint64_t hash = HASH_START;
    for (uint32_t index = 0; index < shipped[_i].count; index++) {
        const coach_puzzle puzzle = puzzle_at((nf_game)_i, index);
        const nf_fen fen = nf_position_write(&puzzle.position);
        hash = hash_bytes(hash, fen.text, strlen(fen.text));
    }
    ck_assert_uint_eq(hash, shipped[_i].hash);
}

typedef struct picture {
    char squares[NF_MAX_MOVES];
} picture;

static int compare_pictures(const void *left, const void *right)
{
    return memcmp(left, right, sizeof(picture));
}

/* The least of the eight ways to hold the board. */
static picture plainest_picture(const nf_position *position)
{
    const nf_game game = nf_position_game(position);
    const uint32_t last = game == NF_CLASSIC ? 2 : 8;
    picture least;
    for (uint32_t way = 0; way < 8; way++) {
        picture turned = {{0}};
        for (uint32_t place = 0; place < (last + 1) * (last + 1); place++) {
            uint32_t column = way < 4 ? place % (last + 1) : last - place % (last + 1);
            uint32_t row = place / (last + 1);
            for (uint32_t quarter = 0; quarter < way % 4; quarter++) {
                const uint32_t old_column = column;
                column = last - row;
                row = old_column;
            }
            const nf_move square = nf_move_from_grid(game, column, row);
            turned.squares[place] = "xo."[nf_position_piece(position, square)];
        }
        least = way == 0 || compare_pictures(&turned, &least) < 0 ? turned : least;
    }
    return least;
}

TEST_EACH(no_two_puzzles_are_the_same_under_symmetry, 2)
{
    static picture pictures[MOST_PUZZLES];
    const uint32_t count = puzzle_count((nf_game)_i);
    ck_assert(count > 1 && count <= MOST_PUZZLES);
    for (uint32_t index = 0; index < count; index++) {
        const coach_puzzle puzzle = puzzle_at((nf_game)_i, index);
        pictures[index] = plainest_picture(&puzzle.position);
    }
    qsort(pictures, count, sizeof pictures[0], compare_pictures);
    for (uint32_t index = 1; index < count; index++) {
        EXPECT(compare_pictures(&pictures[index - 1], &pictures[index]) != 0);
    }
}

TEST_EACH(no_daily_puzzle_comes_twice_until_all_have_come, 2)
{
    bool seen[MOST_PUZZLES] = {false};
    const uint32_t count = puzzle_count((nf_game)_i);
    for (uint32_t day = 20000; day < 20000 + count; day++) {
        const uint32_t index = puzzle_of_day((nf_game)_i, day);
        EXPECT(index < count && !seen[index]);
        seen[index] = true;
    }
    ck_assert_uint_lt(puzzle_of_day((nf_game)_i, UINT32_MAX), count);
}

static const struct {
    const char *position;
    const char *move;
    attempt_outcome outcome;
    const char *words;
} ATTEMPTS[] = {
    {"xo1/1x1/2o x", "a2", ATTEMPT_RIGHT, "Right. Now win in 1 move."},
    {"xo1/1x1/2o x", "a3", ATTEMPT_RIGHT, "Right. Now win in 1 move."},
    {"xo1/1x1/2o x", "c1", ATTEMPT_WRONG, "Not that one."},
    {"xx1/o2/1o1 x", "c1", ATTEMPT_SOLVED, "Solved!"},
    {"x1o/oo1/x1x x", "c2", ATTEMPT_WRONG, "Not that one."},
    {"xx1/1o1/2o x", "a2", ATTEMPT_RIGHT, "Right. Now win in 1 move."},
    {"x2/3/3 o", "b2", ATTEMPT_SOLVED, "Solved!"},
    {"x2/3/3 o", "c3", ATTEMPT_WRONG, "Not that one."},
};

TEST_EACH(any_move_that_reaches_the_goal_is_taken_and_others_are_explained, COUNT_OF(ATTEMPTS))
{
    const nf_position position = position_from(ATTEMPTS[_i].position);
    coach_puzzle puzzle;
    ck_assert_int_eq(puzzle_from_position(test_engine(), &position, NULL, &puzzle), NF_OK);
    puzzle_answer answer;
    const nf_move move = move_named(NF_CLASSIC, ATTEMPTS[_i].move);
    ck_assert_int_eq(puzzle_attempt(test_engine(), &puzzle, &position, move, NULL, &answer), NF_OK);
    ck_assert_int_eq(answer.outcome, ATTEMPTS[_i].outcome);
    const sentence text = words_puzzle_answer(&answer);
    ck_assert_str_eq(text.text, ATTEMPTS[_i].words);
}

TEST_EACH(a_lost_position_or_one_with_no_wrong_move_makes_no_puzzle, 2)
{
    const nf_position position = position_from(_i == 0 ? "xo1/xx1/2o o" : "3/3/3 x");
    coach_puzzle puzzle;
    ck_assert_int_eq(puzzle_from_position(test_engine(), &position, NULL, &puzzle),
                     NF_OUT_OF_RANGE);
}

TEST(an_illegal_attempt_is_refused_with_its_cause)
{
    const coach_puzzle puzzle = puzzle_at(NF_CLASSIC, 0);
    puzzle_answer answer;
    ck_assert_int_eq(puzzle_attempt(test_engine(), &puzzle, &puzzle.position, 80, NULL, &answer),
                     NF_OFF_THE_BOARD);
}

TEST(a_move_that_is_not_proved_is_never_called_wrong)
{
    const coach_puzzle puzzle = {.position = nf_position_start(NF_ULTIMATE), .goal = PUZZLE_WIN};
    const nf_limits limits = {.nodes = 1000};
    puzzle_answer answer;
    ck_assert_int_eq(puzzle_attempt(test_engine(), &puzzle, &puzzle.position, 0, &limits, &answer),
                     NF_OK);
    ck_assert_int_eq(answer.outcome, ATTEMPT_UNPROVED);
    coach_puzzle none;
    ck_assert_int_eq(puzzle_from_position(test_engine(), &puzzle.position, &limits, &none),
                     NF_OUT_OF_RANGE);
}
