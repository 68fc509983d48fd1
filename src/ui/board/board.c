#include "ui/board/board.h"

#include "ui/board/chalk.h"
#include "ui/board/painter.h"
#include "ui/frame/text.h"

#include <ninefold/notation.h>

/* Shares of the paint's full brightness. */
#define LIGHT_PLAYABLE 1.0f
#define LIGHT_PLAIN 0.86f
#define LIGHT_RESTING 0.6f
#define LIGHT_DIMMED 0.4f

static colour colour_of(const painter *work, nf_side side)
{
    return game_colour(&work->scene->line, side);
}

static int32_t size_of(const painter *work, float units)
{
    return board_layout_size(&work->layout, units);
}

static void draw_timber(const painter *work, sprite_kind kind, rect area, ink tint)
{
    const rect wood = work->layout.wood;
    canvas_sprite(work->surface, area,
                  (sprite){.kind = kind, .wood = {wood.width, area.x - wood.x, area.y - wood.y}},
                  tint);
}

static void draw_wood(const painter *work)
{
    const rect seen = rect_overlap(work->layout.wood, work->layout.window);
    if (work->surface->theme->is_plain) {
        canvas_box(work->surface, seen, size_of(work, 14), INK_PLAIN_BOARD);
    } else if (seen.width == work->layout.wood.width) {
        draw_timber(work, SPRITE_WOOD, seen, INK_NONE);
    } else {
        for (int32_t band = 0; band < ZOOM_BANDS; band++) {
            draw_timber(work, SPRITE_WOOD, zoom_band(seen, band), INK_NONE);
        }
    }
}

static void draw_paint(const painter *work, rect area, float light, float opacity)
{
    if (!work->surface->theme->is_plain) {
        draw_timber(work, SPRITE_PAINT, area, ink_faded(ink_grey(light), opacity));
        return;
    }
    const int32_t radius = size_of(work, 4);
    canvas_box(work->surface, area, radius,
               ink_faded(light > LIGHT_RESTING ? INK_PLAIN_PLAYABLE : INK_SHADE, opacity));
    canvas_outline(work->surface, area, radius, size_of(work, 1.5f),
                   ink_faded(work->surface->theme->line, opacity));
}

static void draw_rim(const painter *work, rect area, float opacity)
{
    const bool large = area.width > work->layout.square;
    /* A hint or a badge is the third kind of mark, beside a white frame and a ghost. */
    if (work->marks->hint.move == NF_NO_MOVE && grade_is_good(work->scene->badge)) {
        piece_draw_ring(work->surface, area, larger(size_of(work, large ? 4 : 2.8f), 2),
                        ink_faded(work->scene->praises_last ? INK_GREEN : INK_AMBER, opacity));
    }
}

static instant struck_at(const painter *work)
{
    return work->marks->moved_at + (work->nested ? WON_BOARD_MS : PIECE_DROP_MS);
}

/* The pieces of the winning row swell one after another, as the chalk passes them. */
static float swell_of(const painter *work, uint32_t cell)
{
    const nf_side winner = winner_in(nf_position_result(&work->scene->position));
    for (uint32_t index = 0; winner != NF_NOBODY && index < NF_ROWS; index++) {
        const uint32_t row = nf_row(index);
        if ((cells_held(&work->scene->position, winner) & row) == row && has(row, cell)) {
            const int32_t place = ((row & ((1u << cell) - 1)) != 0) + (row >> cell == 1);
            const float passed =
                canvas_progress(work->surface, struck_at(work) + place * STRIKE_MS / 3, CHALK_MS);
            return 4 * passed * (1 - passed);
        }
    }
    return 0;
}

static void draw_pieces(const painter *work, uint32_t board, float lifted)
{
    const board_scene *scene = work->scene;
    const bool dimmed =
        work->nested &&
        (has(nf_position_boards(&scene->position, NF_NOBODY), board) || !has(work->lit, board));
    for (uint32_t index = 0; index < 9; index++) {
        const nf_move square = nf_move_at(board, index);
        const nf_side side = nf_position_piece(&scene->position, square);
        if (side == NF_NOBODY) {
            continue;
        }
        const rect area = piece_area(work, square);
        const bool last = square == game_last_move(&scene->line);
        const float settled =
            last ? ease_out(canvas_progress(work->surface, work->marks->moved_at, PIECE_DROP_MS))
                 : 1;
        piece_draw(work->surface, area,
                   (piece){.colour = colour_of(work, side),
                           .height = fmaxf(0.8f * (1 - settled), lifted),
                           .swell = work->nested ? 0 : swell_of(work, index),
                           .dimmed = dimmed});
        if (last) {
            draw_rim(work, area, settled * (1 - lifted));
        }
    }
}

static void draw_squares(const painter *work, uint32_t board, float light)
{
    for (uint32_t square = 0; square < 9; square++) {
        draw_paint(work, board_layout_square(&work->layout, nf_move_at(board, square)), light, 1);
    }
}

/* Strikes through each row of `held`, a set of one board's squares or, for NO_BOARD, of cells. */
static void strike_rows(const painter *work, uint16_t held, uint32_t board, float drawn)
{
    const int32_t thickness = larger(size_of(work, board == NO_BOARD ? 13 : 6), 2);
    for (uint32_t index = 0; index < NF_ROWS; index++) {
        if ((held & nf_row(index)) == nf_row(index)) {
            chalk_strike(work->surface, &work->layout, nf_row(index), board,
                         (chalk){thickness, (int32_t)index, STROKE_SOLID, drawn, INK_CHALK});
        }
    }
}

/* A won board shows its pieces under the pointer, and in the step that wins it. */
static bool is_peeked_at(const painter *work, uint32_t board)
{
    const game *line = &work->scene->line;
    return nf_move_board(work->pointed) == board ||
           (work->scene->is_step && nf_move_board(game_last_move(line)) == board &&
            !game_is_over(line));
}

/* How far the pieces of a won board have been taken off. */
static float lifted_from(const painter *work, uint32_t board)
{
    if (board_owner(&work->scene->position, board) == NF_NOBODY || is_peeked_at(work, board)) {
        return 0;
    }
    return canvas_progress(work->surface, work->marks->won_at[board] + LIFT_START_MS, LIFT_MS);
}

/* A resigned game has none, though its position has. */
static uint16_t playable_boards(const painter *work)
{
    return game_is_over(&work->scene->line) ? 0 : nf_position_playable(&work->scene->position);
}

static void draw_ground(const painter *work, uint32_t board)
{
    const float lifted = lifted_from(work, board);
    const bool is_step = work->scene->is_step;
    const float light = has(is_step ? work->lit : playable_boards(work), board) ? LIGHT_PLAYABLE
                        : is_step ? LIGHT_DIMMED
                                  : LIGHT_RESTING;
    if (lifted < 1) {
        draw_squares(work, board, light);
    }
    draw_paint(work, board_layout_cell(&work->layout, board), fminf(light, LIGHT_RESTING), lifted);
}

static void draw_small_board(const painter *work, uint32_t board)
{
    const board_scene *scene = work->scene;
    const nf_side owner = board_owner(&scene->position, board);
    if (owner == NF_NOBODY) {
        draw_pieces(work, board, 0);
        return;
    }
    const instant won_at = work->marks->won_at[board];
    const float lifted = lifted_from(work, board);
    const float landed =
        is_peeked_at(work, board)
            ? 0
            : ease_out(canvas_progress(work->surface, won_at + LAND_START_MS, LAND_MS));
    if (lifted < 1) {
        draw_pieces(work, board, lifted);
    }
    if (lifted == 0) {
        strike_rows(work, nf_position_pieces(&scene->position, owner, board), board,
                    canvas_progress(work->surface, won_at + CHALK_START_MS, CHALK_MS));
    }
    const rect area = rect_scaled(board_layout_cell(&work->layout, board), LARGE_PIECE);
    const nf_move last = game_last_move(&scene->line);
    piece_draw(work->surface, area,
               (piece){.colour = colour_of(work, owner),
                       .height = 1 - landed,
                       .swell = swell_of(work, board),
                       .dimmed = !has(work->lit, board)});
    if (nf_move_board(last) == board) {
        draw_rim(work, area, landed * landed);
    }
}

static void draw_frames(const painter *work, uint16_t boards, stroke_style style, float drawn)
{
    /* Many are lighter than one, so that nine do not shout. */
    const bool many = (boards & (boards - 1)) != 0;
    const ink shade = ink_faded(INK_CHALK, many && !work->surface->theme->is_plain ? 0.5f : 1);
    for (uint32_t board = 0; board < BOARD_COUNT; board++) {
        if (has(boards, board)) {
            const rect cell = board_layout_cell(&work->layout, board);
            /* Where a board has both kinds, the dashed frame lies inside the solid one. */
            const bool inner =
                style == STROKE_DASHED && has(nf_position_playable(&work->scene->position), board);
            chalk_frame(work->surface,
                        rect_grown(cell, inner ? -size_of(work, 1) : size_of(work, 8)),
                        (chalk){larger(size_of(work, inner || many ? 3.5f : 5), 2), (int32_t)board,
                                style, drawn, shade});
        }
    }
}

static void draw_preview(const painter *work)
{
    const nf_move square = work->pointed;
    nf_position after = work->scene->position;
    if (square == NF_NO_MOVE || nf_position_play(&after, square) != NF_OK) {
        return;
    }
    if (work->scene->analysis == NULL) { /* it would hide the square's chance */
        piece_draw_ghost(work->surface, piece_area(work, square),
                         colour_of(work, nf_position_mover(&work->scene->position)), GHOST);
    }
    if (work->nested) {
        draw_frames(work, nf_position_playable(&after), STROKE_DASHED, 1);
    }
}

static void draw_cursor(const painter *work)
{
    if (work->marks->cursor != NF_NO_MOVE) {
        const int32_t width = larger(size_of(work, work->nested ? 3 : 5), 2);
        canvas_outline(
            work->surface,
            rect_grown(board_layout_square(&work->layout, work->marks->cursor), width / 2 + 1),
            3 * width, width, work->surface->theme->text);
    }
}

static void draw_winning_row(const painter *work)
{
    const nf_side winner = winner_in(nf_position_result(&work->scene->position));
    if (winner != NF_NOBODY) {
        strike_rows(work, cells_held(&work->scene->position, winner), NO_BOARD,
                    ease_in_out(canvas_progress(work->surface, struck_at(work), STRIKE_MS)));
    }
}

static void draw_coordinates(const painter *work)
{
    const board_layout *layout = &work->layout;
    const text_style style = {.font = {FACE_SEMIBOLD, larger(size_of(work, 16), 10)},
                              .ink = INK_CHALK};
    const int32_t band = layout->rim - size_of(work, 12);
    for (uint32_t index = 0; nf_move_from_grid(layout->kind, index, index) != NF_NO_MOVE; index++) {
        const nf_move diagonal = nf_move_from_grid(layout->kind, index, index);
        const rect square = board_layout_square(layout, diagonal);
        const nf_move_name name = nf_move_write(diagonal);
        text_centred(work->surface, (rect){square.x, layout->wood.y, square.width, band}, style,
                     (const char[]){name.text[0], '\0'});
        text_centred(work->surface, (rect){layout->wood.x, square.y, band, square.height}, style,
                     name.text + 1);
    }
}

static void draw_position(painter *work)
{
    if (work->scene->is_step) {
        work->lit = board_notes_framed(work) | work->chalk.lit |
                    (uint16_t)(1u << nf_move_board(game_last_move(&work->scene->line)));
    }
    if (work->nested) {
        for (uint32_t board = 0; board < BOARD_COUNT; board++) {
            draw_ground(work, board);
        }
        board_notes_draw_under(work);
        for (uint32_t board = 0; board < BOARD_COUNT; board++) {
            draw_small_board(work, board);
        }
        draw_frames(work, work->scene->is_step ? 0 : playable_boards(work), STROKE_SOLID,
                    canvas_progress(work->surface, work->marks->changed_at, CHALK_MS));
    } else {
        draw_squares(work, 0, LIGHT_PLAIN);
        board_notes_draw_under(work);
        draw_pieces(work, 0, 0);
    }
    if (work->previews) {
        draw_preview(work);
    }
    draw_winning_row(work);
    board_notes_draw_over(work);
}

static void draw_setup(const painter *work, const loose_pieces *setup)
{
    const uint32_t boards = variant_of(work->layout.kind).boards;
    for (uint32_t board = 0; board < boards; board++) {
        draw_squares(work, board, LIGHT_PLAIN);
    }
    for (nf_move square = 0; square < nf_move_at(boards, 0); square++) {
        const rect area = piece_area(work, square);
        if (setup->squares[square] != NO_PIECE) {
            piece_draw(work->surface, area, (piece){.colour = (colour)setup->squares[square]});
        } else if (work->previews && setup->brush != NO_PIECE && square == work->pointed) {
            piece_draw_ghost(work->surface, area, (colour)setup->brush, GHOST);
        }
    }
    if (boards > 1 && setup->target != NF_ANY_BOARD) {
        draw_frames(work, (uint16_t)(1u << setup->target), STROKE_SOLID, 1);
    }
}

static void paint(painter *work)
{
    work->nested = variant_of(work->layout.kind).nested;
    work->pointed = work->marks->cursor != NF_NO_MOVE ? work->marks->cursor : work->marks->pointed;
    work->chalk = scene_chalk(work->scene, work->marks);
    work->lit = UINT16_MAX;
    draw_wood(work);
    if (work->coordinates) {
        draw_coordinates(work);
    }
    if (work->scene->loose != NULL) {
        draw_setup(work, work->scene->loose);
    } else {
        draw_position(work);
    }
    draw_cursor(work);
}

void board_draw(canvas *surface, rect window, const board_scene *scene)
{
    const uint8_t *settings = surface->view->player->settings;
    const painter work = {surface, scene, &surface->view->marks,
                          .previews = settings[SETTING_HOVER_PREVIEW] && scene->awaits_person,
                          .coordinates = settings[SETTING_COORDINATES]};
    surface->frame->board = zoom_draw(work, window, paint);
    surface->frame->has_board = true;
}

void board_draw_picture(canvas *surface, rect window, const board_scene *scene,
                        const board_marks *marks)
{
    zoom_draw((painter){surface, scene, marks, .previews = true}, window, paint);
}
