/* Controls. Those that stand in a row go on in the next where their labels would not fit. */
#ifndef UI_KIT_WIDGETS_H
#define UI_KIT_WIDGETS_H

#include "ui/kit/control.h"

/* The name of a field, above it. */
void widget_caption(canvas *surface, column *flow, const char *name);

int32_t widget_button_width(const canvas *surface, button item);
void widget_button(canvas *surface, rect area, button item);

/* Its icon alone, with a tooltip. `field` may be NULL. */
void widget_icon_button(canvas *surface, rect area, button item, const char *field);

/* The same on a ground, which is bright if it is lit. */
void widget_arrow(canvas *surface, rect area, button item);

/* None of these leaves a gap below. */
void widget_buttons(canvas *surface, column *flow, const button items[], size_t count);

/* One of several: the one that is lit. `field` names them, for those who cannot see them. The
 * second also shows that name, as a caption. */
void widget_choice(canvas *surface, column *flow, const char *field, const button options[],
                   size_t count);
void widget_field(canvas *surface, column *flow, const char *field, const button options[],
                  size_t count);
int32_t widget_choice_width(const canvas *surface, const button options[], size_t count);
void widget_game_choice(canvas *surface, column *flow);

/* The values of a setting, as options. Returns how many there are. */
size_t widget_setting_options(const canvas *surface, setting_id setting,
                              button options[SETTING_MAX_VALUES]);
void widget_setting(canvas *surface, column *flow, setting_id setting);

/* A whole row that is clicked, with its label at the left. */
void widget_switch(canvas *surface, column *flow, setting_id setting);

/* It stands under its caption. The arrows send `step` with a value of -1 and 1. */
void widget_stepper(canvas *surface, column *flow, const char *field, const char *value,
                    action step);

#endif
