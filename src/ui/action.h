/* What a click or a key asks for. An action also names its control, for hover and focus. */
#ifndef UI_ACTION_H
#define UI_ACTION_H

#include <stdbool.h>
#include <stdint.h>

typedef enum action_kind {
    ACTION_NONE,
    ACTION_PLAY, /* value: the move */
    ACTION_HINT,
    ACTION_UNDO,
    ACTION_REDO,
    ACTION_NEW_GAME,

    ACTION_CHOOSE_GAME,     /* value: the nf_game */
    ACTION_CHOOSE_OPPONENT, /* value: the opponent */
    ACTION_STEP_LEVEL,      /* subject: the level_role; value: -1 or 1 */
    ACTION_SET,             /* subject: the setting_id; value: its new value */

    ACTION_PAUSE,
    ACTION_TAKE_OVER,
    ACTION_STEP_COMPUTER_SIDE, /* value: -1 or 1, through nobody, red and white */
    ACTION_EARLIER_PRACTICE,
    ACTION_LEAVE_PRACTICE,

    ACTION_NEXT_LEVEL,  /* value: the nf_level, for a new game */
    ACTION_REVIEW,      /* of the game on show */
    ACTION_REVIEW_PAST, /* value: its place in the list */
    ACTION_GO_TO,       /* value: a number of moves */
    ACTION_NEXT_FAULT,  /* value: -1 or 1 */
    ACTION_TURNING_POINT,
    ACTION_SHOW_BETTER,
    ACTION_TRY_AGAIN,
    ACTION_MAIN_LINE,
    ACTION_ANALYSE, /* the game on show */
    ACTION_PLAY_ON,
    ACTION_SET_UP,
    ACTION_BRUSH,       /* value: a colour, or NO_PIECE */
    ACTION_MOVER,       /* value: the colour */
    ACTION_STEP_TARGET, /* value: -1 or 1 */
    ACTION_CLEAR,
    ACTION_LESSON, /* value: its index */
    ACTION_PUZZLE, /* subject: the puzzle_source; value: its index there */
    ACTION_CONTINUE,

    ACTION_COPY_GAME,
    ACTION_COPY_CODE,
    ACTION_SAVE_CODE,
    ACTION_PASTE, /* a game or a code, whichever it is; the value only tells buttons apart */
    ACTION_ASK_RESET,
    ACTION_CONFIRM,

    ACTION_OPEN,      /* value: the screen_id; the subject only tells buttons apart */
    ACTION_TOPIC,     /* value: the help_topic */
    ACTION_LEARN_TAB, /* value: the learn_tab */
    ACTION_BACK,
    ACTION_DISMISS_NEWS,
    ACTION_FULL_SCREEN,
    ACTION_SWITCH_SPEECH,
    ACTION_READ_SMALL_BOARD,
    ACTION_READ_LARGE_BOARD,
    ACTION_READ_SCREEN,
    ACTION_QUIT,
} action_kind;

typedef struct action {
    action_kind kind;
    int32_t value;
    int32_t subject;
} action;

#define NO_ACTION ((action){.kind = ACTION_NONE})

static inline action action_of(action_kind kind)
{
    return (action){.kind = kind};
}

static inline action action_with(action_kind kind, int32_t value)
{
    return (action){.kind = kind, .value = value};
}

static inline bool action_equal(action one, action other)
{
    return one.kind == other.kind && one.value == other.value && one.subject == other.subject;
}

#endif
