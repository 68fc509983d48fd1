#include "app/tour_coach.h"

#include "app/games.h"
#include "app/solving.h"
#include "coach/lesson.h"

/* All moves: half graded, whole, at a mistake, and in its branch. */
void review(table *desk, int variant)
{
    table_paste(desk, WHOLE_ULTIMATE);
    table_shortcut(desk, 'r');
    table_press(desk, action_of(REVIEW_ALL_MOVES));
    desk->nodes = 3000;
    for (int step = 0; desk->asked && (variant > 0 || step < 20); step++) {
        table_answer(desk);
    }
    if (variant > 1) {
        table_key(desk, KEY_UP);
    }
    if (variant > 2) {
        table_press(desk, action_of(variant == 3 ? REVIEW_SHOW_BETTER : REVIEW_SHOW_WHY));
        table_settle(desk);
    }
}

/* While the coach works, with moments, with none, and between two people. */
void review_opening(table *desk, int variant)
{
    table_choose(desk, variant != 2, variant == 3 ? OPPONENT_FRIEND : OPPONENT_COMPUTER);
    table_play(desk, variant == 2   ? CLASSIC_WIN
                     : variant == 3 ? WHOLE_ULTIMATE
                                    : MIDDLE_GAME " g7");
    table_shortcut(desk, 'r');
    desk->nodes = 3000;
    if (variant > 0) {
        table_settle(desk);
    }
}

/* A moment: its first step, its last, the try, a miss, a find, the answer, and the walk's end. */
void guided_review(table *desk, int variant)
{
    table_choose(desk, NF_ULTIMATE, OPPONENT_COMPUTER);
    table_play(desk, A_BOARD_GIVEN);
    table_shortcut(desk, 'r');
    desk->nodes = 3000;
    table_settle(desk);
    table_press(desk, action_with(REVIEW_MOMENT, 0));
    if (variant == 1) {
        table_key(desk, KEY_RIGHT);
    } else if (variant > 1) {
        table_press(desk, action_of(variant < 5 ? REVIEW_TRY : REVIEW_REVEAL));
    }
    if (variant == 3 || variant == 4) {
        table_click(desk, variant == 3 ? "b2" : "a1");
        table_settle(desk);
    }
    while (variant == 6 && !table_offers(desk, action_of(REVIEW_NEXT_GAME))) {
        table_shortcut(desk, 'h');
        table_key(desk, KEY_ENTER);
    }
}

/* A win in three with its crosses, and a long one that is played out. */
void forced_win(table *desk, int variant)
{
    table_paste(desk, variant == 0 ? A_WIN_IN_THREE : MIDDLE_GAME " g7");
    table_shortcut(desk, 'r');
    table_press(desk, action_of(REVIEW_ALL_MOVES));
    desk->nodes = variant == 0 ? 3000 : 30000;
    while (!table_offers(desk, action_of(REVIEW_SHOW_WHY))) {
        table_answer(desk);
    }
    table_press(desk, action_of(REVIEW_SHOW_WHY));
    table_key(desk, KEY_RIGHT);
    if (variant == 2) {
        table_press(desk, action_of(REVIEW_PLAY_OUT));
        table_click(desk, "g7");
        table_settle(desk);
    }
}

/* The picture of the first moves. */
void opening_lesson(table *desk, int variant)
{
    (void)variant;
    table_shortcut(desk, '2');
    table_shortcut(desk, 'l');
    table_press(desk, action_with(ACTION_LESSON, 4));
    desk->nodes = 20000;
    table_settle(desk);
}

void guard(table *desk, int variant)
{
    table_choose(desk, variant, OPPONENT_COMPUTER);
    table_play(desk, variant == NF_CLASSIC ? "a1 b2 c3 b1" : ON_A_KNIFE_EDGE);
    table_set(desk, SETTING_GUARD, SWITCHED_ON);
    desk->nodes = 10000;
    table_click(desk, variant == NF_CLASSIC ? "a2" : "e1");
    table_settle(desk);
    ck_assert(table_offers(desk, action_of(PLAY_TAKE_BACK)));
}

void wrong_answer(table *desk, int variant)
{
    table_shortcut(desk, '1' + variant);
    table_shortcut(desk, 'l');
    table_press(desk, action_with(ACTION_LESSON, variant == NF_CLASSIC ? 2 : 8));
    desk->nodes = 3000;
    table_click(desk, variant == NF_CLASSIC ? "c1" : "g8");
    table_settle(desk);
}

void analysis(table *desk, int variant)
{
    static const char *const games[] = {"a1 b1", CENTRE_WON, "9/9/9/3o5/4x4/9/9/9/9 x 1",
                                        CENTRE_WON, "a1 b1"};
    table_shortcut(desk, 'r');
    table_paste(desk, games[variant]);
    desk->nodes = 20000;
    table_settle(desk);
    if (variant > 2) {
        table_more(desk, action_of(REVIEW_SET_UP));
    }
    if (variant == 4) {
        table_click(desk, "c3");
        table_click(desk, "c2");
    }
}
