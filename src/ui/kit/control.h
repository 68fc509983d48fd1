/* What all controls share: their place in the frame, their ground, the focus ring and the tooltip.
 */
#ifndef UI_KIT_CONTROL_H
#define UI_KIT_CONTROL_H

#include "ui/frame/text.h"

typedef struct button {
    const char *label;
    action action;
    bool lit; /* the thing to do next */
    icon_id icon;
} button;

typedef struct control_state {
    bool enabled;
    bool hovered;
    bool pressed;
} control_state;

/* Lists a control, and draws its focus ring if it has one. */
control_state control_add(canvas *surface, control item);
control_state control_add_button(canvas *surface, rect area, const char *label, action wanted);

/* A rounded ground, which lightens under the pointer and sinks when pressed. */
void control_ground(canvas *surface, rect area, ink resting, control_state state);

/* For a control with no ground at rest. */
void control_glow(canvas *surface, rect area, control_state state);

/* Only a wordless control has one. `key` names its shortcut, or is empty. It is drawn last. */
void control_draw_tooltip(canvas *surface, action pointed, sentence key);

/* Equal parts where every width fits one; otherwise each gets a share that suits its own. */
void control_share_row(rect row, int32_t gap, const int32_t widths[], int32_t count, rect places[]);

enum { MOST_IN_A_ROW = 7 };

#endif
