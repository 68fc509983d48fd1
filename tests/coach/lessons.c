/* Each step's text sets a task. Here the task is put as code, and exactly the moves that do it must
 * be accepted. */
#include "coach/review/remedy.h"
#include "coach/truth.h"
#include "words/coach.h"

#include <string.h>

enum { LONGEST_STEP_TEXT = 200, LONGEST_SUMMARY = 70, DEEPER_NODES = 500000 };

typedef bool move_check(const nf_position *position, nf_move move);

static bool keeps_the_result(const nf_position *position, nf_move move)
{
    return true_verdict(position, move) == best_verdict(position);
}

static bool is_a_drawing_move(const nf_position *position, nf_move move)
{
    return true_verdict(position, move) == NF_PROVED_DRAW && keeps_the_result(position, move);
}

static bool makes_two_threats(const nf_position *position, nf_move move)
{
    return new_threats(position, move) == 2;
}

static bool blocks_with_two_threats(const nf_position *position, nf_move move)
{
    return blocks(position, move) && makes_two_threats(position, move);
}

static bool wins_from_the_centre(const nf_position *position, nf_move move)
{
    return move == 4 && new_threats(position, move) == 1 &&
           true_verdict(position, move) == NF_PROVED_WIN;
}

static bool sets_the_trap(const nf_position *position, nf_move move)
{
    const nf_position next = position_with(*position, move);
    return move == 8 && is_a_drawing_move(position, move) &&
           true_verdict(&next, 2) == NF_PROVED_LOSS;
}

static bool sends_to(const nf_position *position, nf_move move, uint32_t board)
{
    const nf_position next = position_with(*position, move);
    return nf_position_target(&next) == board;
}

static bool sends_top_right(const nf_position *position, nf_move move)
{
    return nf_move_board(move) == 4 && sends_to(position, move, 2);
}

static bool sends_to_the_centre(const nf_position *position, nf_move move)
{
    return sends_to(position, move, 4);
}

static bool sends_to_the_same_board(const nf_position *position, nf_move move)
{
    return sends_to(position, move, nf_move_board(move));
}

/* The text says that each of the others costs a board. */
static bool keeps_the_choice(const nf_position *position, nf_move move)
{
    EXPECT(hands_over_choice(position, move) == hands_over_board(position, move));
    return !hands_over_choice(position, move);
}

static bool wins_a_board_cleanly(const nf_position *position, nf_move move)
{
    return takes_board(position, move) && !hands_over_choice(position, move);
}

static bool keeps_every_board(const nf_position *position, nf_move move)
{
    return !hands_over_board(position, move);
}

static bool keeps_the_game(const nf_position *position, nf_move move)
{
    return !hands_over_game(position, move);
}

static bool resists_the_board(const nf_position *position, nf_move move)
{
    EXPECT(takes_board(position, move) == hands_over_game(position, move));
    return !takes_board(position, move);
}

static bool wins_the_better_board(const nf_position *position, nf_move move)
{
    const nf_side mover = nf_position_mover(position);
    uint32_t poorer = 0;
    for (EACH_MOVE(rival, position)) {
        poorer +=
            takes_board(position, rival) && live_rows(position, mover, nf_move_board(rival)) <
                                                live_rows(position, mover, nf_move_board(move));
    }
    return takes_board(position, move) && poorer == 1;
}

static bool sends_to_an_idle_board(const nf_position *position, nf_move move)
{
    const nf_position next = position_with(*position, move);
    const uint32_t target = nf_position_target(&next);
    return target != NF_ANY_BOARD && live_rows(&next, waiting_side(position), target) == 0;
}

static bool wins_in_two(const nf_position *position, nf_move move)
{
    const nf_position next = position_with(*position, move);
    return forces_win(&next, nf_position_mover(position), 1);
}

static bool offers_a_board_to_win(const nf_position *position, nf_move move)
{
    return wins_in_two(position, move) && hands_over_board(position, move);
}

static bool leaves_it_to_nobody(const nf_position *position, nf_move move)
{
    const nf_position next = position_with(*position, move);
    const uint32_t board = nf_move_board(move);
    return !may_own(&next, NF_FIRST, board) && !may_own(&next, NF_SECOND, board);
}

static bool cuts_the_last_row(const nf_position *position, nf_move move)
{
    const nf_position next = position_with(*position, move);
    uint32_t rows = 0;
    for (uint32_t board = 0; board < 9; board++) {
        rows += live_rows(&next, waiting_side(position), board);
    }
    return rows == 0;
}

static bool is_the_strongest(const nf_position *position, nf_move move)
{
    return move == 40 && analysis_of(position, DEEPER_NODES).best.moves[0] == move;
}

static bool guards_the_centre(const nf_position *position, nf_move move)
{
    return !sends_to_the_centre(position, move);
}

static bool gives_no_foothold(const nf_position *position, nf_move move)
{
    return nf_position_pieces(position, waiting_side(position), nf_move_square(move)) == 0;
}

/* By the id that a save knows each lesson by. */
static move_check *const TASKS[][5] = {
    [0] = {takes_game, blocks, takes_game},
    [1] = {wins_from_the_centre, makes_two_threats, blocks_with_two_threats, takes_game},
    [2] = {is_a_drawing_move, is_a_drawing_move, is_a_drawing_move},
    [3] = {sets_the_trap, blocks_with_two_threats, takes_game, is_a_drawing_move},
    [4] = {sends_top_right, sends_to_the_centre, sends_to_the_same_board},
    [5] = {takes_board, blocks, takes_game},
    [6] = {takes_board, keeps_the_choice, wins_a_board_cleanly},
    [7] = {keeps_every_board, keeps_the_game},
    [8] = {wins_the_better_board, wins_the_better_board, sends_to_an_idle_board},
    [9] = {makes_two_threats, wins_in_two, takes_game},
    [10] = {wins_in_two, takes_game, wins_in_two, takes_game},
    [11] = {resists_the_board, offers_a_board_to_win, takes_game},
    [12] = {leaves_it_to_nobody, cuts_the_last_row, is_a_drawing_move},
    [13] = {is_the_strongest, guards_the_centre, gives_no_foothold},
};

static void expect_text(const char *text, size_t longest)
{
    ck_assert_msg(text[0] != '\0' && strlen(text) <= longest, "'%s' does not fit", text);
}

static void play_step(const coach_lesson *lesson, uint32_t index)
{
    const lesson_step step = lesson_step_get(lesson, index);
    move_check *task = TASKS[lesson->id][index];
    ck_assert(task != NULL);
    uint32_t right_moves = 0;
    for (nf_move move = 0; move != NF_MAX_MOVES; move++) {
        const bool right =
            nf_position_check(&step.position, move) == NF_OK && task(&step.position, move);
        ck_assert_msg(marks_have(&step.accepted, move) == right, "lesson %u, step %u, square %u",
                      lesson->id, index, move);
        right_moves += right;
        if (right && step.reply != NF_NO_MOVE) {
            const nf_position next = position_with(position_with(step.position, move), step.reply);
            ck_assert_uint_lt(index + 1, lesson->step_count);
            const lesson_step sequel = lesson_step_get(lesson, index + 1);
            ck_assert(nf_position_equal(&next, &sequel.position));
        }
    }
    ck_assert(right_moves > 0 && right_moves < legal_count(&step.position));
    const step_words text = words_lesson_step(lesson, index);
    expect_text(text.task, LONGEST_STEP_TEXT);
    expect_text(text.right, LONGEST_STEP_TEXT);
    expect_text(text.wrong, LONGEST_STEP_TEXT);
}

TEST_EACH(every_lesson_can_be_played_to_its_end_by_doing_what_it_says, 2)
{
    const nf_game game = (nf_game)_i;
    ck_assert_uint_ge(lesson_count(game), game == NF_CLASSIC ? 3 : 7);
    for (uint32_t index = 0; index < lesson_count(game); index++) {
        const coach_lesson lesson = lesson_get(game, index);
        ck_assert(lesson.id < COUNT_OF(TASKS) && lesson.step_count < COUNT_OF(TASKS[0]));
        ck_assert(TASKS[lesson.id][lesson.step_count] == NULL);
        expect_text(words_lesson_title(&lesson), LONGEST_SUMMARY);
        expect_text(words_lesson_summary(&lesson), LONGEST_SUMMARY);
        for (uint32_t step = 0; step < lesson.step_count; step++) {
            const lesson_step shown = lesson_step_get(&lesson, step);
            ck_assert_int_eq(nf_position_game(&shown.position), game);
            play_step(&lesson, step);
        }
    }
    ck_assert_uint_eq(lesson_get(game, lesson_count(game)).step_count, 0);
}

TEST(marks_name_squares_and_boards)
{
    const coach_lesson lesson = lesson_get(NF_ULTIMATE, 3);
    const lesson_step step = lesson_step_get(&lesson, 1);
    ck_assert(marks_have(&step.marks, move_named(NF_ULTIMATE, "a8")));
    ck_assert_uint_eq(step.marks.boards, 1u << 6);
}

/* A review confirms only what looks poor, so a deeper one may fault what the usual one passes.
 */
static bool is_faulted(const nf_position *position, nf_move move)
{
    move_judgement usual;
    EXPECT(judge_move(test_engine(), position, move, GRADE_COUNT, NULL, &usual) == NF_OK);
    const position_analysis deeper = analysis_of(position, DEEPER_NODES);
    return !grade_is_good(usual.grade) || grade_of(&deeper, move) >= GRADE_MISTAKE;
}

TEST_EACH(no_step_accepts_a_move_that_a_review_would_fault, 2)
{
    for (uint32_t index = 0; index < lesson_count((nf_game)_i); index++) {
        const coach_lesson lesson = lesson_get((nf_game)_i, index);
        for (uint32_t number = 0; number < lesson.step_count; number++) {
            const lesson_step step = lesson_step_get(&lesson, number);
            for (EACH_MOVE(move, &step.position)) {
                ck_assert_msg(!marks_have(&step.accepted, move) ||
                                  !is_faulted(&step.position, move),
                              "lesson %u, step %u, square %u", lesson.id, number, move);
            }
        }
    }
}

TEST(a_move_that_does_a_steps_task_may_still_be_a_blunder)
{
    const nf_position position =
        position_from("5o1x1/7x1/2xxxx3/3ooo3/4x4/9/1o5o1/4x2o1/4ox1o1 x -");
    const nf_move move = move_named(NF_ULTIMATE, "h3");
    ck_assert(wins_the_better_board(&position, move) && is_faulted(&position, move));
}

static uint32_t lesson_for(nf_game game, coach_remedy remedy)
{
    return lesson_get(game, remedy.lesson).id;
}

TEST(a_cause_and_a_skill_lead_to_the_lesson_that_teaches_them)
{
    const nf_game game = NF_ULTIMATE;
    ck_assert_uint_eq(lesson_for(game, remedy_for_cause(game, CAUSE_FREE_CHOICE)), LESSON_FREE);
    ck_assert_uint_eq(lesson_for(game, remedy_for_cause(game, CAUSE_GIVES_CENTRE)), LESSON_OPENING);
    ck_assert_uint_eq(lesson_for(game, remedy_for_skill(game, SKILL_KEEPS_BOARDS)), LESSON_LOOK);
    ck_assert_uint_eq(lesson_for(NF_CLASSIC, remedy_for_skill(NF_CLASSIC, SKILL_FINISHES)),
                      LESSON_FORKS);
}
