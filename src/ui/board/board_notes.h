/* What the coach puts on the board. */
#ifndef UI_BOARD_BOARD_NOTES_H
#define UI_BOARD_BOARD_NOTES_H

#include "ui/board/scene.h"
#include "ui/frame/canvas.h"

#define TINT_GOOD ((ink){30, 122, 58, 240})
#define TINT_POOR ((ink){112, 38, 34, 230})

typedef struct board_notes {
    canvas *surface;
    const board_layout *layout;
    const board_scene *scene;
    const board_marks *marks;
    nf_move pointed;   /* at, by the pointer or the cursor */
    chalk_marks chalk; /* as scene_chalk gives it */
} board_notes;

/* The boards that get a blue frame: those named, and those of a large row that is. */
uint16_t board_notes_framed(const board_notes *notes);

/* Under the pieces: blue frames, twos in a row, and the tints. */
void board_notes_draw_under(const board_notes *notes);

/* Over them: crosses, ghosts, figures and the badge. */
void board_notes_draw_over(const board_notes *notes);

/* As in chess, so that colour is not the only cue: "?!", "?" and "??", or nothing if it is good.
 */
const char *grade_sign(move_grade grade);
ink grade_ink(const canvas *surface, move_grade grade);

#endif
