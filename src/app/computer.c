/* When the computer thinks, and when its move lands. After every event, what it should be doing is
 * worked out afresh from the state, so no action has to remember to cancel a search. */
#include "app/state.h"

#include "play/turns.h"
#include "words/errors.h"

enum { REPLY_MS = 350, RESULT_MS = 4000 };

typedef enum duty { DUTY_NONE, DUTY_HINT, DUTY_MOVE, DUTY_REPLAY, DUTY_NEXT_GAME } duty;

static bool board_in_sight(const app *self)
{
    return self->view.screen == SCREEN_GAME && self->view.dialog == DIALOG_NONE;
}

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
    const game *current = profile_game(&self->player);
    if (self->quitting) {
        return DUTY_NONE;
    }
    if (self->player.opponent == OPPONENT_WATCH) {
        return watch_duty(self);
    }
    if (game_mover_at(current, current->shown) == current->computer && !game_is_over(current)) {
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

static int32_t pace_ms(const profile *player)
{
    static const int32_t speeds[] = {
        [SPEED_SLOW] = 2000, [SPEED_NORMAL] = 1000, [SPEED_FAST] = 350};
    if (player->opponent != OPPONENT_WATCH) {
        return REPLY_MS;
    }
    return game_is_over(profile_game(player)) ? RESULT_MS
                                              : speeds[player->settings[SETTING_WATCH_SPEED]];
}

void computer_start_over(app *self, int32_t least_wait_ms)
{
    drop_request(self);
    self->thinking.one_step = false;
    self->thinking.due = self->view.now + larger(pace_ms(&self->player), least_wait_ms);
}

static void ask(app *self, bool is_hint)
{
    const profile *player = &self->player;
    const game *current = profile_game(player);
    const nf_level level = profile_level_of(player, game_mover_at(current, current->shown));
    think_request *request = &self->thinking.request;
    if (self->thinking.asked && (is_hint || request->level == level)) {
        return;
    }
    *request = (think_request){
        .number = request->number + 1,
        .position = game_position(current),
        .kind = is_hint ? THINK_HINT : THINK_MOVE,
        .level = level,
        .seed = random_next(&self->seeds),
        .one_thread = player->opponent == OPPONENT_WATCH,
    };
    self->thinking.asked = self->view.searching = true;
    self->thinking.answer = NF_NO_MOVE;
    self->host.think(self->host.context, request);
    app_touch(self);
}

static void show_hint(app *self, nf_move move)
{
    const nf_move_name name = nf_move_write(move);
    const sentence line = WORDS(SAY_HINT_IS, name.text);
    self->view.marks.hint = move;
    self->view.marks.hint_at = self->view.now;
    turns_count_hint(&self->player);
    app_save(self);
    self->host.announce(self->host.context, line.text);
    if (self->player.settings[SETTING_SOUND]) {
        self->host.play_sound(self->host.context, SOUND_CHALK, 0);
    }
}

void computer_answered(app *self, const think_answer *answer)
{
    if (!self->view.searching || answer->number != self->thinking.request.number) {
        return;
    }
    self->view.searching = self->view.hint_wanted = false;
    app_touch(self);
    if (answer->status != NF_OK) {
        self->view.news = words_error(&(nf_error){.status = answer->status});
    } else if (self->thinking.request.kind == THINK_HINT) {
        show_hint(self, answer->move);
    } else {
        self->thinking.answer = answer->move;
    }
}

static bool only_waits_for_time(const app *self, duty wanted)
{
    return board_in_sight(self) && (wanted == DUTY_REPLAY || wanted == DUTY_NEXT_GAME ||
                                    (wanted == DUTY_MOVE && self->thinking.answer != NF_NO_MOVE));
}

static void carry_out(app *self, duty wanted)
{
    if (wanted == DUTY_MOVE) {
        moves_play(self, self->thinking.answer);
    } else if (wanted == DUTY_REPLAY) {
        moves_replay(self);
    } else {
        turns_start_anew(&self->player, &self->ids);
        moves_board_replaced(self);
    }
}

static void keep_request_current(app *self, duty wanted)
{
    if (wanted == DUTY_MOVE || wanted == DUTY_HINT) {
        ask(self, wanted == DUTY_HINT);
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
