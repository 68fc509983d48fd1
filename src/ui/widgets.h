/* Controls, and the small pieces that several screens share. */
#ifndef UI_WIDGETS_H
#define UI_WIDGETS_H

#include "ui/text.h"

typedef struct button {
    phrase_id label;
    action action;
    bool lit; /* the thing to do next */
} button;

typedef struct option {
    const char *label;
    action action;
} option;

void widget_button(canvas *surface, rect area, button item);

/* Side by side, with a gap below. */
void widget_buttons(canvas *surface, column *flow, const button items[], size_t count);

/* Text at the right of the area, with a chevron. */
void widget_link(canvas *surface, rect area, phrase_id label, action wanted);

void widget_choice(canvas *surface, rect area, const option options[], size_t count, size_t chosen);
void widget_setting(canvas *surface, rect area, setting_id setting);

/* The arrows send `step` with a value of -1 and 1. */
void widget_stepper(canvas *surface, rect area, const char *value, action step);

/* Won in red, drawn in grey and lost in white. */
void widget_bar(canvas *surface, rect area, const score *figures);

/* The top of a screen other than the game. Returns the room below it. */
rect widget_page(canvas *surface, rect area, const char *title);

void widget_heading(canvas *surface, column *flow, const char *text);
void widget_body(canvas *surface, column *flow, const char *text);

#endif
