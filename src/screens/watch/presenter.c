/* The pace of the show. A move that matters gets a caption, which never changes once it is up, and
 * play waits until it can have been read. The result is followed by a recap. */
#include "screens/watch/state.h"

#include <string.h>

enum {
    MS_A_CHARACTER = 50,
    GLANCE_MS = 400, /* for the eye to go from the board to the words */
    RESULT_MS = 4000,
    QUIET_MOVES = 6, /* after so many without a word, Normal tells what only Slow otherwise does */
};

static watch_speed speed_of(const view *shown)
{
    return (watch_speed)shown->player->settings[SETTING_WATCH_SPEED];
}

static bool is_behind(const presenter *show, const game *watched)
{
    return show->game_id != watched->id || show->moves != watched->shown;
}

static bool is_recapping(const presenter *show, const game *watched)
{
    return show->phase >= SHOW_RECAP && !is_behind(show, watched);
}

bool presenter_is_remarking(const presenter *show, const game *watched)
{
    return show->phase < SHOW_RECAP && !is_behind(show, watched) && show->remark_count > 0 &&
           show->remarks[0].index + 1 == watched->shown;
}

static bool awaits_verdict(const presenter *show, const view *shown)
{
    const game *watched = profile_game(shown->player);
    return !show->coach_has_failed && show->phase < SHOW_RECAP &&
           !presenter_is_remarking(show, watched) &&
           remark_awaits_verdict(&show->notes, watched, speed_of(shown));
}

static bool has_new_remark(const presenter *show, const view *shown, remark *made)
{
    const game *watched = profile_game(shown->player);
    const int32_t quiet =
        watched->shown - (show->remark_count > 0 ? show->remarks[0].index + 1 : 0);
    const watch_speed speed =
        speed_of(shown) == SPEED_NORMAL && quiet >= QUIET_MOVES ? SPEED_SLOW : speed_of(shown);
    return show->phase < SHOW_RECAP && !presenter_is_remarking(show, watched) &&
           !awaits_verdict(show, shown) && remark_on_last_move(&show->notes, watched, speed, made);
}

job presenter_job(const void *state, const view *shown)
{
    const presenter *show = state;
    const game *watched = profile_game(shown->player);
    if (session_is_thinking(shown->session) || shown->hidden || show->coach_has_failed) {
        return NO_JOB;
    }
    if (awaits_verdict(show, shown)) {
        return commentary_verdict_job(watched, watched->shown - 1u);
    }
    return (game_is_over(watched) ? recap_job : commentary_job)(&show->notes, watched);
}

instant presenter_due(const presenter *show, const view *shown)
{
    remark made;
    if (is_behind(show, profile_game(shown->player)) || has_new_remark(show, shown, &made)) {
        return shown->now;
    }
    const bool is_busy = show->phase == SHOW_RESULT && presenter_job(show, shown).kind != JOB_NONE;
    return !show->is_holding || is_busy || shown->hidden || shown->player->watch_paused
               ? NEVER
               : show->held_until;
}

/* While it is paused, only a step that the viewer asks for is played, and that waits for nothing.
 */
bool presenter_lets_play(const void *state, const view *shown)
{
    const presenter *show = state;
    return shown->player->watch_paused || (!show->is_holding && !awaits_verdict(show, shown) &&
                                           presenter_due(show, shown) == NEVER);
}

caption presenter_caption(const presenter *show, const game *watched)
{
    if (is_recapping(show, watched)) {
        return recap_caption(&show->recap, watched);
    }
    return presenter_is_remarking(show, watched) ? remark_caption(show->remarks, watched)
                                                 : (caption){.grade = GRADE_GOOD};
}

board_scene presenter_scene(const void *state, const view *shown)
{
    const presenter *show = state;
    const game *watched = profile_game(shown->player);
    if (is_recapping(show, watched)) {
        return recap_scene(&show->recap, watched);
    }
    board_scene scene = scene_of_profile(shown->player);
    if (presenter_is_remarking(show, watched)) {
        scene.chalk = remark_caption(show->remarks, watched).marks;
    }
    return scene;
}

/* Bytes stand in for characters, which gives an accented letter a little longer. */
static void hold(presenter *show, app *self)
{
    const caption said = presenter_caption(show, profile_game(app_player(self)));
    const size_t length = strlen(said.heading.text) + strlen(said.text.text);
    const instant reading_ms = GLANCE_MS + MS_A_CHARACTER * (instant)length;
    show->is_holding = length > 0 || show->phase == SHOW_RESULT;
    show->held_until =
        app_view(self)->now + later_of(reading_ms, show->phase == SHOW_RESULT ? RESULT_MS : 0);
}

/* Every move is announced already, so only what the coach adds is. The heading goes first, so that
 * no program takes the line for a move. */
static void announce(const presenter *show, app *self)
{
    const caption said = presenter_caption(show, profile_game(app_player(self)));
    if (show->phase == SHOW_RECAP || !grade_is_good(said.grade)) {
        const sentence line = WORDS(SAY_SPOKEN_IN_FIELD, said.heading.text, said.text.text);
        app_announce(self, line.text);
    }
}

void presenter_restart(presenter *show, app *self)
{
    const game *watched = profile_game(app_player(self));
    while (show->remark_count > 0 &&
           (show->game_id != watched->id || show->remarks[0].index >= watched->shown)) {
        memmove(show->remarks, show->remarks + 1, --show->remark_count * sizeof(remark));
    }
    show->game_id = watched->id;
    show->moves = watched->shown;
    show->phase = game_is_over(watched) ? SHOW_RESULT : SHOW_PLAYING;
    hold(show, self);
}

static void go_on_with_recap(presenter *show, app *self)
{
    shown_line *line = &show->recap.line;
    if (show->phase == SHOW_RESULT) {
        show->recap = recap_make(&show->notes, profile_game(app_player(self)));
        show->phase = SHOW_RECAP;
    } else if (line->shown < line->list.count) {
        app_step(self, line, 1);
    } else {
        show->phase = SHOW_ENDED;
        show->is_holding = false;
        return;
    }
    hold(show, self);
    announce(show, self);
}

void presenter_advance(presenter *show, app *self)
{
    const bool was_behind = is_behind(show, profile_game(app_player(self)));
    remark made;
    if (was_behind) {
        presenter_restart(show, self);
    }
    if (has_new_remark(show, app_view(self), &made)) {
        show->remark_count = (uint8_t)smaller(show->remark_count + 1, REMARKS_KEPT);
        memmove(show->remarks + 1, show->remarks, (REMARKS_KEPT - 1) * sizeof(remark));
        show->remarks[0] = made;
        hold(show, self);
        announce(show, self);
    } else if (!was_behind && show->phase == SHOW_PLAYING) {
        show->is_holding = false;
    } else if (!was_behind) {
        go_on_with_recap(show, self);
    }
}
