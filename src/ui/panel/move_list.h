/* The moves in pairs, with any branches under the moves that they replace. */
#ifndef UI_PANEL_MOVE_LIST_H
#define UI_PANEL_MOVE_LIST_H

#include "coach/review/review.h"
#include "ui/frame/canvas.h"

enum { MOST_LINES = 13 };

/* A click sends ACTION_GO_TO, with the number of moves as its value and the line as its subject. */
typedef struct move_list {
    const game *lines; /* the game, and then its branches: each from the start, to its `length` */
    int32_t line_count;
    int32_t line; /* on the board, with so many of its moves */
    int32_t shown;
    const game_review *findings; /* of the game; may be NULL */
} move_list;

/* Takes the room down to `bottom`, or else enough for three rows. */
void move_list_draw(canvas *surface, column *flow, int32_t bottom, const move_list *list);

/* How many first moves two lines share. */
uint8_t moves_in_common(const game *one, const game *other);

#endif
