#include "screens/watch/watch.h"

#include "screens/game/status.h"
#include "screens/menu/menu.h"
#include "screens/opponents/opponents.h"
#include "screens/review/review.h"
#include "screens/watch/state.h"

enum { CONTROLS_MS = 3000 }; /* for which they stay in full screen, once nothing stirs */

static void answered(void *state, app *self, const job *done, const job_answer *answer)
{
    presenter *show = state;
    show->coach_has_failed = answer->status != NF_OK;
    if (answer->status == NF_OK) {
        commentary_take(&show->notes, profile_game(app_player(self)), done, answer);
    }
}

static void entered(void *state, app *self)
{
    session_choose_opponent(app_session(self), OPPONENT_WATCH);
    presenter_restart(state, self);
}

static bool is_bare(const void *state)
{
    return ((const presenter *)state)->is_bare;
}

static instant controls_go_at(const view *shown)
{
    return shown->player->window.full_screen ? shown->stirred_at + CONTROLS_MS : NEVER;
}

static instant due(const void *state, const view *shown)
{
    const presenter *show = state;
    const instant go_at = controls_go_at(shown);
    const instant change = !show->is_bare ? go_at : shown->now < go_at ? shown->now : NEVER;
    return earlier_of(change, presenter_due(show, shown));
}

static void advance(void *state, app *self)
{
    presenter *show = state;
    const view *shown = app_view(self);
    show->is_bare = shown->now >= controls_go_at(shown);
    if (shown->now >= presenter_due(show, shown)) {
        presenter_advance(show, self);
    }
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
    const bool is_full = app_player(self)->window.full_screen;
    const button items[] = {
        {words(SAY_NEW_GAME), action_of(ACTION_NEW_GAME), .icon = ICON_NEW},
        {words(SAY_REVIEW), action_of(ACTION_REVIEW), .icon = ICON_REVIEW},
        MENU_COPY_AND_PASTE,
        {words(is_full ? SAY_LEAVE_FULL_SCREEN : SAY_FULL_SCREEN), action_of(ACTION_FULL_SCREEN),
         .icon = ICON_WATCH},
    };
    menu_open(self, items, COUNT_OF(items));
}

static void step(presenter *show, app *self)
{
    const shown_line *line = &show->recap.line;
    if (show->phase == SHOW_RECAP && line->shown < line->list.count) {
        session_pause(app_session(self));
        presenter_advance(show, self);
    } else {
        session_step(app_session(self));
    }
}

static bool perform(void *state, app *self, action wanted)
{
    presenter *show = state;
    session *playing = app_session(self);
    switch (wanted.kind) {
    case ACTION_PLAY:
        app_refuse(self, words_whole(SAY_REFUSED_WATCHING));
        return true;
    case ACTION_UNDO:
        session_pause(playing);
        session_undo(playing);
        return true;
    case ACTION_REDO:
        step(show, self);
        return true;
    case ACTION_COPY_GAME:
    case ACTION_COPY_POSITION:
    case ACTION_SAVE_GAME:
        presenter_restart(show, self); /* or they would take a recap's line for the game */
        return false;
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

static sentence summary_of(const void *state, const view *shown)
{
    const profile *player = shown->player;
    const phrase_id next = player->watch_paused ? SAY_RESUME_FOR_NEXT : SAY_NEXT_GAME_SOON;
    if (((const presenter *)state)->phase >= SHOW_RECAP) {
        return NO_WORDS; /* a recap speaks for itself */
    }
    return status_summary(player, watch_title(shown),
                          game_is_over(profile_game(player)) ? words_whole(next)
                                                             : status_of_mover(player));
}

static void draw(const void *state, canvas *surface, rect area)
{
    const presenter *show = state;
    (show->is_bare ? watch_draw_show : watch_draw_panel)(show, surface, area);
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
    .state_size = sizeof(presenter),
    .plays_by_itself = true,
    .keys = keys,
    .draw = draw,
    .board = presenter_scene,
    .summary = summary_of,
    .allows = allows,
    .perform = perform,
    .wanted_job = presenter_job,
    .answered = answered,
    .lets_reply_land = presenter_lets_play,
    .is_bare = is_bare,
    .due = due,
    .advance = advance,
    .entered = entered,
};
