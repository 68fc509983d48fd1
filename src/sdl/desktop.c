#include "sdl/desktop.h"

#include "base/calendar.h"
#include "base/clock.h"
#include "screens/shell/shell.h"
#include "sdl/window.h"

#include <stdio.h>
#include <stdlib.h>

enum { POLL_MS = 8 };

instant desktop_now(void)
{
    return (instant)clock_milliseconds();
}

static void deliver(desktop *self, event happened)
{
    app_handle(self->app, &happened, desktop_now());
}

/* A new size brings a new surface, and every sprite is painted again to suit it. */
static bool attach_surface(desktop *self)
{
    SDL_Surface *surface = SDL_GetWindowSurface(self->window);
    if (!renderer_attach(&self->renderer, surface, self->world.fonts)) {
        return false;
    }
    int width;
    SDL_GetWindowSize(self->window, &width, NULL);
    self->input.width = surface->w;
    self->input.height = surface->h;
    self->input.density = (float)surface->w / (float)larger(width, 1);
    deliver(self,
            (event){.kind = EVENT_RESIZE, .size = {surface->w, surface->h, self->input.density}});
    return true;
}

static void report_place(desktop *self)
{
    const window_place before = app_view(self->app)->player->window;
    deliver(self, (event){.kind = EVENT_PLACE, .place = window_read_place(self->window, before)});
}

bool desktop_open(desktop *self, const flags *given, const app_start *start, data_folder *folder)
{
    SDL_zerop(self);
    self->frame_times = given->frame_times;
    if (!services_start(&self->world, folder, given->announce)) {
        return false;
    }
    self->window = window_open(start->player->window, given->width, given->height);
    if (self->window == NULL) {
        return false;
    }
    const app_host host = services_host(&self->world);
    self->app = app_create(&host, &ninefold_shell, start);
    if (self->app == NULL) {
        SDL_OutOfMemory();
        return false;
    }
    report_place(self);
    return attach_surface(self);
}

store_error desktop_close(desktop *self)
{
    renderer_detach(&self->renderer);
    if (self->window != NULL) {
        SDL_HideWindow(self->window); /* window_stop_video sees to the rest */
    }
    SDL_free(self->dropped);
    SDL_FreeCursor(self->hand);
    app_destroy(self->app);
    return services_stop(&self->world);
}

static void handle_window_event(desktop *self, Uint8 what)
{
    switch (what) {
    case SDL_WINDOWEVENT_SIZE_CHANGED:
        renderer_detach(&self->renderer);
        report_place(self);
        break;
    case SDL_WINDOWEVENT_MOVED:
        report_place(self);
        break;
    case SDL_WINDOWEVENT_MAXIMIZED:
    case SDL_WINDOWEVENT_RESTORED:
    case SDL_WINDOWEVENT_SHOWN:
        report_place(self);
        deliver(self, (event){.kind = EVENT_SHOWN});
        break;
    case SDL_WINDOWEVENT_MINIMIZED:
    case SDL_WINDOWEVENT_HIDDEN:
        deliver(self, (event){.kind = EVENT_HIDDEN});
        break;
    case SDL_WINDOWEVENT_EXPOSED:
        self->exposed = true;
        break;
    case SDL_WINDOWEVENT_LEAVE:
        deliver(self, (event){.kind = EVENT_POINTER_LEAVE});
        break;
    default:
        break;
    }
}

/* Frees the text, which comes from SDL. */
static void receive_text(desktop *self, char *text)
{
    const size_t length = text == NULL ? 0 : SDL_strlen(text);
    deliver(self, (event){.kind = EVENT_INCOMING, .incoming = {.bytes = text, .length = length}});
    SDL_free(text);
}

/* Dropped text comes a line at a time. Past the limit there is enough of it to be refused. */
static void add_dropped_line(desktop *self, char *line)
{
    const size_t size = self->dropped_length + SDL_strlen(line) + sizeof "\n";
    char *longer = self->dropped_length > STORE_LIMIT ? NULL : SDL_realloc(self->dropped, size);
    if (longer != NULL) {
        SDL_snprintf(longer + self->dropped_length, size - self->dropped_length, "%s%s",
                     self->dropped_length > 0 ? "\n" : "", line);
        self->dropped = longer;
        self->dropped_length += SDL_strlen(longer + self->dropped_length);
    }
    SDL_free(line);
}

static void receive_file(desktop *self, char *path)
{
    file_content content = {0};
    const store_error error = file_read(path, &content);
    deliver(self, (event){.kind = EVENT_INCOMING,
                          .incoming = {content.bytes, content.length, path, error}});
    free(content.bytes);
    SDL_free(path);
}

static void handle_event(desktop *self, const SDL_Event *raw)
{
    event translated;
    if (raw->type == SDL_QUIT) {
        deliver(self, (event){.kind = EVENT_QUIT});
    } else if (raw->type == SDL_WINDOWEVENT) {
        handle_window_event(self, raw->window.event);
    } else if (raw->type == SDL_DROPFILE) {
        receive_file(self, raw->drop.file);
    } else if (raw->type == SDL_DROPTEXT) {
        add_dropped_line(self, raw->drop.file);
    } else if (raw->type == SDL_DROPCOMPLETE && self->dropped != NULL) {
        receive_text(self, self->dropped);
        self->dropped = NULL;
        self->dropped_length = 0;
    } else if (input_translate(&self->input, raw, &translated)) {
        deliver(self, translated);
    }
    if (self->world.paste_wanted) {
        self->world.paste_wanted = false;
        receive_text(self, SDL_GetClipboardText());
    }
}

static void collect_results(desktop *self)
{
    job_answer answer;
    for (lane which = MOVE_LANE; which < LANE_COUNT; which++) {
        if (mailbox_collect(self->world.workers.lanes[which].box, &answer)) {
            deliver(self, (event){.kind = EVENT_ANSWER, .lane = which, .answer = &answer});
        }
    }
    write_result written;
    while (writer_collect(self->world.writer, &written)) {
        deliver(self, (event){.kind = EVENT_WRITTEN, .written = &written});
    }
    if (speech_fell_silent(&self->world.speech, desktop_now())) {
        deliver(self, (event){.kind = EVENT_NO_VOICE});
    }
}

static void grant_wishes(desktop *self)
{
    const app_wishes wishes = app_get_wishes(self->app);
    if (wishes.full_screen != self->granted.full_screen) {
        SDL_SetWindowFullscreen(self->window,
                                wishes.full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
    if (wishes.keep_awake != self->granted.keep_awake) {
        (wishes.keep_awake ? SDL_DisableScreenSaver : SDL_EnableScreenSaver)();
    }
    if (wishes.hidden_pointer != self->granted.hidden_pointer) {
        SDL_ShowCursor(wishes.hidden_pointer ? SDL_DISABLE : SDL_ENABLE);
    }
    if (wishes.hand_pointer != self->granted.hand_pointer) {
        if (self->hand == NULL) {
            self->hand = SDL_CreateSystemCursor(SDL_SYSTEM_CURSOR_HAND);
        }
        SDL_SetCursor(wishes.hand_pointer ? self->hand : SDL_GetDefaultCursor());
    }
    if (wishes.typing != self->granted.typing) {
        (wishes.typing ? SDL_StartTextInput : SDL_StopTextInput)();
    }
    if (wishes.typing &&
        SDL_memcmp(&wishes.typing_area, &self->granted.typing_area, sizeof(rect)) != 0) {
        const float shrink = 1 / self->input.density;
        const rect field = wishes.typing_area;
        SDL_SetTextInputRect(&(SDL_Rect){scaled(field.x, shrink), scaled(field.y, shrink),
                                         scaled(field.width, shrink),
                                         scaled(field.height, shrink)});
    }
    self->granted = wishes;
}

static void draw(desktop *self)
{
    const uint64_t started = clock_microseconds();
    const damage changed = renderer_draw(&self->renderer, app_draw(self->app, desktop_now()));
    SDL_Rect areas[MAX_DAMAGED];
    for (size_t index = 0; index < changed.count; index++) {
        areas[index] = to_sdl_rect(changed.areas[index]);
    }
    if (changed.count > 0) {
        SDL_UpdateWindowSurfaceRects(self->window, areas, (int)changed.count);
    }
    if (self->frame_times) {
        (void)fprintf(stderr, "frame at %.1f ms took %.2f ms%s\n", (double)started / 1000,
                      (double)(clock_microseconds() - started) / 1000,
                      app_view(self->app)->searching ? " searching" : "");
    }
    if (!self->ready) {
        self->ready = true;
        announcer_say(self->world.announcer, words(SAY_READY));
    }
}

static bool wait_for_event(desktop *self, instant deadline, SDL_Event *raw)
{
    const instant now = desktop_now();
    instant wake = SDL_min(deadline, app_next_wake(self->app));
    if (mailbox_is_busy(self->world.workers.lanes[MOVE_LANE].box) ||
        mailbox_is_busy(self->world.workers.lanes[COACH_LANE].box) ||
        writer_is_busy(self->world.writer) || self->world.speech.due_ms != 0) {
        wake = SDL_min(wake, now + POLL_MS);
    }
    /* Midnight brings a new daily puzzle. */
    wake = SDL_min(wake, now + 1000 * (instant)SDL_max(nf_calendar_seconds_to_midnight(), 1));
    return SDL_WaitEventTimeout(raw, (int)SDL_max(wake - now, 0)) != 0;
}

bool desktop_step(desktop *self, instant deadline)
{
    SDL_Event raw;
    for (bool more = wait_for_event(self, deadline, &raw); more; more = SDL_PollEvent(&raw) != 0) {
        handle_event(self, &raw);
    }
    collect_results(self);
    deliver(self, (event){.kind = EVENT_TIME});
    if (self->renderer.target == NULL && !attach_surface(self)) {
        return false;
    }
    if (app_needs_drawing(self->app, desktop_now())) {
        draw(self);
    }
    if (self->exposed && self->ready) {
        self->exposed = false;
        SDL_UpdateWindowSurface(self->window);
    }
    grant_wishes(self);
    return !self->granted.quit;
}
