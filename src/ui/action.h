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

    ACTION_COPY_GAME,
    ACTION_COPY_CODE,
    ACTION_SAVE_CODE,
    ACTION_PASTE, /* a game or a code, whichever it is; the value only tells buttons apart */
    ACTION_ASK_RESET,
    ACTION_CONFIRM,

    ACTION_OPEN,  /* value: the screen_id; the subject only tells buttons apart */
    ACTION_TOPIC, /* value: the help_topic */
    ACTION_BACK,
    ACTION_DISMISS_NEWS,
    ACTION_FULL_SCREEN,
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
