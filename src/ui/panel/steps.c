#include "ui/panel/steps.h"

#include "ui/board/piece.h"
#include "ui/kit/widgets.h"
#include "words/step.h"

enum { PIECE_SIZE = 22, CAPTION_PADDING = 7, ARROW_WIDTH = 46, ARROW_HEIGHT = 36 };

void accents_of_marks(const canvas *surface, const chalk_marks *marks,
                      text_accent accents[MOST_ACCENTS + 1])
{
    /* The corners go first, since "top left board" holds "left board". */
    static const uint8_t boards[BOARD_COUNT] = {0, 2, 6, 8, 1, 3, 4, 5, 7};
    size_t count = 0;
    for (size_t index = 0; index < BOARD_COUNT; index++) {
        const bool is_named = (marks->boards >> boards[index] & 1) != 0;
        if (is_named || (index < 4 && marks->boards != 0)) {
            accents[count++] = (text_accent){words_bare_board(boards[index]),
                                             is_named ? INK_BLUE_CHALK : surface->theme->text};
        }
    }
    for (uint32_t row = 0; row < NF_ROWS && count < MOST_ACCENTS; row++) {
        if ((marks->rows >> row & 1) != 0) {
            accents[count++] = (text_accent){words_row(row), INK_BLUE_CHALK};
        }
    }
    accents[count] = (text_accent){0};
}

void caption_draw(canvas *surface, column *flow, const coach_step *step, audience reader,
                  caption_age age)
{
    const sentence caption = words_step(step, reader);
    const int32_t padding = canvas_margin_size(surface, CAPTION_PADDING);
    const int32_t size = canvas_margin_size(surface, PIECE_SIZE);
    text_style style = age == LATEST_CAPTION ? text_body(surface) : text_aside(surface);
    text_accent accents[MOST_ACCENTS + 1];
    column text = {flow->x + size + padding * 3 / 2, flow->y + padding,
                   flow->width - size - padding * 3 / 2};
    const rect area = column_take(
        flow, text_paragraph_height(surface, text.width, style.font, caption.text) + 2 * padding);
    if (age == LATEST_CAPTION) {
        accents_of_marks(surface, &step->marks, accents);
        style.accents = accents;
        canvas_box(surface, (rect){area.x - padding, area.y, area.width + 2 * padding, area.height},
                   padding, surface->theme->card_lit);
    }
    piece_draw(surface,
               rect_around((point){area.x + size / 2, text.y + text_line_height(style.font) / 2},
                           size, size),
               (piece){.colour = (step->mover == NF_FIRST) == reader.white_first ? WHITE : RED});
    text_paragraph(surface, &text, style, caption.text);
}

static void draw_captions(canvas *surface, column *flow, const step_list *list, uint32_t shown,
                          audience reader)
{
    if (shown > 1 && !surface->compact && surface->enlargement == 1) {
        caption_draw(surface, flow, &list->steps[shown - 2], reader, EARLIER_CAPTION);
    }
    caption_draw(surface, flow, &list->steps[shown - 1], reader, LATEST_CAPTION);
}

static void draw_arrows(canvas *surface, column *flow, const shown_line *line)
{
    const sentence numbers[] = {words_number(line->shown), words_number(line->list.count)};
    const sentence place = WORDS(SAY_STEP_OF, numbers[0].text, numbers[1].text);
    rect row = column_take(flow, canvas_size(surface, ARROW_HEIGHT));
    const int32_t width = smaller(canvas_size(surface, ARROW_WIDTH), row.width / 4);
    widget_arrow(
        surface, rect_cut_left(&row, width),
        (button){words(SAY_STEP_BACK), action_with(ACTION_STEP, -1), .icon = ICON_PREVIOUS});
    widget_arrow(surface, rect_cut_right(&row, width),
                 (button){words(SAY_STEP_ON), action_with(ACTION_STEP, 1), true, ICON_NEXT});
    text_centred(surface, row, text_caption(surface), place.text);
}

/* The arrows keep their place from step to step. They stand below the longest caption, unless large
 * text would push them out of sight there. */
void steps_draw(canvas *surface, column *flow, const shown_line *line, audience reader)
{
    if (surface->enlargement > 1 && line->list.count > 1) {
        draw_arrows(surface, flow, line);
        column_skip(surface, flow, SIZE_GAP / 2);
        draw_captions(surface, flow, &line->list, line->shown, reader);
        return;
    }
    canvas ruler = canvas_measuring(surface);
    int32_t bottom = flow->y;
    for (uint32_t shown = 1; shown <= line->list.count; shown++) {
        column room = *flow;
        draw_captions(&ruler, &room, &line->list, shown, reader);
        bottom = larger(bottom, room.y);
    }
    draw_captions(surface, flow, &line->list, line->shown, reader);
    flow->y = bottom;
    if (line->list.count > 1) {
        column_skip(surface, flow, SIZE_GAP / 2);
        draw_arrows(surface, flow, line);
    }
}
