/* A network in floating point, and how it learns: Adam on the cross-entropy of its chance and, if
 * it has those outputs, the squared error of the size of the proof. */
#ifndef TOOLS_TRAIN_LEARNING_MODEL_H
#define TOOLS_TRAIN_LEARNING_MODEL_H

#include "tools/train/learning/recipe.h"

typedef struct model model;

/* With the weights of a network's file, or random ones if it is NULL. Release it with
 * aligned_release. */
model *model_create(const network_recipe *recipe, const uint8_t *file, random_stream *dice);

void model_write(const model *self, uint8_t file[]);

/* The first output is the logarithm of the mover's odds. */
void model_predict(const model *self, const sample *position, float outputs[MOST_OUTPUTS]);

/* The outputs minus the labels, for the chance and for the size of the sample's proof. */
void model_errors(const model *self, const sample *position, float errors[MOST_OUTPUTS]);

/* One step on a batch, each sample in a random symmetry. */
void model_learn(model *self, const sample batch[], size_t count, float rate, random_stream *dice);

#endif
