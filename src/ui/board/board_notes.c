#include "ui/board/board_notes.h"

#include "ui/board/chalk.h"
#include "ui/board/piece.h"
#include "ui/frame/text.h"
#include "ui/kit/names.h"

#define NEUTRAL_COST 0.09f /* leaves the paint as it is */

enum { SMALLEST_FIGURE = 9 /* pixels */, FIGURES_SHOWN = 3, GHOSTS_SHOWN = 5 };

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

static void draw_named(const board_notes *notes, const chalk_marks *named)
{
    const nf_position *position = &notes->scene->position;
    const board_layout *layout = notes->layout;
    /* The squares of a won board lie hidden under its large piece. */
    const uint16_t won = is_nested(notes) ? nf_position_boards(position, NF_FIRST) |
                                                nf_position_boards(position, NF_SECOND)
                                          : 0;
    chalk hand = {size_of(notes, 3.5f, 2), .drawn = 1, .ink = INK_BLUE_CHALK};
    for (uint32_t board = 0; board < BOARD_COUNT; board++) {
        hand.seed = (int32_t)board;
        if ((named->boards >> board & 1) != 0) {
            chalk_frame(notes->surface,
                        rect_grown(board_layout_cell(layout, board), board_layout_size(layout, 1)),
                        hand);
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

/* Over the pieces, since a won board would hide a third of it. */
static void draw_named_rows(const board_notes *notes, uint8_t rows)
{
    for (uint32_t row = 0; row < NF_ROWS; row++) {
        if ((rows >> row & 1) != 0) {
            chalk_dots(notes->surface, notes->layout, nf_row(row), INK_BLUE_CHALK);
        }
    }
}

static const chalk_marks *named_by(const board_notes *notes)
{
    static const chalk_marks none;
    const move_reason *hint = &notes->marks->hint;
    return game_is_over(&notes->scene->line) ? &none
           : hint->move != NF_NO_MOVE        ? &hint->marks
                                             : &notes->scene->chalk;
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
    draw_named(notes, named_by(notes));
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

static void draw_line_ahead(const board_notes *notes)
{
    const move_line *ahead = &notes->scene->ahead;
    colour shade = scene_mover(notes->scene);
    for (uint32_t index = 0; index < ahead->length && index < GHOSTS_SHOWN; index++) {
        const rect area = piece_area(notes, ahead->moves[index]);
        const sentence number = words_number(index + 1);
        /* The better move keeps its square, and the reply that would take it gets a corner. */
        const bool is_shared = ahead->moves[index] == notes->scene->better;
        const int32_t inset = is_nested(notes) ? 0 : area.width / 8;
        if (!is_shared) {
            piece_draw_ghost(notes->surface, area, shade, GHOST);
        }
        draw_label(notes, is_shared ? (point){area.x + inset, area.y + inset} : rect_centre(area),
                   notes->surface->theme->table, INK_CHALK, number.text);
        shade = other_colour(shade);
    }
}

static bool is_among_the_best(const position_analysis *analysis, const nf_move moves[],
                              size_t count, nf_move move)
{
    const float chance = analysis->outlooks[move].chance;
    int32_t better = 0;
    for (size_t index = 0; index < count && move != analysis->best.moves[0]; index++) {
        const float other = analysis->outlooks[moves[index]].chance;
        better += moves[index] == analysis->best.moves[0] || other > chance ||
                  (other == chance && moves[index] < move);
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
            (notes->scene->tinted &&
             (!is_nested(notes) || is_among_the_best(analysis, moves, count, moves[index])))) {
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
    draw_named_rows(notes, named_by(notes)->rows);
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
    draw_line_ahead(notes);
    if (scene->analysis != NULL && (scene->tinted || scene->ahead.length == 0)) {
        draw_figures(notes, scene->analysis);
    }
    if (!grade_is_good(scene->badge)) {
        const rect area = piece_area(notes, game_last_move(&scene->line));
        const int32_t inset = is_nested(notes) ? 0 : area.width / 8;
        draw_label(notes, (point){rect_right(area) - inset, area.y + inset},
                   grade_ink(notes->surface, scene->badge), INK_SHADE, grade_sign(scene->badge));
    }
}
