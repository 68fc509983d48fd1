/* What a lesson's step and a puzzle share. The learner is red. The state of both screens begins
 * with one of these, so the last three functions can stand in their tables. */
#ifndef SCREENS_EXERCISE_EXERCISE_H
#define SCREENS_EXERCISE_EXERCISE_H

#include "app/screen.h"

typedef enum exercise_phase {
    PHASE_PREPARING,
    PHASE_ASKING,
    PHASE_JUDGING,
    PHASE_FAILED, /* the worker has */
    PHASE_WRONG,
    PHASE_RIGHT,
    PHASE_SOLVED,
} exercise_phase;

typedef struct exercise_task {
    game board;
    exercise_phase phase;
    nf_move reply;        /* white's, until it lands */
    shown_line explained; /* from the last move on the board: why it is wrong, or how it wins */
} exercise_task;

exercise_task exercise_at(const nf_position *position, exercise_phase phase);
void exercise_play(exercise_task *task, app *self, nf_move move);

/* Shows why the last move is wrong. The reply lands by itself, and later steps wait to be asked
 * for.
 */
void exercise_refute(exercise_task *task, const step_list *steps);
board_scene exercise_scene(const exercise_task *task);

static inline audience exercise_reader(const exercise_task *task)
{
    const nf_side learner = nf_position_mover(&task->board.start);
    return (audience){learner == NF_SECOND, .you = learner};
}

/* A bar of so many parts, of which the first are done. */
void exercise_draw_count(canvas *surface, column *flow, uint32_t done, uint32_t count);

extern const key_binding exercise_keys[];
instant exercise_reply_due(const void *state, const view *shown);
void exercise_land_reply(void *state, app *self);

#endif
