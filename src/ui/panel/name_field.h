/* A field in which a name is typed. It is being edited for as long as it has the focus. */
#ifndef UI_PANEL_NAME_FIELD_H
#define UI_PANEL_NAME_FIELD_H

#include "ui/kit/control.h"

/* It stands under its caption, and shows that player's piece. */
void name_field_draw(canvas *surface, column *flow, name_role role, const char *caption);

/* The place in `text` that is nearest to `x`, in a field that was drawn in `area`. */
size_t name_field_place_at(text_ruler ruler, rect area, const char *text, int32_t x);

#endif
