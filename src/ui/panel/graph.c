#include "ui/panel/graph.h"

#include "ui/frame/text.h"

#include <string.h>

enum { MOST_STRIPS = 440, NUMBER_SIZE = 21 };

chance_graph graph_of_review(const game_review *review, colour starter)
{
    chance_graph graph = {.move_count = (int32_t)review->move_count, .at = -1};
    for (uint32_t moves = 0; moves <= review->move_count; moves++) {
        graph_point *spot = &graph.points[moves];
        *spot = review_point(review, moves);
        spot->chance = starter == RED ? spot->chance : 1 - spot->chance;
        graph.dotted[moves] = moves > 0 && review_has(review, moves - 1) &&
                              review_grade(review, moves - 1) >= GRADE_MISTAKE;
    }
    return graph;
}

void graph_number_moments(chance_graph *graph, const moment_list *moments)
{
    memset(graph->dotted, 0, sizeof graph->dotted);
    graph->numbered = *moments;
}

static int32_t x_of(rect area, const chance_graph *graph, int32_t moves)
{
    return area.x + area.width * moves / larger(graph->move_count, 1);
}

/* Upright strips, each with one blended pixel where red meets white, so that slopes are smooth. */
static void draw_stretch(canvas *surface, rect area, const chance_graph *graph, int32_t moves)
{
    const graph_point from = graph->points[moves];
    const graph_point to = graph->points[moves + 1];
    const int32_t left = x_of(area, graph, moves);
    const int32_t right = x_of(area, graph, moves + 1);
    const int32_t strip = (area.width + MOST_STRIPS - 1) / MOST_STRIPS;
    if (!from.known || !to.known) {
        return;
    }
    canvas_fill(surface, (rect){left, area.y, right - left, area.height}, INK_WHITE);
    for (int32_t x = left; x < right; x += strip) {
        const float along = ((float)(x - left) + 0.5f) / (float)(right - left);
        const float height = (float)area.height * (from.chance + (to.chance - from.chance) * along);
        const rect red = {x, rect_bottom(area) - (int32_t)height, smaller(strip, right - x),
                          (int32_t)height};
        canvas_fill(surface, red, INK_RED);
        canvas_fill(surface, (rect){x, red.y - 1, red.width, 1},
                    ink_faded(INK_RED, height - (float)red.height));
    }
}

/* Moments that are close together step aside, so that each number can be read. */
static void draw_numbers(canvas *surface, rect area, const chance_graph *graph)
{
    const int32_t size = smaller(canvas_margin_size(surface, NUMBER_SIZE), area.height * 2 / 3);
    int32_t right = rect_right(area) - size * 2 / 3;
    for (int32_t number = graph->numbered.count; number > 0; number--) {
        const int32_t moves = graph->numbered.moves[number - 1] + 1;
        const int32_t y = rect_bottom(area) - scaled(area.height, graph->points[moves].chance);
        const point spot = {
            smaller(larger(x_of(area, graph, moves), area.x + size * number), right),
            clamp(y, area.y + size * 2 / 3, rect_bottom(area) - size * 2 / 3)};
        const rect disc = rect_around(spot, size, size);
        const bool is_chosen = number == graph->chosen;
        const sentence text = words_number((uint64_t)number);
        canvas_box(surface, rect_grown(disc, larger(size / 12, 1)), 2 * size,
                   surface->theme->table);
        canvas_box(surface, disc, size, is_chosen ? surface->theme->text : surface->theme->table);
        text_centred(surface, disc,
                     (text_style){{FACE_BOLD, larger(size * 2 / 3, 11)},
                                  .ink = is_chosen ? surface->theme->table : surface->theme->text},
                     text.text);
        right = spot.x - size * 7 / 6;
    }
}

void graph_draw(canvas *surface, rect area, const chance_graph *graph, ink surroundings)
{
    const int32_t line = larger(canvas_margin_size(surface, 1), 1);
    const int32_t radius = canvas_margin_size(surface, 8);
    const int32_t dot = canvas_margin_size(surface, 9);
    canvas_fill(surface, area, surface->theme->card_lit);
    for (int32_t moves = 0; moves < graph->move_count; moves++) {
        draw_stretch(surface, area, graph, moves);
    }
    canvas_fill(surface, (rect){area.x, rect_centre(area).y, area.width, line},
                ink_faded(INK_SHADE, 0.25f));
    /* A frame in the colour of what lies around rounds the corners off. */
    canvas_outline(surface, rect_grown(area, radius / 2), radius + radius / 2, radius / 2,
                   surroundings);
    if (graph->at >= 0) {
        const int32_t x =
            clamp(x_of(area, graph, graph->at), area.x + radius / 2, rect_right(area) - radius / 2);
        canvas_fill(surface, (rect){x - line, area.y, 2 * line, area.height}, INK_SHADE);
        surface->frame->graph = rect_overlap(area, surface->clip);
        surface->frame->graph_moves = graph->move_count;
    }
    for (int32_t moves = 1; moves <= graph->move_count; moves++) {
        if (graph->dotted[moves]) {
            const int32_t y = rect_bottom(area) - scaled(area.height, graph->points[moves].chance);
            const point spot = {smaller(x_of(area, graph, moves), rect_right(area) - dot),
                                clamp(y, area.y + dot, rect_bottom(area) - dot)};
            canvas_box(surface, rect_grown(rect_around(spot, dot, dot), line), 2 * dot, INK_SHADE);
            canvas_box(surface, rect_around(spot, dot, dot), dot, surface->theme->notice);
        }
    }
    draw_numbers(surface, area, graph);
}
