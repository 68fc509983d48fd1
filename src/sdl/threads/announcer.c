#include "sdl/threads/announcer.h"

#include <stdio.h>
#include <string.h>

/* A new line is dropped if this many are already waiting for the listener. */
enum { MOST_WAITING = 4096 };

static void serve(mailbox *box, void *context)
{
    (void)context;
    bool is_heard = true; /* once the listener has gone, the game goes on without it */
    const char *line;
    while ((line = mailbox_receive(box, MAILBOX_FOREVER)) != NULL) {
        is_heard = is_heard && puts(line) != EOF && fflush(stdout) != EOF;
    }
}

mailbox *announcer_start(void)
{
    return mailbox_open(serve, NULL);
}

void announcer_say(mailbox *announcer, const char *line)
{
    if (announcer != NULL && mailbox_backlog(announcer) < MOST_WAITING) {
        mailbox_post(announcer, line, strlen(line) + 1);
    }
}
