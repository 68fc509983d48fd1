/* What is seen at a glance, as sentences for a player who cannot see it. */
#ifndef UI_BOARD_SPOKEN_H
#define UI_BOARD_SPOKEN_H

#include "ui/board/scene.h"
#include "ui/frame/frame.h"

sentence spoken_control(const control *item);
sentence spoken_square(const board_scene *scene, nf_move square);

/* The board under the cursor, or else the one to play in. */
sentence spoken_small_board(const board_scene *scene, nf_move cursor);
sentence spoken_large_board(const board_scene *scene);

/* Where the side to move may play, said of it by its colour. Ultimate only. */
sentence spoken_target(const board_scene *scene);

#endif
