/* Figures about the built-in network, as Markdown tables. */
#ifndef TOOLS_TRAIN_MEASURE_H
#define TOOLS_TRAIN_MEASURE_H

#include <ninefold/engine.h>

typedef struct measure_plan {
    uint32_t games;
    nf_limits limits; /* of one search; its seed is the whole run's */
} measure_plan;

/* For each tenth of the chance that nf_engine_analyse gives its best move, the points that the
 * mover went on to score, in new games that follow those moves. */
bool measure_chances(const measure_plan *plan);

/* For each move number, how often nf_engine_solve proves the result of a self-play position. */
bool measure_endings(const measure_plan *plan);

/* Nodes a second with each vector path that this processor has. */
bool measure_vectors(const measure_plan *plan);

#endif
