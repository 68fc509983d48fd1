#include "engine/network/vector.h"

static void gather(network_sums *sums, const int8_t *weights, const feature_list *list)
{
    network_sums total = {{0}};
    for (uint32_t i = 0; i < list->count; i++) {
        const int8_t *feature = weights + (size_t)list->features[i] * NETWORK_WIDTH;
        for (uint32_t lane = 0; lane < NETWORK_WIDTH; lane++) {
            total.lanes[lane] = (int16_t)(total.lanes[lane] + feature[lane]);
        }
    }
    *sums = total;
}

static void update(network_sums *after, const network_sums *before, const network_sums *removed,
                   const network_sums *added)
{
    for (uint32_t lane = 0; lane < NETWORK_WIDTH; lane++) {
        after->lanes[lane] =
            (int16_t)(before->lanes[lane] - removed->lanes[lane] + added->lanes[lane]);
    }
}

static void add_up(network_sums *total, const network_sums *const parts[], uint32_t count)
{
    network_sums sums = {{0}};
    for (uint32_t i = 0; i < count; i++) {
        for (uint32_t lane = 0; lane < NETWORK_WIDTH; lane++) {
            sums.lanes[lane] = (int16_t)(sums.lanes[lane] + parts[i]->lanes[lane]);
        }
    }
    *total = sums;
}

static void activate(const network_head *head, const network_sums *const parts[], uint32_t count,
                     int32_t active[NETWORK_HIDDEN])
{
    network_sums sums;
    add_up(&sums, parts, count);
    int16_t products[NETWORK_PRODUCTS];
    for (uint32_t i = 0; i < NETWORK_PRODUCTS; i++) {
        products[i] = (int16_t)(clamp(sums.lanes[i], 0, SUM_ONE) *
                                clamp(sums.lanes[i + NETWORK_PRODUCTS], 0, SUM_ONE));
    }
    int32_t hidden[NETWORK_HIDDEN];
    memcpy(hidden, head->hidden_biases, sizeof hidden);
    for (size_t pair = 0; pair < NETWORK_PRODUCTS / 2; pair++) {
        for (uint32_t unit = 0; unit < NETWORK_HIDDEN; unit++) {
            const int16_t *weights = head->hidden_weights[pair][unit];
            hidden[unit] += products[2 * pair] * weights[0] + products[2 * pair + 1] * weights[1];
        }
    }
    for (uint32_t unit = 0; unit < NETWORK_HIDDEN; unit++) {
        active[unit] = smaller(larger(hidden[unit], 0) >> HIDDEN_SHIFT, HIDDEN_LIMIT);
    }
}

static int32_t weigh(const int32_t weights[NETWORK_HIDDEN], const int32_t active[NETWORK_HIDDEN])
{
    int32_t total = 0;
    for (uint32_t unit = 0; unit < NETWORK_HIDDEN; unit++) {
        total += active[unit] * weights[unit];
    }
    return total;
}

static int32_t output(const network_head *head, const network_sums *before,
                      const network_sums *removed, const network_sums *added,
                      const network_sums *target)
{
    network_sums sums;
    update(&sums, before, removed, added);
    int32_t active[NETWORK_HIDDEN];
    activate(head, (const network_sums *[]){&sums, target}, 2, active);
    return weigh(head->output_weights[0], active);
}

static void outputs(const network_head *head, const network_sums *const parts[], uint32_t count,
                    int32_t results[MOST_OUTPUTS])
{
    int32_t active[NETWORK_HIDDEN];
    activate(head, parts, count, active);
    for (uint32_t i = 0; i < MOST_OUTPUTS; i++) {
        results[i] = weigh(head->output_weights[i], active);
    }
}

const vector_path *nf_vector_plain(void)
{
    static const vector_path path = {"none", gather, update, output, add_up, outputs};
    return &path;
}
