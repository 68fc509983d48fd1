/* All that is on show beyond the profile. None of it is saved, or in the undo history. */
#ifndef UI_VIEW_H
#define UI_VIEW_H

#include "play/profile.h"
#include "ui/action.h"
#include "words/words.h"

/* Milliseconds on a clock that never goes back. */
typedef int64_t instant;

#define LONG_AGO (INT64_MIN / 2)
#define NEVER (INT64_MAX / 2)

enum { BOARD_COUNT = 9, NO_BOARD = 9 };

/* Milliseconds from a move. */
enum {
    SETTLE_MS = 170,
    CHALK_START_MS = 90,
    CHALK_MS = 300,
    LIFT_START_MS = CHALK_START_MS + 600,
    LIFT_MS = 240,
    LAND_START_MS = LIFT_START_MS + 160,
    LAND_MS = 240,
    WON_BOARD_MS = LAND_START_MS + LAND_MS,
    ZOOM_MS = 220,
};

/* What is marked on the board, and since when. */
typedef struct board_marks {
    instant moved_at;   /* the last piece was set down */
    instant changed_at; /* the position changed in any way */
    instant won_at[BOARD_COUNT];
    nf_move pointed; /* the square under the pointer */
    nf_move cursor;  /* the keyboard's, while it shows */
    nf_move hint;
    instant hint_at;
    uint32_t zoom_board;
    bool zoomed;
    instant zoom_at;
} board_marks;

typedef enum screen_id { SCREEN_GAME, SCREEN_RECORD, SCREEN_SETTINGS, SCREEN_HELP } screen_id;
typedef enum dialog_id { DIALOG_NONE, DIALOG_MESSAGE, DIALOG_RESET, DIALOG_IMPORT } dialog_id;

typedef enum help_topic {
    TOPIC_RULES,
    TOPIC_QUESTIONS,
    TOPIC_CLASSIC,
    TOPIC_ULTIMATE,
    TOPIC_COMPUTER,
    TOPIC_CONTROLS,
    TOPIC_COUNT
} help_topic;

typedef struct view {
    const profile *player;
    instant now;
    int32_t width;
    int32_t height;
    float density; /* pixels to one of the desktop's logical pixels */

    screen_id screen;
    help_topic topic;
    int32_t scroll;

    dialog_id dialog;
    int32_t dialog_scroll;
    phrase_id message_title;
    sentence message;
    const profile *incoming; /* what DIALOG_IMPORT offers */

    action hovered;
    action pressed;
    action focused;

    board_marks marks;
    bool searching;
    bool hint_wanted;

    sentence notice;  /* the answer to the last thing done, until the next */
    sentence news;    /* stays until it is dismissed */
    sentence trouble; /* why nothing is being saved, for as long as that is so */
} view;

board_marks board_marks_at_rest(void);

/* Whether a click on the board could be a move now. */
bool view_awaits_person(const view *shown);

/* Buttons are dimmed, and keys ignored, by this one rule. */
bool view_allows(const view *shown, action wanted);

/* 0 for nobody, 1 for red and 2 for white. */
int32_t view_computer_choice(const view *shown);

#endif
