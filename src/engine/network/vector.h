/* The network's arithmetic, once for each instruction set. All give the same integers. */
#ifndef ENGINE_NETWORK_VECTOR_H
#define ENGINE_NETWORK_VECTOR_H

#include "engine/network/network.h"

typedef struct vector_path {
    const char *name;

    /* Adds up the weights of some features of one place. */
    void (*gather)(network_sums *sums, const int8_t *weights, const feature_list *list);

    /* after = before - removed + added. `after` may be `before`. */
    void (*update)(network_sums *after, const network_sums *before, const network_sums *removed,
                   const network_sums *added);

    /* The head's first output for before - removed + added + target, without its bias. */
    int32_t (*output)(const network_head *head, const network_sums *before,
                      const network_sums *removed, const network_sums *added,
                      const network_sums *target);

    /* `total` may not be one of the parts. */
    void (*add_up)(network_sums *total, const network_sums *const parts[], uint32_t count);

    /* Every output of the head for the sum of the parts, without the biases. */
    void (*outputs)(const network_head *head, const network_sums *const parts[], uint32_t count,
                    int32_t results[MOST_OUTPUTS]);
} vector_path;

const vector_path *nf_vector_plain(void);

/* NULL if this processor lacks the instructions. */
const vector_path *nf_vector_avx2(void);
const vector_path *nf_vector_neon(void);

static inline const vector_path *vector_fastest(void)
{
    const vector_path *path = nf_vector_avx2() != NULL ? nf_vector_avx2() : nf_vector_neon();
    return path != NULL ? path : nf_vector_plain();
}

#endif
