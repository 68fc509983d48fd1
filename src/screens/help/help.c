#include "screens/help/help.h"

#include "screens/help/help_content.h"
#include "ui/kit/card.h"
#include "ui/kit/names.h"
#include "ui/kit/page.h"

enum { PICTURE_SIZE = 190, CARD_WIDTH = 440, TERM_WIDTH = 130, NARROWEST_TEXT = 220 };

static void draw_table(canvas *surface, column *flow, const calibration_table *table)
{
    static const phrase_id titles[CALIBRATION_FIGURES] = {SAY_WON, SAY_DRAWN, SAY_LOST, SAY_POINTS};
    const int32_t padding = canvas_size(surface, 14);
    const int32_t height = canvas_size(surface, 32);
    const int32_t parts = table->figure_count + 1;
    const rect card = column_take(flow, height * (int32_t)(table->row_count + 1) + padding);
    control_ground(surface, card, surface->theme->table, (control_state){0});

    column rows = {card.x + padding, card.y + padding / 2, card.width - 2 * padding};
    for (size_t index = 0; index <= table->row_count; index++) {
        const calibration_row *row = index == 0 ? NULL : &table->rows[index - 1];
        const rect line = column_take(&rows, height);
        sentence spoken = words_plain(row == NULL ? words(SAY_LEVEL) : name_of_level(row->level));
        const text_style style =
            text_styled(surface, FACE_MEDIUM, TEXT_BODY,
                        row == NULL ? surface->theme->muted : surface->theme->text);
        text_line(surface, rect_part(line, 0, parts, 0), style, spoken.text);
        for (int32_t place = 0; place < smaller(table->figure_count, CALIBRATION_FIGURES);
             place++) {
            const char *cell = row == NULL ? words(titles[place]) : row->figures[place];
            text_right(surface, rect_part(line, place + 1, parts, padding / 2), style, cell);
            spoken = WORDS(SAY_LISTED, spoken.text, cell);
        }
        canvas_narrate(surface, spoken.text);
    }
}

/* At the left of the text, or above it where too little would be left. */
static column aside(const canvas *surface, const column *flow, int32_t width)
{
    const bool fits = flow->width - width >= canvas_size(surface, NARROWEST_TEXT);
    return (column){flow->x, flow->y, fits ? width : flow->width};
}

/* Returns the room that the block's picture or term has taken, of no width if it has neither. */
static column draw_aside(canvas *surface, const column *flow, const help_block *block)
{
    board_scene scene;
    board_marks marks;
    column taken = {flow->x, flow->y, 0};
    if (block->term != SAY_NOTHING) {
        taken = aside(surface, flow, canvas_size(surface, TERM_WIDTH));
        text_paragraph(surface, &taken,
                       text_styled(surface, FACE_MEDIUM, TEXT_BODY, surface->theme->text),
                       words(block->term));
    } else if (block->picture.text != NULL && help_picture_stage(&block->picture, &scene, &marks)) {
        const int32_t size = canvas_margin_size(surface, PICTURE_SIZE);
        taken = aside(surface, flow, size);
        board_draw_picture(surface, (rect){taken.x, taken.y, size, size}, &scene, &marks);
        taken.y += size + (taken.width == flow->width ? canvas_size(surface, SIZE_GAP) : 0);
    }
    return taken;
}

static void draw_block(canvas *surface, column *flow, const help_block *block)
{
    const column taken = draw_aside(surface, flow, block);
    column text = column_rest(flow, &taken, taken.width > 0 ? canvas_size(surface, 18) : 0);
    if (block->heading != SAY_NOTHING) {
        page_heading(surface, &text, words(block->heading));
    }
    if (block->text != SAY_NOTHING) {
        page_body(surface, &text, words(block->text));
    }
    flow->y = larger(text.y, taken.y);
    if (block->table != NULL) {
        draw_table(surface, flow, block->table);
    }
}

_Static_assert((int)TOPIC_COUNT <= (int)MOST_IN_A_ROW, "the topics are one choice");

static void draw_topics(canvas *surface, column *flow, help_topic chosen)
{
    button topics[TOPIC_COUNT];
    for (help_topic topic = 0; topic < TOPIC_COUNT; topic++) {
        topics[topic] = (button){words(help_pages[topic].title),
                                 action_with(HELP_TOPIC, (int32_t)topic), .lit = topic == chosen};
    }
    widget_choice(surface, flow, words(SAY_HELP), topics, TOPIC_COUNT);
    column_skip(surface, flow, SIZE_GAP);
}

/* A heading begins a card, which takes the blocks up to the next. Past the last there is none. */
static size_t start_of_card(const help_page *page, int32_t index)
{
    size_t block = 0;
    while (block < page->block_count &&
           (page->blocks[block].heading == SAY_NOTHING || index-- > 0)) {
        block++;
    }
    return block;
}

static int32_t paint_card(canvas *surface, rect area, const void *context, int32_t index)
{
    const help_page *page = context;
    column inside = card_open(surface, area);
    for (size_t block = start_of_card(page, index); block < start_of_card(page, index + 1);
         block++) {
        draw_block(surface, &inside, &page->blocks[block]);
    }
    return card_height(surface, area, &inside);
}

static void draw(const void *state, canvas *surface, rect area)
{
    const help_topic *topic = state;
    const help_page *page = &help_pages[*topic];
    int32_t count = 0;
    while (start_of_card(page, count) < page->block_count) {
        count++;
    }
    column flow = page_title(surface, area, words(SAY_HELP), TITLE_ALONE);
    if (surface->compact || surface->enlargement > 1) { /* the topics would leave too little room */
        flow = page_scroll(surface, area, flow);
        draw_topics(surface, &flow, *topic);
    } else {
        draw_topics(surface, &flow, *topic);
        flow = page_scroll(surface, area, flow);
    }
    card_draw_grid(surface, &flow, (card_grid){paint_card, page, count, CARD_WIDTH});
    page_end(surface, &flow);
}

static bool perform(void *state, app *self, action wanted)
{
    if (wanted.kind == HELP_TOPIC) {
        *(help_topic *)state = (help_topic)wanted.value;
        app_view(self)->scroll = 0;
    }
    return wanted.kind == HELP_TOPIC;
}

const screen help_screen = {.state_size = sizeof(help_topic), .draw = draw, .perform = perform};
