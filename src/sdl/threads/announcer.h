/* Writes announcements to standard output. It has a thread, because a listener may stop reading. */
#ifndef SDL_THREADS_ANNOUNCER_H
#define SDL_THREADS_ANNOUNCER_H

#include "base/mailbox.h"

/* NULL is an announcer that is silent. Close it as any mailbox. */
mailbox *announcer_start(void);
void announcer_say(mailbox *announcer, const char *line);

#endif
