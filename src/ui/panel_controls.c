/* The parts of the panel that are pressed. */
#include "ui/panel.h"

#include "play/practice.h"
#include "ui/names.h"
#include "ui/widgets.h"

/* Takes a row for fields, with a caption above each unless the window is too small for them. */
static rect field_row(canvas *surface, column *flow, const char *caption, const char *second)
{
    if (!surface->compact) {
        const text_style style = text_styled(surface, FACE_REGULAR, TEXT_CAPTION, INK_MUTED);
        const rect line = column_take(flow, canvas_size(surface, 20));
        const int32_t gap = canvas_size(surface, SIZE_GAP);
        text_line(surface, rect_part(line, 0, 2, gap), style, caption);
        text_line(surface, rect_part(line, 1, 2, gap), style, second);
        flow->y += canvas_size(surface, 3);
    }
    const rect row = column_take(flow, canvas_size(surface, SIZE_FIELD));
    flow->y += canvas_size(surface, surface->compact ? SIZE_GAP : 13);
    return row;
}

static rect half(const canvas *surface, rect row, int32_t index)
{
    return rect_part(row, index, 2, canvas_size(surface, SIZE_GAP));
}

static void level_stepper(canvas *surface, rect area, level_role role)
{
    const nf_level level = profile_shelf(surface->view->player)->levels[role];
    widget_stepper(surface, area, name_of_level(level),
                   (action){.kind = ACTION_STEP_LEVEL, .subject = (int32_t)role});
}

static void setting_row(canvas *surface, column *flow, setting_id setting)
{
    widget_setting(surface, field_row(surface, flow, name_of_setting(setting), ""), setting);
}

static void practice_choices(canvas *surface, column *flow)
{
    static const phrase_id sides[] = {SAY_NOBODY, SAY_RED, SAY_WHITE};
    static const phrase_id uncaptioned[] = {SAY_NO_COMPUTER, SAY_PLAYS_RED, SAY_PLAYS_WHITE};
    const rect row = field_row(surface, flow, words(SAY_COMPUTER_PLAYS), words(SAY_LEVEL));
    const int32_t choice = view_computer_choice(surface->view);
    widget_stepper(surface, half(surface, row, 0),
                   words(surface->compact ? uncaptioned[choice] : sides[choice]),
                   action_of(ACTION_STEP_COMPUTER_SIDE));
    level_stepper(surface, half(surface, row, 1), LEVEL_OF_PRACTICE);
}

void panel_choices(canvas *surface, column *flow)
{
    const profile *player = surface->view->player;
    const option games[GAME_COUNT] = {
        {name_of_game(NF_CLASSIC), action_with(ACTION_CHOOSE_GAME, NF_CLASSIC)},
        {name_of_game(NF_ULTIMATE), action_with(ACTION_CHOOSE_GAME, NF_ULTIMATE)},
    };
    widget_choice(surface, field_row(surface, flow, words(SAY_GAME), ""), games, GAME_COUNT,
                  player->kind);

    option opponents[OPPONENT_COUNT];
    for (opponent one = OPPONENT_COMPUTER; one < OPPONENT_COUNT; one++) {
        opponents[one] =
            (option){name_of_opponent(one), action_with(ACTION_CHOOSE_OPPONENT, (int32_t)one)};
    }
    const bool practising = player->opponent == OPPONENT_PRACTICE || practice_has_game(player);
    widget_choice(surface, field_row(surface, flow, words(SAY_OPPONENT), ""), opponents,
                  practising ? OPPONENT_COUNT : OPPONENT_PRACTICE, player->opponent);

    if (player->opponent == OPPONENT_COMPUTER) {
        level_stepper(surface, field_row(surface, flow, words(SAY_LEVEL), ""), LEVEL_OF_COMPUTER);
    } else if (player->opponent == OPPONENT_FRIEND) {
        setting_row(surface, flow, SETTING_FRIEND_STARTER);
    } else if (player->opponent == OPPONENT_WATCH) {
        const rect row = field_row(surface, flow, name_of_colour(RED), name_of_colour(WHITE));
        level_stepper(surface, half(surface, row, 0), LEVEL_OF_RED);
        level_stepper(surface, half(surface, row, 1), LEVEL_OF_WHITE);
        setting_row(surface, flow, SETTING_WATCH_SPEED);
    } else {
        practice_choices(surface, flow);
    }
    flow->y += canvas_size(surface, surface->compact ? 4 : 12);
}

static void watch_actions(canvas *surface, column *flow, button new_game)
{
    const bool paused = surface->view->player->watch_paused;
    const button steps[] = {
        {SAY_BACK, action_of(ACTION_UNDO), false},
        {paused ? SAY_RESUME : SAY_PAUSE, action_of(ACTION_PAUSE), false},
        {SAY_FORWARD, action_of(ACTION_REDO), false},
    };
    const button exits[] = {new_game, {SAY_TAKE_OVER, action_of(ACTION_TAKE_OVER), false}};
    widget_buttons(surface, flow, steps, COUNT_OF(steps));
    widget_buttons(surface, flow, exits, COUNT_OF(exits));
}

void panel_actions(canvas *surface, column *flow)
{
    const profile *player = surface->view->player;
    const button new_game = {SAY_NEW_GAME, action_of(ACTION_NEW_GAME),
                             game_is_over(profile_game(player))};
    if (player->opponent == OPPONENT_WATCH) {
        watch_actions(surface, flow, new_game);
        return;
    }
    const button moves[] = {
        {SAY_HINT, action_of(ACTION_HINT), false},
        {SAY_UNDO, action_of(ACTION_UNDO), false},
        {SAY_REDO, action_of(ACTION_REDO), false},
    };
    const button games[] = {new_game,
                            {SAY_EARLIER_GAME, action_of(ACTION_EARLIER_PRACTICE), false}};
    const button leave = {SAY_BACK_TO_MY_GAME, action_of(ACTION_LEAVE_PRACTICE), false};
    const bool practising = player->opponent == OPPONENT_PRACTICE;
    widget_buttons(surface, flow, moves, COUNT_OF(moves));
    widget_buttons(surface, flow, games, practising ? 2 : 1);
    if (practising) {
        widget_buttons(surface, flow, &leave, 1);
    }
}

void panel_footer(canvas *surface, column *flow, int32_t bottom)
{
    const button screens[] = {
        {SAY_RECORD, action_with(ACTION_OPEN, SCREEN_RECORD), false},
        {SAY_SETTINGS, action_with(ACTION_OPEN, SCREEN_SETTINGS), false},
        {SAY_HELP, action_with(ACTION_OPEN, SCREEN_HELP), false},
    };
    flow->y = larger(flow->y, bottom - canvas_size(surface, SIZE_BUTTON));
    widget_buttons(surface, flow, screens, COUNT_OF(screens));
    flow->y -= canvas_size(surface, SIZE_GAP);
}
