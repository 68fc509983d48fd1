/* One line of progress on standard error: redrawn on a terminal, and seldom repeated in a log. */
#ifndef TOOLS_TRAIN_FILES_PROGRESS_H
#define TOOLS_TRAIN_FILES_PROGRESS_H

#include "base/clock.h"
#include "platform/terminal.h"

#include <stdio.h>

typedef struct progress {
    const char *task;
    uint64_t start_ms;
    uint64_t shown_ms;
} progress;

static inline progress progress_start(const char *task)
{
    return (progress){task, clock_milliseconds(), clock_milliseconds()};
}

static inline void progress_show(progress *self, uint64_t done, uint64_t total)
{
    const bool on_terminal = terminal_shows_errors();
    const uint64_t now = clock_milliseconds();
    if (done < total && now - self->shown_ms < (on_terminal ? 200u : 30000u)) {
        return;
    }
    self->shown_ms = now;
    (void)fprintf(stderr, "%s%s: %.0f%% after %.0f s%s", on_terminal ? "\r" : "", self->task,
                  100 * (double)done / (double)total, (double)(now - self->start_ms) / 1000,
                  on_terminal && done < total ? "" : "\n");
}

#endif
