/* The status, and the line under it that says what to do now. */
#ifndef UI_STATUS_H
#define UI_STATUS_H

#include "ui/view.h"

sentence status_title(const view *shown);
sentence status_instruction(const view *shown);

/* Where the side to move may play, said of it by its colour. Ultimate only. */
sentence status_target(const view *shown);

#endif
