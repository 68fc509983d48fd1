/* A board with its panel: beside it in a wide window, and under it in a tall one. The panel is two
 * columns, of which the second follows the first unless there is room for both side by side. They
 * scroll if they must, above a toolbar that stays. */
#ifndef UI_PANEL_STAGE_H
#define UI_PANEL_STAGE_H

#include "ui/board/board.h"
#include "ui/kit/widgets.h"

typedef struct stage_foot {
    const button *buttons; /* above the toolbar; where room is short they scroll with the rest */
    size_t button_count;
    const button *tools;
    size_t tool_count;
} stage_foot;

typedef struct stage {
    column panel;
    column first;
    column second;
    int32_t bottom; /* of the columns, if they need not scroll */
    stage_foot foot;
    column below; /* for the foot */
    bool buttons_stay;
} stage;

/* Every screen takes the board's scale, so that text keeps its size between them. */
void stage_choose_scale(canvas *surface, rect area);

/* Whether the panel is so small for its text that what matters most must come first. */
static inline bool stage_is_cramped(const canvas *surface)
{
    return !surface->tall && (surface->compact || surface->enlargement > 1);
}

stage stage_begin(canvas *surface, rect area, const board_scene *scene, stage_foot foot);
column *stage_second_column(const canvas *surface, stage *set);
void stage_end(canvas *surface, stage *set);

/* The choice of game, a title in chalk, and a line that says what to do, or else the notice. */
void stage_status(canvas *surface, column *flow, const char *title, const char *line);

/* The notice, if there is one. */
void stage_notice(canvas *surface, column *flow);

#endif
