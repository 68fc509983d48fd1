/* The winning chance through a game: red's share rises from below, and white's hangs above it. */
#ifndef UI_PANEL_GRAPH_H
#define UI_PANEL_GRAPH_H

#include "coach/review/moments.h"
#include "ui/frame/canvas.h"

typedef struct chance_graph {
    int32_t move_count;
    graph_point points[NF_MAX_MOVES + 1]; /* with red's chance, after so many moves */
    bool dotted[NF_MAX_MOVES + 1];
    moment_list numbered;
    int32_t chosen; /* the number that stands out, or 0 */
    int32_t at;     /* the moves on the board, or -1. A graph that has this can be clicked */
} chance_graph;

/* As far as it has got, with a dot on each mistake and blunder. */
chance_graph graph_of_review(const game_review *review, colour starter);

/* Puts numbers on these moves, in place of the dots. */
void graph_number_moments(chance_graph *graph, const moment_list *moments);

void graph_draw(canvas *surface, rect area, const chance_graph *graph, ink surroundings);

#endif
