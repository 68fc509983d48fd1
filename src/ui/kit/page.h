/* A screen with no board, a sheet above one, and the text that they share. */
#ifndef UI_KIT_PAGE_H
#define UI_KIT_PAGE_H

#include "ui/kit/widgets.h"

/* A title in chalk, and a cross that closes the screen. */
void page_top(canvas *surface, column *flow, const char *title);

/* Whether the switch between Classic and Ultimate stands beside the title of a page. */
typedef enum title_controls { TITLE_ALONE, WITH_GAME_CHOICE } title_controls;

/* Draws the title, and gives a column that scrolls until page_end is called. */
column page_begin(canvas *surface, rect area, const char *title, title_controls controls);
void page_end(canvas *surface, const column *flow);

/* The two halves of page_begin, for a page that keeps something more in sight under its title. */
column page_title(canvas *surface, rect area, const char *title, title_controls controls);
column page_scroll(canvas *surface, rect area, column flow);

void page_heading(canvas *surface, column *flow, const char *text);
void page_body(canvas *surface, column *flow, const char *text);

/* The ink of the notice that is on show. */
ink page_notice_ink(const canvas *surface);

typedef struct sheet_plan {
    column_painter *body; /* scrolls if it must */
    column_painter *foot; /* stays; may be NULL */
    const void *context;
    int32_t width; /* in design units */
    bool is_menu;  /* rises from the More button, and not in the middle */
} sheet_plan;

void page_sheet(canvas *surface, rect window, sheet_plan plan);

#endif
