/* Lessons, and what the game suggests. */
#include "app/games.h"
#include "app/table.h"
#include "words/coach.h"

static nf_move some_move(const lesson_step *step, bool accepted)
{
    nf_move moves[NF_MAX_MOVES];
    const size_t count = nf_position_moves(&step->position, moves);
    for (size_t index = 0; index < count; index++) {
        if (marks_have(&step->accepted, moves[index]) == accepted) {
            return moves[index];
        }
    }
    return NF_NO_MOVE;
}

TEST_EACH(every_lesson_can_be_played_to_its_end, GAME_COUNT)
{
    table *desk = table_open(1);
    table_shortcut(desk, '1' + _i);
    table_go(desk, PLACE_LEARN);
    table_press(desk, action_with(ACTION_LESSON, 0));
    for (uint32_t index = 0; index < lesson_count(_i); index++) {
        const coach_lesson lesson = lesson_get(_i, index);
        for (uint32_t number = 0; number < lesson.step_count; number++) {
            const lesson_step step = lesson_step_get(&lesson, number);
            const step_words said = words_lesson_step(&lesson, number);
            assert_shows(desk, said.task);
            ck_assert(!table_offers(desk, action_of(ACTION_CONTINUE)));
            if (some_move(&step, false) != NF_NO_MOVE) {
                table_click_square(desk, some_move(&step, false));
                table_settle(desk);
                assert_shows(desk, said.wrong);
                table_press(desk, action_of(LESSON_TRY_AGAIN));
            }
            table_click_square(desk, some_move(&step, true));
            table_settle(desk);
            assert_shows(desk, said.right);
            ck_assert_int_eq(table_game(desk)->shown, step.reply == NF_NO_MOVE ? 1 : 2);
            table_press(desk, action_of(ACTION_CONTINUE));
        }
    }
    assert_on_top(desk, learn_screen);
    ck_assert_int_eq(progress_count_done(&desk->saved.progress, _i, EXERCISE_LESSON),
                     lesson_count(_i));
    ck_assert(record_is_blank(&desk->saved.variants[_i].record));
    table_close(desk);
}

static table *open_lesson(nf_game kind, uint32_t index)
{
    table *desk = table_open(1);
    desk->nodes = 5000;
    table_shortcut(desk, '1' + (int32_t)kind);
    table_go(desk, PLACE_LEARN);
    table_press(desk, action_with(ACTION_LESSON, (int32_t)index));
    return desk;
}

/* The second step of the first lesson asks for c2. */
static table *miss_the_block(void)
{
    table *desk = open_lesson(NF_CLASSIC, 0);
    table_click(desk, "c1");
    table_press(desk, action_of(ACTION_CONTINUE));
    table_click(desk, "c1");
    table_settle(desk);
    return desk;
}

TEST(a_wrong_answer_is_punished_on_the_board_and_a_click_clears_it)
{
    table *desk = miss_the_block();
    assert_moves(desk, "c1 c2");
    assert_shows(desk, "c1 loses at once.");
    table_click(desk, "b1");
    assert_moves(desk, "");
    assert_shows(desk, "White would finish the middle row.");
    table_close(desk);
}

TEST(the_right_answer_counts_while_a_wrong_one_is_still_on_the_board)
{
    table *desk = miss_the_block();
    table_click(desk, "c2");
    assert_moves(desk, "c2");
    ck_assert(table_offers(desk, action_of(ACTION_CONTINUE)));
    table_close(desk);
}

TEST(a_wrong_answer_that_hands_over_a_board_loses_it)
{
    table *desk = open_lesson(NF_ULTIMATE, 3);
    table_click(desk, "i6");
    table_settle(desk);
    const nf_position position = game_position(table_game(desk));
    ck_assert_int_eq(table_game(desk)->shown, 2);
    ck_assert_uint_eq(nf_position_boards(&position, NF_FIRST), 1u << 8);
    table_close(desk);
}

TEST(the_first_lesson_marks_only_the_square_to_play_and_answers_a_late_click)
{
    table *desk = open_lesson(NF_ULTIMATE, 0);
    ck_assert_int_eq(table_count_ink(desk, INK_BLUE_CHALK), 0);
    table_click(desk, "f4");
    table_settle(desk);
    table_click(desk, "b8");
    assert_shows(desk, "This step is done.");
    table_close(desk);
}

TEST(the_next_level_is_suggested_after_three_wins_in_a_row)
{
    table *desk = table_open(1);
    for (int round = 0; round < 3; round++) {
        ck_assert(table_shows(desk, "Try Medium") == (round == 1));
        table_shortcut(desk, 'n');
        table_play(desk, CLASSIC_WIN);
    }
    assert_shows(desk, "That makes 3 in a row against Easy.");
    table_press(desk, action_with(ACTION_CHOOSE_LEVEL, NF_MEDIUM));
    table_click(desk, "b2");
    ck_assert_int_eq(desk->request.level, NF_MEDIUM);
    table_close(desk);
}
