/* The coach's screens. Each is a row of functions, of which only the first is required. */
#ifndef APP_ACTIVITY_H
#define APP_ACTIVITY_H

#include "app/state.h"

typedef struct activity {
    /* False for an action that is not its own. */
    bool (*perform)(app *self, action wanted);

    /* Whether it needs the worker, what it asks, and what it does with the answer. */
    bool (*needs_thought)(const study *coach);
    void (*ask)(const study *coach, think_request *request);
    void (*answered)(app *self, const think_answer *answer);
} activity;

extern const activity lesson_activity;
extern const activity puzzle_activity;
extern const activity review_activity;
extern const activity analysis_activity;
extern const activity setup_activity;

/* NULL unless the screen on show is one of them. */
const activity *activity_on_show(const app *self);

/* In a lesson or a puzzle, white's reply waits for its moment as the computer's move does. */
bool activity_awaits_reply(const app *self);
void activity_land_reply(app *self);

/* Starts an activity, or leaves the action to the one on show. False if neither takes it. */
bool activity_perform(app *self, action wanted);

/* A board for a lesson's step or a puzzle, on which the side to move is red. */
exercise_study activity_exercise(const nf_position *position, exercise_phase phase);

/* These two play on a board of the coach, and step along it, with all that is seen and heard. */
void activity_play(app *self, game *board, nf_move move);
void activity_go_to(app *self, game *board, int32_t move_count);

void lesson_begin(app *self, uint32_t index);
void puzzle_begin(app *self, puzzle_source source, uint32_t index);
void review_begin(app *self, const game *played, bool is_own);
void analysis_begin(app *self, const game *line);
void setup_begin(app *self);

#endif
