/* When the worker thinks, and when the computer's move lands. After every event, what it should be
 * doing is worked out afresh from the state, so no action has to remember to cancel a search. */
#include "app/activity.h"

#include "play/turns.h"
#include "words/errors.h"

enum { REPLY_MS = 350, RESULT_MS = 4000 };

typedef enum duty {
    DUTY_NONE,
    DUTY_HINT,
    DUTY_MOVE,
    DUTY_STUDY,
    /* These need no thought. */
    DUTY_REPLY,
    DUTY_REPLAY,
    DUTY_NEXT_GAME,
} duty;

static duty watch_duty(const app *self)
{
    const profile *player = &self->player;
    if (self->hidden || (player->watch_paused && !self->thinking.one_step)) {
        return DUTY_NONE;
    }
    if (turns_can_redo(player)) {
        return DUTY_REPLAY;
    }
    return game_is_over(profile_game(player)) ? DUTY_NEXT_GAME : DUTY_MOVE;
}

static duty current_duty(const app *self)
{
    const activity *studying = activity_on_show(self);
    const game *current = profile_game(&self->player);
    if (self->quitting) {
        return DUTY_NONE;
    }
    if (studying != NULL) {
        if (studying->needs_thought != NULL && studying->needs_thought(&self->study)) {
            return DUTY_STUDY;
        }
        if (activity_awaits_reply(self)) {
            return DUTY_REPLY;
        }
    } else if (self->player.opponent == OPPONENT_WATCH) {
        return watch_duty(self);
    } else if (game_mover_at(current, current->shown) == current->computer &&
               !game_is_over(current)) {
        return DUTY_MOVE;
    }
    return self->view.hint_wanted ? DUTY_HINT : DUTY_NONE;
}

static void drop_request(app *self)
{
    if (self->view.searching) {
        self->host.stop_thinking(self->host.context);
        self->view.searching = false;
        app_touch(self);
    }
    self->thinking.asked = false;
    self->thinking.answer = NF_NO_MOVE;
}

static int32_t pace_ms(const app *self)
{
    static const int32_t speeds[] = {
        [SPEED_SLOW] = 2000, [SPEED_NORMAL] = 1000, [SPEED_FAST] = 350};
    const profile *player = &self->player;
    if (player->opponent != OPPONENT_WATCH || view_is_studying(&self->view)) {
        return REPLY_MS;
    }
    return game_is_over(profile_game(player)) ? RESULT_MS
                                              : speeds[player->settings[SETTING_WATCH_SPEED]];
}

void computer_start_over(app *self, int32_t least_wait_ms)
{
    drop_request(self);
    self->thinking.one_step = false;
    self->thinking.due = self->view.now + larger(pace_ms(self), least_wait_ms);
}

static void ask(app *self, duty wanted)
{
    const profile *player = &self->player;
    const game *current = profile_game(player);
    const nf_level level = profile_level_of(player, game_mover_at(current, current->shown));
    think_request *request = &self->thinking.request;
    if (self->thinking.asked && (wanted != DUTY_MOVE || request->level == level)) {
        return;
    }
    request->number++;
    request->kind = wanted == DUTY_HINT ? THINK_HINT : THINK_MOVE;
    request->position = view_position(&self->view);
    request->seed = random_next(&self->seeds);
    request->time_ms = 0;
    request->one_thread = wanted == DUTY_MOVE && player->opponent == OPPONENT_WATCH;
    request->level = level;
    if (wanted == DUTY_STUDY) {
        activity_on_show(self)->ask(&self->study, request);
    }
    self->thinking.asked = self->view.searching = true;
    self->thinking.answer = NF_NO_MOVE;
    self->host.think(self->host.context, request);
    app_touch(self);
}

static void take_hint(app *self, const move_reason *hint)
{
    moves_show_hint(self, hint);
    if (!view_is_studying(&self->view)) {
        turns_count_hint(&self->player);
        app_save(self);
    }
}

void computer_answered(app *self, const think_answer *answer)
{
    const think_kind kind = self->thinking.request.kind;
    if (!self->view.searching || answer->number != self->thinking.request.number) {
        return;
    }
    self->view.searching = self->view.hint_wanted = false;
    app_touch(self);
    if (answer->status != NF_OK) {
        /* It stays asked, so that the same failure is not met again and again. */
        self->view.news = kind == THINK_PUZZLE ? words_plain(words(SAY_PUZZLE_NOT_PROVED))
                                               : words_error(&(nf_error){.status = answer->status});
    } else if (kind == THINK_MOVE) {
        self->thinking.answer = answer->move;
    } else if (kind == THINK_HINT) {
        take_hint(self, &answer->hint);
    } else {
        self->thinking.asked = false;
        activity_on_show(self)->answered(self, answer);
    }
}

static bool only_waits_for_time(const app *self, duty wanted)
{
    const bool board_in_sight = self->view.dialog == DIALOG_NONE &&
                                (self->view.screen == SCREEN_GAME || wanted == DUTY_REPLY);
    return board_in_sight &&
           (wanted >= DUTY_REPLY || (wanted == DUTY_MOVE && self->thinking.answer != NF_NO_MOVE));
}

static void carry_out(app *self, duty wanted)
{
    if (wanted == DUTY_MOVE) {
        moves_play(self, self->thinking.answer);
    } else if (wanted == DUTY_REPLY) {
        activity_land_reply(self);
    } else if (wanted == DUTY_REPLAY) {
        moves_replay(self);
    } else {
        turns_start_anew(&self->player, &self->ids);
        moves_board_replaced(self);
    }
}

static void keep_request_current(app *self, duty wanted)
{
    if (wanted != DUTY_NONE && wanted < DUTY_REPLY) {
        ask(self, wanted);
    } else {
        drop_request(self);
    }
}

void computer_update(app *self)
{
    const duty wanted = current_duty(self);
    keep_request_current(self, wanted);
    if (only_waits_for_time(self, wanted) && self->view.now >= self->thinking.due) {
        carry_out(self, wanted);
        keep_request_current(self, current_duty(self));
    }
}

instant computer_next_wake(const app *self)
{
    return only_waits_for_time(self, current_duty(self)) ? self->thinking.due : NEVER;
}
