/* A board as a small picture on a card. */
#include "ui/board/board.h"

#include "ui/board/chalk.h"
#include "ui/board/piece.h"

typedef struct thumbnail {
    canvas *surface;
    board_layout layout;
    board_scene scene;
} thumbnail;

static ink resting_paint(const thumbnail *small)
{
    return small->surface->theme->is_plain ? INK_SHADE : INK_PAINT;
}

static void draw_piece(const thumbnail *small, rect area, float share, uint8_t held)
{
    if (held != NO_PIECE) {
        piece_draw_ghost(small->surface, rect_scaled(area, share), (colour)held, 1);
    }
}

static void draw_whole_cell(const thumbnail *small, rect cell, uint8_t held)
{
    canvas_box(small->surface, cell, cell.width / 16, resting_paint(small));
    draw_piece(small, cell, LARGE_PIECE, held);
}

static void draw_small_board(const thumbnail *small, rect cell, uint32_t board)
{
    const nf_position *position = &small->scene.position;
    const nf_side owner = board_owner(position, board);
    if (owner != NF_NOBODY) {
        draw_whole_cell(small, cell, (uint8_t)game_colour(&small->scene.line, owner));
        return;
    }
    canvas_sprite(
        small->surface, cell,
        (sprite){.kind = SPRITE_SQUARES, .squares = {small->layout.square, small->layout.gap}},
        (nf_position_playable(position) >> board & 1) == 0 ? resting_paint(small)
        : small->surface->theme->is_plain                  ? INK_PLAIN_PLAYABLE
                                                           : INK_LIT_PAINT);
    for (uint32_t index = 0; index < 9; index++) {
        const nf_move square = nf_move_at(board, index);
        draw_piece(small, board_layout_square(&small->layout, square), 0.88f,
                   scene_piece_at(&small->scene, square));
    }
    if (board == nf_position_target(position) && !game_is_over(&small->scene.line)) {
        const int32_t width = board_layout_size(&small->layout, 6);
        canvas_outline(small->surface, rect_grown(cell, 2 * width), 2 * width, width, INK_CHALK);
    }
}

static void draw_winning_rows(const thumbnail *small)
{
    const nf_side winner = winner_in(nf_position_result(&small->scene.position));
    const chalk hand = {larger(board_layout_size(&small->layout, 14), 2), .drawn = 1,
                        .ink = INK_CHALK};
    for (uint32_t index = 0; winner != NF_NOBODY && index < NF_ROWS; index++) {
        if ((cells_held(&small->scene.position, winner) & nf_row(index)) == nf_row(index)) {
            chalk_strike(small->surface, &small->layout, nf_row(index), NO_BOARD, hand);
        }
    }
}

void board_draw_thumbnail(canvas *surface, rect area, const game *line)
{
    if (surface->measuring || rect_is_empty(rect_overlap(area, surface->clip))) {
        return;
    }
    const thumbnail small = {surface, board_layout_make(game_kind(line), area, 0, 0),
                             scene_of(line)};
    if (surface->theme->is_plain) {
        canvas_box(surface, area, area.width / 24, INK_PLAIN_BOARD);
    } else {
        canvas_sprite(surface, area, (sprite){.kind = SPRITE_WOOD, .wood = {area.width, 0, 0}},
                      INK_NONE);
    }
    for (uint32_t index = 0; index < 9; index++) {
        const rect cell = board_layout_cell(&small.layout, index);
        if (variant_of(game_kind(line)).nested) {
            draw_small_board(&small, cell, index);
        } else {
            draw_whole_cell(&small, cell, scene_piece_at(&small.scene, (nf_move)index));
        }
    }
    draw_winning_rows(&small);
}
