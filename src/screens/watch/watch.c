#include "screens/watch/watch.h"

#include "play/profile/practice.h"
#include "play/profile/turns.h"
#include "screens/game/status.h"
#include "screens/game/turn.h"
#include "screens/menu/menu.h"
#include "screens/opponents/opponents.h"
#include "screens/watch/commentary.h"
#include "ui/kit/names.h"
#include "ui/panel/stage.h"

enum { RESULT_MS = 4000 };

typedef struct watch {
    engine_turn turn;
    commentary told;
    bool look_failed; /* so none is asked for until a move has been answered */
    bool one_step;    /* though paused, it should play one move */
} watch;

static bool is_running(const watch *watched, const view *shown)
{
    return !shown->hidden && (!shown->player->watch_paused || watched->one_step);
}

static job wanted_job(const void *state, const view *shown)
{
    const watch *watched = state;
    const job move = is_running(watched, shown) && !turns_can_redo(shown->player)
                         ? turn_job(&watched->turn, shown->player)
                         : NO_JOB;
    return move.kind != JOB_NONE || shown->hidden || watched->look_failed
               ? move
               : commentary_job(&watched->told, profile_game(shown->player));
}

static void answered(void *state, app *self, const job *done, const job_answer *answer)
{
    watch *watched = state;
    if (done->kind == JOB_MOVE) {
        turn_hold(&watched->turn, self, done, answer);
    }
    watched->look_failed = answer->status != NF_OK;
    if (answer->status == NF_OK) {
        commentary_take(&watched->told, profile_game(app_player(self)), done, answer);
    }
}

static void entered(void *state, app *self)
{
    (void)state;
    profile_set_opponent(app_player(self), OPPONENT_WATCH);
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

static void open_menu(app *self)
{
    const button items[] = {
        {words(SAY_NEW_GAME), action_of(ACTION_NEW_GAME), .icon = ICON_NEW},
        {words(SAY_REVIEW), action_of(ACTION_REVIEW), .icon = ICON_REVIEW},
        MENU_COPY_AND_PASTE,
        {words(SAY_FULL_SCREEN), action_of(ACTION_FULL_SCREEN), .icon = ICON_WATCH},
    };
    menu_open(self, items, COUNT_OF(items));
}

static bool perform(void *state, app *self, action wanted)
{
    profile *player = app_player(self);
    ((watch *)state)->one_step = wanted.kind == ACTION_REDO;
    player->watch_paused |= wanted.kind == ACTION_UNDO || wanted.kind == ACTION_REDO;
    switch (wanted.kind) {
    case ACTION_PLAY:
        app_refuse(self, words_whole(SAY_REFUSED_WATCHING));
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
    case WATCH_LEVEL:
        opponents_open(self, (colour)wanted.value);
        return true;
    case ACTION_MORE:
        open_menu(self);
        return true;
    default:
        return turn_perform(self, wanted);
    }
}

static board_scene board(const void *state, const view *shown)
{
    (void)state;
    return scene_of_profile(shown->player);
}

static sentence title_of(const watch *watched, const profile *player)
{
    const game *current = profile_game(player);
    if (game_is_over(current)) {
        return words_plain(name_of_result(current->starter, game_result(current)));
    }
    return player->watch_paused && !watched->one_step
               ? words_whole(SAY_PAUSED)
               : WORDS(SAY_IT_THINKS, name_of_colour(profile_seat_to_move(player).colour));
}

static sentence summary_of(const void *state, const view *shown)
{
    const profile *player = shown->player;
    const phrase_id next = player->watch_paused ? SAY_RESUME_FOR_NEXT : SAY_NEXT_GAME_SOON;
    return status_summary(player, title_of(state, player),
                          game_is_over(profile_game(player)) ? words_whole(next)
                                                             : status_of_mover(player));
}

static void draw(const void *state, canvas *surface, rect area)
{
    const watch *watched = state;
    const profile *player = surface->view->player;
    const board_scene scene = scene_of_profile(player);
    /* Take over stands where Play has Redo, so that a second click does no harm. */
    const button tools[] = {
        {words(player->watch_paused ? SAY_RESUME : SAY_PAUSE), action_of(WATCH_PAUSE),
         .icon = player->watch_paused ? ICON_RESUME : ICON_PAUSE},
        {words(SAY_TAKE_OVER), action_of(WATCH_TAKE_OVER), .icon = ICON_PLAY},
        {words(SAY_BACK), action_of(ACTION_UNDO), .icon = ICON_PREVIOUS},
        {words(SAY_STEP), action_of(ACTION_REDO), .icon = ICON_NEXT},
        MORE_TOOL,
    };
    const sentence title = title_of(watched, player);
    stage set = stage_begin(surface, area, &scene,
                            (stage_foot){.tools = tools, .tool_count = COUNT_OF(tools)});
    widget_game_choice(surface, &set.first);
    column_skip(surface, &set.first, SIZE_GAP);
    text_title(surface, column_take(&set.first, canvas_margin_size(surface, 50)), title.text);
    column_skip(surface, &set.first, 6);
    status_draw_players(surface, &set.first, WATCH_LEVEL);

    column *flow = stage_second_column(surface, &set);
    canvas ruler = canvas_measuring(surface);
    column speeds = {flow->x, 0, flow->width};
    widget_setting(&ruler, &speeds, SETTING_WATCH_SPEED);
    commentary_draw_graph(surface, flow, &watched->told);
    stage_notice(surface, flow);
    commentary_draw(surface, flow, set.bottom - speeds.y - canvas_size(surface, SIZE_GAP),
                    &watched->told);
    flow->y = larger(flow->y, set.bottom - speeds.y);
    widget_setting(surface, flow, SETTING_WATCH_SPEED);
    stage_end(surface, &set);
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
    .board = board,
    .summary = summary_of,
    .allows = allows,
    .perform = perform,
    .wanted_job = wanted_job,
    .answered = answered,
    .due = due,
    .advance = advance,
    .entered = entered,
};
