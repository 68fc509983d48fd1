/* Lessons, puzzles, and what the game suggests. */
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
    table_press(desk, action_with(LEARN_LESSON, 0));
    for (uint32_t index = 0; index < lesson_count(_i); index++) {
        const coach_lesson lesson = lesson_get(_i, index);
        for (uint32_t number = 0; number < lesson.step_count; number++) {
            const lesson_step step = lesson_step_get(&lesson, number);
            const step_words said = words_lesson_step(&lesson, number);
            assert_shows(desk, said.task);
            ck_assert(!table_offers(desk, action_of(ACTION_CONTINUE)));
            if (some_move(&step, false) != NF_NO_MOVE) {
                table_click_square(desk, some_move(&step, false));
                assert_shows(desk, said.wrong);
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
    ck_assert(record_is_blank(&desk->saved.shelves[_i].record));
    table_close(desk);
}

TEST(the_first_lesson_is_offered_once_and_blocks_nothing)
{
    table *desk = table_open(1);
    ck_assert(!table_shows(desk, "New to Ultimate?"));
    table_shortcut(desk, '2');
    table_play(desk, "e5 d4");
    table_press(desk, action_of(PLAY_FIRST_LESSON));
    assert_shows(desk, "Lesson 1");
    table_key(desk, KEY_ESCAPE);
    assert_moves(desk, "e5 d4");
    table_restart(desk);
    ck_assert(!table_shows(desk, "New to Ultimate?"));
    table_close(desk);
}

TEST(the_next_level_is_suggested_after_three_wins_in_a_row)
{
    table *desk = table_open(1);
    for (int round = 0; round < 3; round++) {
        ck_assert(!table_shows(desk, "Try Medium"));
        table_shortcut(desk, 'n');
        table_play(desk, CLASSIC_WIN);
    }
    assert_shows(desk, "That makes 3 in a row against Easy.");
    table_press(desk, action_with(PLAY_NEXT_LEVEL, NF_MEDIUM));
    table_click(desk, "b2");
    ck_assert_int_eq(desk->request.level, NF_MEDIUM);
    table_close(desk);
}

static coach_puzzle open_daily_puzzle(table *desk)
{
    desk->nodes = PROOF_NODES;
    table_go(desk, PLACE_PUZZLES);
    table_press(desk, (action){PUZZLES_OPEN, 0, FROM_TODAY});
    coach_puzzle posed;
    const nf_game kind = table_player(desk)->kind;
    puzzle_get(kind, puzzle_of_day(kind, desk->today), &posed);
    return posed;
}

TEST_EACH(daily_puzzles_refuse_a_wrong_move_are_played_out_and_make_a_streak, GAME_COUNT)
{
    table *desk = table_open(1);
    table_shortcut(desk, '1' + _i);
    for (int day = 0; day < 3; day++, desk->today++) {
        const coach_puzzle posed = open_daily_puzzle(desk);
        nf_move moves[NF_MAX_MOVES];
        nf_position_moves(&posed.position, moves);
        table_click_square(desk, moves[moves[0] == posed.solution]);
        table_settle(desk);
        assert_shows(desk, "Not that one.");
        table_key(desk, KEY_ENTER);
        for (int turn = 0; turn < posed.moves && !table_shows(desk, "Solved!"); turn++) {
            table_shortcut(desk, 'h');
            table_settle(desk);
            table_click_square(desk, table_view(desk)->marks.hint.move);
            table_settle(desk);
        }
        assert_shows(desk, "Solved!");
    }
    table_restart(desk);
    table_go(desk, PLACE_PUZZLES);
    assert_shows(desk, "Solved on 3 days in a row.");
    ck_assert_int_eq(progress_count_done(&desk->saved.progress, _i, EXERCISE_PUZZLE), 3);
    ck_assert(record_is_blank(&desk->saved.shelves[_i].record));
    table_close(desk);
}

TEST(progress_travels_in_the_code_and_the_preview_names_it)
{
    table *desk = table_open(1);
    profile elsewhere = desk->saved;
    progress_mark_done(&elsewhere.progress, NF_CLASSIC, EXERCISE_PUZZLE, 0);
    progress_solve_daily(&elsewhere.progress, desk->today);
    transfer_code code;
    code_write(&elsewhere, &code);
    table_paste(desk, code.text);
    assert_shows(desk, "This code adds 1 solved puzzle, 1 daily puzzle.");
    table_press(desk, action_of(DIALOG_CONFIRM));
    table_go(desk, PLACE_PUZZLES);
    ck_assert(table_offers(desk, (action){PUZZLES_OPEN, 1, FROM_COLLECTION}));
    table_close(desk);
}

TEST(a_puzzle_that_cannot_be_judged_says_why_and_can_be_tried_again)
{
    table *desk = table_open(1);
    const coach_puzzle posed = open_daily_puzzle(desk);
    table_click_square(desk, posed.solution);
    table_fail(desk, NF_NO_MEMORY);
    ck_assert(!desk->asked && !table_shows(desk, "Thinking"));
    assert_shows(desk, "memory");
    table_press(desk, action_of(PUZZLE_TRY_AGAIN));
    table_click_square(desk, posed.solution);
    ck_assert(desk->asked && desk->request.kind == JOB_ATTEMPT);
    table_close(desk);
}
