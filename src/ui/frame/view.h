/* What every screen is shown with, beside its own state. */
#ifndef UI_FRAME_VIEW_H
#define UI_FRAME_VIEW_H

#include "base/instant.h"
#include "coach/analysis.h"
#include "coach/marks.h"
#include "play/profile/past.h"
#include "play/session/session.h"
#include "ui/frame/action.h"
#include "ui/frame/text_edit.h"
#include "words/words.h"

enum { NO_BOARD = BOARD_COUNT };

/* Milliseconds from a move. */
enum {
    PIECE_DROP_MS = 170,
    CHALK_START_MS = 90,
    CHALK_MS = 300,
    LIFT_START_MS = CHALK_START_MS + 600,
    LIFT_MS = 240,
    LAND_START_MS = LIFT_START_MS + 160,
    LAND_MS = 240,
    WON_BOARD_MS = LAND_START_MS + LAND_MS,
    ZOOM_MS = 220,
    STRIKE_MS = 420,
};

typedef struct board_hint {
    nf_move move; /* NF_NO_MOVE while there is none */
    chalk_marks marks;
} board_hint;

/* What is marked on the board, and since when. */
typedef struct board_marks {
    instant moved_at;   /* the last piece was set down */
    instant changed_at; /* the position changed in any way */
    instant won_at[BOARD_COUNT];
    nf_move pointed; /* the square under the pointer */
    nf_move cursor;  /* the keyboard's, while it shows */
    bool hint_wanted;
    board_hint hint;
    instant hint_at;
    uint32_t zoom_board;
    bool zoomed;
    instant zoom_at;
    int32_t list_first; /* the top row of the list of moves; -1 to follow the move on the board */
} board_marks;

typedef struct view {
    const profile *player;
    const session *session;
    const struct visit *visit;
    const past_games *past; /* NULL until they have been listed */
    instant now;
    instant opened_at; /* of the top screen */
    uint32_t today;    /* as in base/calendar.h */
    int32_t width;
    int32_t height;
    float density; /* pixels to one of the desktop's logical pixels */

    /* Each screen has its own of these two. */
    int32_t scroll;
    board_marks marks;

    action hovered;
    action pressed;
    action focused;
    text_edit edit;     /* of the name field, while one has the focus */
    instant stirred_at; /* by the pointer or a key */
    int32_t trend_x;    /* of the pointer while it is on the rating's graph, and otherwise 0 */
    bool searching;     /* for the game, or for the top screen */
    bool hidden;        /* the window is minimised */

    sentence notice; /* the answer to the last thing done, until the next */
    bool notice_refuses;
    sentence news;    /* stays until it is dismissed */
    sentence trouble; /* why nothing is being saved, for as long as that is so */
} view;

board_marks board_marks_at_rest(void);

static inline bool hint_is_unasked(const board_marks *marks)
{
    return !marks->hint_wanted && marks->hint.move == NF_NO_MOVE;
}

#endif
