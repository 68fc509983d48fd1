#include "ui/board/graph.h"

#include "ui/board/move_list.h"
#include "ui/kit/widgets.h"

enum { GRAPH_HEIGHT = 96, COMPACT_GRAPH_HEIGHT = 64, MOST_STRIPS = 368 };

/* Estimates are paler than what is proved. */
#define ESTIMATE_OPACITY 0.62f

typedef struct plot {
    rect area;
    int32_t move_count;
    graph_point points[NF_MAX_MOVES + 1]; /* with red's chance */
} plot;

static int32_t x_of(const plot *graph, int32_t moves)
{
    return graph->area.x + graph->area.width * moves / graph->move_count;
}

static int32_t y_of(const plot *graph, float chance)
{
    return rect_bottom(graph->area) - scaled(graph->area.height, chance);
}

static void draw_stretch(canvas *surface, const plot *graph, int32_t moves)
{
    const graph_point from = graph->points[moves];
    const graph_point to = graph->points[moves + 1];
    const rect area = graph->area;
    const int32_t left = x_of(graph, moves);
    const int32_t right = x_of(graph, moves + 1);
    const int32_t strip = (area.width + MOST_STRIPS - 1) / MOST_STRIPS;
    const float opacity = from.proved && to.proved ? 1 : ESTIMATE_OPACITY;
    for (int32_t x = left; from.known && to.known && x < right; x += strip) {
        const float along = ((float)(x - left) + 0.5f) / (float)(right - left);
        const int32_t y = y_of(graph, from.chance + (to.chance - from.chance) * along);
        const int32_t width = smaller(strip, right - x);
        canvas_fill(surface, (rect){x, area.y, width, y - area.y}, ink_faded(INK_WHITE, opacity));
        canvas_fill(surface, (rect){x, y, width, rect_bottom(area) - y},
                    ink_faded(INK_RED, opacity));
    }
}

static void draw_faults(canvas *surface, const plot *graph, const game_review *findings)
{
    const int32_t radius = canvas_margin_size(surface, 4);
    for (uint32_t index = findings->first_ready; index < findings->move_count; index++) {
        if (review_grade(findings, index) >= GRADE_MISTAKE) {
            const point spot = {x_of(graph, (int32_t)index + 1),
                                y_of(graph, graph->points[index + 1].chance)};
            const rect dot = rect_grown((rect){spot.x, spot.y, 0, 0}, radius);
            canvas_box(surface, rect_grown(dot, 1), 2 * radius, INK_CHALK);
            canvas_box(surface, dot, 2 * radius, INK_SHADE);
        }
    }
}

static void draw_legend(canvas *surface, rect line, const plot *graph)
{
    const text_style style =
        text_styled(surface, FACE_REGULAR, TEXT_CAPTION, surface->theme->muted);
    const graph_point first = graph->points[0];
    if (first.known && !first.proved) {
        text_line(surface, rect_part(line, 0, 2, 0), style, words(SAY_PALE_IS_ESTIMATED));
    }
    if (graph->points[graph->move_count].proved) {
        text_right(surface, rect_part(line, 1, 2, 0), style, words(SAY_BRIGHT_IS_PROVED));
    }
}

void graph_draw(canvas *surface, column *flow, const game *played, const game_review *findings)
{
    const int32_t height =
        canvas_margin_size(surface, surface->compact ? COMPACT_GRAPH_HEIGHT : GRAPH_HEIGHT);
    const rect card = column_take(flow, height);
    plot graph = {.area = rect_grown(card, -canvas_size(surface, 6)),
                  .move_count = larger(played->length, 1)};
    for (int32_t moves = 0; moves <= graph.move_count; moves++) {
        graph_point *spot = &graph.points[moves];
        *spot = review_point(findings, (uint32_t)moves);
        spot->chance = played->starter == RED ? spot->chance : 1 - spot->chance;
    }
    widget_card(surface, card, (control_state){0});
    for (int32_t moves = 0; moves < graph.move_count; moves++) {
        draw_stretch(surface, &graph, moves);
    }
    const int32_t line = larger(canvas_margin_size(surface, 1), 1);
    canvas_fill(surface, (rect){graph.area.x, y_of(&graph, 0.5f), graph.area.width, line},
                ink_faded(INK_SHADE, 0.35f));
    canvas_fill(surface, (rect){x_of(&graph, played->shown) - line, card.y, 3 * line, height},
                INK_AMBER);
    draw_faults(surface, &graph, findings);
    surface->frame->graph = rect_overlap(graph.area, surface->clip);
    surface->frame->graph_moves = played->length;
    draw_legend(surface, column_take(flow, canvas_size(surface, 22)), &graph);
    flow->y += canvas_size(surface, 4);
}
