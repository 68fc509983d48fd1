/* The parts of the panel that stands beside the board, or under it. */
#ifndef UI_PANEL_H
#define UI_PANEL_H

#include "ui/canvas.h"

void panel_status(canvas *surface, column *flow);
void panel_counters(canvas *surface, column *flow);
void panel_choices(canvas *surface, column *flow);
void panel_actions(canvas *surface, column *flow);

/* A lesson or a level to try, when there is one. It stands in place of the record. */
bool panel_suggestion(canvas *surface, column *flow);

/* Left out if it would reach below `bottom`: the Record screen has it all. */
void panel_record(canvas *surface, column *flow, int32_t bottom);

/* Sinks to `bottom` if there is room to spare. */
void panel_footer(canvas *surface, column *flow, int32_t bottom);

#endif
