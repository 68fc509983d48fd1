#include "app/state.h"

#include <stdlib.h>
#include <string.h>

enum { FRAME_MS = 16, PLACE_SAVE_MS = 400 };

static void save(app *self)
{
    self->save_at = NEVER;
    memcpy(&self->saved, &self->player, sizeof self->saved);
    app_follow_language(self);
    self->host.save(self->host.writer, &self->player);
}

static instant top_due(const app *self)
{
    const screen_instance *top = top_instance(self);
    return top->screen->due == NULL || self->quitting ? NEVER
                                                      : top->screen->due(top->state, &self->view);
}

/* A seat's move lands only while the top screen shows the game. */
static instant session_due(const app *self)
{
    const screen_instance *top = top_instance(self);
    const bool is_on_show = top->screen->lets_reply_land != NULL && !self->quitting &&
                            top->screen->lets_reply_land(top->state, &self->view);
    return is_on_show ? session_deadline(&self->session, board_ready_at(&self->view.marks)) : NEVER;
}

static void update_session(app *self)
{
    const screen_instance *visible = visible_instance(self);
    self->session.watch_is_visible = visible->screen->plays_by_itself && !self->view.hidden;
    self->session.nobody_can_move =
        self->view.hidden || (visible->screen->stops_clock != NULL &&
                              visible->screen->stops_clock(visible->state, &self->view));
    if (self->quitting) {
        session_withdraw(&self->session);
        session_stop_clock(&self->session);
        visit_close(&self->visit);
    } else {
        session_update(&self->session);
    }
    board_notice_new_position(self);
}

/* Works out all that follows from an event, so that no action has to remember to start or stop a
 * search, or to save. */
static void settle(app *self)
{
    /* Programs that listen expect to hear nothing before the window is ready. */
    if (self->must_invite && self->drawn_at != LONG_AGO) {
        self->must_invite = false;
        visit_invite(&self->visit);
    }
    if (visit_collect(&self->visit)) {
        app_request_redraw(self);
    }
    update_session(self);
    if (self->view.now >= session_due(self)) {
        session_advance(&self->session);
        app_request_redraw(self);
        update_session(self);
    }
    if (self->view.now >= top_due(self)) {
        app_top(self)->advance(top_instance(self)->state, self);
        app_request_redraw(self);
        update_session(self);
    }
    people_follow_clock(self);
    visit_publish(&self->visit);
    lanes_update_coach(self);
    const bool searching = self->coach.is_for_screen || session_is_thinking(&self->session);
    if (self->view.searching != searching) {
        self->view.searching = searching;
        app_request_redraw(self);
    }
    /* NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): padding can only cost a spare save */
    const bool changed = memcmp(&self->saved, &self->player, sizeof self->saved) != 0;
    if (changed || self->view.now >= self->save_at || (self->quitting && self->save_at != NEVER)) {
        save(self);
    }
}

app *app_create(const app_host *host, const shell *around, const app_start *start)
{
    app *self = calloc(1, sizeof *self);
    if (self == NULL || !profile_copy(start->player, &self->player)) {
        free(self);
        return NULL;
    }
    self->host = *host;
    self->shell = around;

    self->move_seeds.state = start->seed;
    self->coach.seeds.state = random_mix(start->seed);
    self->pointer.won_under = NO_BOARD;
    self->drawn_at = self->pointer.double_click_until = LONG_AGO;
    self->system_language = language_in_use();
    app_follow_language(self);
    self->view = (view){
        .player = &self->player,
        .session = &self->session,
        .visit = &self->visit,
        .stirred_at = start->now,
        .now = start->now,
        .today = host->today(host->context),
        .width = DEFAULT_WIDTH,
        .height = DEFAULT_HEIGHT,
        .density = 1,
    };
    self->session = (session){
        .player = &self->player,
        .kind_before_practice = self->player.kind,
        .ids = {start->entropy},
        .drivers[SEAT_ENGINE] = lanes_engine_driver(self),
        .listener = board_session_listener(self),
        .now = start->now,
        .today = self->view.today,
    };
    self->visit = (visit){
        .transport = host->transport,
        .session = &self->session,
        .listener = people_visit_listener(self),
        .has_fixed_place = start->listen != NULL,
        .fixed_place = start->listen != NULL ? *start->listen : (endpoint){0},
    };
    self->must_invite = start->invites;
    around->start(self, &start->loaded);
    settle(self);
    return self;
}

void app_destroy(app *self)
{
    if (self != NULL) {
        visit_close(&self->visit);
        language_use(self->system_language);
        past_games_free(&self->past);
        profile_free(&self->player);
        profile_free(&self->incoming);
    }
    free(self);
}

static void resize(app *self, const event *happened)
{
    self->view.width = happened->size.width;
    self->view.height = happened->size.height;
    self->view.density = happened->size.density;
    board_zoom_out(self);
    app_request_redraw(self);
}

static void take_written(app *self, const write_result *result)
{
    if (result->job == LIST_PAST_GAMES) {
        past_games_free(&self->past);
        self->past = result->list;
        self->view.past = &self->past;
    }
    self->shell->written(self, result);
    app_request_redraw(self);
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
        pointer_turn_wheel(self, happened->wheel);
        break;
    case EVENT_KEY:
        keyboard_handle(self, happened->key);
        break;
    case EVENT_TEXT:
        typing_insert(self, happened->text, strlen(happened->text));
        break;
    case EVENT_COMPOSING:
        typing_compose(self, happened->text);
        break;
    case EVENT_RESIZE:
        resize(self, happened);
        break;
    case EVENT_PLACE:
        /* A drag sends these by the hundred, so the save waits for the last. */
        self->player.window = self->saved.window = happened->place;
        self->save_at = self->view.now + PLACE_SAVE_MS;
        break;
    case EVENT_HIDDEN:
    case EVENT_SHOWN:
        self->view.hidden = happened->kind == EVENT_HIDDEN;
        app_request_redraw(self);
        break;
    case EVENT_INCOMING:
        if (typing_is_on(self) && happened->incoming.file_name == NULL) {
            typing_insert(self, happened->incoming.bytes, happened->incoming.length);
        } else {
            self->shell->receive(self, &happened->incoming);
        }
        app_request_redraw(self);
        break;
    case EVENT_ANSWER:
        lanes_take_answer(self, happened->lane, happened->answer);
        break;
    case EVENT_WRITTEN:
        take_written(self, happened->written);
        break;
    case EVENT_NO_VOICE:
        app_refuse(self, words_whole(SAY_NO_VOICE));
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
    self->needs_layout |= self->frame.moving && self->view.marks.zoom_at > self->drawn_at - ZOOM_MS;
    if (happened->kind == EVENT_KEY || happened->kind == EVENT_POINTER_DOWN) {
        self->host.hush(self->host.context);
    }
    if (happened->kind == EVENT_KEY || happened->kind == EVENT_POINTER_MOVE ||
        happened->kind == EVENT_POINTER_DOWN) {
        self->view.stirred_at = now;
    }
    const uint32_t today = self->host.today(self->host.context);
    if (today != self->view.today) {
        self->view.today = today;
        app_request_redraw(self);
    }
    self->session.now = now;
    self->session.today = today;
    session_watch_flag(&self->session);
    dispatch(self, happened);
    settle(self);
}

static instant next_frame(const app *self)
{
    if (self->view.hidden || !(self->needs_paint || self->frame.moving)) {
        return NEVER;
    }
    /* Input is answered sooner than a running animation needs, but still at a capped rate. */
    return self->drawn_at + (self->needs_paint ? FRAME_MS / 2 : FRAME_MS);
}

bool app_needs_drawing(const app *self, instant now)
{
    return now >= next_frame(self);
}

const frame *app_draw(app *self, instant now)
{
    self->view.now = now;
    self->needs_layout |= self->frame.moving || self->needs_paint;
    app_layout(self);
    /* What lies under a resting pointer may have changed. */
    if (pointer_update_hover(self)) {
        app_layout(self);
    }
    /* Nothing is said before the window has announced its first frame, so a second follows. */
    self->needs_paint = self->drawn_at == LONG_AGO;
    if (!self->needs_paint) {
        narrator_update(self);
    }
    self->drawn_at = now;
    return &self->frame;
}

instant app_next_wake(const app *self)
{
    const instant wakes[] = {next_frame(self),
                             top_due(self),
                             session_due(self),
                             self->save_at,
                             session_next_tick(&self->session),
                             visit_next_wake(&self->visit)};
    instant first = NEVER;
    for (size_t index = 0; index < COUNT_OF(wakes); index++) {
        first = earlier_of(first, wakes[index]);
    }
    return first;
}

static bool points_at_a_move(const app *self)
{
    const nf_move square = self->view.marks.pointed;
    if (square == NF_NO_MOVE) {
        return self->pointer.hovering && rect_holds(self->frame.graph, self->pointer.spot);
    }
    const board_scene scene = app_board(self);
    return scene.awaits_person && nf_position_check(&scene.position, square) == NF_OK;
}

app_wishes app_get_wishes(const app *self)
{
    const profile *player = &self->player;
    const bool running = app_top(self)->plays_by_itself && !player->watch_paused;
    const control *field =
        typing_is_on(self) ? frame_control_for(&self->frame, self->view.focused) : NULL;
    return (app_wishes){
        .quit = self->quitting,
        .full_screen = player->window.full_screen,
        .hidden_pointer = is_bare(top_instance(self)),
        .keep_awake = running && player->window.full_screen && !self->view.hidden,
        .hand_pointer = app_allows(self, self->view.hovered) || points_at_a_move(self),
        .typing = typing_is_on(self),
        .typing_area = field != NULL ? field->area : (rect){0},
    };
}
