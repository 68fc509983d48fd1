/* One past game as a line of JSON. docs/formats.md describes it. */
#ifndef STORE_SAVE_HISTORY_LINE_H
#define STORE_SAVE_HISTORY_LINE_H

#include "play/profile/past.h"

/* In bytes. No line outside these bounds is a game. */
enum { HISTORY_SHORTEST_LINE = 128, HISTORY_LONGEST_LINE = 4096 };

typedef enum line_reading {
    LINE_GAME,
    LINE_NOTHING,    /* blank, or torn: it opens a brace and never closes it */
    LINE_UNREADABLE, /* damaged, or of a newer version */
} line_reading;

/* With its line break. The caller frees it. NULL if out of memory. */
char *history_line_write(const past_game *ended);

/* Checks every field and replays the game. */
line_reading history_line_read(const char *bytes, size_t length, past_game *ended);

#endif
