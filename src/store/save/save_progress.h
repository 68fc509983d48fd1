/* The save's "progress" member. */
#ifndef STORE_SAVE_SAVE_PROGRESS_H
#define STORE_SAVE_SAVE_PROGRESS_H

#include "store/save/values.h"

void save_progress_write(branch object, const player_progress *learnt);

/* `learnt` must start as zeros. */
void save_progress_read(field object, player_progress *learnt);

#endif
