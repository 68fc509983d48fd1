/* The game that is being played or watched. */
#include "ui/panel.h"
#include "ui/screens.h"
#include "ui/stage.h"

void game_screen_draw(canvas *surface, rect area)
{
    const board_scene scene = stage_scene(surface->view);
    stage set = stage_begin(surface, area, &scene);
    panel_status(surface, &set.first);
    panel_counters(surface, &set.first);
    if (set.side_by_side) {
        panel_actions(surface, &set.first);
    }
    column *flow = stage_second_column(surface, &set);
    panel_choices(surface, flow);
    if (!set.side_by_side) {
        panel_actions(surface, flow);
    }
    if (!panel_suggestion(surface, flow)) {
        panel_record(surface, flow, set.bottom - canvas_size(surface, SIZE_BUTTON + SIZE_GAP));
    }
    panel_footer(surface, flow, set.bottom);
    stage_end(surface, &set);
}
