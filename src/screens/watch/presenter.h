/* The pace of the show. A move that matters gets a caption, which never changes once it is up, and
 * play waits until it can have been read. The result is followed by a recap. */
#ifndef SCREENS_WATCH_PRESENTER_H
#define SCREENS_WATCH_PRESENTER_H

#include "screens/watch/recap.h"

enum { REMARKS_KEPT = 8 };

typedef enum show_phase { SHOW_PLAYING, SHOW_RESULT, SHOW_RECAP, SHOW_ENDED } show_phase;

typedef struct presenter {
    commentary notes;
    bool coach_has_failed; /* it then rests until the next move has been answered */

    uint64_t game_id; /* the game as it was last seen, with so many moves */
    uint8_t moves;
    remark remarks[REMARKS_KEPT]; /* the newest first */
    uint8_t remark_count;

    show_phase phase;
    recap recap;
    bool is_holding;
    instant held_until;
} presenter;

/* These serve the screen's table of functions. */
job presenter_job(const presenter *show, const view *shown);
bool presenter_lets_play(const presenter *show, const view *shown);
instant presenter_due(const presenter *show, const view *shown);
void presenter_advance(presenter *show, app *self);
board_scene presenter_scene(const presenter *show, const view *shown);

/* Takes the show up from the game on the board, with the whole time for its caption. */
void presenter_restart(presenter *show, app *self);

/* Whether the newest remark is about the position on the board. */
bool presenter_is_remarking(const presenter *show, const game *watched);

/* Of the position on the board: the recap's, that remark's, or none. */
caption presenter_caption(const presenter *show, const game *watched);

#endif
