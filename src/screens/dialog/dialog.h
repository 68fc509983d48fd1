/* A question or a message above the screen, which waits for an answer. */
#ifndef SCREENS_DIALOG_DIALOG_H
#define SCREENS_DIALOG_DIALOG_H

#include "app/screen.h"
#include "app/transfer/import_summary.h"

enum { DIALOG_CONFIRM = ACTION_OWN };

extern const screen dialog_screen;

typedef struct question {
    sentence title;
    summary body;
    phrase_id yes;
    bool yes_is_safe; /* and so is lit */
    void (*confirmed)(app *self);
    action then;     /* if there is one, it goes to the screen below after that */
    instant quit_at; /* of a farewell, and otherwise 0 */
} question;

void dialog_ask(app *self, const question *asked);
void dialog_tell(app *self, phrase_id title, sentence message);

/* Shows why Ninefold will not start, and soon quits. */
void dialog_say_farewell(app *self, const char *reason);

#endif
