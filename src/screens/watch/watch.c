#include "screens/watch/watch.h"

#include "play/practice.h"
#include "play/turns.h"
#include "screens/game/panel.h"
#include "screens/game/status.h"
#include "screens/game/turn.h"
#include "ui/kit/names.h"

enum { RESULT_MS = 4000 };

typedef struct watch {
    engine_turn turn;
    bool one_step; /* though paused, it should play one move */
} watch;

static bool is_running(const watch *watched, const view *shown)
{
    return !shown->hidden && (!shown->player->watch_paused || watched->one_step);
}

static job wanted_job(const void *state, const view *shown)
{
    const watch *watched = state;
    return is_running(watched, shown) && !turns_can_redo(shown->player)
               ? turn_job(&watched->turn, shown->player)
               : NO_JOB;
}

static void answered(void *state, app *self, const job *done, const job_answer *answer)
{
    turn_hold(&((watch *)state)->turn, self, done, answer);
}

static instant due(const void *state, const view *shown)
{
    static const int32_t speeds[] = {
        [SPEED_SLOW] = 2000, [SPEED_NORMAL] = 1000, [SPEED_FAST] = 350};
    const watch *watched = state;
    const profile *player = shown->player;
    const bool over = game_is_over(profile_game(player));
    if (!is_running(watched, shown) ||
        !(over || turns_can_redo(player) || turn_is_ready(&watched->turn, player))) {
        return NEVER;
    }
    return watched->one_step
               ? shown->now
               : board_ready_at(&shown->marks,
                                over ? RESULT_MS : speeds[player->settings[SETTING_WATCH_SPEED]]);
}

static void advance(void *state, app *self)
{
    watch *watched = state;
    profile *player = app_player(self);
    watched->one_step = false;
    if (turns_can_redo(player)) {
        turns_redo(player);
        app_show_move(self);
        app_announce_move(self);
    } else if (game_is_over(profile_game(player))) {
        turns_start_anew(player, app_ids(self));
    } else {
        turn_land(&watched->turn, self);
    }
}

static bool allows(const void *state, const view *shown, action wanted)
{
    (void)state;
    if (wanted.kind == WATCH_TAKE_OVER) {
        return !game_is_over(profile_game(shown->player));
    }
    return wanted.kind == ACTION_REDO || turn_allows(shown->player, wanted);
}

static bool perform(void *state, app *self, action wanted)
{
    profile *player = app_player(self);
    ((watch *)state)->one_step = wanted.kind == ACTION_REDO;
    player->watch_paused |= wanted.kind == ACTION_UNDO || wanted.kind == ACTION_REDO;
    switch (wanted.kind) {
    case ACTION_PLAY:
        app_notice(self, words_whole(SAY_REFUSED_WATCHING));
        return true;
    case ACTION_REDO:
        return true;
    case WATCH_PAUSE:
        player->watch_paused = !player->watch_paused;
        return true;
    case WATCH_TAKE_OVER:
        practice_take_over(player, app_ids(self));
        app_perform(self, action_with(ACTION_CHOOSE_OPPONENT, OPPONENT_PRACTICE));
        return true;
    default:
        return turn_perform(self, wanted);
    }
}

static void draw_fields(canvas *surface, column *flow)
{
    const int32_t gap = canvas_size(surface, SIZE_GAP);
    column left = column_half(flow, gap, canvas_size(surface, NARROWEST_STEPPER));
    panel_level(surface, &left, name_of_colour(RED), LEVEL_OF_RED);
    column right = column_rest(flow, &left, gap);
    panel_level(surface, &right, name_of_colour(WHITE), LEVEL_OF_WHITE);
    flow->y = right.y;
    panel_setting(surface, flow, SETTING_WATCH_SPEED);
}

static void draw_actions(canvas *surface, column *flow)
{
    const profile *player = surface->view->player;
    const button steps[] = {
        {SAY_BACK, action_of(ACTION_UNDO), false},
        {player->watch_paused ? SAY_RESUME : SAY_PAUSE, action_of(WATCH_PAUSE), false},
        {SAY_FORWARD, action_of(ACTION_REDO), false},
    };
    const button exits[] = {
        {SAY_NEW_GAME, action_of(ACTION_NEW_GAME), game_is_over(profile_game(player))},
        panel_or_review(player, SAY_TAKE_OVER, WATCH_TAKE_OVER)};
    widget_buttons(surface, flow, steps, COUNT_OF(steps));
    widget_buttons(surface, flow, exits, COUNT_OF(exits));
}

static void draw(const void *state, canvas *surface, rect area)
{
    (void)state;
    panel_draw(surface, area, &(panel_parts){.fields = draw_fields, .actions = draw_actions});
}

static const key_binding keys[] = {
    KEYS_THAT_STEP,
    {'n', CONTROL, .action.kind = ACTION_NEW_GAME},
    {'r', CONTROL, .action.kind = ACTION_REVIEW},
    {KEY_LEFT, PLAIN, .action.kind = ACTION_UNDO},
    {KEY_RIGHT, PLAIN, .action.kind = ACTION_REDO},
    {KEY_ENTER, PLAIN, .action.kind = WATCH_PAUSE},
    {0},
};

const screen watch_screen = {
    .state_size = sizeof(watch),
    .plays_by_itself = true,
    .keys = keys,
    .draw = draw,
    .board = turn_board,
    .summary = status_summary,
    .allows = allows,
    .perform = perform,
    .wanted_job = wanted_job,
    .answered = answered,
    .due = due,
    .advance = advance,
};
