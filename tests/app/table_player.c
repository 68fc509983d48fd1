/* What a player does at the table, and sees there. */
#include "app/table.h"

#include "store/save/save.h"
#include "ui/kit/names.h"

#include <stdlib.h>

enum { PAUSE_MS = 600 };

nf_move table_square(const table *desk, const char *name)
{
    nf_move move = NF_NO_MOVE;
    const char first[] = {name[0], name[1], '\0'};
    ck_assert_int_eq(nf_move_read(game_kind(table_game(desk)), first, &move), NF_OK);
    return move;
}

point table_centre_of(table *desk, nf_move square)
{
    const frame *picture = table_frame(desk);
    ck_assert(picture->has_board);
    return rect_centre(board_layout_square(&picture->board, square));
}

void table_point(table *desk, event_kind kind, point spot, bool by_finger)
{
    table_send(desk, (event){.kind = kind, .pointer = {spot, by_finger}});
}

void table_click_at(table *desk, point spot, bool by_finger)
{
    table_point(desk, EVENT_POINTER_DOWN, spot, by_finger);
    table_point(desk, EVENT_POINTER_UP, spot, by_finger);
}

void table_click_square(table *desk, nf_move square)
{
    desk->now += PAUSE_MS;
    table_click_at(desk, table_centre_of(desk, square), false);
}

void table_click(table *desk, const char *square)
{
    table_click_square(desk, table_square(desk, square));
}

void table_press(table *desk, action wanted)
{
    desk->now += PAUSE_MS;
    if (app_get_wishes(desk->app).hidden_pointer) { /* a hand on its way brings the controls back */
        table_point(desk, EVENT_POINTER_MOVE, (point){0, 0}, false);
    }
    for (int turn = 0; turn < 400; turn++) {
        const control *item = frame_control_for(table_frame(desk), wanted);
        ck_assert_msg(item != NULL, "no control for action %d, %d", wanted.kind, wanted.value);
        if (!rect_is_empty(item->visible)) {
            table_click_at(desk, rect_centre(item->visible), false);
            return;
        }
        table_point(desk, EVENT_POINTER_MOVE, (point){0, 0}, false);
        /* In a tall window the panel lies under the board, so what is above it is low down too. */
        const bool is_below = item->area.y > desk->height / 2 && turn < 200;
        table_send(desk, (event){.kind = EVENT_WHEEL, .wheel = is_below ? 1.0f : -1.0f});
    }
    ck_abort_msg("action %d cannot be scrolled into sight", wanted.kind);
}

void table_play(table *desk, const char *moves)
{
    for (size_t index = 0; index < strlen(moves); index += 3) {
        const uint8_t before = table_game(desk)->shown;
        while (desk->asked && desk->request.kind == JOB_ANALYSIS) {
            table_answer(desk);
        }
        if (desk->asked && desk->request.kind == JOB_MOVE) {
            table_reply(desk, moves + index);
            for (int step = 0; step < 400 && table_game(desk)->shown == before; step++) {
                /* A watched move waits for the verdict on the last, and for its caption. */
                if (desk->asked && desk->request.kind == JOB_JUDGE &&
                    app_top(desk->app) == &watch_screen) {
                    table_answer(desk);
                }
                table_wait(desk, 50);
            }
        } else {
            table_click(desk, moves + index);
        }
        ck_assert_msg(table_game(desk)->shown == before + 1, "not played: %s", moves + index);
    }
}

void table_key(table *desk, int32_t code)
{
    table_send(desk, (event){.kind = EVENT_KEY, .key = {.code = code}});
}

void table_shortcut(table *desk, int32_t code)
{
    table_send(desk, (event){.kind = EVENT_KEY, .key = {.code = code, .control = true}});
}

void table_paste(table *desk, const char *text)
{
    table_send(
        desk, (event){.kind = EVENT_INCOMING, .incoming = {.bytes = text, .length = strlen(text)}});
}

char *table_code(table *desk, const profile *player)
{
    char *text;
    ck_assert_int_eq(code_write(player, &text).status, STORE_OK);
    ck_assert_int_lt(snprintf(desk->code, sizeof desk->code, "%s", text), sizeof desk->code);
    free(text);
    return desk->code;
}

void table_go(table *desk, place wanted)
{
    table_press(desk, action_with(ACTION_OPEN, wanted));
}

void table_more(table *desk, action wanted)
{
    table_press(desk, action_of(ACTION_MORE));
    table_press(desk, wanted);
}

static void open_the_sheet(table *desk)
{
    const action by_white = action_with(PLAY_OPPONENT, WHITE);
    table_press(desk, table_offers(desk, by_white) ? by_white : action_with(PLAY_OPPONENT, RED));
}

void table_choose(table *desk, nf_game kind, opponent against)
{
    table_press(desk, action_with(ACTION_CHOOSE_GAME, kind));
    table_go(desk, against == OPPONENT_WATCH ? PLACE_WATCH : PLACE_PLAY);
    if (table_player(desk)->opponent != against) {
        open_the_sheet(desk);
        table_press(desk,
                    action_of(against == OPPONENT_FRIEND ? OPPONENTS_FRIEND : OPPONENTS_COMPUTER));
        table_press(desk, action_with(ACTION_BACK, 1));
    }
    ck_assert_int_eq(table_player(desk)->opponent, against);
}

void table_set_level(table *desk, level_role role, nf_level level)
{
    if (role == LEVEL_OF_RED || role == LEVEL_OF_WHITE) {
        table_press(desk, action_with(WATCH_LEVEL, role == LEVEL_OF_RED ? RED : WHITE));
    } else {
        open_the_sheet(desk);
    }
    table_press(desk, action_with(OPPONENTS_LEVEL, level));
    ck_assert_int_eq(profile_variant(table_player(desk))->levels[role], level);
}

void table_set(table *desk, setting_id setting, uint8_t value)
{
    const action change = setting_is_a_switch(setting) ? (action){ACTION_SWITCH, 0, setting}
                                                       : (action){ACTION_SET, value, setting};
    const bool on_panel = frame_control_for(table_frame(desk), change) != NULL;
    if (!on_panel) {
        section_of_setting(setting) == SAY_NOTHING ? open_the_sheet(desk)
                                                   : table_shortcut(desk, ',');
    }
    table_press(desk, change);
    ck_assert_int_eq(table_player(desk)->settings[setting], value);
    if (!on_panel) {
        table_key(desk, KEY_ESCAPE);
    }
}

const char *table_moves(const table *desk)
{
    static char text[3 * NF_MAX_MOVES + 1];
    const game *current = table_game(desk);
    size_t used = 0;
    text[0] = '\0';
    for (size_t index = 0; index < current->shown; index++) {
        const nf_move_name name = nf_move_write(current->moves[index]);
        used += snprintf(text + used, sizeof text - used, "%s%s", index ? " " : "", name.text);
    }
    return text;
}

bool table_shows(table *desk, const char *text)
{
    static char all[TEXT_STORE_SIZE];
    const frame *picture = table_frame(desk);
    size_t used = 0;
    all[0] = '\0';
    for (size_t index = 0; index < picture->command_count; index++) {
        const draw_command *word = &picture->commands[index];
        if (word->kind == DRAW_TEXT) {
            /* Words in another ink are a run of their own, in the same line. */
            const bool runs_on = index > 0 && word[-1].kind == DRAW_TEXT &&
                                 word[-1].baseline == word->baseline &&
                                 abs(rect_right(word[-1].area) - word->area.x) <= 2;
            used += snprintf(all + used, sizeof all - used, "%s%s", runs_on ? "" : " ", word->text);
        }
    }
    return strstr(all, text) != NULL;
}

bool table_offers(table *desk, action wanted)
{
    const control *item = frame_control_for(table_frame(desk), wanted);
    return item != NULL && item->enabled;
}

size_t table_count_sprites(table *desk, sprite_kind kind)
{
    const frame *picture = table_frame(desk);
    size_t count = 0;
    for (size_t index = 0; index < picture->command_count; index++) {
        const draw_command *command = &picture->commands[index];
        count += command->kind == DRAW_SPRITE && command->sprite.kind == kind;
    }
    return count;
}

size_t table_count_frames(table *desk)
{
    return table_count_sprites(desk, SPRITE_CHALK_STROKE) / 4;
}

bool table_still_has(const table *desk, const profile *before)
{
    profile now = *table_player(desk);
    now.progress = before->progress;
    for (size_t kind = 0; kind < GAME_COUNT; kind++) { /* what a review does leave behind */
        now.variants[kind].recent = before->variants[kind].recent;
    }
    char *texts[] = {save_write(before), save_write(&now)};
    const bool same = strcmp(texts[0], texts[1]) == 0;
    free(texts[0]);
    free(texts[1]);
    return same;
}

size_t table_count_ink(table *desk, ink shade)
{
    const frame *picture = table_frame(desk);
    size_t count = 0;
    for (size_t index = 0; index < picture->command_count; index++) {
        count += memcmp(&picture->commands[index].ink, &shade, sizeof shade) == 0;
    }
    return count;
}
