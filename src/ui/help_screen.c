/* Help: a row of topics, and a page that scrolls. */
#include "ui/help_content.h"
#include "ui/names.h"
#include "ui/screens.h"
#include "ui/widgets.h"

enum { CLASSIC_PICTURE = 170, ULTIMATE_PICTURE = 250, TERM_WIDTH = 170, ONE_ROW_OF_TOPICS = 700 };

static void draw_table(canvas *surface, column *flow, const calibration_table *table)
{
    static const phrase_id titles[CALIBRATION_FIGURES] = {SAY_WON, SAY_DRAWN, SAY_LOST, SAY_POINTS};
    const int32_t padding = canvas_size(surface, 14);
    const int32_t height = canvas_size(surface, 32);
    const int32_t parts = table->figure_count + 1;
    const rect card = column_take(flow, height * (int32_t)(table->row_count + 1) + padding);
    canvas_box(surface, card, canvas_size(surface, SIZE_RADIUS), INK_CARD);

    column rows = {card.x + padding, card.y + padding / 2, card.width - 2 * padding};
    for (size_t index = 0; index <= table->row_count; index++) {
        const calibration_row *row = index == 0 ? NULL : &table->rows[index - 1];
        const rect line = column_take(&rows, height);
        const text_style style =
            text_styled(surface, FACE_MEDIUM, TEXT_FIELD, row == NULL ? INK_MUTED : INK_TEXT);
        text_line(surface, rect_part(line, 0, parts, 0), style,
                  row == NULL ? words(SAY_LEVEL) : name_of_level(row->level));
        for (int32_t figure = 0; figure < smaller(table->figure_count, CALIBRATION_FIGURES);
             figure++) {
            text_right(surface, rect_part(line, figure + 1, parts, 0), style,
                       row == NULL ? words(titles[figure]) : row->figures[figure]);
        }
    }
    flow->y += padding;
}

/* Narrows `beside` to the room that is left, and returns the picture's lower edge. */
static int32_t draw_picture(canvas *surface, column *beside, const help_picture *picture)
{
    board_scene scene;
    board_marks marks;
    if (picture->moves == NULL || !help_picture_stage(picture, &scene, &marks)) {
        return beside->y;
    }
    const int32_t size =
        canvas_size(surface, picture->kind == NF_CLASSIC ? CLASSIC_PICTURE : ULTIMATE_PICTURE);
    const int32_t gap = canvas_size(surface, 24);
    board_draw(surface, (rect){beside->x, beside->y, size, size}, &scene);
    beside->x += size + gap;
    beside->width -= size + gap;
    return beside->y + size + canvas_size(surface, SIZE_GAP);
}

static int32_t draw_term(canvas *surface, column *beside, phrase_id term)
{
    if (term == SAY_NOTHING) {
        return beside->y;
    }
    const int32_t width = canvas_size(surface, TERM_WIDTH);
    column left = {beside->x, beside->y, width - canvas_size(surface, SIZE_GAP)};
    text_paragraph(surface, &left, text_styled(surface, FACE_MEDIUM, TEXT_BODY, INK_TEXT),
                   words(term));
    beside->x += width;
    beside->width -= width;
    return left.y + canvas_size(surface, SIZE_GAP);
}

static void draw_block(canvas *surface, column *flow, const help_block *block)
{
    column text = *flow;
    const int32_t picture_bottom = draw_picture(surface, &text, &block->picture);
    const int32_t term_bottom = draw_term(surface, &text, block->term);
    if (block->heading != SAY_NOTHING) {
        widget_heading(surface, &text, words(block->heading));
    }
    if (block->text != SAY_NOTHING) {
        widget_body(surface, &text, words(block->text));
    }
    flow->y = larger(text.y, larger(picture_bottom, term_bottom));
    if (block->table != NULL) {
        draw_table(surface, flow, block->table);
    }
}

static void draw_topics(canvas *surface, column *flow)
{
    option topics[TOPIC_COUNT];
    for (int32_t topic = 0; topic < TOPIC_COUNT; topic++) {
        topics[topic] = (option){words(help_pages[topic].title), action_with(ACTION_TOPIC, topic)};
    }
    const bool narrow = flow->width < canvas_size(surface, ONE_ROW_OF_TOPICS);
    const size_t per_row = narrow ? TOPIC_COUNT / 2 : TOPIC_COUNT;
    for (size_t first = 0; first < TOPIC_COUNT; first += per_row) {
        widget_choice(surface, column_take(flow, canvas_size(surface, SIZE_FIELD)), topics + first,
                      per_row, (size_t)surface->view->topic - first);
        flow->y += canvas_size(surface, 4);
    }
    flow->y += canvas_size(surface, 16);
}

void help_screen_draw(canvas *surface, rect area)
{
    const view *shown = surface->view;
    const rect room = widget_page(surface, area, words(SAY_HELP));
    column top = {room.x, room.y, room.width};
    draw_topics(surface, &top);

    const help_page *page = &help_pages[shown->topic];
    column flow =
        canvas_begin_scroll(surface, column_take(&top, rect_bottom(room) - top.y), shown->scroll);
    for (size_t index = 0; index < page->block_count; index++) {
        if (index > 0 && page->blocks[index].heading != SAY_NOTHING) {
            flow.y += canvas_size(surface, 14);
        }
        draw_block(surface, &flow, &page->blocks[index]);
    }
    canvas_end_scroll(surface, flow.y, shown->scroll);
}
