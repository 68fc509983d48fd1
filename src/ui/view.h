/* All that is on show beyond the profile. None of it is saved, or in the undo history. */
#ifndef UI_VIEW_H
#define UI_VIEW_H

#include "play/profile.h"
#include "ui/action.h"
#include "ui/study.h"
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

/* Closing a screen only ever leads to an earlier one. From Lesson to Setup they are the coach's. */
typedef enum screen_id {
    SCREEN_GAME,
    SCREEN_RECORD,
    SCREEN_LEARN,
    SCREEN_LESSON,
    SCREEN_PUZZLE,
    SCREEN_REVIEW,
    SCREEN_ANALYSIS,
    SCREEN_SETUP,
    SCREEN_SETTINGS,
    SCREEN_HELP,
    SCREEN_COUNT
} screen_id;

typedef enum learn_tab { TAB_LESSONS, TAB_PUZZLES, TAB_PAST_GAMES, TAB_ANALYSIS } learn_tab;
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
    const study *study;
    instant now;
    uint32_t today; /* as in base/calendar.h */
    int32_t width;
    int32_t height;
    float density; /* pixels to one of the desktop's logical pixels */

    screen_id screen;
    help_topic topic;
    learn_tab tab;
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
    move_reason hint; /* while `marks` has one */
    bool offers_lesson;

    sentence notice;  /* the answer to the last thing done, until the next */
    sentence news;    /* stays until it is dismissed */
    sentence trouble; /* why nothing is being saved, for as long as that is so */
} view;

board_marks board_marks_at_rest(void);

bool view_is_studying(const view *shown);

/* The game on the board: the coach's while studying, and otherwise the player's. */
const game *view_game(const view *shown);
nf_game view_kind(const view *shown);
nf_position view_position(const view *shown);
colour view_colour_of(const view *shown, nf_side side);
colour view_mover(const view *shown);
bool view_white_is_first(const view *shown);

/* A `colour`, or NO_PIECE. */
uint8_t view_piece_at(const view *shown, nf_move square);

/* Whether a click on the board could be a move now. */
bool view_awaits_person(const view *shown);

/* 0 for nobody, 1 for red and 2 for white. */
int32_t view_computer_choice(const view *shown);

#endif
