/* What the coach puts on the board. */
#ifndef UI_BOARD_BOARD_NOTES_H
#define UI_BOARD_BOARD_NOTES_H

#include "coach/grade.h"
#include "ui/frame/canvas.h"

#define TINT_GOOD ((ink){30, 122, 58, 240})
#define TINT_POOR ((ink){112, 38, 34, 230})

/* As in chess, so that colour is not the only cue: "?!", "?", "??", or nothing if it is good. */
const char *grade_sign(move_grade grade);
ink grade_ink(const canvas *surface, move_grade grade);

#endif
