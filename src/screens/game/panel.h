/* The panel that stands beside the board, or under it. */
#ifndef SCREENS_GAME_PANEL_H
#define SCREENS_GAME_PANEL_H

#include "ui/kit/widgets.h"

enum { NARROWEST_STEPPER = 130 };

typedef struct panel_parts {
    void (*fields)(canvas *surface, column *flow);
    void (*actions)(canvas *surface, column *flow);
    entry suggestion; /* if it has a title, it stands in place of the record */
} panel_parts;

void panel_draw(canvas *surface, rect area, const panel_parts *own);

void panel_status(canvas *surface, column *flow);
void panel_counters(canvas *surface, column *flow);
void panel_setting(canvas *surface, column *flow, setting_id setting);
void panel_level(canvas *surface, column *flow, const char *caption, level_role role);
button panel_or_review(const profile *player, phrase_id label, action_kind kind);

/* Left out if it would reach below `bottom`: the Record screen has it all. */
void panel_record(canvas *surface, column *flow, int32_t bottom);

#endif
