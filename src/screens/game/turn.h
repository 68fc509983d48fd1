/* The player's game, as Play and Watch both show it and as an engine moves in it. */
#ifndef SCREENS_GAME_TURN_H
#define SCREENS_GAME_TURN_H

#include "screens/review/findings.h"

/* An engine's answer, held until its moment. */
typedef struct engine_turn {
    uint64_t game_id;
    nf_position position;
    nf_level level;
    nf_move move; /* NF_NO_MOVE if the search failed */
} engine_turn;

/* NO_JOB unless an engine is to move and has not answered. */
job turn_job(const engine_turn *turn, const profile *player);
void turn_hold(engine_turn *turn, app *self, const job *done, const job_answer *answer);
bool turn_is_ready(const engine_turn *turn, const profile *player);
void turn_land(engine_turn *turn, app *self);

void turn_play(app *self, nf_move move);
void turn_resign(app *self);
void turn_begin_findings(findings *found, const profile *player);

/* These serve New game, Undo, Redo and Review. */
bool turn_allows(const profile *player, action wanted);
bool turn_perform(app *self, action wanted);

#endif
