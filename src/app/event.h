/* What happens to the app. */
#ifndef APP_EVENT_H
#define APP_EVENT_H

#include "app/host.h"
#include "app/transfer/arrival.h"

typedef enum event_kind {
    EVENT_TIME, /* nothing but the clock */
    EVENT_POINTER_MOVE,
    EVENT_POINTER_DOWN,
    EVENT_POINTER_UP,
    EVENT_POINTER_LEAVE,
    EVENT_WHEEL,
    EVENT_KEY,
    EVENT_TEXT,      /* typed into a field */
    EVENT_COMPOSING, /* what an input method has so far */
    EVENT_RESIZE,
    EVENT_PLACE,
    EVENT_HIDDEN,
    EVENT_SHOWN,
    EVENT_INCOMING, /* pasted, dropped or opened */
    EVENT_ANSWER,
    EVENT_WRITTEN,
    EVENT_NO_VOICE, /* the speech server does not answer */
    EVENT_QUIT,
} event_kind;

/* A key is one of these, or a printable ASCII character with letters in lower case. */
enum {
    KEY_LEFT = 0x100,
    KEY_RIGHT,
    KEY_UP,
    KEY_DOWN,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
    KEY_HOME,
    KEY_END,
    KEY_ENTER,
    KEY_TAB,
    KEY_ESCAPE,
    KEY_F1,
    KEY_F2,
    KEY_F11,
    KEY_BACKSPACE,
    KEY_DELETE,
    KEY_CODES_END,
};

typedef struct key_press {
    int32_t code;
    bool control;
    bool shift;
    bool repeated;
} key_press;

typedef struct event {
    event_kind kind;
    union {
        struct {
            point spot;
            bool by_finger;
        } pointer;
        float wheel; /* notches towards the end of a list */
        key_press key;
        const char *text;
        struct {
            int32_t width, height;
            float density;
        } size;
        window_place place;
        incoming_text incoming;
        struct {
            lane lane;
            const job_answer *answer;
        };
        const write_result *written; /* the app takes over any list in it */
    };
} event;

#endif
