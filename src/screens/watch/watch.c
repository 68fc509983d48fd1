#include "screens/watch/watch.h"

#include "screens/game/status.h"
#include "screens/menu/menu.h"
#include "screens/opponents/opponents.h"
#include "screens/review/review.h"
#include "screens/watch/commentary.h"
#include "ui/kit/names.h"
#include "ui/panel/stage.h"

typedef struct watch {
    commentary remarks;
    bool has_failed; /* the commentary, which then rests until the next move has been answered */
} watch;

static job wanted_job(const void *state, const view *shown)
{
    const watch *watched = state;
    return session_is_thinking(shown->session) || shown->hidden || watched->has_failed
               ? NO_JOB
               : commentary_job(&watched->remarks, profile_game(shown->player));
}

static void answered(void *state, app *self, const job *done, const job_answer *answer)
{
    watch *watched = state;
    watched->has_failed = answer->status != NF_OK;
    if (answer->status == NF_OK) {
        commentary_take(&watched->remarks, profile_game(app_player(self)), done, answer);
    }
}

static void entered(void *state, app *self)
{
    (void)state;
    session_choose_opponent(app_session(self), OPPONENT_WATCH);
}

static bool shows_game(const void *state, const view *shown)
{
    (void)state, (void)shown;
    return true;
}

static bool allows(const void *state, const view *shown, action wanted)
{
    (void)state;
    switch (wanted.kind) {
    case WATCH_TAKE_OVER:
        return !game_is_over(profile_game(shown->player));
    case ACTION_UNDO:
        return session_can_undo(shown->session);
    case ACTION_NEW_GAME:
        return session_can_start_anew(shown->session);
    default:
        return true;
    }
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
    session *playing = app_session(self);
    (void)state;
    switch (wanted.kind) {
    case ACTION_PLAY:
        app_refuse(self, words_whole(SAY_REFUSED_WATCHING));
        return true;
    case ACTION_UNDO:
        session_pause(playing);
        session_undo(playing);
        return true;
    case ACTION_REDO:
        session_step(playing);
        return true;
    case ACTION_NEW_GAME:
        session_start_anew(playing);
        return true;
    case ACTION_REVIEW:
        review_open_game(self, profile_game(app_player(self)), OPPONENT_WATCH);
        return true;
    case WATCH_PAUSE:
        (app_player(self)->watch_paused ? session_resume : session_pause)(playing);
        return true;
    case WATCH_TAKE_OVER:
        session_take_over(playing);
        app_perform(self, action_with(ACTION_CHOOSE_OPPONENT, OPPONENT_PRACTICE));
        return true;
    case WATCH_LEVEL:
        opponents_open(self, (colour)wanted.value);
        return true;
    case ACTION_MORE:
        open_menu(self);
        return true;
    default:
        return false;
    }
}

static board_scene board(const void *state, const view *shown)
{
    return commentary_scene(&((const watch *)state)->remarks, shown->player);
}

static sentence title_of(const view *shown)
{
    const game *current = profile_game(shown->player);
    if (game_is_over(current)) {
        return words_plain(name_of_result(current));
    }
    return session_is_paused(shown->session)
               ? words_whole(SAY_PAUSED)
               : WORDS(SAY_IT_THINKS, name_of_colour(game_seat_to_move(current).colour));
}

static sentence summary_of(const void *state, const view *shown)
{
    const profile *player = shown->player;
    const phrase_id next = player->watch_paused ? SAY_RESUME_FOR_NEXT : SAY_NEXT_GAME_SOON;
    (void)state;
    return status_summary(player, title_of(shown),
                          game_is_over(profile_game(player)) ? words_whole(next)
                                                             : status_of_mover(player));
}

static void draw(const void *state, canvas *surface, rect area)
{
    const watch *watched = state;
    const profile *player = surface->view->player;
    const board_scene scene = board(state, surface->view);
    /* Take over stands where Play has Redo, so that a second click does no harm. */
    const button tools[] = {
        {words(player->watch_paused ? SAY_RESUME : SAY_PAUSE), action_of(WATCH_PAUSE),
         .icon = player->watch_paused ? ICON_RESUME : ICON_PAUSE},
        {words(SAY_TAKE_OVER), action_of(WATCH_TAKE_OVER), .icon = ICON_PLAY},
        {words(SAY_BACK), action_of(ACTION_UNDO), .icon = ICON_PREVIOUS},
        {words(SAY_STEP), action_of(ACTION_REDO), .icon = ICON_NEXT},
        MORE_TOOL,
    };
    const sentence title = title_of(surface->view);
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
    commentary_draw_graph(surface, flow, &watched->remarks);
    stage_notice(surface, flow);
    commentary_draw(surface, flow, set.bottom - speeds.y - canvas_size(surface, SIZE_GAP),
                    &watched->remarks);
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
    .shows_game = shows_game,
    .entered = entered,
};
