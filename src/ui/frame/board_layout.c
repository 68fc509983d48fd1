#include "ui/frame/board_layout.h"

#define DESIGN_BOARD 716.0f
#define DESIGN_SQUARE 60.0f
#define DESIGN_GAP 5.0f
#define DESIGN_GUTTER 31.0f
#define CLOSEST_ZOOM 2.6f

int32_t board_layout_size(const board_layout *layout, float units)
{
    return larger(scaled(layout->wood.width, units / DESIGN_BOARD), 1);
}

board_layout board_layout_make(nf_game kind, rect window, float zoom, uint32_t zoom_cell)
{
    const int32_t size = scaled(window.width, 1 + zoom * (CLOSEST_ZOOM - 1));
    const int32_t hidden = size - window.width;
    board_layout layout = {
        .kind = kind,
        .window = window,
        .wood = {window.x - hidden * (int32_t)(zoom_cell % 3) / 2,
                 window.y - hidden * (int32_t)(zoom_cell / 3) / 2, size, size},
    };
    /* Built up from whole pixels, so that all squares and all gaps come out alike. */
    layout.gap = board_layout_size(&layout, DESIGN_GAP);
    layout.square = board_layout_size(&layout, DESIGN_SQUARE + DESIGN_GAP) - layout.gap;
    layout.cell = 3 * layout.square + 2 * layout.gap;
    layout.gutter = board_layout_size(&layout, 3 * DESIGN_SQUARE + 2 * DESIGN_GAP + DESIGN_GUTTER) -
                    layout.cell;
    layout.rim = (size - 3 * layout.cell - 2 * layout.gutter) / 2;
    return layout;
}

static rect grid_place(point origin, uint32_t index, int32_t size, int32_t gap)
{
    return (rect){origin.x + (int32_t)(index % 3) * (size + gap),
                  origin.y + (int32_t)(index / 3) * (size + gap), size, size};
}

rect board_layout_cell(const board_layout *layout, uint32_t cell)
{
    const point origin = {layout->wood.x + layout->rim, layout->wood.y + layout->rim};
    return grid_place(origin, cell, layout->cell, layout->gutter);
}

rect board_layout_square(const board_layout *layout, nf_move square)
{
    if (!variant_of(layout->kind).nested) {
        return board_layout_cell(layout, square);
    }
    const rect cell = board_layout_cell(layout, nf_move_board(square));
    return grid_place((point){cell.x, cell.y}, nf_move_square(square), layout->square, layout->gap);
}

static uint32_t third(const board_layout *layout, int32_t offset)
{
    return (uint32_t)smaller((offset + layout->gap / 2) / (layout->square + layout->gap), 2);
}

nf_move board_layout_square_at(const board_layout *layout, point spot)
{
    for (uint32_t cell = 0; cell < 9 && rect_holds(layout->window, spot); cell++) {
        const rect area = board_layout_cell(layout, cell);
        if (!rect_holds(area, spot)) {
            continue;
        }
        if (!variant_of(layout->kind).nested) {
            return (nf_move)cell;
        }
        return nf_move_at(cell,
                          3 * third(layout, spot.y - area.y) + third(layout, spot.x - area.x));
    }
    return NF_NO_MOVE;
}
