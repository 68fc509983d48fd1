#include "engine/network/network.h"

typedef struct weight_reader {
    const uint8_t *next;
    bool within_limits;
} weight_reader;

static int16_t read_weight(weight_reader *reader)
{
    const int16_t weight = (int16_t)(reader->next[0] | reader->next[1] << 8);
    reader->next += 2;
    reader->within_limits &= weight >= -WEIGHT_LIMIT && weight <= WEIGHT_LIMIT;
    return weight;
}

/* A bias is the weight of an input that is always 1. */
static void read_head(weight_reader *reader, uint32_t outputs, network_head *head)
{
    for (uint32_t product = 0; product < NETWORK_PRODUCTS; product++) {
        for (uint32_t unit = 0; unit < NETWORK_HIDDEN; unit++) {
            head->hidden_weights[product / 2][unit][product % 2] = read_weight(reader);
        }
    }
    for (uint32_t unit = 0; unit < NETWORK_HIDDEN; unit++) {
        head->hidden_biases[unit] = read_weight(reader) * SUM_ONE * SUM_ONE;
    }
    for (uint32_t output = 0; output < outputs; output++) {
        for (uint32_t unit = 0; unit < NETWORK_HIDDEN; unit++) {
            head->output_weights[output][unit] = read_weight(reader);
        }
        head->output_biases[output] = read_weight(reader) * HIDDEN_ONE;
    }
}

bool nf_network_read(network *net, const network_shape *shape, const uint8_t file[])
{
    net->weights = (const int8_t *)file + NETWORK_MARK_SIZE;
    weight_reader reader = {(const uint8_t *)network_place(net, shape->places), true};
    for (uint32_t i = 0; i < shape->heads; i++) {
        read_head(&reader, shape->outputs, &net->heads[i]);
    }
    return reader.within_limits && memcmp(file, shape->mark, NETWORK_MARK_SIZE) == 0;
}
