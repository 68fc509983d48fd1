/* The guard: before the computer answers a blunder, it says why, and offers to take it back. */
#ifndef SCREENS_PLAY_GUARD_H
#define SCREENS_PLAY_GUARD_H

#include "app/screen.h"

/* Of the last move that it judged. */
typedef struct blunder_guard {
    uint64_t game_id;
    nf_position position; /* after the move */
    bool objects;
    instant since;
    move_judgement judgement;
    shown_line line;
} blunder_guard;

/* NO_JOB unless the person's last move is yet to be judged. */
job guard_job(const blunder_guard *guard, const profile *player);
void guard_take(blunder_guard *guard, app *self, const job_answer *answer);

/* Whether the computer's reply must wait: for the guard's verdict, or for the person's choice. */
bool guard_holds_reply(const blunder_guard *guard, const profile *player);

/* Whether it waits for the person to decide. */
bool guard_objects(const blunder_guard *guard, const profile *player);

board_scene guard_scene(const blunder_guard *guard, const profile *player);
void guard_draw(const blunder_guard *guard, canvas *surface, column *flow);

#endif
