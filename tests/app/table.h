/* A player at a table with no display: the app, a pretend world around it, and a clock that only
 * moves when told to. Everything goes in as events, and clicks go where the layout says. */
#ifndef TESTS_APP_TABLE_H
#define TESTS_APP_TABLE_H

#include "app/app.h"
#include "guest/loopback.h"
#include "play/at.h"
#include "screens/dialog/dialog.h"
#include "screens/help/help.h"
#include "screens/help/help_content.h"
#include "screens/learn/learn.h"
#include "screens/lesson/lesson.h"
#include "screens/opponents/opponents.h"
#include "screens/play/play.h"
#include "screens/progress/progress.h"
#include "screens/puzzle/puzzle.h"
#include "screens/puzzles/puzzles.h"
#include "screens/review/review.h"
#include "screens/settings/settings.h"
#include "screens/setup/setup.h"
#include "screens/shell/shell.h"
#include "screens/watch/watch.h"
#include "store/code/code.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>

/* Ample for the proof of any puzzle. */
enum { PROOF_NODES = 50000000 };

enum { CODE_SIZE = 65536 };

typedef struct table {
    app *app;
    instant now;
    int32_t width;
    int32_t height;
    text_ruler ruler;
    random_stream entropy;
    loopback network;
    void (*after_event)(void *context);
    void *context;

    nf_engine *engine;
    uint64_t nodes; /* for each search */
    struct {
        bool asked;
        job request;
    } lanes[LANE_COUNT];

    /* The job that the tests answer next: a screen's, then the game's move, and then a review's. */
    bool asked;
    lane lane;
    job request;

    profile saved;
    profile before_import;
    past_game kept[64]; /* the latest */
    size_t kept_count;
    bool list_wanted;
    uint32_t today;
    bool voiceless;
    uint32_t spoken;
    uint32_t saves;
    uint32_t codes_saved;
    uint32_t frames;
    uint32_t sounds;
    sound_id last_sound;
    char clipboard[CODE_SIZE];
    char code[CODE_SIZE];
    char game_file[NF_TRANSCRIPT_SIZE];
    bool paste_wanted;
    char heard[32768]; /* the latest announcements, a line each */
} table;

table *table_open(uint64_t seed);
void table_close(table *desk);

/* Starts again from the last save, by way of its JSON. */
void table_restart(table *desk);
void table_restart_with(table *desk, load_report loaded);

const view *table_view(const table *desk);
const profile *table_player(const table *desk);
const game *table_game(const table *desk);
const frame *table_frame(table *desk);

void table_send(table *desk, event happened);
void table_resize(table *desk, int32_t width, int32_t height, float density);

/* Lets time pass, waking and drawing as the app asks. The worker stays silent. */
void table_wait(table *desk, int32_t milliseconds);

/* The worker's answer to what it was last asked, worked out now or with a chosen move. */
job_answer table_think(table *desk);
void table_answer(table *desk);
void table_fail(table *desk, nf_status status);
void table_reply(table *desk, const char *square);

/* Answers and waits until the app has nothing left to do. */
void table_settle(table *desk);

nf_move table_square(const table *desk, const char *name);
point table_centre_of(table *desk, nf_move square);
void table_point(table *desk, event_kind kind, point spot, bool by_finger);

/* These take no time. All but the first leave a pause, so that they never make a double click. */
void table_click_at(table *desk, point spot, bool by_finger);
void table_click(table *desk, const char *square);
void table_click_square(table *desk, nf_move square);
void table_press(table *desk, action wanted);

/* Clicks each move; the computer's are given as its answers. */
void table_play(table *desk, const char *moves);

void table_key(table *desk, int32_t code);
void table_shortcut(table *desk, int32_t code);
void table_paste(table *desk, const char *text);

/* Good until the next call. */
char *table_code(table *desk, const profile *player);

/* By the rail, and through More. */
void table_go(table *desk, place wanted);
void table_more(table *desk, action wanted);

void table_choose(table *desk, nf_game kind, opponent against);
void table_set_level(table *desk, level_role role, nf_level level);
void table_set(table *desk, setting_id setting, uint8_t value);

/* "e5 d4": the moves on the board. Good until the next call. */
const char *table_moves(const table *desk);

/* Whether the frame has this text, even if it is broken over lines. */
bool table_shows(table *desk, const char *text);
bool table_offers(table *desk, action wanted);
size_t table_count_sprites(table *desk, sprite_kind kind);
size_t table_count_ink(table *desk, ink shade);
size_t table_count_frames(table *desk);

/* Whether every game and record is as it was in `before`. */
bool table_still_has(const table *desk, const profile *before);

#define assert_shows(desk, text) ck_assert_msg(table_shows(desk, text), "not shown: %s", text)
#define assert_heard(desk, text)                                                                   \
    ck_assert_msg(strstr((desk)->heard, text) != NULL, "not heard: %s\nin: %.900s", text,          \
                  (desk)->heard)
#define assert_on_top(desk, expected) ck_assert_ptr_eq(app_top((desk)->app), &(expected))
#define assert_moves(desk, text) ck_assert_str_eq(table_moves(desk), text)

#endif
