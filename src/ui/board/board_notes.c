#include "ui/board/board_notes.h"

#include "ui/board/chalk.h"
#include "ui/board/painter.h"
#include "ui/frame/text.h"
#include "ui/kit/names.h"

#define NEUTRAL_COST 0.09f /* leaves the paint as it is */

enum { SMALLEST_FIGURE = 9 /* pixels */, FIGURES_SHOWN = 3 };

const char *grade_sign(move_grade grade)
{
    static const char *const signs[GRADE_COUNT] = {"", "", "?!", "?", "??"};
    return signs[grade];
}

ink grade_ink(const canvas *surface, move_grade grade)
{
    const theme *inks = surface->theme;
    return grade_is_good(grade)        ? inks->praise
           : grade == GRADE_INACCURACY ? inks->caution
                                       : inks->notice;
}

/* A length for Ultimate's squares, which Classic's larger ones take twice. */
static int32_t size_of(const painter *work, float units, int32_t least)
{
    return larger(board_layout_size(&work->layout, work->nested ? units : 2 * units), least);
}

uint16_t board_notes_framed(const painter *work)
{
    uint16_t boards = work->chalk.boards;
    for (uint32_t row = 0; row < NF_ROWS; row++) {
        boards |= has(work->chalk.rows, row) ? nf_row(row) : 0;
    }
    return work->nested ? boards : 0;
}

static void draw_named(const painter *work)
{
    const nf_position *position = &work->scene->position;
    const board_layout *layout = &work->layout;
    const uint16_t framed = board_notes_framed(work);
    /* The squares of a won board lie hidden under its large piece. */
    const uint16_t won = work->nested ? nf_position_boards(position, NF_FIRST) |
                                            nf_position_boards(position, NF_SECOND)
                                      : 0;
    chalk hand = {size_of(work, work->scene->is_step && work->nested ? 4.5f : 3.5f, 2), .drawn = 1,
                  .ink = INK_BLUE_CHALK};
    for (uint32_t board = 0; board < BOARD_COUNT; board++) {
        hand.seed = (int32_t)board;
        if (has(framed, board)) {
            /* Outside a step it lies within the white frame that the board may have too. */
            const int32_t reach = board_layout_size(layout, work->scene->is_step ? 7 : 1);
            chalk_frame(work->surface, rect_grown(board_layout_cell(layout, board), reach), hand);
        }
    }
    for (uint32_t index = 0; index < NF_MAX_MOVES; index++) {
        const nf_move square = (nf_move)index;
        hand.seed = (int32_t)nf_move_square(square);
        if (marks_have(&work->chalk, square) && !has(won, nf_move_board(square)) &&
            square != work->marks->hint.move && square != work->scene->better) {
            const rect area = rect_scaled(board_layout_square(layout, square), 0.94f);
            canvas_fill(work->surface, area, ink_faded(INK_BLUE_CHALK, 0.16f));
            chalk_frame(work->surface, area, hand);
        }
    }
}

/* The chalk runs under the pieces, so it shows most on the square that is still empty. A line of
 * Classic that wins is struck through in white already. */
static void draw_twos(const painter *work, uint32_t board)
{
    const bool is_over = game_is_over(&work->scene->line);
    const uint32_t rows =
        work->chalk.twos[board] | (work->nested || board > 0 || is_over ? 0 : work->chalk.rows);
    for (uint32_t row = 0; row < NF_ROWS; row++) {
        if (has(rows, row)) {
            chalk_strike(work->surface, &work->layout, nf_row(row), board,
                         (chalk){size_of(work, 7, 3), (int32_t)row, STROKE_SOLID,
                                 canvas_progress(work->surface, work->marks->changed_at, CHALK_MS),
                                 INK_BLUE_CHALK});
        }
    }
}

/* White crosses would pass for pieces. */
static void draw_crosses(const painter *work, uint32_t board)
{
    for (uint32_t square = 0; square < 9; square++) {
        if (has(work->chalk.crosses[board], square)) {
            const rect area = board_layout_square(&work->layout, nf_move_at(board, square));
            const int32_t size = scaled(area.width, 0.36f);
            chalk_cross(
                work->surface, rect_around(rect_centre(area), size, size),
                (chalk){size_of(work, 4, 2), (int32_t)square, .drawn = 1, .ink = INK_BLUE_CHALK});
        }
    }
}

/* Green for a move that keeps the chance of the best one, and red for one that throws it away. */
static void draw_tints(const painter *work, const position_analysis *analysis)
{
    nf_move moves[NF_MAX_MOVES];
    const size_t count = nf_position_moves(&analysis->position, moves);
    for (size_t index = 0; index < count; index++) {
        const move_outlook *outlook = &analysis->outlooks[moves[index]];
        const float cost = outlook->verdict == NF_PROVED_LOSS
                               ? 1
                               : analysis_best(analysis)->chance - outlook->chance;
        const ink shade =
            cost < NEUTRAL_COST
                ? ink_faded(TINT_GOOD, fminf(1 - cost / NEUTRAL_COST, 1))
                : ink_faded(TINT_POOR, fminf((cost - NEUTRAL_COST) / (2 * NEUTRAL_COST), 1));
        canvas_box(work->surface,
                   rect_scaled(board_layout_square(&work->layout, moves[index]), 0.95f),
                   size_of(work, 3, 1), shade);
    }
}

void board_notes_draw_under(const painter *work)
{
    if (work->scene->tinted && work->scene->analysis != NULL) {
        draw_tints(work, work->scene->analysis);
    }
    draw_named(work);
    for (uint32_t board = 0; board < BOARD_COUNT; board++) {
        draw_twos(work, board);
    }
}

static void draw_suggestion(const painter *work, nf_move square, colour shade, float arrived)
{
    const rect area = piece_area(work, square);
    piece_draw_ghost(work->surface, area, shade, 0.62f * arrived);
    piece_draw_ring(work->surface, area, size_of(work, 3.2f, 2), ink_faded(INK_GREEN, arrived));
}

static void draw_label(const painter *work, point centre, ink ground, ink letters, const char *text)
{
    const text_style style = {{FACE_BOLD, size_of(work, 15, SMALLEST_FIGURE)}, .ink = letters};
    const int32_t size = scaled(style.font.size, 1.75f);
    const rect disc = rect_around(centre, size, size);
    canvas_box(work->surface, rect_grown(disc, size_of(work, 1.5f, 1)), 2 * size, INK_SHADE);
    canvas_box(work->surface, disc, size, ground);
    text_centred(work->surface, disc, style, text);
}

/* Equal estimates are twins by symmetry, and are shown together. Equal proofs may be dozens. */
static bool is_among_the_best(const position_analysis *analysis, const nf_move moves[],
                              size_t count, nf_move move)
{
    const float chance = analysis->outlooks[move].chance;
    int32_t better = 0;
    for (size_t index = 0; index < count && move != analysis->best.moves[0]; index++) {
        const float other = analysis->outlooks[moves[index]].chance;
        const bool is_earlier = moves[index] == analysis->best.moves[0] || moves[index] < move;
        better += other > chance || (other == chance && is_earlier &&
                                     analysis->outlooks[move].verdict != NF_UNPROVED);
    }
    return better < FIGURES_SHOWN;
}

static void draw_figures(const painter *work, const position_analysis *analysis)
{
    nf_move moves[NF_MAX_MOVES];
    const size_t count = nf_position_moves(&analysis->position, moves);
    const text_style style = {{FACE_SEMIBOLD, size_of(work, 18, SMALLEST_FIGURE)},
                              .ink = INK_CHALK};
    for (size_t index = 0; index < count; index++) {
        const move_outlook *outlook = &analysis->outlooks[moves[index]];
        const sentence chance = name_of_percent(name_percent(outlook));
        /* Classic has room for all, and with only three results the best three would mislead. */
        if (moves[index] == work->pointed ||
            (work->scene->tinted && (!work->nested || work->scene->has_every_figure ||
                                     is_among_the_best(analysis, moves, count, moves[index])))) {
            text_centred(work->surface,
                         rect_scaled(board_layout_square(&work->layout, moves[index]), 0.9f), style,
                         outlook->verdict == NF_UNPROVED ? chance.text
                                                         : name_of_verdict(outlook->verdict));
        }
    }
}

void board_notes_draw_over(const painter *work)
{
    const board_scene *scene = work->scene;
    const board_marks *marks = work->marks;
    for (uint32_t board = 0; board < BOARD_COUNT; board++) {
        draw_crosses(work, board);
    }
    for (uint32_t square = 0; square < NF_MAX_MOVES; square++) {
        if (marks_have(&scene->suggested, (nf_move)square) && square != marks->hint.move) {
            draw_suggestion(work, (nf_move)square, scene_mover(scene), 1);
        }
    }
    if (marks->hint.move != NF_NO_MOVE) {
        draw_suggestion(work, marks->hint.move, scene_mover(scene),
                        canvas_progress(work->surface, marks->hint_at, MOTION_MS));
    }
    if (scene->better != NF_NO_MOVE) {
        draw_suggestion(work, scene->better, other_colour(scene_mover(scene)), 1);
    }
    if (scene->analysis != NULL) {
        draw_figures(work, scene->analysis);
    }
    if (!grade_is_good(scene->badge)) {
        const rect area = piece_area(work, game_last_move(&scene->line));
        const int32_t inset = work->nested ? 0 : area.width / 8;
        draw_label(work, (point){rect_right(area) - inset, area.y + inset},
                   grade_ink(work->surface, scene->badge), INK_SHADE, grade_sign(scene->badge));
    }
}
