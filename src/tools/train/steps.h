/* The steps of training, and the measurements. Each ends the program if it fails. */
#ifndef TOOLS_TRAIN_STEPS_H
#define TOOLS_TRAIN_STEPS_H

#include "tools/train/learning/recipe.h"

typedef struct training_plan {
    const network_recipe *recipe;
    uint64_t games;
    uint64_t nodes;
    uint32_t jobs;
    uint64_t seed;
} training_plan;

/* Self-play into a folder, with a network or else NULL. A file is named for its seed and follows
 * from it, so that any number of cores or machines can add to one folder, and a stopped run makes
 * only the missing files. */
void generate_data(const training_plan *plan, const char *folder, const uint8_t *weights);

/* Trains a network on the games in a list of folders that ends with NULL, and prints its error on
 * those that were held out. `start` is NULL for random weights. */
void fit(const training_plan *plan, const char *output, const uint8_t *start, uint32_t passes,
         char *const folders[]);

/* A match between the files of two networks for Master, with each opening played from both sides.
 * Prints the result, and returns the first one's lead in Elo. */
double network_match(const training_plan *plan, const char *first, const char *second);

/* Takes those steps in turn for at most so many rounds, and leaves the best network in the folder's
 * best.network. It starts from start.network, if there is one, and stops early once two matches in
 * a row have gained little. Every step leaves a file and is skipped if that is there, so a run
 * resumes. */
void play_rounds(const training_plan *plan, const char *folder, uint32_t rounds);

/* Each measurement of the built-in network prints a Markdown table. */
typedef struct measurement {
    nf_engine *engine;
    uint32_t games;
    nf_limits limits; /* of one search */
    random_stream dice;
} measurement;

/* For each tenth of the chance that nf_engine_analyse gives its best move, the points that the
 * mover went on to score, in new games that follow those moves. */
void measure_chances(measurement *self);

/* For each move number, how often nf_engine_solve proves the result of a self-play position. */
void measure_endings(measurement *self);

/* Nodes a second with each vector path that this processor has. */
void measure_vectors(measurement *self);

#endif
