/* Controls. Those that stand in a row go on in the next where their labels would not fit. */
#ifndef UI_KIT_WIDGETS_H
#define UI_KIT_WIDGETS_H

#include "ui/frame/text.h"

typedef struct button {
    phrase_id label;
    action action;
    bool lit; /* the thing to do next */
} button;

typedef struct option {
    const char *label;
    action action;
} option;

typedef struct control_state {
    bool enabled;
    bool hovered;
    bool pressed;
} control_state;

/* For a control that is drawn elsewhere: lists it, and then draws its focus ring if it has one. */
control_state widget_add(canvas *surface, rect area, const char *label, action wanted);
void widget_mark_focus(canvas *surface, rect area, action wanted);

/* The ground of a field or of a figure. */
void widget_card(canvas *surface, rect area, control_state state);

/* Names the fields that follow, for those who cannot see them. */
void widget_name_field(canvas *surface, const char *name);

/* The same, and shown above them unless the window is too small. */
void widget_caption(canvas *surface, column *flow, const char *name);

int32_t widget_button_width(const canvas *surface, phrase_id label);
void widget_button(canvas *surface, rect area, button item);

enum { MOST_IN_A_ROW = 6 };

/* Each of these leaves a gap below. */
void widget_buttons(canvas *surface, column *flow, const button items[], size_t count);
void widget_buttons_at_foot(canvas *surface, column *flow, int32_t bottom, const button items[],
                            size_t count);
void widget_choice(canvas *surface, column *flow, const option options[], size_t count,
                   size_t chosen);
void widget_setting(canvas *surface, column *flow, setting_id setting);
void widget_game_choice(canvas *surface, column *flow);

/* The arrows send `step` with a value of -1 and 1. */
void widget_stepper(canvas *surface, column *flow, const char *value, action step);
void widget_level_stepper(canvas *surface, column *flow, nf_game kind, level_role role);

/* A card that is pressed, with a title and lines of detail. */
typedef struct entry {
    const char *title;
    const char *detail;
    action action;
    bool is_done;
} entry;

void widget_entry(canvas *surface, column *flow, entry item);

/* Text at the right of the area, with a chevron. */
void widget_link(canvas *surface, rect area, phrase_id label, action wanted);

#endif
