#include "sdl/speech.h"

#include <SDL.h>
#include <string.h>

/* The values that libspeechd gives to SPD_MODE_SINGLE and SPD_MESSAGE, which queues in order. */
enum { WITHOUT_CALLBACKS = 0, PRIORITY_MESSAGE = 2 };

/* What comes while so many sentences wait for the server is dropped. */
enum { MOST_WAITING = 64 };

typedef struct dispatcher {
    void *(*open)(const char *client, const char *connection, const char *user, int mode);
    void (*close)(void *connection);
    int (*say)(void *connection, int priority, const char *text);
    int (*cancel)(void *connection);
    int (*set_language)(void *connection, const char *language);
} dispatcher;

/* With no text, it asks for silence. */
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
        /* A server that has gone is sought again for the next sentence. */
        if (connection != NULL && !perform(connection, next)) {
            server.close(connection);
            connection = NULL;
        }
    }
    if (connection != NULL) {
        server.cancel(connection);
        server.close(connection);
    }
}

mailbox *speech_start(void)
{
    return load_dispatcher() ? mailbox_open(serve, NULL) : NULL;
}

void speech_stop(mailbox *speech)
{
    speech_hush(speech);
    mailbox_close(speech, MAILBOX_FOREVER);
}

void speech_say(mailbox *speech, const char *text, const char *language)
{
    if (speech != NULL && mailbox_backlog(speech) < MOST_WAITING) {
        utterance next = {.language = language};
        SDL_snprintf(next.text, sizeof next.text, "%s\n", text);
        mailbox_post(speech, &next, sizeof next);
    }
}

void speech_hush(mailbox *speech)
{
    if (speech != NULL) {
        mailbox_cancel(speech);
        mailbox_post(speech, &(utterance){0}, sizeof(utterance));
    }
}
