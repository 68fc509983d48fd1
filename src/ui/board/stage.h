/* A board with its panel: beside it in a wide window, and under it in a tall one. The panel is two
 * columns, of which the second follows the first unless there is room for both side by side. */
#ifndef UI_BOARD_STAGE_H
#define UI_BOARD_STAGE_H

#include "ui/board/board.h"

typedef struct stage {
    column panel;
    column first;
    column second;
    int32_t bottom; /* of the panel, if it need not scroll */
    bool side_by_side;
} stage;

/* Every screen takes the board's scale, so that text keeps its size between them. */
void stage_choose_scale(canvas *surface, rect area);

stage stage_begin(canvas *surface, rect area, const board_scene *scene);
column *stage_second_column(const canvas *surface, stage *set);
void stage_end(canvas *surface, const stage *set);

#endif
