/* The engine's two networks: their architecture, weights and files. Master's is described here. The
 * solver's has other inputs and three outputs.
 *
 * The features of the nine boards, and those of the target once more, each add their weights to one
 * vector of sums. The sums are clipped, and the first half is multiplied by the second, since a
 * large row is worth a product of chances. A small head turns the products into a score. */
#ifndef ENGINE_NETWORK_NETWORK_H
#define ENGINE_NETWORK_NETWORK_H

#include "base/common.h"
#include "engine/network/pattern.h"
#include "engine/rules/node.h"

enum {
    NETWORK_WIDTH = 128,
    NETWORK_PRODUCTS = NETWORK_WIDTH / 2,
    NETWORK_HIDDEN = 16,
    NETWORK_HEADS = 5,
    MOST_OUTPUTS = 3,
    /* Places 0 to 8 are the boards, and 9 to 17 the same boards as the target. */
    FIRST_TARGET_PLACE = 9,
    NETWORK_PLACES = 18,
    /* A closed board is never the target, so a won one there stands for a free choice. */
    FREE_CHOICE_PLACE = FIRST_TARGET_PLACE + 4,
};

/* The integers that stand for 1, and the limits that rule out an overflow. */
enum {
    SUM_ONE = 128,
    WEIGHT_ONE = 512,
    HIDDEN_SHIFT = 13,
    HIDDEN_ONE = SUM_ONE * SUM_ONE * WEIGHT_ONE >> HIDDEN_SHIFT,
    OUTPUT_PER_SCORE = HIDDEN_ONE * WEIGHT_ONE / SCORE_PER_LOGIT,
    WEIGHT_LIMIT = 2000, /* of the weights and biases of a head */
    HIDDEN_LIMIT = 8 * HIDDEN_ONE,
    NETWORK_SCORE_LIMIT = 8 * SCORE_PER_LOGIT,
};

_Static_assert((9 + 2) * MOST_FEATURES * -INT8_MIN <= INT16_MAX, "sums must fit, in mid-move too");
_Static_assert((NETWORK_PRODUCTS + INT64_C(1)) * SUM_ONE * SUM_ONE * WEIGHT_LIMIT <= INT32_MAX,
               "hidden units must fit");
_Static_assert((NETWORK_HIDDEN + INT64_C(1)) * HIDDEN_LIMIT * WEIGHT_LIMIT <= INT32_MAX,
               "the output must fit");

typedef struct network_sums {
    _Alignas(64) int16_t lanes[NETWORK_WIDTH];
} network_sums;

typedef struct network_head {
    /* Two neighbouring products side by side, as the vector instructions multiply them. */
    _Alignas(64) int16_t hidden_weights[NETWORK_PRODUCTS / 2][NETWORK_HIDDEN][2];
    int32_t hidden_biases[NETWORK_HIDDEN];
    int32_t output_weights[MOST_OUTPUTS][NETWORK_HIDDEN];
    int32_t output_biases[MOST_OUTPUTS];
} network_head;

typedef struct network {
    const int8_t *weights; /* by place, feature and lane */
    network_head heads[NETWORK_HEADS];
} network;

typedef struct network_shape {
    const char *mark;
    uint32_t places;
    uint32_t heads;
    uint32_t outputs;
} network_shape;

/* The file is the mark, a signed byte for each weight of a feature, and then the heads in numbers
 * of 16 bits, low byte first: for each product and then for the bias a weight to each hidden unit,
 * then each output's weights and its bias. */
enum { NETWORK_MARK_SIZE = 8, PLACE_WEIGHTS = FEATURE_COUNT * NETWORK_WIDTH };
#define HEAD_WEIGHTS_OF(outputs)                                                                   \
    ((NETWORK_PRODUCTS + 1) * NETWORK_HIDDEN + (outputs) * (NETWORK_HIDDEN + 1))
#define NETWORK_SIZE_OF(places, heads, outputs)                                                    \
    (NETWORK_MARK_SIZE + PLACE_WEIGHTS * (places) + 2 * HEAD_WEIGHTS_OF(outputs) * (heads))

enum { NETWORK_FILE_SIZE = NETWORK_SIZE_OF(NETWORK_PLACES, NETWORK_HEADS, 1) };
static const network_shape MASTER_SHAPE = {"NFNET01\n", NETWORK_PLACES, NETWORK_HEADS, 1};

/* assets/master.network, which the build turns into C. */
extern const uint8_t nf_built_in_network[NETWORK_FILE_SIZE];

/* The file's bytes must outlive the network. False for a wrong mark or a weight past its limit. */
bool nf_network_read(network *net, const network_shape *shape, const uint8_t file[]);

static inline size_t network_file_size(const network_shape *shape)
{
    return NETWORK_SIZE_OF(shape->places, shape->heads, shape->outputs);
}

static inline const int8_t *network_place(const network *net, uint32_t place)
{
    return net->weights + (size_t)place * PLACE_WEIGHTS;
}

/* Each phase of the game has a head of its own. */
static inline uint32_t network_head_for(uint32_t closed_boards)
{
    return (uint32_t)smaller((int32_t)set_size(closed_boards), NETWORK_HEADS - 1);
}

#endif
