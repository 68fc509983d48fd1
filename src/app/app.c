#include "app/state.h"

#include "app/problems.h"
#include "ui/allowed.h"

#include <stdlib.h>

enum { FRAME_MS = 16, PLACE_SAVE_MS = 400, FAREWELL_MS = 2500, WHEEL_NOTCH = 70 };

static void follow_language(const app *self)
{
    const translation *const choices[] = {[CHOSEN_SYSTEM] = self->system_language,
                                          [CHOSEN_ENGLISH] = &translation_en,
                                          [CHOSEN_SPANISH] = &translation_es};
    language_use(choices[self->player.settings[SETTING_LANGUAGE]]);
}

/* Once only, and until it is taken, or the game ends or is left. */
static void offer_first_lesson(app *self)
{
    player_progress *learnt = &self->player.progress;
    const bool ultimate =
        self->player.kind == NF_ULTIMATE && self->player.opponent == self->player.own_opponent;
    if (ultimate && !learnt->lesson_offered && self->view.screen == SCREEN_GAME) {
        learnt->lesson_offered = true;
        self->view.offers_lesson = progress_count_done(learnt, NF_ULTIMATE, EXERCISE_LESSON) == 0;
        app_save(self);
    }
    self->view.offers_lesson =
        self->view.offers_lesson && ultimate && !game_is_over(profile_game(&self->player));
}

app *app_create(const app_host *host, const app_start *start)
{
    app *self = calloc(1, sizeof *self);
    if (self == NULL) {
        return NULL;
    }
    self->host = *host;
    self->player = *start->player;
    self->ids.state = start->entropy;
    self->seeds.state = start->seed;
    self->quit_at = self->save_at = NEVER;
    self->pointer.won_under = NO_BOARD;
    self->drawn_at = self->pointer.guard_until = LONG_AGO;
    self->system_language = language_in_use();
    follow_language(self);
    self->view = (view){
        .player = &self->player,
        .study = &self->study,
        .incoming = &self->incoming,
        .now = start->now,
        .width = DEFAULT_WIDTH,
        .height = DEFAULT_HEIGHT,
        .density = 1,
        .marks = board_marks_at_rest(),
    };
    const sentence about_the_save = problem_of_load(&start->loaded);
    *(load_forbids_saving(&start->loaded) ? &self->view.trouble : &self->view.news) =
        about_the_save;
    moves_board_replaced(self);
    return self;
}

void app_destroy(app *self)
{
    if (self != NULL) {
        language_use(self->system_language);
        past_games_free(&self->study.past);
    }
    free(self);
}

void app_touch(app *self)
{
    self->frame_stale = self->undrawn = true;
}

void app_save(app *self)
{
    self->save_at = NEVER;
    follow_language(self); /* every change of a setting passes here */
    self->host.save(self->host.context, &self->player);
}

int32_t *app_scroll(app *self)
{
    return self->view.dialog == DIALOG_NONE ? &self->view.scroll : &self->view.dialog_scroll;
}

const frame *app_layout(app *self)
{
    if (self->frame_stale) {
        frame_build(&self->frame, &self->view, self->host.ruler);
        if (*app_scroll(self) > self->frame.scroll_limit) {
            *app_scroll(self) = self->frame.scroll_limit;
            frame_build(&self->frame, &self->view, self->host.ruler);
        }
        self->frame_stale = false;
    }
    return &self->frame;
}

void app_scroll_to(app *self, int32_t offset)
{
    offset = clamp(offset, 0, app_layout(self)->scroll_limit);
    if (offset != *app_scroll(self)) {
        *app_scroll(self) = offset;
        app_touch(self);
    }
}

void app_notice(app *self, sentence notice)
{
    self->view.notice = notice;
    app_announce(self, notice.text);
    app_touch(self);
}

void app_open_dialog(app *self, dialog_id dialog)
{
    self->view.dialog = dialog;
    self->view.dialog_scroll = 0;
    self->view.focused = self->view.pressed = NO_ACTION;
    app_touch(self);
}

void app_show_message(app *self, phrase_id title, sentence message)
{
    self->view.message_title = title;
    self->view.message = message;
    app_open_dialog(self, DIALOG_MESSAGE);
}

void app_say_farewell(app *self, const char *reason)
{
    app_show_message(self, SAY_CANNOT_GO_ON, words_plain(reason));
    self->quit_at = self->view.now + FAREWELL_MS;
}

static void resize(app *self, const event *happened)
{
    self->view.width = happened->size.width;
    self->view.height = happened->size.height;
    self->view.density = happened->size.density;
    moves_set_zoom(self, false);
    app_touch(self);
}

static void dispatch(app *self, const event *happened)
{
    switch (happened->kind) {
    case EVENT_TIME:
        break;
    case EVENT_POINTER_MOVE:
    case EVENT_POINTER_DOWN:
    case EVENT_POINTER_UP:
    case EVENT_POINTER_LEAVE:
        pointer_handle(self, happened);
        break;
    case EVENT_WHEEL:
        app_scroll_to(self, *app_scroll(self) +
                                scaled(WHEEL_NOTCH, happened->wheel * self->view.density));
        break;
    case EVENT_KEY:
        keyboard_handle(self, happened->key);
        break;
    case EVENT_RESIZE:
        resize(self, happened);
        break;
    case EVENT_PLACE:
        /* A drag sends these by the hundred, so the save waits for the last. */
        self->player.window = happened->place;
        self->save_at = self->view.now + PLACE_SAVE_MS;
        break;
    case EVENT_HIDDEN:
    case EVENT_SHOWN:
        self->hidden = happened->kind == EVENT_HIDDEN;
        app_touch(self);
        break;
    case EVENT_INCOMING:
        transfer_receive(self, &happened->incoming);
        break;
    case EVENT_ANSWER:
        computer_answered(self, happened->answer);
        break;
    case EVENT_WRITTEN:
        transfer_written(self, happened->written);
        break;
    case EVENT_QUIT:
        self->quitting = true;
        break;
    }
}

void app_handle(app *self, const event *happened, instant now)
{
    self->view.now = now;
    /* A click during an animation must meet the board where it is by now. */
    self->frame_stale |= self->frame.moving && self->view.marks.zoom_at > self->drawn_at - ZOOM_MS;
    if (happened->kind == EVENT_KEY || happened->kind == EVENT_POINTER_DOWN) {
        self->host.hush(self->host.context);
    }
    dispatch(self, happened);
    offer_first_lesson(self);
    self->quitting |= now >= self->quit_at || (self->quit_at != NEVER && !self->view.dialog);
    computer_update(self);
    if (now >= self->save_at || (self->quitting && self->save_at != NEVER)) {
        app_save(self);
    }
}

static instant next_frame(const app *self)
{
    if (self->hidden || !(self->undrawn || self->frame.moving)) {
        return NEVER;
    }
    /* Input is answered sooner than a running animation needs, but still at a capped rate. */
    return self->drawn_at + (self->undrawn ? FRAME_MS / 2 : FRAME_MS);
}

bool app_needs_drawing(const app *self, instant now)
{
    return now >= next_frame(self);
}

const frame *app_draw(app *self, instant now)
{
    self->view.now = now;
    self->frame_stale |= self->frame.moving || self->undrawn;
    app_layout(self);
    /* What lies under a resting pointer may have changed. */
    if (pointer_update_hover(self)) {
        app_layout(self);
    }
    /* Nothing is said before the window has announced its first frame, so a second follows. */
    self->undrawn = self->drawn_at == LONG_AGO;
    if (!self->undrawn) {
        narrator_update(self);
    }
    self->drawn_at = now;
    return &self->frame;
}

static instant earlier(instant one, instant other)
{
    return one < other ? one : other;
}

instant app_next_wake(const app *self)
{
    return earlier(earlier(next_frame(self), computer_next_wake(self)),
                   earlier(self->save_at, self->quit_at));
}

app_wishes app_get_wishes(const app *self)
{
    const profile *player = &self->player;
    const bool watching = player->opponent == OPPONENT_WATCH && !player->watch_paused &&
                          self->view.screen == SCREEN_GAME;
    return (app_wishes){
        .quit = self->quitting,
        .full_screen = player->window.full_screen,
        .keep_awake = watching && player->window.full_screen && !self->hidden,
        .hand_pointer = self->view.hovered.kind != ACTION_NONE &&
                        action_is_allowed(&self->view, self->view.hovered),
    };
}

const view *app_get_view(const app *self)
{
    return &self->view;
}
