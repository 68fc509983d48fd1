#include "tools/train/learning/model.h"

#include "platform/aligned.h"

#include <math.h>

static const float MOMENTUM = 0.9f;
static const float SPREAD_MOMENTUM = 0.995f;
static const float WEIGHT_DECAY = 0.25f;
static const float FEATURE_LIMIT = (float)INT8_MAX / SUM_ONE;
static const float HEAD_LIMIT = (float)WEIGHT_LIMIT / WEIGHT_ONE;

/* Where the parts of a head start, in the order of the file. */
enum {
    HIDDEN_BIASES = NETWORK_PRODUCTS * NETWORK_HIDDEN,
    OUTPUT_WEIGHTS = HIDDEN_BIASES + NETWORK_HIDDEN,
    OUTPUT_BIAS = OUTPUT_WEIGHTS + NETWORK_HIDDEN,
};

enum {
    FIRST_HEAD = NETWORK_FEATURE_WEIGHTS,
    PARAMETER_COUNT = FIRST_HEAD + NETWORK_HEADS * NETWORK_HEAD_WEIGHTS,
};

struct model {
    _Alignas(64) float weights[PARAMETER_COUNT];
    _Alignas(64) float gradients[PARAMETER_COUNT];
    _Alignas(64) float means[PARAMETER_COUNT];
    _Alignas(64) float spreads[PARAMETER_COUNT];
    /* Predictions use the features' weights as the file has them, so rounding costs nothing. */
    _Alignas(64) int8_t rounded[NETWORK_FEATURE_WEIGHTS];
    float spread_filled; /* from 0 to 1: the spreads start at zero, and are too small at first */
    input_tables tables;
};

/* What a prediction leaves for the way back. */
typedef struct trace {
    input_list inputs;
    float clipped[NETWORK_WIDTH];
    float products[NETWORK_PRODUCTS];
    float hidden[NETWORK_HIDDEN];
} trace;

static float within(float value, float low, float high)
{
    return value < low ? low : value > high ? high : value;
}

static size_t head_start(const sample *position)
{
    return FIRST_HEAD + (size_t)position->head * NETWORK_HEAD_WEIGHTS;
}

static void round_features(model *self)
{
    for (size_t i = 0; i < NETWORK_FEATURE_WEIGHTS; i++) {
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
    for (size_t i = 0; i < FIRST_HEAD; i++) {
        self->weights[i] = 0.005f + random_weight(dice, 0.03f);
    }
    for (size_t i = FIRST_HEAD; i < PARAMETER_COUNT; i++) {
        self->weights[i] = i < FIRST_HEAD + NETWORK_HEAD_WEIGHTS
                               ? random_weight(dice, 0.3f)
                               : self->weights[i - NETWORK_HEAD_WEIGHTS];
    }
}

static void read_weights(model *self, const uint8_t *file)
{
    const uint8_t *next = file + NETWORK_MARK_SIZE;
    for (size_t i = 0; i < FIRST_HEAD; i++) {
        self->weights[i] = (float)(int8_t)*next++ / SUM_ONE;
    }
    for (size_t i = FIRST_HEAD; i < PARAMETER_COUNT; i++, next += 2) {
        self->weights[i] = (float)(int16_t)(next[0] | next[1] << 8) / WEIGHT_ONE;
    }
}

model *model_create(const uint8_t *file, random_stream *dice)
{
    model *self = aligned_allocate(_Alignof(model), sizeof *self);
    if (self == NULL) {
        return NULL;
    }
    memset(self, 0, sizeof *self);
    input_tables_fill(&self->tables);
    if (file != NULL) {
        read_weights(self, file);
    } else {
        randomise(self, dice);
    }
    round_features(self);
    return self;
}

void model_write(const model *self, uint8_t file[NETWORK_FILE_SIZE])
{
    memcpy(file, NETWORK_MARK, NETWORK_MARK_SIZE);
    memcpy(file + NETWORK_MARK_SIZE, self->rounded, sizeof self->rounded);
    uint8_t *next = file + NETWORK_MARK_SIZE + sizeof self->rounded;
    for (size_t i = FIRST_HEAD; i < PARAMETER_COUNT; i++) {
        const uint16_t weight = (uint16_t)lrintf(self->weights[i] * WEIGHT_ONE);
        *next++ = (uint8_t)weight;
        *next++ = (uint8_t)(weight >> 8);
    }
}

/* Forward */

static float predict(const model *self, const sample *position, uint32_t symmetry, trace *seen)
{
    inputs_of(&self->tables, position, symmetry, &seen->inputs);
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
    const float *head = &self->weights[head_start(position)];
    float hidden[NETWORK_HIDDEN];
    memcpy(hidden, head + HIDDEN_BIASES, sizeof hidden);
    for (size_t i = 0; i < NETWORK_PRODUCTS; i++) {
#pragma GCC unroll 1 /* or else the outer loop is the one made into vectors, at half the speed */
        for (size_t unit = 0; unit < NETWORK_HIDDEN; unit++) {
            hidden[unit] += seen->products[i] * head[i * NETWORK_HIDDEN + unit];
        }
    }
    float output = head[OUTPUT_BIAS];
    for (size_t unit = 0; unit < NETWORK_HIDDEN; unit++) {
        seen->hidden[unit] = within(hidden[unit], 0, (float)HIDDEN_LIMIT / HIDDEN_ONE);
        output += seen->hidden[unit] * head[OUTPUT_WEIGHTS + unit];
    }
    return output;
}

float model_predict(const model *self, const sample *position)
{
    trace seen;
    return predict(self, position, 0, &seen);
}

/* Backward */

/* Adds to the head's gradients, and gives the slope of the loss at each product. */
static void blame_head(const float *restrict head, float *restrict gradients, const trace *seen,
                       float error, float slopes[restrict NETWORK_PRODUCTS])
{
    float hidden[NETWORK_HIDDEN];
    gradients[OUTPUT_BIAS] += error;
    for (size_t unit = 0; unit < NETWORK_HIDDEN; unit++) {
        gradients[OUTPUT_WEIGHTS + unit] += error * seen->hidden[unit];
        hidden[unit] = (float)(seen->hidden[unit] > 0) * error * head[OUTPUT_WEIGHTS + unit];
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

static void blame(model *self, const sample *position, const trace *seen, float error)
{
    float products[NETWORK_PRODUCTS];
    blame_head(&self->weights[head_start(position)], &self->gradients[head_start(position)], seen,
               error, products);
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
    const float stride = rate * sqrtf(self->spread_filled);
    for (size_t i = first; i < end; i++) {
        /* Without the tiny part, the mean of an unused weight would sink into denormals. */
        const float gradient = self->gradients[i] + 1e-12f;
        self->gradients[i] = 0;
        self->means[i] += (1 - MOMENTUM) * (gradient - self->means[i]);
        self->spreads[i] += (1 - SPREAD_MOMENTUM) * (gradient * gradient - self->spreads[i]);
        const float change = stride * self->means[i] / sqrtf(self->spreads[i] + 1e-6f);
        self->weights[i] =
            within(self->weights[i] * (1 - rate * WEIGHT_DECAY) - change, -limit, limit);
    }
}

double model_learn(model *self, const sample batch[], size_t count, float rate, random_stream *dice)
{
    double squared_errors = 0;
    for (const sample *position = batch; position < batch + count; position++) {
        trace seen;
        const float output = predict(self, position, random_below(dice, SYMMETRIES), &seen);
        const float error = 1 / (1 + expf(-within(output, -30, 30))) - position->label;
        blame(self, position, &seen, error);
        squared_errors += error * error;
    }
    self->spread_filled += (1 - SPREAD_MOMENTUM) * (1 - self->spread_filled);
    step(self, 0, FIRST_HEAD, rate, FEATURE_LIMIT);
    step(self, FIRST_HEAD, PARAMETER_COUNT, rate, HEAD_LIMIT);
    round_features(self);
    return squared_errors;
}
