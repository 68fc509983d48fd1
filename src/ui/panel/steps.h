/* The captions of a line that is being shown, and the arrows that step through it. */
#ifndef UI_PANEL_STEPS_H
#define UI_PANEL_STEPS_H

#include "ui/board/scene.h"
#include "ui/frame/text.h"

/* The caption of the step on the board, under the one before it where there is room. Whichever step
 * that is, it takes the same height, so that the arrows stay under the pointer. They send
 * ACTION_STEP. */
void steps_draw(canvas *surface, column *flow, const shown_line *line, audience reader);

/* One caption, beside a piece of the side that moved. The latest stands out. */
typedef enum caption_age { EARLIER_CAPTION, LATEST_CAPTION } caption_age;
void caption_draw(canvas *surface, column *flow, const coach_step *step, audience reader,
                  caption_age age);

enum { MOST_ACCENTS = 16 };

/* Colours the names of the boards and rows that the chalk marks. The list ends with NULL words. */
void accents_of_marks(const canvas *surface, const chalk_marks *marks,
                      text_accent accents[MOST_ACCENTS + 1]);

#endif
