#ifndef UI_ALLOWED_H
#define UI_ALLOWED_H

#include "ui/view.h"

/* Buttons are dimmed, and keys ignored, by this one rule. */
bool action_is_allowed(const view *shown, action wanted);

#endif
