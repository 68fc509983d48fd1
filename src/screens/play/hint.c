/* The coach's card beside a game that is under way. */
#include "screens/play/state.h"

#include "ui/panel/cards.h"
#include "words/coach.h"

/* A short win is shown to its end. */
enum { USUAL_STEPS = 3 };

static bool shows_hints_line(const play *playing, const profile *player)
{
    const nf_position position = game_position(profile_game(player));
    return playing->hint_line.shown > 0 &&
           nf_position_equal(&playing->hint_line.list.start, &position);
}

const shown_line *hint_line_on_show(const play *playing, const profile *player)
{
    return guard_objects(&playing->guard, player) ? &playing->guard.line
           : shows_hints_line(playing, player)    ? &playing->hint_line
                                                  : NULL;
}

void hint_take(play *playing, app *self, const move_reason *hint)
{
    const sentence why = words_merit(hint, audience_of(profile_game(app_player(self))));
    playing->hint = *hint;
    playing->hint_line.shown = 0;
    app_show_hint(self, (board_hint){hint->move, reason_steps(hint).steps[0].marks}, why.text);
}

static void say_step(app *self, const shown_line *line)
{
    const sentence caption =
        words_step(&line->list.steps[line->shown - 1], audience_of(profile_game(app_player(self))));
    app_announce(self, caption.text);
}

static void show_hints_line(play *playing, app *self)
{
    const move_reason *hint = &playing->hint;
    const int32_t count = larger(hint->step_count, smaller(hint->line.length, USUAL_STEPS));
    playing->hint_line = (shown_line){
        steps_of_line(&hint->position, &hint->line, (uint32_t)count, other_side(hint->mover)), 1};
    app_show_move(self);
    say_step(self, &playing->hint_line);
}

bool hint_perform(play *playing, app *self, action wanted)
{
    const bool is_on_show = shows_hints_line(playing, app_player(self));
    if (wanted.kind == ACTION_STEP) {
        shown_line *line = is_on_show ? &playing->hint_line : &playing->guard.line;
        app_step(self, line, wanted.value);
        say_step(self, line);
        return true;
    }
    playing->guard.line.shown = 1;
    playing->hint_line.shown = 0;
    if (is_on_show) {
        const move_reason hint = playing->hint;
        hint_take(playing, self, &hint);
    } else if (wanted.kind == PLAY_SHOW_LINE) {
        show_hints_line(playing, self);
    }
    return wanted.kind == PLAY_SHOW_LINE ||
           (is_on_show && (wanted.kind == ACTION_PLAY || wanted.kind == ACTION_BACK));
}

/* It takes room only when it has something to say. */
void hint_draw(const play *playing, canvas *surface, column *flow, const board_scene *scene)
{
    const board_marks *marks = &surface->view->marks;
    const bool is_on_show = shows_hints_line(playing, surface->view->player);
    people_draw_cards(surface, flow);
    if (guard_objects(&playing->guard, surface->view->player)) {
        guard_draw(&playing->guard, surface, flow);
    } else if (is_on_show || marks->hint.move != NF_NO_MOVE) {
        const nf_move_name name = nf_move_write(playing->hint.move);
        coach_card card = {ICON_HINT, WORDS(SAY_HINT_HEADING, name.text), surface->theme->praise,
                           .reader = audience_of(&scene->line), .since = marks->hint_at};
        card.paragraphs[0] = is_on_show ? NO_WORDS : words_merit(&playing->hint, card.reader);
        card.line = is_on_show ? &playing->hint_line : NULL;
        coach_card_name(surface, &card, scene);
        card.buttons[0] = (button){words(is_on_show ? SAY_HIDE_THE_LINE : SAY_SHOW_THE_LINE),
                                   .action = action_of(PLAY_SHOW_LINE)};
        card.button_count = playing->hint.line.length > 1;
        coach_card_draw(surface, flow, &card);
    }
}
