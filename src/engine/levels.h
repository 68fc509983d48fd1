/* The levels of both games, as rows of one table, and Even match between them. */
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

/* Ranks the moves, and returns how many, from the first, the level may choose among. `state` is the
 * search's root with all its pieces, which tell whether the opening is over. */
uint32_t nf_level_rank(const level_row *row, const game_state *state, bool careless,
                       move_ranking *ranking, searcher *search);

typedef struct even_rung {
    uint32_t rating;
    uint32_t nodes; /* a move; 0 at a fixed depth */
    const level_row *row;
} even_rung;

/* The rung that Even match plays one move by. The rating must not be above Master's. */
even_rung nf_even_rung(uint32_t rating, random_stream *dice);

#endif
