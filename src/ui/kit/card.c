#include "ui/kit/card.h"

enum { FIGURE_PADDING = 10, METER_HEIGHT = 6 };

int32_t card_gap(const canvas *surface)
{
    return canvas_margin_size(surface, surface->compact ? SIZE_GAP * 3 / 4 : SIZE_GAP);
}

int32_t card_padding(const canvas *surface)
{
    return canvas_margin_size(surface, surface->compact ? SIZE_PADDING - 3 : SIZE_PADDING);
}

int32_t card_columns(const canvas *surface, int32_t width, int32_t least_width)
{
    return larger(
        (width + card_gap(surface)) / (canvas_size(surface, least_width) + card_gap(surface)), 1);
}

void card_draw_grid(canvas *surface, column *flow, card_grid grid)
{
    const int32_t gap = card_gap(surface);
    const int32_t columns =
        smaller(card_columns(surface, flow->width, grid.least_width), larger(grid.count, 1));
    canvas ruler = canvas_measuring(surface);
    for (int32_t first = 0; first < grid.count; first += columns) {
        const int32_t end = smaller(first + columns, grid.count);
        rect row = column_take(flow, 0);
        int32_t height = 0;
        for (int32_t index = first; index < end; index++) {
            height =
                larger(height, grid.painter(&ruler, rect_part(row, index - first, columns, gap),
                                            grid.context, index));
        }
        row = column_take(flow, height);
        for (int32_t index = first; index < end && !surface->measuring; index++) {
            grid.painter(surface, rect_part(row, index - first, columns, gap), grid.context, index);
        }
        flow->y += gap;
    }
}

static column open_with(canvas *surface, rect area, control_state state)
{
    const rect inside = rect_grown(area, -card_padding(surface));
    control_ground(surface, area, surface->theme->card, state);
    return (column){inside.x, inside.y, inside.width};
}

column card_open(canvas *surface, rect area)
{
    return open_with(surface, area, (control_state){0});
}

void card_draw(canvas *surface, column *flow, column_painter *paint, const void *context)
{
    const int32_t padding = 2 * card_padding(surface);
    const int32_t height = canvas_height_of(surface, flow->width - padding, paint, context);
    column inside = card_open(surface, column_take(flow, height + padding));
    paint(surface, &inside, context);
    flow->y += card_gap(surface);
}

column card_open_button(canvas *surface, rect area, const char *label, action wanted)
{
    return open_with(surface, area, control_add_button(surface, area, label, wanted));
}

column card_open_option(canvas *surface, rect area, const char *label, action wanted, bool chosen)
{
    const column inside =
        open_with(surface, area,
                  control_add(surface, (control){wanted, chosen ? ROLE_CHOSEN_OPTION : ROLE_OPTION,
                                                 label, .area = area}));
    if (chosen) {
        card_outline(surface, area);
    }
    return inside;
}

int32_t card_height(const canvas *surface, rect area, const column *inside)
{
    return inside->y + card_padding(surface) - area.y;
}

void card_sink(const canvas *surface, rect area, column *inside, int32_t height)
{
    inside->y = larger(inside->y, rect_bottom(area) - card_padding(surface) - height);
}

void card_outline(canvas *surface, rect area)
{
    canvas_outline(surface, area, canvas_size(surface, SIZE_RADIUS),
                   canvas_margin_size(surface, surface->theme->is_plain ? 4 : 2),
                   surface->theme->text);
}

/* Accents are laid out from the left, so the column is what is centred. */
static void draw_caption(canvas *surface, column *lines, text_style style, const figure *one)
{
    const int32_t spare = lines->width - text_width(surface, style.font, one->caption.text);
    const text_accent accents[] = {one->accent, {0}};
    if (one->accent.words == NULL || spare < 0) {
        text_row(surface, lines, style, one->caption.text);
        return;
    }
    style.alignment = ALIGN_LEFT;
    style.accents = accents;
    text_wrapped(surface, &(column){lines->x + spare / 2, lines->y, lines->width - spare / 2},
                 style, one->caption.text);
}

void card_figures(canvas *surface, column *flow, const figure figures[], int32_t count)
{
    text_style value =
        text_styled(surface, FACE_MEDIUM, surface->compact ? TEXT_HEADING + 4 : TEXT_FIGURE,
                    surface->theme->text);
    text_style caption = text_caption(surface);
    value.alignment = caption.alignment = ALIGN_CENTRE;
    int32_t widest = 1;
    for (int32_t index = 0; index < count; index++) {
        widest =
            larger(widest, larger(text_width(surface, caption.font, figures[index].caption.text),
                                  text_width(surface, value.font, figures[index].value.text)));
    }
    const int32_t rows =
        (count - 1) / larger(flow->width / (widest + canvas_size(surface, FIGURE_PADDING)), 1) + 1;
    const int32_t columns = (count - 1) / rows + 1;
    const int32_t height = scaled(value.font.size, 1.1f);
    rect row = {0};
    for (int32_t index = 0; index < count; index++) {
        if (index % columns == 0) {
            column_skip(surface, flow, index > 0 ? SIZE_GAP : 0);
            row = column_take(flow, height + text_line_height(caption.font));
        }
        const rect place = rect_part(row, index % columns, columns, 0);
        const sentence spoken =
            WORDS(SAY_SPOKEN_IN_FIELD, figures[index].caption.text, figures[index].value.text);
        column lines = {place.x, place.y, place.width};
        canvas_narrate(surface, spoken.text);
        text_line(surface, column_take(&lines, height), value, figures[index].value.text);
        draw_caption(surface, &lines, caption, &figures[index]);
    }
}

void card_meter(canvas *surface, column *flow, float share)
{
    rect track = column_take(flow, canvas_margin_size(surface, METER_HEIGHT));
    canvas_box(surface, track, track.height,
               surface->theme->is_plain ? surface->theme->card_lit : surface->theme->line);
    track.width = share > 0 ? larger(scaled(track.width, share), track.height) : 0;
    canvas_box(surface, track, track.height, surface->theme->praise);
}

void card_score_bar(canvas *surface, rect area, const scoreline *figures)
{
    const uint32_t counts[] = {figures->won, figures->drawn, figures->lost};
    const ink shades[] = {INK_RED, surface->theme->drawn, INK_WHITE};
    const int32_t radius = area.height;
    const int32_t gap = canvas_size(surface, 2);
    const int64_t total = scoreline_games(figures);
    /* One game in a thousand still gets a sliver. */
    const int32_t sliver = 3 * gap;
    const int32_t parts = (counts[0] > 0) + (counts[1] > 0) + (counts[2] > 0);
    const int64_t shared = area.width + gap - parts * sliver;
    int64_t passed = 0;
    for (size_t index = 0; index < COUNT_OF(counts); index++) {
        if (counts[index] > 0) {
            const int64_t before = shared * passed / total;
            passed += counts[index];
            const int32_t width = sliver + (int32_t)(shared * passed / total - before);
            canvas_box(surface, (rect){area.x, area.y, width - gap, area.height}, radius,
                       shades[index]);
            area.x += width;
        }
    }
}
