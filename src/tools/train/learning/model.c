#include "tools/train/learning/model.h"

#include "platform/aligned.h"

#include <math.h>

static const float MOMENTUM = 0.9f;
static const float VARIANCE_MOMENTUM = 0.995f;
static const float SIZE_IMPORTANCE = 0.5f;
static const float FEATURE_LIMIT = (float)INT8_MAX / SUM_ONE;
static const float HEAD_LIMIT = (float)WEIGHT_LIMIT / WEIGHT_ONE;

/* Where the parts of a head start, in the order of the file. */
enum {
    HIDDEN_BIASES = NETWORK_PRODUCTS * NETWORK_HIDDEN,
    OUTPUT_WEIGHTS = HIDDEN_BIASES + NETWORK_HIDDEN,
    WEIGHTS_PER_OUTPUT = NETWORK_HIDDEN + 1, /* the last is its bias */
};

/* Room for either network. */
enum {
    MOST_FEATURE_WEIGHTS = COST_PLACES * PLACE_WEIGHTS,
    MOST_PARAMETERS = MOST_FEATURE_WEIGHTS + NETWORK_HEADS * HEAD_WEIGHTS_OF(MOST_OUTPUTS),
};

struct model {
    /* Predictions use the features' weights as the file has them, so rounding costs nothing. */
    _Alignas(64) int8_t rounded[MOST_FEATURE_WEIGHTS];
    _Alignas(64) float weights[MOST_PARAMETERS];
    float bias_correction; /* from 0 to 1: Adam's variances start at zero, so are too small at first
                            */
    _Alignas(64) float gradients[MOST_PARAMETERS];
    _Alignas(64) float means[MOST_PARAMETERS];
    _Alignas(64) float variances[MOST_PARAMETERS];
    const network_recipe *recipe;
    size_t first_head;
    size_t head_weights;
    size_t parameters;
    input_tables tables;
};

/* The values of a forward pass that backpropagation needs. */
typedef struct activations {
    input_list inputs;
    float clipped[NETWORK_WIDTH];
    float products[NETWORK_PRODUCTS];
    float hidden[NETWORK_HIDDEN];
    float outputs[MOST_OUTPUTS];
} activations;

static float within(float value, float low, float high)
{
    return value < low ? low : value > high ? high : value;
}

static size_t head_start(const model *self, const sample *position)
{
    return self->first_head + (size_t)position->head * self->head_weights;
}

static void round_features(model *self)
{
    const size_t count = self->first_head;
    for (size_t i = 0; i < count; i++) {
        self->rounded[i] = (int8_t)(int32_t)rintf(self->weights[i] * SUM_ONE);
    }
}

/* Files */

static float random_weight(random_stream *dice, float reach)
{
    return reach * ((float)random_below(dice, 2001) / 1000 - 1);
}

/* The sums start well inside their clipping, and the heads start alike. */
static void randomise(model *self, random_stream *dice)
{
    for (size_t i = 0; i < self->first_head; i++) {
        self->weights[i] = 0.005f + random_weight(dice, 0.03f);
    }
    for (size_t i = self->first_head; i < self->parameters; i++) {
        self->weights[i] = i < self->first_head + self->head_weights
                               ? random_weight(dice, 0.3f)
                               : self->weights[i - self->head_weights];
    }
}

static void read_weights(model *self, const uint8_t *file)
{
    const uint8_t *next = file + NETWORK_MARK_SIZE;
    for (size_t i = 0; i < self->first_head; i++) {
        self->weights[i] = (float)(int8_t)*next++ / SUM_ONE;
    }
    for (size_t i = self->first_head; i < self->parameters; i++, next += 2) {
        self->weights[i] = (float)(int16_t)(next[0] | next[1] << 8) / WEIGHT_ONE;
    }
}

model *model_create(const network_recipe *recipe, const uint8_t *file, random_stream *dice)
{
    model *self = require_memory(aligned_allocate(_Alignof(model), sizeof *self));
    memset(self, 0, sizeof *self);
    self->recipe = recipe;
    self->first_head = (size_t)recipe->shape->places * PLACE_WEIGHTS;
    self->head_weights = HEAD_WEIGHTS_OF(recipe->shape->outputs);
    self->parameters = self->first_head + recipe->shape->heads * self->head_weights;
    input_tables_fill(&self->tables);
    if (file != NULL) {
        read_weights(self, file);
    } else {
        randomise(self, dice);
    }
    round_features(self);
    return self;
}

void model_write(const model *self, uint8_t file[])
{
    memcpy(file, self->recipe->shape->mark, NETWORK_MARK_SIZE);
    memcpy(file + NETWORK_MARK_SIZE, self->rounded, self->first_head);
    uint8_t *next = file + NETWORK_MARK_SIZE + self->first_head;
    for (size_t i = self->first_head; i < self->parameters; i++) {
        const uint16_t weight = (uint16_t)lrintf(self->weights[i] * WEIGHT_ONE);
        *next++ = (uint8_t)weight;
        *next++ = (uint8_t)(weight >> 8);
    }
}

/* Forward */

static void predict(const model *self, const sample *position, activations *seen)
{
    self->recipe->list_inputs(&self->tables, position, &seen->inputs);
    int16_t sums[NETWORK_WIDTH] = {0};
    for (uint32_t i = 0; i < seen->inputs.count; i++) {
        const int8_t *weights = &self->rounded[(size_t)seen->inputs.inputs[i] * NETWORK_WIDTH];
        for (size_t lane = 0; lane < NETWORK_WIDTH; lane++) {
            sums[lane] = (int16_t)(sums[lane] + weights[lane]);
        }
    }
    for (size_t lane = 0; lane < NETWORK_WIDTH; lane++) {
        seen->clipped[lane] = (float)clamp(sums[lane], 0, SUM_ONE) / SUM_ONE;
    }
    for (size_t i = 0; i < NETWORK_PRODUCTS; i++) {
        seen->products[i] = seen->clipped[i] * seen->clipped[i + NETWORK_PRODUCTS];
    }
    const float *head = &self->weights[head_start(self, position)];
    float hidden[NETWORK_HIDDEN];
    memcpy(hidden, head + HIDDEN_BIASES, sizeof hidden);
    for (size_t i = 0; i < NETWORK_PRODUCTS; i++) {
#pragma GCC unroll 1 /* or else the outer loop is the one made into vectors, at half the speed */
        for (size_t unit = 0; unit < NETWORK_HIDDEN; unit++) {
            hidden[unit] += seen->products[i] * head[i * NETWORK_HIDDEN + unit];
        }
    }
    for (size_t unit = 0; unit < NETWORK_HIDDEN; unit++) {
        seen->hidden[unit] = within(hidden[unit], 0, (float)HIDDEN_LIMIT / HIDDEN_ONE);
    }
    memset(seen->outputs, 0, sizeof seen->outputs);
    for (size_t i = 0; i < self->recipe->shape->outputs; i++) {
        const float *weights = head + OUTPUT_WEIGHTS + i * WEIGHTS_PER_OUTPUT;
        float output = weights[NETWORK_HIDDEN];
        for (size_t unit = 0; unit < NETWORK_HIDDEN; unit++) {
            output += seen->hidden[unit] * weights[unit];
        }
        seen->outputs[i] = output;
    }
}

void model_predict(const model *self, const sample *position, float outputs[MOST_OUTPUTS])
{
    activations seen;
    predict(self, position, &seen);
    memcpy(outputs, seen.outputs, sizeof seen.outputs);
}

static void measure(const model *self, const sample *position, activations *seen,
                    float errors[MOST_OUTPUTS])
{
    predict(self, position, seen);
    errors[OUTPUT_ODDS] =
        1 / (1 + expf(-within(seen->outputs[OUTPUT_ODDS], -30, 30))) - position->label;
    errors[OUTPUT_SUCCESS] = errors[OUTPUT_FAILURE] = 0;
    if (self->recipe->shape->outputs == COST_OUTPUTS) {
        const size_t answer = position->label > 0.5f ? OUTPUT_SUCCESS : OUTPUT_FAILURE;
        const float doublings = (float)position->proof_size / STEPS_PER_DOUBLING;
        errors[answer] =
            seen->outputs[answer] - (doublings - MIDDLE_DOUBLINGS) / DOUBLINGS_PER_UNIT;
    }
}

void model_errors(const model *self, const sample *position, float errors[MOST_OUTPUTS])
{
    activations seen;
    measure(self, position, &seen, errors);
}

/* Backward */

/* Adds to the head's gradients, and gives the slope of the loss at each product. */
static void backpropagate_head(const float *restrict head, float *restrict gradients,
                               const activations *seen, const float errors[], size_t outputs,
                               float slopes[restrict NETWORK_PRODUCTS])
{
    float hidden[NETWORK_HIDDEN] = {0};
    for (size_t i = 0; i < outputs; i++) {
        const size_t first = OUTPUT_WEIGHTS + i * WEIGHTS_PER_OUTPUT;
        const float error = errors[i] * (i == OUTPUT_ODDS ? 1 : SIZE_IMPORTANCE);
        gradients[first + NETWORK_HIDDEN] += error;
        for (size_t unit = 0; unit < NETWORK_HIDDEN; unit++) {
            gradients[first + unit] += error * seen->hidden[unit];
            hidden[unit] += (float)(seen->hidden[unit] > 0) * error * head[first + unit];
        }
    }
    for (size_t unit = 0; unit < NETWORK_HIDDEN; unit++) {
        gradients[HIDDEN_BIASES + unit] += hidden[unit];
    }
    for (size_t i = 0; i < NETWORK_PRODUCTS; i++) {
        const float product = seen->products[i];
        float slope = 0;
#pragma GCC unroll 1
        for (size_t unit = 0; unit < NETWORK_HIDDEN; unit++) {
            gradients[i * NETWORK_HIDDEN + unit] += product * hidden[unit];
            slope += head[i * NETWORK_HIDDEN + unit] * hidden[unit];
        }
        slopes[i] = slope;
    }
}

static void backpropagate(model *self, const sample *position, const activations *seen,
                          const float errors[])
{
    float products[NETWORK_PRODUCTS];
    const size_t head = head_start(self, position);
    backpropagate_head(&self->weights[head], &self->gradients[head], seen, errors,
                       self->recipe->shape->outputs, products);
    float sums[NETWORK_WIDTH];
    for (size_t i = 0; i < NETWORK_PRODUCTS; i++) {
        sums[i] = products[i] * seen->clipped[i + NETWORK_PRODUCTS];
        sums[i + NETWORK_PRODUCTS] = products[i] * seen->clipped[i];
    }
    for (size_t lane = 0; lane < NETWORK_WIDTH; lane++) {
        sums[lane] *= (float)((seen->clipped[lane] > 0) & (seen->clipped[lane] < 1));
    }
    for (uint32_t i = 0; i < seen->inputs.count; i++) {
        float *gradients = &self->gradients[(size_t)seen->inputs.inputs[i] * NETWORK_WIDTH];
        for (size_t lane = 0; lane < NETWORK_WIDTH; lane++) {
            gradients[lane] += sums[lane];
        }
    }
}

static void step(model *self, size_t first, size_t end, float rate, float limit)
{
    const float decay = self->recipe->weight_decay;
    const float stride = rate * sqrtf(self->bias_correction);
    for (size_t i = first; i < end; i++) {
        /* Without the tiny part, the mean of an unused weight would sink into denormals. */
        const float gradient = self->gradients[i] + 1e-12f;
        self->gradients[i] = 0;
        self->means[i] += (1 - MOMENTUM) * (gradient - self->means[i]);
        self->variances[i] += (1 - VARIANCE_MOMENTUM) * (gradient * gradient - self->variances[i]);
        const float change = stride * self->means[i] / sqrtf(self->variances[i] + 1e-6f);
        self->weights[i] = within(self->weights[i] * (1 - rate * decay) - change, -limit, limit);
    }
}

void model_learn(model *self, const sample batch[], size_t count, float rate, random_stream *dice)
{
    for (const sample *position = batch; position < batch + count; position++) {
        const sample transformed =
            transformed_sample(&self->tables, position, random_below(dice, SYMMETRIES));
        activations seen;
        float errors[MOST_OUTPUTS];
        measure(self, &transformed, &seen, errors);
        backpropagate(self, &transformed, &seen, errors);
    }
    self->bias_correction += (1 - VARIANCE_MOMENTUM) * (1 - self->bias_correction);
    step(self, 0, self->first_head, rate, FEATURE_LIMIT);
    step(self, self->first_head, self->parameters, rate, HEAD_LIMIT);
    round_features(self);
}
