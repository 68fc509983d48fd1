#include "ui/board/board.h"

#include "ui/board/board_notes.h"
#include "ui/board/chalk.h"
#include "ui/board/piece.h"
#include "ui/frame/text.h"

#include <ninefold/notation.h>

/* Shares of a square's width, and of the paint's full brightness. */
#define SMALL_PIECE 0.77f
#define LARGE_PIECE 0.8f
#define LIGHT_PLAYABLE 1.0f
#define LIGHT_PLAIN 0.86f
#define LIGHT_RESTING 0.6f

typedef struct painter {
    canvas *surface;
    const board_scene *scene;
    const board_marks *marks;
    bool previews; /* a ghost piece under the pointer or the cursor */
    bool coordinates;
    bool nested;
    board_layout layout;
    float zoom;
} painter;

static bool has(uint16_t set, uint32_t member)
{
    return (set >> member & 1) != 0;
}

static colour colour_of(const painter *work, nf_side side)
{
    return colour_of_side(work->scene->line.starter, side);
}

static nf_side owner_of(const nf_position *position, uint32_t board)
{
    if (has(nf_position_boards(position, NF_FIRST), board)) {
        return NF_FIRST;
    }
    return has(nf_position_boards(position, NF_SECOND), board) ? NF_SECOND : NF_NOBODY;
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
    } else {
        draw_timber(work, SPRITE_WOOD, seen, INK_NONE);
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

static void draw_piece(const painter *work, rect area, piece one)
{
    /* Painting a large piece afresh for each frame of a zoom would take too long. */
    if (work->zoom > 0 && work->zoom < 1) {
        one.painted_size = area.width > work->layout.square ? 256 : 128;
    }
    piece_draw(work->surface, area, one);
}

static void draw_rim(const painter *work, rect piece_area, float opacity)
{
    const bool large = piece_area.width > work->layout.square;
    const rect rim = rect_grown(piece_area, size_of(work, large ? 7 : 4.5f));
    canvas_outline(work->surface, rim, rim.width, larger(size_of(work, large ? 3.5f : 2.8f), 2),
                   ink_faded(INK_AMBER, opacity));
}

/* `lifted` is how far the pieces of a won board have been taken off. */
static void draw_pieces(const painter *work, uint32_t board, float lifted, bool dimmed)
{
    const board_scene *scene = work->scene;
    for (uint32_t index = 0; index < 9; index++) {
        const nf_move square = nf_move_at(board, index);
        const nf_side side = nf_position_piece(&scene->position, square);
        if (side == NF_NOBODY) {
            continue;
        }
        const rect area = rect_scaled(board_layout_square(&work->layout, square), SMALL_PIECE);
        const bool last = square == game_last_move(&scene->line);
        const float settled =
            last ? ease_out(canvas_progress(work->surface, work->marks->moved_at, SETTLE_MS)) : 1;
        draw_piece(work, area,
                   (piece){.colour = colour_of(work, side),
                           .height = fmaxf(0.8f * (1 - settled), lifted),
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
    for (uint32_t index = 0; index < NF_ROWS; index++) {
        const uint16_t row = nf_row(index);
        if ((held & row) != row) {
            continue;
        }
        uint32_t ends[2] = {0, 8};
        while (!has(row, ends[0])) {
            ends[0]++;
        }
        while (!has(row, ends[1])) {
            ends[1]--;
        }
        rect areas[2];
        for (size_t end = 0; end < 2; end++) {
            areas[end] = board == NO_BOARD
                             ? board_layout_cell(&work->layout, ends[end])
                             : board_layout_square(&work->layout, nf_move_at(board, ends[end]));
        }
        const int32_t thickness = larger(size_of(work, board == NO_BOARD ? 13 : 6), 3);
        chalk_strike(
            work->surface, areas[0], areas[1],
            (chalk){
                .thickness = thickness, .seed = (int32_t)index, .drawn = drawn, .ink = INK_CHALK});
    }
}

static nf_move square_in_question(const board_marks *marks)
{
    return marks->cursor != NF_NO_MOVE ? marks->cursor : marks->pointed;
}

static void draw_won_board(const painter *work, uint32_t board, nf_side owner)
{
    const board_scene *scene = work->scene;
    const instant won_at = work->marks->won_at[board];
    const bool peeking = nf_move_board(square_in_question(work->marks)) == board;
    const float chalked = canvas_progress(work->surface, won_at + CHALK_START_MS, CHALK_MS);
    const float lifted =
        peeking ? 0 : canvas_progress(work->surface, won_at + LIFT_START_MS, LIFT_MS);
    const float landed =
        peeking ? 0 : ease_out(canvas_progress(work->surface, won_at + LAND_START_MS, LAND_MS));
    const rect cell = board_layout_cell(&work->layout, board);
    if (lifted < 1) {
        draw_squares(work, board, LIGHT_RESTING);
    }
    draw_paint(work, cell, LIGHT_RESTING, lifted);
    if (lifted < 1) {
        draw_pieces(work, board, lifted, false);
    }
    if (lifted == 0) {
        strike_rows(work, nf_position_pieces(&scene->position, owner, board), board, chalked);
    }
    const rect area = rect_scaled(cell, LARGE_PIECE);
    draw_piece(work, area, (piece){.colour = colour_of(work, owner), .height = 1 - landed});
    if (nf_move_board(game_last_move(&scene->line)) == board) {
        draw_rim(work, area, landed * landed);
    }
}

static void draw_small_board(const painter *work, uint32_t board)
{
    const nf_position *position = &work->scene->position;
    const nf_side owner = owner_of(position, board);
    if (owner != NF_NOBODY) {
        draw_won_board(work, board, owner);
        return;
    }
    draw_squares(work, board,
                 has(nf_position_playable(position), board) ? LIGHT_PLAYABLE : LIGHT_RESTING);
    draw_pieces(work, board, 0, has(nf_position_boards(position, NF_NOBODY), board));
}

static void draw_frames(const painter *work, uint16_t boards, bool dashed, float drawn)
{
    for (uint32_t board = 0; board < BOARD_COUNT; board++) {
        if (has(boards, board)) {
            const rect cell = board_layout_cell(&work->layout, board);
            /* Where a board has both kinds, the dashed frame lies inside the solid one. */
            const bool nested = dashed && has(nf_position_playable(&work->scene->position), board);
            chalk_frame(work->surface,
                        rect_grown(cell, nested ? -size_of(work, 1) : size_of(work, 8)),
                        (chalk){larger(size_of(work, nested ? 3.5f : 5), 2), (int32_t)board, dashed,
                                drawn, INK_CHALK});
        }
    }
}

static void draw_preview(const painter *work)
{
    const nf_move square = square_in_question(work->marks);
    nf_position after = work->scene->position;
    if (square == NF_NO_MOVE || nf_position_play(&after, square) != NF_OK) {
        return;
    }
    if (work->scene->survey == NULL) { /* it would hide the square's chance */
        piece_draw_ghost(work->surface,
                         rect_scaled(board_layout_square(&work->layout, square), SMALL_PIECE),
                         colour_of(work, nf_position_mover(&work->scene->position)));
    }
    if (work->nested) {
        draw_frames(work, nf_position_playable(&after), true, 1);
    }
}

static void draw_pointers(const painter *work)
{
    const board_marks *marks = work->marks;
    const bool classic = !work->nested;
    if (marks->hint.move != NF_NO_MOVE) {
        chalk_ring(work->surface,
                   rect_scaled(board_layout_square(&work->layout, marks->hint.move), 0.9f),
                   (chalk){.thickness = larger(size_of(work, classic ? 9 : 4.5f), 2),
                           .drawn = canvas_progress(work->surface, marks->hint_at, CHALK_MS),
                           .ink = INK_CHALK});
    }
    if (marks->cursor != NF_NO_MOVE) {
        const int32_t width = larger(size_of(work, classic ? 5 : 3), 2);
        canvas_outline(work->surface,
                       rect_grown(board_layout_square(&work->layout, marks->cursor), width / 2 + 1),
                       3 * width, width, work->surface->theme->focus);
    }
}

static void draw_winning_row(const painter *work)
{
    const nf_position *position = &work->scene->position;
    const nf_result result = nf_position_result(position);
    if (result != NF_FIRST_WINS && result != NF_SECOND_WINS) {
        return;
    }
    const nf_side winner = result == NF_FIRST_WINS ? NF_FIRST : NF_SECOND;
    const bool classic = !work->nested;
    const instant start = work->marks->moved_at + (classic ? SETTLE_MS : WON_BOARD_MS);
    strike_rows(work,
                classic ? nf_position_pieces(position, winner, 0)
                        : nf_position_boards(position, winner),
                NO_BOARD, ease_in_out(canvas_progress(work->surface, start, CHALK_MS)));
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

static void draw_position(const painter *work)
{
    const board_scene *scene = work->scene;
    if (!work->nested) {
        draw_squares(work, 0, LIGHT_PLAIN);
        draw_pieces(work, 0, 0, false);
    } else {
        for (uint32_t board = 0; board < BOARD_COUNT; board++) {
            draw_small_board(work, board);
        }
        draw_frames(work, nf_position_playable(&scene->position), false,
                    canvas_progress(work->surface, work->marks->changed_at, CHALK_MS));
    }
    if (work->previews) {
        draw_preview(work);
    }
    draw_winning_row(work);
    if (nf_position_result(&scene->position) == NF_UNFINISHED) {
        const move_reason *hint = &work->marks->hint;
        board_notes_marks(work->surface, &work->layout,
                          hint->move != NF_NO_MOVE ? &hint->marks : &scene->chalk,
                          &scene->position);
    }
    if (scene->survey != NULL) {
        board_notes_chances(work->surface, &work->layout, scene->survey);
    }
}

static void draw_setup(const painter *work, const loose_pieces *setup)
{
    const uint32_t boards = variant_of(work->layout.kind).boards;
    for (uint32_t board = 0; board < boards; board++) {
        draw_squares(work, board, LIGHT_PLAIN);
    }
    for (nf_move square = 0; square < nf_move_at(boards, 0); square++) {
        const rect area = rect_scaled(board_layout_square(&work->layout, square), SMALL_PIECE);
        if (setup->squares[square] != NO_PIECE) {
            draw_piece(work, area, (piece){.colour = (colour)setup->squares[square]});
        } else if (work->previews && setup->brush != NO_PIECE &&
                   square == square_in_question(work->marks)) {
            piece_draw_ghost(work->surface, area, (colour)setup->brush);
        }
    }
    if (boards > 1 && setup->target != NF_ANY_BOARD) {
        draw_frames(work, (uint16_t)(1u << setup->target), false, 1);
    }
}

static board_layout paint(painter work, rect window)
{
    canvas *surface = work.surface;
    const nf_game kind = nf_position_game(&work.scene->position);
    const float travelled = ease_in_out(canvas_progress(surface, work.marks->zoom_at, ZOOM_MS));
    const rect clip = surface->clip;
    work.nested = variant_of(kind).nested;
    work.zoom = work.marks->zoomed ? travelled : 1 - travelled;
    work.layout = board_layout_make(kind, window, work.zoom, work.marks->zoom_board);
    surface->clip = rect_overlap(clip, window);

    draw_wood(&work);
    if (work.coordinates && (work.zoom == 0 || work.zoom == 1)) {
        draw_coordinates(&work);
    }
    if (work.scene->loose != NULL) {
        draw_setup(&work, work.scene->loose);
    } else {
        draw_position(&work);
    }
    draw_pointers(&work);

    surface->clip = clip;
    return work.layout;
}

board_layout board_draw(canvas *surface, rect window, const board_scene *scene)
{
    const uint8_t *settings = surface->view->player->settings;
    return paint((painter){surface, scene, &surface->view->marks,
                           .previews = settings[SETTING_HOVER_PREVIEW] && scene->awaits_person,
                           .coordinates = settings[SETTING_COORDINATES]},
                 window);
}

void board_draw_picture(canvas *surface, rect window, const board_scene *scene,
                        const board_marks *marks)
{
    paint((painter){surface, scene, marks, .previews = true}, window);
}
