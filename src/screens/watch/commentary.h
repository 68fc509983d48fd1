/* What the coach knows of a watched game. It works only while no player searches, and on an engine
 * that starts from nothing, so no player is slowed by it or learns from it. */
#ifndef SCREENS_WATCH_COMMENTARY_H
#define SCREENS_WATCH_COMMENTARY_H

#include "app/screen.h"
#include "ui/panel/graph.h"

typedef struct move_note {
    bool is_analysed;
    position_analysis analysis; /* of the position before the move */
    bool is_judged;
    move_judgement judgement;
    bool has_claim;
    float claim; /* the chance that a timed search gave its own move, which serves until then */
} move_note;

typedef struct commentary {
    uint64_t game_id;
    move_note by_move[NF_MAX_MOVES];
} commentary;

/* Analyses the position on the board first, and then those before it. */
job commentary_job(const commentary *notes, const game *watched);

/* Confirms the grade of one move, and finds its reason. */
job commentary_verdict_job(const game *watched, uint32_t index);

/* Of a move's job, or of one of those. */
void commentary_take(commentary *notes, const game *watched, const job *done,
                     const job_answer *answer);

/* Both are NULL until the coach has got that far. */
const position_analysis *commentary_analysis(const commentary *notes, const game *watched,
                                             uint32_t index);
const move_judgement *commentary_judgement(const commentary *notes, const game *watched,
                                           uint32_t index);

/* Where nothing is known yet, it stays level. It leaves room for the moves to come. */
chance_graph commentary_graph(const commentary *notes, const game *watched);

#endif
