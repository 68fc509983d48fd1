/* What must stay in sight however large the text is. */
#include "app/table.h"

static bool is_in_sight(table *desk, const char *word)
{
    const frame *picture = table_frame(desk);
    for (const draw_command *one = picture->commands;
         one < picture->commands + picture->command_count; one++) {
        if (one->kind == DRAW_TEXT && strstr(one->text, word) != NULL) {
            return one->area.y >= one->clip.y && rect_bottom(one->area) <= rect_bottom(one->clip);
        }
    }
    return false;
}

TEST_EACH(the_cost_of_leaving_a_rated_game_is_seen_and_heard_at_every_text_size, TEXT_AT_200 + 1)
{
    table *desk = table_open(1);
    table_choose(desk, NF_ULTIMATE, OPPONENT_COMPUTER);
    table_press(desk, action_of(PLAY_DECLINE_LESSON));
    table_press(desk, (action){ACTION_SET, SWITCHED_ON, SETTING_RATED});
    table_play(desk, "e5 d5 a5 c5 i5 h6 e9 e7 e1 e3");
    desk->saved.settings[SETTING_TEXT_SIZE] = (uint8_t)_i;
    desk->saved.settings[SETTING_SPEECH] = SWITCHED_ON;
    table_restart(desk);
    table_settle(desk);
    table_shortcut(desk, 'n');
    ck_assert(is_in_sight(desk, "500"));
    assert_heard(desk, "from 800 to 500");
    ck_assert_uint_eq(table_player(desk)->rating.latest.points, 800);
    table_press(desk, action_of(DIALOG_CONFIRM));
    ck_assert_uint_eq(table_player(desk)->rating.latest.points, 500);
    table_close(desk);
}
