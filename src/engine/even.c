/* The scale, and Even match on it.
 *
 * Even match stands between two rungs of a ladder, and thinks about each move as one or the other:
 * the nearer rung more often. Strength in Elo is close to linear in that share. So its worst move
 * is what a player one rung down would overlook, and never a deliberate slip. */
#include "engine/levels.h"

#include "base/common.h"

#include <ninefold/rating.h>

/* From `ninefold-engine scale`, to the nearest ten. */
static const uint32_t LEVEL_RATINGS[] = {
    [NF_BEGINNER] = 400, [NF_EASY] = 610,    [NF_MEDIUM] = 1110,
    [NF_HARD] = 1440,    [NF_EXPERT] = 2010, [NF_MASTER] = 2270,
};

/* This row takes a move that wins the game, and otherwise plays at random. */
static const level_row WINS_ONLY = {METHOD_FIXED_DEPTH, HEURISTIC_NOTHING, 1, {0, 1, 0}, 0, {0, 0}};

/* This row is Master's search without the solver, for use with small node limits. */
static const level_row SHALLOW_SEARCH = {METHOD_SELECTIVE, HEURISTIC_NOTHING,     0, {0, 1, 0},
                                         MARGIN_NONE,      {THREE_MOVES_EACH, 40}};

uint32_t nf_level_rating(nf_level level)
{
    return (size_t)level < COUNT_OF(LEVEL_RATINGS) ? LEVEL_RATINGS[level] : 0;
}

static even_rung rung_of_level(nf_level level, uint32_t nodes)
{
    return (even_rung){LEVEL_RATINGS[level], nodes, nf_level_row(NF_ULTIMATE, level)};
}

even_rung nf_even_rung(uint32_t rating, random_stream *dice)
{
    const even_rung ladder[] = {
        {0, 0, &WINS_ONLY},
        rung_of_level(NF_BEGINNER, 0),
        rung_of_level(NF_EASY, 0),
        rung_of_level(NF_MEDIUM, 0),
        rung_of_level(NF_HARD, 0),
        {1700, 400, &SHALLOW_SEARCH},
        {1850, 1600, &SHALLOW_SEARCH},
        {1980, 6400, &SHALLOW_SEARCH},
        {2100, 28000, &SHALLOW_SEARCH},
        {2190, 110000, &SHALLOW_SEARCH},
        rung_of_level(NF_MASTER, 4000000),
    };
    const even_rung *above = &ladder[1];
    while (above->rating < rating) {
        above++;
    }
    const even_rung *below = above - 1;
    const bool plays_above =
        random_below(dice, above->rating - below->rating) < rating - below->rating;
    return plays_above ? *above : *below;
}
