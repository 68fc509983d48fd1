/* Writes announcements to standard output. It has a thread, because a listener may stop reading. */
#ifndef SDL_THREADS_ANNOUNCER_H
#define SDL_THREADS_ANNOUNCER_H

#include "base/mailbox.h"

/* A NULL announcer writes nothing. Close it with mailbox_close. */
mailbox *announcer_start(void);
void announcer_say(mailbox *announcer, const char *line);

#endif
