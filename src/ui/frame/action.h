/* What a click or a key asks for. An action also names its control, for hover and focus. */
#ifndef UI_FRAME_ACTION_H
#define UI_FRAME_ACTION_H

#include <stdbool.h>
#include <stdint.h>

/* Those that mean the same wherever they are found. A screen numbers its own from ACTION_OWN. */
enum {
    ACTION_NONE,

    /* For the top screen to carry out. */
    ACTION_PLAY, /* value: the move */
    ACTION_HINT,
    ACTION_UNDO,
    ACTION_REDO,
    ACTION_GO_TO, /* value: a number of moves */
    ACTION_STEP,  /* value: -1 or 1, through a line that the coach shows */
    ACTION_NEW_GAME,
    ACTION_REVIEW,
    ACTION_CONTINUE,
    ACTION_WISH, /* value: the wish_kind, of a host to their guest */
    ACTION_MORE,

    /* For the shell, unless that screen does. */
    ACTION_CHOOSE_GAME,     /* value: the nf_game */
    ACTION_CHOOSE_OPPONENT, /* value: the opponent */
    ACTION_CHOOSE_LEVEL,    /* value: the nf_level of the computer, in a game of your own */
    ACTION_SET,             /* subject: the setting_id; value: its new value */
    ACTION_SWITCH,          /* subject: the setting_id */
    ACTION_OPEN,            /* value: one of the shell's places */
    ACTION_PRACTISE,        /* subject: the nf_game; value: the motif_set of its puzzles */
    ACTION_DAILY_PUZZLE,
    ACTION_OWN_MISTAKES, /* value: how many, at most */
    ACTION_LESSON,       /* value: its index. The subject only tells buttons apart */
    ACTION_COPY_GAME,
    ACTION_COPY_POSITION,
    ACTION_SAVE_GAME,
    ACTION_PASTE,      /* a game or a code, whichever it is */
    ACTION_INVITATION, /* value: the invitation_command */
    ACTION_DISMISS_NEWS,

    /* For the app itself. */
    ACTION_BACK,      /* the value only tells buttons apart */
    ACTION_EDIT_NAME, /* value: the name_role */
    ACTION_PRESS_LIT,
    ACTION_FULL_SCREEN,
    ACTION_READ_SMALL_BOARD,
    ACTION_READ_LARGE_BOARD,
    ACTION_READ_SCREEN,
    ACTION_QUIT,

    ACTION_OWN
};

typedef int32_t action_kind;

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
