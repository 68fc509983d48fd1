#include "ui/board/board_notes.h"

#include "ui/board/chalk.h"
#include "ui/frame/text.h"
#include "ui/kit/names.h"

enum { SMALLEST_FIGURE = 9 /* pixels */ };

void board_notes_marks(canvas *surface, const board_layout *layout, const chalk_marks *marks,
                       const nf_position *position)
{
    /* The squares of a won board lie hidden under its large piece. */
    const uint16_t won =
        !variant_of(layout->kind).nested
            ? 0
            : nf_position_boards(position, NF_FIRST) | nf_position_boards(position, NF_SECOND);
    const bool classic = !variant_of(layout->kind).nested;
    const int32_t thickness = larger(board_layout_size(layout, classic ? 6 : 4), 2);
    for (uint32_t board = 0; board < BOARD_COUNT; board++) {
        /* The target has its frame already. */
        if ((marks->boards >> board & 1) != 0 && board != nf_position_target(position)) {
            chalk_frame(surface,
                        rect_grown(board_layout_cell(layout, board), board_layout_size(layout, 3)),
                        (chalk){thickness, (int32_t)board, true, 1, INK_BLUE_CHALK});
        }
    }
    for (uint32_t index = 0; index < NF_MAX_MOVES; index++) {
        const nf_move square = (nf_move)index;
        if (marks_have(marks, square) && (won >> nf_move_board(square) & 1) == 0) {
            const rect area = rect_scaled(board_layout_square(layout, square), 0.92f);
            if (nf_position_piece(position, square) == NF_NOBODY) {
                canvas_fill(surface, area, ink_faded(INK_BLUE_CHALK, 0.22f));
            }
            chalk_frame(
                surface, area,
                (chalk){thickness, (int32_t)nf_move_square(square), false, 1, INK_BLUE_CHALK});
        }
    }
}

static void draw_chance(canvas *surface, const board_layout *layout, nf_move square,
                        const move_outlook *outlook)
{
    const theme *inks = surface->theme;
    const ink shades[] = {[NF_UNPROVED] = INK_CHALK,
                          [NF_PROVED_LOSS] = inks->notice,
                          [NF_PROVED_DRAW] = INK_CHALK,
                          [NF_PROVED_WIN] = inks->praise};
    const bool proved = outlook->verdict != NF_UNPROVED;
    const float units = !variant_of(layout->kind).nested ? 34.0f : (proved ? 18.0f : 21.0f);
    const sentence figure = words_number(name_percent(outlook));
    const text_style style = {
        .font = {FACE_SEMIBOLD, larger(board_layout_size(layout, units), SMALLEST_FIGURE)},
        .ink = shades[outlook->verdict],
    };
    text_centred(surface, rect_scaled(board_layout_square(layout, square), 0.9f), style,
                 proved ? name_of_verdict(outlook->verdict) : figure.text);
}

void board_notes_chances(canvas *surface, const board_layout *layout, const position_survey *survey)
{
    nf_move moves[NF_MAX_MOVES];
    const size_t count = nf_position_moves(&survey->position, moves);
    for (size_t index = 0; index < count; index++) {
        draw_chance(surface, layout, moves[index], &survey->outlooks[moves[index]]);
    }
    const int32_t thickness =
        board_layout_size(layout, !variant_of(layout->kind).nested ? 7 : 3.5f);
    chalk_ring(surface, board_layout_square(layout, survey->best.moves[0]),
               (chalk){.thickness = larger(thickness, 2), .drawn = 1, .ink = INK_BLUE_CHALK});
}
