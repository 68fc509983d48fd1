/* What is seen at a glance, as sentences for a player who cannot see it. */
#ifndef UI_SPOKEN_H
#define UI_SPOKEN_H

#include "ui/frame.h"

sentence spoken_control(const control *item);
sentence spoken_square(const view *shown, nf_move square);

/* The board under the cursor, or else the one to play in. */
sentence spoken_small_board(const view *shown);
sentence spoken_large_board(const view *shown);

#endif
