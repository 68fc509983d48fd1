/* The app's inside, shared by the files of this folder. */
#ifndef APP_STATE_H
#define APP_STATE_H

#include "app/app.h"
#include "words/language.h"

typedef struct thinking {
    think_request request; /* the latest */
    bool asked;            /* it is still wanted, answered or not */
    nf_move answer;        /* held until `due` */
    instant due;           /* the computer does nothing visible before this */
    bool one_step;         /* a paused watch should play one move */
} thinking;

typedef enum drag_kind { DRAG_NONE, DRAG_LIST, DRAG_SCROLL_BAR, DRAG_GRAPH } drag_kind;

typedef struct pointer {
    point spot;
    bool hovering;
    uint32_t won_under; /* a won board that appeared beneath it: no peeking until it has left */
    bool board_is_new;  /* so `won_under` is still to be found */

    bool down;
    point down_spot;
    nf_move down_square; /* forgotten when the position changes */
    int32_t down_scroll;
    drag_kind drag;

    /* The last click that changed what lies beneath it, whose double must do nothing. */
    instant guard_until;
    point guard_spot;
    nf_move guard_square;
} pointer;

/* Hashes of what was last on the screen, and so has been said. */
typedef struct narrator {
    uint64_t said[MAX_PARAGRAPHS];
    size_t said_count;
    uint64_t focus;
    bool at_the_game;
    bool status_is_new;
} narrator;

typedef struct way_back {
    screen_id screen;
    int32_t scroll;
} way_back;

struct app {
    app_host host;
    profile player;
    profile incoming;
    study study;
    view view;
    way_back ways_back[SCREEN_COUNT];
    const translation *system_language;
    random_stream ids;
    random_stream seeds;

    thinking thinking;
    pointer pointer;
    narrator narrator;
    char typed_column;

    bool hidden;
    bool quitting;
    instant quit_at;
    instant save_at;

    frame frame;
    bool frame_stale;
    bool undrawn;
    instant drawn_at; /* LONG_AGO before the first frame */
};

/* app.c */
void app_touch(app *self);
void app_save(app *self);
const frame *app_layout(app *self);
int32_t *app_scroll(app *self);
void app_scroll_to(app *self, int32_t offset);
void app_notice(app *self, sentence notice);
void app_open_dialog(app *self, dialog_id dialog);
void app_show_message(app *self, phrase_id title, sentence message);

/* actions.c */
void actions_perform(app *self, action wanted);

/* screens.c. Starting, unlike opening, also begins afresh the screen that is on show. */
void screens_start(app *self, screen_id screen);
void screens_open(app *self, screen_id screen);
void screens_close(app *self);
void screens_show_tab(app *self, learn_tab tab);

/* narrator.c */
void app_announce(app *self, const char *text);
void narrator_update(app *self);
void narrator_read(app *self, action_kind what);

/* moves.c */
bool moves_may_play(app *self, nf_move move);
void moves_try(app *self, nf_move move);
void moves_play(app *self, nf_move move);
void moves_replay(app *self);
void moves_show_last(app *self);
void moves_show_hint(app *self, const move_reason *hint);
void moves_board_replaced(app *self);
void moves_set_zoom(app *self, bool zoomed);

/* computer.c */
void computer_start_over(app *self, int32_t least_wait_ms);
void computer_update(app *self);
void computer_answered(app *self, const think_answer *answer);
instant computer_next_wake(const app *self);

/* pointer.c */
void pointer_handle(app *self, const event *happened);
bool pointer_update_hover(app *self);

/* keyboard.c */
void keyboard_handle(app *self, key_press key);
void keyboard_place_cursor(app *self);
void keyboard_keep_in_sight(app *self, action wanted);

/* transfer.c */
void transfer_receive(app *self, const incoming_text *text);
void transfer_confirm_import(app *self);
nf_transcript transfer_transcript(const view *shown);
void transfer_copy_game(app *self);
void transfer_copy_code(app *self);
void transfer_written(app *self, const write_result *result);

#endif
