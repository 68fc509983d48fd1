#include "ui/board/board_notes.h"

#include "ui/board/chalk.h"
#include "ui/board/piece.h"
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

static bool is_nested(const board_notes *notes)
{
    return variant_of(notes->layout->kind).nested;
}

/* A length for Ultimate's squares, which Classic's larger ones take twice. */
static int32_t size_of(const board_notes *notes, float units, int32_t least)
{
    return larger(board_layout_size(notes->layout, is_nested(notes) ? units : 2 * units), least);
}

static rect piece_area(const board_notes *notes, nf_move square)
{
    return rect_scaled(board_layout_square(notes->layout, square), SMALL_PIECE);
}

uint16_t board_notes_framed(const board_notes *notes)
{
    uint16_t boards = notes->chalk.boards;
    for (uint32_t row = 0; row < NF_ROWS; row++) {
        boards |= (notes->chalk.rows >> row & 1) != 0 ? nf_row(row) : 0;
    }
    return is_nested(notes) ? boards : 0;
}

static void draw_named(const board_notes *notes, const chalk_marks *named)
{
    const nf_position *position = &notes->scene->position;
    const board_layout *layout = notes->layout;
    /* The squares of a won board lie hidden under its large piece. */
    const uint16_t won = is_nested(notes) ? nf_position_boards(position, NF_FIRST) |
                                                nf_position_boards(position, NF_SECOND)
                                          : 0;
    chalk hand = {size_of(notes, notes->scene->is_step && is_nested(notes) ? 4.5f : 3.5f, 2),
                  .drawn = 1, .ink = INK_BLUE_CHALK};
    for (uint32_t board = 0; board < BOARD_COUNT; board++) {
        hand.seed = (int32_t)board;
        if ((board_notes_framed(notes) >> board & 1) != 0) {
            /* Outside a step it lies within the white frame that the board may have too. */
            const int32_t reach = board_layout_size(layout, notes->scene->is_step ? 7 : 1);
            chalk_frame(notes->surface, rect_grown(board_layout_cell(layout, board), reach), hand);
        }
    }
    for (uint32_t index = 0; index < NF_MAX_MOVES; index++) {
        const nf_move square = (nf_move)index;
        hand.seed = (int32_t)nf_move_square(square);
        if (marks_have(named, square) && (won >> nf_move_board(square) & 1) == 0 &&
            square != notes->marks->hint.move && square != notes->scene->better) {
            const rect area = rect_scaled(board_layout_square(layout, square), 0.94f);
            canvas_fill(notes->surface, area, ink_faded(INK_BLUE_CHALK, 0.16f));
            chalk_frame(notes->surface, area, hand);
        }
    }
}

/* The chalk runs under the pieces, so it shows most on the square that is still empty. A line of
 * Classic that wins is struck through in white already. */
static void draw_twos(const board_notes *notes, uint32_t board)
{
    const bool is_over = game_is_over(&notes->scene->line);
    const uint32_t rows = notes->chalk.twos[board] |
                          (is_nested(notes) || board > 0 || is_over ? 0 : notes->chalk.rows);
    for (uint32_t row = 0; row < NF_ROWS; row++) {
        if ((rows >> row & 1) != 0) {
            chalk_strike(
                notes->surface, notes->layout, nf_row(row), board,
                (chalk){size_of(notes, 7, 3), (int32_t)row, STROKE_SOLID,
                        canvas_progress(notes->surface, notes->marks->changed_at, CHALK_MS),
                        INK_BLUE_CHALK});
        }
    }
}

static void draw_crosses(const board_notes *notes, uint32_t board)
{
    for (uint32_t square = 0; square < 9; square++) {
        if ((notes->chalk.crosses[board] >> square & 1) != 0) {
            const rect area = board_layout_square(notes->layout, nf_move_at(board, square));
            const int32_t size = scaled(area.width, 0.36f);
            chalk_cross(
                notes->surface, rect_around(rect_centre(area), size, size),
                (chalk){size_of(notes, 4, 2), (int32_t)square, .drawn = 1, .ink = INK_CHALK});
        }
    }
}

/* Green for a move that keeps the chance of the best one, and red for one that throws it away. */
static void draw_tints(const board_notes *notes, const position_analysis *analysis)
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
        canvas_box(notes->surface,
                   rect_scaled(board_layout_square(notes->layout, moves[index]), 0.95f),
                   size_of(notes, 3, 1), shade);
    }
}

void board_notes_draw_under(const board_notes *notes)
{
    if (notes->scene->tinted && notes->scene->analysis != NULL) {
        draw_tints(notes, notes->scene->analysis);
    }
    draw_named(notes, &notes->chalk);
    for (uint32_t board = 0; board < BOARD_COUNT; board++) {
        draw_twos(notes, board);
    }
}

static void draw_suggestion(const board_notes *notes, nf_move square, colour shade, float arrived)
{
    const rect area = piece_area(notes, square);
    piece_draw_ghost(notes->surface, area, shade, 0.62f * arrived);
    piece_draw_ring(notes->surface, area, size_of(notes, 3.2f, 2), ink_faded(INK_GREEN, arrived));
}

static void draw_label(const board_notes *notes, point centre, ink ground, ink letters,
                       const char *text)
{
    const text_style style = {{FACE_BOLD, size_of(notes, 15, SMALLEST_FIGURE)}, .ink = letters};
    const int32_t size = scaled(style.font.size, 1.75f);
    const rect disc = rect_around(centre, size, size);
    canvas_box(notes->surface, rect_grown(disc, size_of(notes, 1.5f, 1)), 2 * size, INK_SHADE);
    canvas_box(notes->surface, disc, size, ground);
    text_centred(notes->surface, disc, style, text);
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

static void draw_figures(const board_notes *notes, const position_analysis *analysis)
{
    nf_move moves[NF_MAX_MOVES];
    const size_t count = nf_position_moves(&analysis->position, moves);
    const text_style style = {{FACE_SEMIBOLD, size_of(notes, 18, SMALLEST_FIGURE)},
                              .ink = INK_CHALK};
    for (size_t index = 0; index < count; index++) {
        const move_outlook *outlook = &analysis->outlooks[moves[index]];
        const sentence percent = words_number(name_percent(outlook));
        const sentence chance = WORDS(SAY_PERCENT, percent.text);
        /* Classic has room for all, and with only three results the best three would mislead. */
        if (moves[index] == notes->pointed ||
            (notes->scene->tinted && (!is_nested(notes) || notes->scene->has_every_figure ||
                                      is_among_the_best(analysis, moves, count, moves[index])))) {
            text_centred(notes->surface,
                         rect_scaled(board_layout_square(notes->layout, moves[index]), 0.9f), style,
                         outlook->verdict == NF_UNPROVED ? chance.text
                                                         : name_of_verdict(outlook->verdict));
        }
    }
}

void board_notes_draw_over(const board_notes *notes)
{
    const board_scene *scene = notes->scene;
    const board_marks *marks = notes->marks;
    for (uint32_t board = 0; board < BOARD_COUNT; board++) {
        draw_crosses(notes, board);
    }
    for (uint32_t square = 0; square < NF_MAX_MOVES; square++) {
        if (marks_have(&scene->suggested, (nf_move)square) && square != marks->hint.move) {
            draw_suggestion(notes, (nf_move)square, scene_mover(scene), 1);
        }
    }
    if (marks->hint.move != NF_NO_MOVE) {
        draw_suggestion(notes, marks->hint.move, scene_mover(scene),
                        canvas_progress(notes->surface, marks->hint_at, MOTION_MS));
    }
    if (scene->better != NF_NO_MOVE) {
        draw_suggestion(notes, scene->better, other_colour(scene_mover(scene)), 1);
    }
    if (scene->analysis != NULL) {
        draw_figures(notes, scene->analysis);
    }
    if (!grade_is_good(scene->badge)) {
        const rect area = piece_area(notes, game_last_move(&scene->line));
        const int32_t inset = is_nested(notes) ? 0 : area.width / 8;
        draw_label(notes, (point){rect_right(area) - inset, area.y + inset},
                   grade_ink(notes->surface, scene->badge), INK_SHADE, grade_sign(scene->badge));
    }
}
