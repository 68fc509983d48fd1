/* What Help says, as a table of blocks for each topic. */
#ifndef SCREENS_HELP_HELP_CONTENT_H
#define SCREENS_HELP_HELP_CONTENT_H

#include "screens/help/calibration.h"
#include "ui/board/board.h"

typedef enum help_topic {
    TOPIC_RULES,
    TOPIC_QUESTIONS,
    TOPIC_CLASSIC,
    TOPIC_ULTIMATE,
    TOPIC_COMPUTER,
    TOPIC_CONTROLS,
    TOPIC_COUNT
} help_topic;

typedef struct help_picture {
    nf_game kind;
    const char *text; /* moves, or a position */
    const char *hint;
    const char *pointed;
} help_picture;

/* Any of the parts may be missing. The picture stands beside the heading and the text. */
typedef struct help_block {
    phrase_id heading;
    phrase_id term; /* in a narrow column to the left of the text */
    phrase_id text;
    help_picture picture;
    const calibration_table *table;
} help_block;

typedef struct help_page {
    phrase_id title;
    const help_block *blocks;
    size_t block_count;
} help_page;

extern const help_page help_pages[TOPIC_COUNT];

/* Sets the picture up through the rules. False if it holds anything that they refuse. */
bool help_picture_stage(const help_picture *picture, board_scene *scene, board_marks *marks);

#endif
