/* The network in floating point, and how it learns: Adam on the cross-entropy of its chance. */
#ifndef TOOLS_TRAIN_LEARNING_MODEL_H
#define TOOLS_TRAIN_LEARNING_MODEL_H

#include "base/random.h"
#include "tools/train/learning/inputs.h"

typedef struct model model;

/* With the weights of a network's file, or random ones if it is NULL. NULL if out of memory.
 * Release it with aligned_release. */
model *model_create(const uint8_t *file, random_stream *dice);

void model_write(const model *self, uint8_t file[NETWORK_FILE_SIZE]);

/* The logarithm of the mover's odds. */
float model_predict(const model *self, const sample *position);

/* One step on a batch, each sample in a random symmetry. Returns the sum of the squared errors. */
double model_learn(model *self, const sample batch[], size_t count, float rate,
                   random_stream *dice);

#endif
