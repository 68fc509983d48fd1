#include "sdl/threads/speech.h"

#include <SDL.h>
#include <string.h>

/* The values that libspeechd gives to SPD_MODE_SINGLE and SPD_MESSAGE, which queues in order. */
enum { WITHOUT_CALLBACKS = 0, PRIORITY_MESSAGE = 2 };

/* A new sentence is dropped if this many are already waiting for the server. */
enum { MOST_WAITING = 64 };

/* This is long enough for a server to start. */
enum { TIMEOUT_MS = 5000 };

typedef struct dispatcher {
    void *(*open)(const char *client, const char *connection, const char *user, int mode);
    void (*close)(void *connection);
    int (*say)(void *connection, int priority, const char *text);
    int (*cancel)(void *connection);
    int (*set_language)(void *connection, const char *language);
} dispatcher;

/* An utterance with no text tells the server to stop speaking. */
typedef struct utterance {
    const char *language;
    char text[16384];
} utterance;

/* The library stays loaded until the program ends. */
static dispatcher server;

/* ISO C has no cast from a data pointer to a function pointer. */
static bool load(void *library, const char *name, void *function)
{
    const void *symbol = SDL_LoadFunction(library, name);
    memcpy(function, (const void *)&symbol, sizeof symbol);
    return symbol != NULL;
}

static bool load_dispatcher(void)
{
    void *library = SDL_LoadObject("libspeechd.so.2");
    return library != NULL && load(library, "spd_open", &server.open) &&
           load(library, "spd_close", &server.close) && load(library, "spd_say", &server.say) &&
           load(library, "spd_cancel", &server.cancel) &&
           load(library, "spd_set_language", &server.set_language);
}

static bool perform(void *connection, const utterance *next)
{
    if (next->text[0] == '\0') {
        server.cancel(connection);
        return true;
    }
    server.set_language(connection, next->language);
    return server.say(connection, PRIORITY_MESSAGE, next->text) >= 0;
}

static void serve(mailbox *box, void *context)
{
    (void)context;
    void *connection = NULL;
    const utterance *next;
    while ((next = mailbox_receive(box, MAILBOX_FOREVER)) != NULL) {
        if (mailbox_is_cancelled(box)) {
            continue;
        }
        if (connection == NULL && next->text[0] != '\0') {
            connection = server.open("ninefold", "main", NULL, WITHOUT_CALLBACKS);
        }
        /* If the server has gone, the next sentence connects again. */
        if (connection != NULL && !perform(connection, next)) {
            server.close(connection);
            connection = NULL;
        }
        if (next->text[0] != '\0') {
            mailbox_reply(box, &(bool){connection != NULL}, sizeof(bool));
        }
    }
    if (connection != NULL) {
        server.cancel(connection);
        server.close(connection);
    }
}

bool speech_start(speech *self)
{
    if (self->box == NULL && load_dispatcher()) {
        self->box = mailbox_open(serve, NULL);
    }
    self->is_silent = false;
    return self->box != NULL;
}

static void post(speech *self, const utterance *next)
{
    if (mailbox_backlog(self->box) < MOST_WAITING) {
        mailbox_post(self->box, next, sizeof *next);
    }
}

void speech_say(speech *self, const char *text, const char *language, int64_t now_ms)
{
    if (self->box != NULL) {
        utterance next = {.language = language};
        SDL_snprintf(next.text, sizeof next.text, "%s\n", text);
        post(self, &next);
        self->due_ms = self->due_ms != 0 ? self->due_ms : now_ms + TIMEOUT_MS;
    }
}

void speech_hush(speech *self)
{
    if (self->box != NULL) {
        mailbox_cancel(self->box);
        post(self, &(utterance){0});
    }
}

bool speech_fell_silent(speech *self, int64_t now_ms)
{
    if (self->box == NULL) {
        return false;
    }
    const bool was_silent = self->is_silent;
    const bool is_done = mailbox_backlog(self->box) == 0;
    for (bool was_heard; mailbox_collect(self->box, &was_heard);) {
        self->is_silent = !was_heard;
        self->due_ms = now_ms + TIMEOUT_MS;
    }
    const bool is_late = !is_done && self->due_ms != 0 && now_ms >= self->due_ms;
    self->is_silent |= is_late;
    self->due_ms = is_done || is_late ? 0 : self->due_ms;
    return self->is_silent && !was_silent;
}
