/* A screen keeps its state, actions, keys, drawing and jobs behind one table of functions, and no
 * other folder sees that state. Only `draw` is required. The app's services to screens follow. */
#ifndef APP_SCREEN_H
#define APP_SCREEN_H

#include "app/event.h"
#include "ui/board/scene.h"
#include "ui/frame/canvas.h"

typedef struct app app;

typedef enum modifiers { PLAIN, CONTROL, CONTROL_SHIFT } modifiers;

/* A list of these ends with a code of 0, and its first match wins. */
typedef struct key_binding {
    int32_t code;
    modifiers held;
    action action;
    bool while_browsing; /* only while the board has no use for its cursor */
} key_binding;

/* clang-format off */
#define KEYS_THAT_STEP \
    {'z', CONTROL_SHIFT, .action.kind = ACTION_REDO}, \
    {'z', CONTROL, .action.kind = ACTION_UNDO}, \
    {'y', CONTROL, .action.kind = ACTION_REDO}
#define KEYS_FOR_A_LINE \
    {KEY_LEFT, PLAIN, {.kind = ACTION_STEP, .value = -1}, .while_browsing = true}, \
    {KEY_RIGHT, PLAIN, {.kind = ACTION_STEP, .value = 1}, .while_browsing = true}
#define KEYS_FOR_A_HINT \
    {'h', CONTROL, .action.kind = ACTION_HINT}, \
    {'?', PLAIN, .action.kind = ACTION_HINT}
/* clang-format on */

typedef struct screen {
    size_t state_size; /* it starts as zeros, and lasts as long as the app */
    bool is_overlay;   /* stands on a picture of the screen below, and holds the shell's keys off */
    bool plays_by_itself; /* a watched game goes on only while this screen is in sight */
    const key_binding *keys;

    void (*draw)(const void *state, canvas *surface, rect area);
    board_scene (*board)(const void *state, const view *shown);

    /* Read aloud on coming here, in place of all that is written. */
    sentence (*summary)(const void *state, const view *shown);

    /* The one rule that both dims a control and ignores its key. */
    bool (*allows)(const void *state, const view *shown, action wanted);

    /* False for an action that it leaves to the shell. */
    bool (*perform)(void *state, app *self, action wanted);

    /* Whether the session's game is on show, with nothing to hold its next move back. */
    bool (*lets_reply_land)(const void *state, const view *shown);

    /* Whether it keeps the side to move waiting for someone else, which must cost that side no
     * time. */
    bool (*stops_clock)(const void *state, const view *shown);

    /* Whether it stands alone for now, with no rail, banner or pointer. */
    bool (*is_bare)(const void *state);

    /* The screen's work for the coach's lane, asked for after every event. A changed job cancels
     * the old one. A job that is still wanted after its answer, even a failed one, is done again.
     */
    job (*wanted_job)(const void *state, const view *shown);
    void (*answered)(void *state, app *self, const job *done, const job_answer *answer);

    /* When something will happen by itself, or NEVER; and that thing. */
    instant (*due)(const void *state, const view *shown);
    void (*advance)(void *state, app *self);

    void (*entered)(void *state, app *self); /* it has come to the top */

    /* Takes a game that was pasted or dropped, which would otherwise go to the shell. */
    void (*take_game)(void *state, app *self, const game *line);
} screen;

/* What lies around and between the screens. It is the one part that knows them by name. */
typedef struct shell {
    const key_binding *keys;
    void (*start)(app *self, const load_report *loaded);
    /* `place` is the screen that the top one was reached from. Returns the room that it leaves. */
    rect (*draw)(canvas *surface, rect area, const screen *place);
    bool (*perform)(app *self, action wanted);
    void (*receive)(app *self, const incoming_text *text);
    void (*written)(app *self, const write_result *result);
} shell;

/* Screens only read the profile. They change it through the commands of the session and of
 * play/progress.h, and it is saved when the event is over. */
const profile *app_player(const app *self);
session *app_session(app *self);
player_progress *app_progress(app *self);
visit *app_visit(app *self);
view *app_view(app *self);
const app_host *app_world(const app *self);

/* Where a transfer code is read to, until app_import merges it. That is false if out of memory. */
profile *app_incoming(app *self);
bool app_import(app *self);

/* Whose mistakes a review should turn into puzzles. */
typedef enum game_owner { SOMEBODY_ELSES_GAME, PLAYERS_OWN_GAME } game_owner;

/* The review of the moves that are on the board of `line`, which fills in as the coach works. The
 * pointer is good until another review is asked for, so a screen asks again when it is entered. */
const game_review *app_review(app *self, const game *line, game_owner owner);

/* Puts a screen on top, from wherever it was. Both return its state. */
void *app_open(app *self, const screen *opened);
void *app_state_of(app *self, const screen *owner);
void app_close(app *self);

/* A place is a screen of the rail. Going to it also brings back the screens that were opened from
 * it, as they were left. Escape on a place without a board leads to the place before. */
void app_go_to(app *self, const screen *place);
void app_close_to_place(app *self);
const screen *app_top(const app *self);
const screen *app_place(const app *self);

bool app_allows(const app *self, action wanted);

/* The name of the top screen's key for it, such as "Ctrl+S"; empty if there is none. */
sentence app_key_for(const app *self, action wanted);
void app_perform(app *self, action wanted);

/* Announcing is for the ear alone. A notice is also shown, until the next action; so is a refusal,
 * in the colour of errors. */
void app_announce(app *self, const char *text);
void app_notice(app *self, sentence notice);
void app_refuse(app *self, sentence reason);
void app_copy(app *self, const char *text, phrase_id success);
void app_play_sound(app *self, sound_id sound, int32_t delay_ms);

/* The top screen's board, or the player's game if it has none. */
board_scene app_board(const app *self);

/* An illegal move is refused with its reason. Out of turn, nothing is said. */
bool app_may_play(app *self, nf_move move);

/* Call it after one move forward, to have that seen and heard. Any other change is noticed. */
void app_show_move(app *self);
void app_announce_move(app *self);

/* Moves through a line that the top screen shows. line_can_step must allow it. */
void app_step(app *self, shown_line *line, int32_t by);

void app_show_hint(app *self, board_hint hint, const char *why);

/* When a piece that nobody clicked may land, so that the last change has been seen. */
instant board_ready_at(const board_marks *marks);

#endif
