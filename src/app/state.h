/* The app's inside, shared by the files of this folder. Each calls only those listed before it. */
#ifndef APP_STATE_H
#define APP_STATE_H

#include "app/app.h"
#include "play/session/state.h"
#include "words/language.h"

typedef enum drag_kind {
    DRAG_NONE,
    DRAG_PAGE,
    DRAG_PAGE_BAR,
    DRAG_MOVES,
    DRAG_MOVES_BAR,
    DRAG_GRAPH,
    DRAG_SELECTION,
} drag_kind;

typedef struct pointer {
    point spot;
    bool hovering;
    /* Pointing at a won board shows its small pieces, but not if it was won under the pointer. */
    uint32_t won_under;
    bool board_is_new; /* The position has changed, so `won_under` must be found again. */

    bool down;
    point down_spot;
    nf_move down_square; /* forgotten when the position changes */
    int32_t down_scroll;
    int32_t down_first_row; /* of the list of moves */
    drag_kind drag;
    float wheel_rest; /* of a notch, where the wheel goes in whole steps */

    /* The last click that changed what lies beneath it, whose double must do nothing. */
    instant double_click_until;
    point guard_spot;
    nf_move guard_square;
} pointer;

/* Hashes of what was last on the screen, and so has been said. */
typedef struct narrator {
    uint64_t said[MAX_PARAGRAPHS];
    size_t said_count;
    uint64_t focus;
    bool summary_is_said;
    bool reads_all; /* also what the summary leaves out, because the player has asked */
} narrator;

/* A screen that has been opened at some time. */
typedef struct screen_instance {
    const screen *screen;
    void *state;
    bool is_place;
    int32_t scroll; /* these two are the view's while it is on top */
    board_marks marks;
    uint64_t game_id; /* its board as it was last seen */
    nf_position position;
} screen_instance;

/* A game's review, and the game with the moves that were reviewed. */
typedef struct kept_review {
    game played;
    game_owner owner;
    bool has_failed;  /* it is not tried again in this run */
    uint32_t used_at; /* by the count of uses */
    game_review review;
} kept_review;

enum { REVIEWS_KEPT = 24 };

typedef struct review_cache {
    kept_review kept[REVIEWS_KEPT];
    size_t count;
    kept_review *shown; /* the one that a screen asked for last, or NULL */
    uint64_t shown_id;  /* of that game; the window is drawn again only while it is on a board */
    uint32_t uses;
} review_cache;

/* The coach's lane. */
typedef struct coach_work {
    job job; /* the last that the lane was given */
    bool is_busy;
    bool is_for_screen; /* or else for a review */
    random_stream seeds;
} coach_work;

enum { MOST_SCREENS = 32, ARENA_SIZE = 1 << 20 };

struct app {
    app_host host;
    const shell *shell;
    profile player;
    profile saved;    /* only its bytes, to notice a change: its results are never read */
    profile incoming; /* from the code that was read last */
    past_games past;
    view view;
    const translation *system_language;
    session session;
    visit visit;
    bool must_invite;
    uint32_t clock_seconds; /* that the running clock shows, or 0 */
    random_stream move_seeds;
    coach_work coach;
    review_cache reviews;

    screen_instance instances[MOST_SCREENS];
    size_t instance_count;
    screen_instance *stack[MOST_SCREENS];
    size_t depth;

    pointer pointer;
    narrator narrator;
    char typed_column;
    bool quitting;
    instant save_at;

    frame frame;
    bool needs_layout;
    bool needs_paint;
    instant drawn_at; /* LONG_AGO before the first frame */

    size_t arena_used;
    _Alignas(max_align_t) uint8_t arena[ARENA_SIZE]; /* of the screens' states */
};

static inline screen_instance *top_instance(const app *self)
{
    return self->stack[self->depth - 1];
}

/* The top screen, or the one beneath it if the top is an overlay. */
static inline screen_instance *visible_instance(const app *self)
{
    return self->stack[self->depth - 1 - top_instance(self)->screen->is_overlay];
}

static inline bool is_bare(const screen_instance *one)
{
    return one->screen->is_bare != NULL && one->screen->is_bare(one->state);
}

/* services.c */
void app_request_redraw(app *self);
void app_follow_language(const app *self);

/* reviews.c: the next step of a review that is wanted, or NO_JOB; and what comes of that step. */
job reviews_next_job(app *self);
void reviews_take(app *self, const job *done, const job_answer *answer);

/* lanes.c */
seat_driver lanes_engine_driver(app *self);
void lanes_update_coach(app *self);
void lanes_take_answer(app *self, lane which, const job_answer *answer);

/* layout.c */
extern const key_binding app_own_keys[]; /* these work even while a dialog waits */
const frame *app_layout(app *self);
void app_scroll_to(app *self, int32_t offset);
void app_keep_in_sight(app *self, action wanted);

/* board.c */
void board_toggle_zoom(app *self);
void board_zoom_out(app *self);
session_listener board_session_listener(app *self);
void board_place_cursor(app *self);
void board_notice_new_position(app *self);

/* people.c */
visit_listener people_visit_listener(app *self);
void people_follow_clock(app *self);

/* typing.c. typing_take_key is false for a key that is not for the field, such as Tab. */
bool typing_is_on(const app *self);
void typing_begin(app *self, action field);
void typing_press(app *self, action field);
void typing_drag(app *self);
void typing_insert(app *self, const char *text, size_t length);
void typing_compose(app *self, const char *text);
bool typing_take_key(app *self, key_press key);

/* narrator.c */
void narrator_update(app *self);
void narrator_read(app *self, action_kind what);

/* After actions.c come pointer.c and keyboard.c. */
void pointer_handle(app *self, const event *happened);
void pointer_turn_wheel(app *self, float notches);
bool pointer_update_hover(app *self);
void keyboard_handle(app *self, key_press key);

#endif
