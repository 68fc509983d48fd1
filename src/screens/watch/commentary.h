/* The graph and the words beside a watched game. The coach analyses its positions only while a
 * move waits for its moment, so that no move comes later for it, and no player learns from it. */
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
    move_note notes[NF_MAX_MOVES];
} commentary;

/* The position on the board comes first, then those before it, and then the causes of mistakes. */
job commentary_job(const commentary *remarks, const game *watched);

/* Of a move's job, or of its own. */
void commentary_take(commentary *remarks, const game *watched, const job *done,
                     const job_answer *answer);

/* The watched game, with the marks of the remark on its last move. */
board_scene commentary_scene(const commentary *remarks, const profile *player);

void commentary_draw_graph(canvas *surface, column *flow, const commentary *remarks);

/* The newest first, as many as fit above `bottom`. */
void commentary_draw(canvas *surface, column *flow, int32_t bottom, const commentary *remarks);

const position_analysis *commentary_analysis(const commentary *notes, const game *watched,
                                             uint32_t index);
const move_judgement *commentary_judgement(const commentary *notes, const game *watched,
                                           uint32_t index);
job commentary_verdict_job(const game *watched, uint32_t index);
chance_graph commentary_graph(const commentary *notes, const game *watched);

#endif
