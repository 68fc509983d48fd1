/* What the coach writes on the board. */
#ifndef UI_BOARD_BOARD_NOTES_H
#define UI_BOARD_BOARD_NOTES_H

#include "ui/frame/canvas.h"

/* The squares and boards that a sentence speaks of. */
void board_notes_marks(canvas *surface, const board_layout *layout, const chalk_marks *marks,
                       const nf_position *position);

/* The chance of each legal move, with a ring on the best. */
void board_notes_chances(canvas *surface, const board_layout *layout,
                         const position_survey *survey);

#endif
