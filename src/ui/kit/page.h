/* The parts that are read, and that several screens share. */
#ifndef UI_KIT_PAGE_H
#define UI_KIT_PAGE_H

#include "ui/kit/widgets.h"

/* A title in chalk, and Close. */
void page_top(canvas *surface, column *flow, const char *title);

/* A screen with no board: its top, and a column that scrolls between these two calls. */
column page_begin(canvas *surface, rect area, const char *title);
void page_end(canvas *surface, const column *flow);

void page_heading(canvas *surface, column *flow, const char *text);
void page_body(canvas *surface, column *flow, const char *text);

/* Any notice stands in for the text. It takes at least so many lines, so that the controls below
 * seldom move. */
void page_remark(canvas *surface, column *flow, const char *text, ink shade, int32_t lines);

/* Won in red, drawn in grey and lost in white. */
void page_bar(canvas *surface, rect area, const score *figures);

#endif
