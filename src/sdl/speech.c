#include "sdl/speech.h"

#include <SDL.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

/* The values that libspeechd gives to SPD_MODE_SINGLE and SPD_MESSAGE, which queues in order. */
enum { WITHOUT_CALLBACKS = 0, PRIORITY_MESSAGE = 2 };

typedef struct dispatcher {
    void *library;
    void *(*open)(const char *client, const char *connection, const char *user, int mode);
    void (*close)(void *connection);
    int (*say)(void *connection, int priority, const char *text);
    int (*cancel)(void *connection);
    int (*set_language)(void *connection, const char *language);
} dispatcher;

/* A line for each announcement. One that would not fit is dropped. */
typedef struct script {
    char text[16384];
    const char *language;
    bool hush_first;
} script;

struct speech {
    dispatcher server;
    pthread_t thread;

    pthread_mutex_t lock; /* guards the rest */
    pthread_cond_t changed;
    script waiting;
    bool quitting;
};

/* ISO C has no cast from a data pointer to a function pointer. */
static bool load(void *library, const char *name, void *function)
{
    const void *symbol = SDL_LoadFunction(library, name);
    memcpy(function, (const void *)&symbol, sizeof symbol);
    return symbol != NULL;
}

static bool load_dispatcher(dispatcher *server)
{
    void *library = server->library = SDL_LoadObject("libspeechd.so.2");
    return library != NULL && load(library, "spd_open", &server->open) &&
           load(library, "spd_close", &server->close) && load(library, "spd_say", &server->say) &&
           load(library, "spd_cancel", &server->cancel) &&
           load(library, "spd_set_language", &server->set_language);
}

static bool await_script(speech *self, script *next)
{
    pthread_mutex_lock(&self->lock);
    while (!self->quitting && !self->waiting.hush_first && self->waiting.text[0] == '\0') {
        pthread_cond_wait(&self->changed, &self->lock);
    }
    *next = self->waiting;
    self->waiting.text[0] = '\0';
    self->waiting.hush_first = false;
    const bool going_on = !self->quitting;
    pthread_mutex_unlock(&self->lock);
    return going_on;
}

static bool perform(const dispatcher *server, void *connection, const script *next)
{
    if (next->hush_first) {
        server->cancel(connection);
    }
    if (next->text[0] == '\0') {
        return true;
    }
    server->set_language(connection, next->language);
    return server->say(connection, PRIORITY_MESSAGE, next->text) >= 0;
}

static void *run(void *context)
{
    speech *self = context;
    const dispatcher *server = &self->server;
    void *connection = NULL;
    script next;
    while (await_script(self, &next)) {
        if (connection == NULL && next.text[0] != '\0') {
            connection = server->open("ninefold", "main", NULL, WITHOUT_CALLBACKS);
        }
        /* A server that has gone is sought again for the next sentence. */
        if (connection != NULL && !perform(server, connection, &next)) {
            server->close(connection);
            connection = NULL;
        }
    }
    if (connection != NULL) {
        server->cancel(connection);
        server->close(connection);
    }
    return NULL;
}

static void release(speech *self)
{
    pthread_cond_destroy(&self->changed);
    pthread_mutex_destroy(&self->lock);
    SDL_UnloadObject(self->server.library);
    free(self);
}

speech *speech_start(void)
{
    speech *self = calloc(1, sizeof *self);
    if (self == NULL) {
        return NULL;
    }
    pthread_mutex_init(&self->lock, NULL);
    pthread_cond_init(&self->changed, NULL);
    if (!load_dispatcher(&self->server) || pthread_create(&self->thread, NULL, run, self) != 0) {
        release(self);
        return NULL;
    }
    return self;
}

static void wake_and_unlock(speech *self)
{
    pthread_cond_signal(&self->changed);
    pthread_mutex_unlock(&self->lock);
}

void speech_stop(speech *self)
{
    if (self != NULL) {
        pthread_mutex_lock(&self->lock);
        self->quitting = true;
        wake_and_unlock(self);
        pthread_join(self->thread, NULL);
        release(self);
    }
}

void speech_say(speech *self, const char *text, const char *language)
{
    if (self == NULL) {
        return;
    }
    pthread_mutex_lock(&self->lock);
    script *waiting = &self->waiting;
    const size_t used = strlen(waiting->text);
    const size_t room = sizeof waiting->text - used;
    if ((size_t)SDL_snprintf(waiting->text + used, room, "%s\n", text) >= room) {
        waiting->text[used] = '\0';
    }
    waiting->language = language;
    wake_and_unlock(self);
}

void speech_hush(speech *self)
{
    if (self != NULL) {
        pthread_mutex_lock(&self->lock);
        self->waiting.text[0] = '\0';
        self->waiting.hush_first = true;
        wake_and_unlock(self);
    }
}
