#include "engine/network/vector.h"

/* Every 64-bit Arm processor has NEON. */
#ifdef __aarch64__
#include <arm_neon.h>

enum { LANES = 8, UNITS = 4, HIDDEN_VECTORS = NETWORK_HIDDEN / UNITS };

static void gather(network_sums *sums, const int8_t *weights, const feature_list *list)
{
    for (size_t lane = 0; lane < NETWORK_WIDTH; lane += LANES) {
        int16x8_t total = vdupq_n_s16(0);
        for (uint32_t i = 0; i < list->count; i++) {
            const int8_t *feature = weights + (size_t)list->features[i] * NETWORK_WIDTH;
            total = vaddw_s8(total, vld1_s8(feature + lane));
        }
        vst1q_s16(&sums->lanes[lane], total);
    }
}

static int16x8_t updated(const network_sums *before, const network_sums *removed,
                         const network_sums *added, size_t lane)
{
    const int16x8_t rest =
        vsubq_s16(vld1q_s16(&before->lanes[lane]), vld1q_s16(&removed->lanes[lane]));
    return vaddq_s16(rest, vld1q_s16(&added->lanes[lane]));
}

static void update(network_sums *after, const network_sums *before, const network_sums *removed,
                   const network_sums *added)
{
    for (size_t lane = 0; lane < NETWORK_WIDTH; lane += LANES) {
        vst1q_s16(&after->lanes[lane], updated(before, removed, added, lane));
    }
}

static int16x8_t sum_of(const network_sums *const parts[], uint32_t count, size_t lane)
{
    int16x8_t total = vdupq_n_s16(0);
    for (uint32_t i = 0; i < count; i++) {
        total = vaddq_s16(total, vld1q_s16(&parts[i]->lanes[lane]));
    }
    return total;
}

static void add_up(network_sums *total, const network_sums *const parts[], uint32_t count)
{
    for (size_t lane = 0; lane < NETWORK_WIDTH; lane += LANES) {
        vst1q_s16(&total->lanes[lane], sum_of(parts, count, lane));
    }
}

static int16x8_t clipped(int16x8_t sums)
{
    return vminq_s16(vmaxq_s16(sums, vdupq_n_s16(0)), vdupq_n_s16(SUM_ONE));
}

static inline void activate(const network_head *head, const network_sums *const parts[],
                            uint32_t count, int32x4_t active[HIDDEN_VECTORS])
{
    int16_t products[NETWORK_PRODUCTS];
    for (size_t lane = 0; lane < NETWORK_PRODUCTS; lane += LANES) {
        const int16x8_t left = clipped(sum_of(parts, count, lane));
        const int16x8_t right = clipped(sum_of(parts, count, lane + NETWORK_PRODUCTS));
        vst1q_s16(&products[lane], vmulq_s16(left, right));
    }
    int32x4_t hidden[HIDDEN_VECTORS];
    for (size_t part = 0; part < HIDDEN_VECTORS; part++) {
        hidden[part] = vld1q_s32(&head->hidden_biases[part * UNITS]);
    }
    for (size_t pair = 0; pair < NETWORK_PRODUCTS / 2; pair++) {
        for (size_t part = 0; part < HIDDEN_VECTORS; part++) {
            const int16x4x2_t weights = vld2_s16(head->hidden_weights[pair][part * UNITS]);
            hidden[part] = vmlal_n_s16(hidden[part], weights.val[0], products[2 * pair]);
            hidden[part] = vmlal_n_s16(hidden[part], weights.val[1], products[2 * pair + 1]);
        }
    }
    for (size_t part = 0; part < HIDDEN_VECTORS; part++) {
        const int32x4_t positive = vmaxq_s32(hidden[part], vdupq_n_s32(0));
        active[part] = vminq_s32(vshrq_n_s32(positive, HIDDEN_SHIFT), vdupq_n_s32(HIDDEN_LIMIT));
    }
}

static int32_t weigh(const int32_t weights[NETWORK_HIDDEN], const int32x4_t active[HIDDEN_VECTORS])
{
    int32x4_t total = vdupq_n_s32(0);
    for (size_t part = 0; part < HIDDEN_VECTORS; part++) {
        total = vmlaq_s32(total, active[part], vld1q_s32(&weights[part * UNITS]));
    }
    return vaddvq_s32(total);
}

static int32_t output(const network_head *head, const network_sums *before,
                      const network_sums *removed, const network_sums *added,
                      const network_sums *target)
{
    network_sums sums;
    update(&sums, before, removed, added);
    int32x4_t active[HIDDEN_VECTORS];
    activate(head, (const network_sums *[]){&sums, target}, 2, active);
    return weigh(head->output_weights[0], active);
}

static void outputs(const network_head *head, const network_sums *const parts[], uint32_t count,
                    int32_t results[MOST_OUTPUTS])
{
    int32x4_t active[HIDDEN_VECTORS];
    activate(head, parts, count, active);
    for (uint32_t i = 0; i < MOST_OUTPUTS; i++) {
        results[i] = weigh(head->output_weights[i], active);
    }
}

const vector_path *nf_vector_neon(void)
{
    static const vector_path path = {"neon", gather, update, output, add_up, outputs};
    return &path;
}

#else

const vector_path *nf_vector_neon(void)
{
    return NULL;
}

#endif
