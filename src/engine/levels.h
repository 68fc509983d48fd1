/* The levels of both games, as rows of one table. */
#ifndef ENGINE_LEVELS_H
#define ENGINE_LEVELS_H

#include "engine/search/search.h"

typedef enum level_method {
    METHOD_FIXED_DEPTH,
    METHOD_DEEPENING,
    METHOD_PERFECT,
    METHOD_SELECTIVE, /* Master's search with no solver */
    METHOD_MASTER
} level_method;

enum { THREE_MOVES_EACH = 6 };

typedef struct level_row {
    level_method method;
    heuristic_kind heuristic;
    uint8_t depth;
    struct {
        uint8_t times;
        uint8_t in;
        uint8_t depth;
    } careless;
    int32_t margin; /* it picks at random among the moves this near to the best */
    struct {
        uint8_t pieces; /* while there are fewer on the board */
        int32_t margin;
    } opening;
} level_row;

/* NULL if that game has no such level. */
const level_row *nf_level_row(nf_game game, nf_level level);

/* How a level searches one move, after the random choice of whether to be careless. */
typedef struct level_plan {
    level_method method;
    heuristic_kind heuristic;
    uint32_t depth;
    int32_t margin;
} level_plan;

level_plan nf_level_plan(const level_row *row, const game_state *state, bool careless);

/* Returns how many moves, from the first, the level may choose among. */
uint32_t nf_level_rank(const level_plan *plan, move_ranking *ranking, searcher *search);

#endif
