/* Why a watched game went as it did: its turning point, played again a step at a time. A game that
 * had none shows its last moves. */
#ifndef SCREENS_WATCH_RECAP_H
#define SCREENS_WATCH_RECAP_H

#include "screens/watch/remark.h"

typedef struct recap {
    uint8_t index; /* of the move that it starts with */
    bool has_fault;
    move_judgement fault;
    shown_line line; /* it opens on the position before its first step */
} recap;

/* These take a game that is over. The job is NO_JOB once the coach has done all that is needed. */
job recap_job(const commentary *notes, const game *watched);
recap recap_make(const commentary *notes, const game *watched);

board_scene recap_scene(const recap *told, const game *watched);
caption recap_caption(const recap *told, const game *watched);

#endif
