/* What a board shows. A screen describes its own, and it is drawn, clicked and read aloud by that.
 */
#ifndef UI_BOARD_SCENE_H
#define UI_BOARD_SCENE_H

#include "ui/frame/view.h"

/* Squares hold a `colour`, or this. */
enum { NO_PIECE = COLOUR_COUNT };

/* Pieces as they are put down, which need not make a possible position. */
typedef struct loose_pieces {
    uint8_t squares[NF_MAX_MOVES];
    uint8_t brush;
    uint32_t target;
} loose_pieces;

typedef struct board_scene {
    game line; /* its `starter` tells the colours */
    nf_position position;
    bool awaits_person; /* a click could be a move */
    chalk_marks chalk;
    const position_survey *survey; /* if its chances should be written on the squares */
    const loose_pieces *loose;     /* if they should be shown in place of the position */
} board_scene;

board_scene scene_of(const game *line, bool persons_turn);

/* The game that the profile has on the board. */
board_scene scene_of_profile(const profile *player);

colour scene_mover(const board_scene *scene);

/* A `colour`, or NO_PIECE. */
uint8_t scene_piece_at(const board_scene *scene, nf_move square);

#endif
