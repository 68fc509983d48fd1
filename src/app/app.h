/* The whole game without a window. Three calls drive it: handle an event, draw, and name the next
 * time at which it needs waking. */
#ifndef APP_APP_H
#define APP_APP_H

#include "app/screen.h"

typedef struct app_start {
    const profile *player;
    load_report loaded;
    uint64_t seed;    /* of the computer's choices */
    uint64_t entropy; /* of game ids, which must differ even between runs with one seed */
    instant now;
    bool invites;           /* a guest, once the window is up */
    const endpoint *listen; /* where an invitation must listen, or NULL */
} app_start;

/* What the app wants of the window. */
typedef struct app_wishes {
    bool quit;
    bool full_screen;
    bool keep_awake;
    bool hidden_pointer;
    bool hand_pointer;
    bool typing;
    rect typing_area; /* beside which an input method shows its choices */
} app_wishes;

/* NULL if out of memory. */
app *app_create(const app_host *host, const shell *around, const app_start *start);
void app_destroy(app *self);

void app_handle(app *self, const event *happened, instant now);

/* The frame is good until the next call of any of these functions. */
bool app_needs_drawing(const app *self, instant now);
const frame *app_draw(app *self, instant now);

/* NEVER when only an event can change anything. */
instant app_next_wake(const app *self);

app_wishes app_get_wishes(const app *self);

#endif
