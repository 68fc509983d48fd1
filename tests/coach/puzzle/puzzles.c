/* The collections as a whole, and the judging of attempts. */
#include "base/hash.h"
#include "coach/facts.h"
#include "coach/puzzle/collection.h"
#include "coach/review/remedy.h"
#include "coach/truth.h"
#include "words/puzzle.h"
#include "words/step.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_PUZZLES = 4096 };

TEST(ultimate_has_new_middle_games_and_puzzles_at_every_rating)
{
    enum { RELEASED = 1200, BAND = 300, BANDS = 7 };
    uint32_t middle_games = 0;
    uint32_t in_band[BANDS] = {0};
    for (uint32_t index = 0; index < puzzle_count(NF_ULTIMATE); index++) {
        const coach_puzzle puzzle = puzzle_get(NF_ULTIMATE, index);
        const uint16_t rating = puzzle_label_of(NF_ULTIMATE, index).rating;
        EXPECT(rating >= NF_LOWEST_RATING);
        in_band[smaller(rating / BAND, BANDS - 1)]++;
        middle_games += index >= RELEASED && position_piece_count(&puzzle.position) < 36;
    }
    ck_assert_uint_ge(middle_games, 200);
    for (uint32_t band = 0; band < BANDS; band++) {
        ck_assert_uint_ge(in_band[band], 40);
    }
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
        const coach_puzzle puzzle = puzzle_get((nf_game)_i, index);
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
        const coach_puzzle puzzle = puzzle_get((nf_game)_i, index);
        pictures[index] = plainest_picture(&puzzle.position);
    }
    qsort(pictures, count, sizeof pictures[0], compare_pictures);
    for (uint32_t index = 1; index < count; index++) {
        EXPECT(compare_pictures(&pictures[index - 1], &pictures[index]) != 0);
    }
}

TEST_EACH(no_daily_puzzle_comes_twice_until_all_that_suit_have_come, 2)
{
    const nf_game game = (nf_game)_i;
    bool seen[MOST_PUZZLES] = {false};
    for (uint32_t day = 20000; day < 20000 + (game == NF_CLASSIC ? puzzle_count(game) : 366);
         day++) {
        const uint32_t index = puzzle_of_day(game, day);
        EXPECT(index < puzzle_count(game) && !seen[index]);
        seen[index] = true;
    }
    ck_assert_uint_lt(puzzle_of_day(game, UINT32_MAX), puzzle_count(game));
}

TEST(a_daily_puzzle_is_proved_short_and_between_beginner_and_hard)
{
    for (uint32_t day = 20000; day < 21000; day++) {
        const uint32_t index = puzzle_of_day(NF_ULTIMATE, day);
        const coach_puzzle puzzle = puzzle_get(NF_ULTIMATE, index);
        const uint32_t rating = puzzle_label_of(NF_ULTIMATE, index).rating;
        EXPECT(puzzle.goal != PUZZLE_ESTIMATE && puzzle.moves <= 4);
        EXPECT(rating > nf_level_rating(NF_BEGINNER) && rating < nf_level_rating(NF_HARD));
    }
}

TEST_EACH(every_cause_has_puzzles_that_practise_it, 2 * CAUSE_KIND_COUNT)
{
    const nf_game game = (nf_game)(_i % 2);
    const motif_set motifs = remedy_for_cause(game, (cause_kind)(_i / 2)).motifs;
    uint32_t count = 0;
    for (uint32_t index = 0; index < puzzle_count(game); index++) {
        count += (puzzle_label_of(game, index).motifs & motifs) != 0;
    }
    ck_assert_uint_ge(count, game == NF_CLASSIC ? 5 : 50);
}

static puzzle_answer answer_to(const coach_puzzle *puzzle, nf_move move, uint64_t nodes)
{
    puzzle_answer answer;
    EXPECT(puzzle_attempt(test_engine(), puzzle, &puzzle->position, move,
                          &(nf_limits){.nodes = nodes}, &answer) == NF_OK);
    return answer;
}

static coach_puzzle puzzle_made_of(nf_position position, uint64_t nodes)
{
    coach_puzzle puzzle;
    EXPECT(puzzle_from_position(test_engine(), &position, &(nf_limits){.nodes = nodes}, &puzzle) ==
           NF_OK);
    return puzzle;
}

static const struct {
    const char *position;
    const char *move;
    attempt_outcome outcome;
    const char *words;
} ATTEMPTS[] = {
    {"xo1/1x1/2o x", "a2", ATTEMPT_RIGHT, "Now win in 1 move."},
    {"xo1/1x1/2o x", "a3", ATTEMPT_RIGHT, "Now win in 1 move."},
    {"xo1/1x1/2o x", "c1", ATTEMPT_WRONG,
     "White plays a3, which blocks your rising diagonal and threatens to win with b3. Now it's "
     "only "
     "a draw."},
    {"xx1/oo1/3 x", "a3", ATTEMPT_WRONG,
     "White plays c2, which completes the middle row and wins. You lose in 1 move."},
    {"xx1/o2/1o1 x", "c1", ATTEMPT_SOLVED, NULL},
    {"x2/3/3 o", "b2", ATTEMPT_SOLVED, NULL},
    {"x2/1o1/2x o", "b3", ATTEMPT_SOLVED, NULL},
    {"x2/1o1/2x o", "c1", ATTEMPT_WRONG, "and wins. You lose in 2 moves, whatever you try."},
};

TEST_EACH(any_move_that_reaches_the_goal_is_taken_and_others_are_refuted, COUNT_OF(ATTEMPTS))
{
    const coach_puzzle puzzle = puzzle_made_of(position_from(ATTEMPTS[_i].position), 0);
    const puzzle_answer answer = answer_to(&puzzle, move_named(NF_CLASSIC, ATTEMPTS[_i].move), 0);
    ck_assert_int_eq(answer.outcome, ATTEMPTS[_i].outcome);
    if (answer.outcome != ATTEMPT_SOLVED) {
        const step_list list = puzzle_refutation(&puzzle.position, &answer.played);
        const audience player = {list.steps[0].mover == NF_SECOND, .you = list.steps[0].mover};
        const sentence text = sentences(words_step(&list.steps[list.count - 1], player),
                                        words_puzzle_answer(&answer));
        expect_true_steps(&list);
        ck_assert_msg(strstr(text.text, ATTEMPTS[_i].words) != NULL, "%s", text.text);
    }
}

TEST(an_unproved_position_takes_moves_that_look_as_good_and_gives_others_their_chance)
{
    const coach_puzzle puzzle = puzzle_made_of(position_after(NF_ULTIMATE, "e5"), 20000);
    ck_assert_int_eq(puzzle.goal, PUZZLE_ESTIMATE);
    uint32_t solutions = 0;
    for (EACH_MOVE(move, &puzzle.position)) {
        solutions += answer_to(&puzzle, move, 20000).outcome == ATTEMPT_SOLVED;
    }
    ck_assert_uint_ge(solutions, 4);

    const coach_puzzle opening = puzzle_made_of(nf_position_start(NF_ULTIMATE), 50000);
    const puzzle_answer answer = answer_to(&opening, move_named(NF_ULTIMATE, "b2"), 50000);
    const sentence text = words_puzzle_answer(&answer);
    ck_assert_int_eq(answer.outcome, ATTEMPT_WRONG);
    ck_assert_ptr_nonnull(strstr(text.text, "drops to about"));
}

TEST(an_illegal_attempt_is_refused_with_its_cause)
{
    const coach_puzzle puzzle = puzzle_get(NF_CLASSIC, 0);
    puzzle_answer answer;
    ck_assert_int_eq(puzzle_attempt(test_engine(), &puzzle, &puzzle.position, 80, NULL, &answer),
                     NF_OFF_THE_BOARD);
}

TEST(a_move_that_is_not_proved_is_never_called_wrong_where_a_proof_decides)
{
    const coach_puzzle puzzle = {.position = nf_position_start(NF_ULTIMATE), .goal = PUZZLE_WIN};
    ck_assert_int_eq(answer_to(&puzzle, 1, 1000).outcome, ATTEMPT_UNPROVED);
}
