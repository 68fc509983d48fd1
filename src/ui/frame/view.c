#include "ui/frame/view.h"

board_marks board_marks_at_rest(void)
{
    board_marks marks = {
        .moved_at = LONG_AGO,
        .changed_at = LONG_AGO,
        .pointed = NF_NO_MOVE,
        .cursor = NF_NO_MOVE,
        .hint.move = NF_NO_MOVE,
        .hint_at = LONG_AGO,
        .zoom_at = LONG_AGO,
        .list_first = -1,
    };
    for (size_t board = 0; board < BOARD_COUNT; board++) {
        marks.won_at[board] = LONG_AGO;
    }
    return marks;
}
