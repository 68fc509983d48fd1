#include "engine/network/vector.h"

#ifdef __x86_64__
#include <immintrin.h>

/* Only these functions may use AVX2, so the library still runs on a processor without it. */
#define WITH_AVX2 __attribute__((target("avx2")))

enum { LANES = 16, SUM_VECTORS = NETWORK_WIDTH / LANES };
enum { UNITS = 8, HIDDEN_VECTORS = NETWORK_HIDDEN / UNITS };

WITH_AVX2 static __m256i load(const void *from)
{
    return _mm256_load_si256(from);
}

WITH_AVX2 static void gather(network_sums *sums, const int8_t *weights, const feature_list *list)
{
    __m256i totals[SUM_VECTORS] = {{0}};
    for (uint32_t i = 0; i < list->count; i++) {
        const int8_t *feature = weights + (size_t)list->features[i] * NETWORK_WIDTH;
        for (size_t part = 0; part < COUNT_OF(totals); part++) {
            const __m128i bytes = _mm_loadu_si128((const void *)(feature + part * LANES));
            totals[part] = _mm256_add_epi16(totals[part], _mm256_cvtepi8_epi16(bytes));
        }
    }
    for (size_t part = 0; part < COUNT_OF(totals); part++) {
        _mm256_store_si256((void *)&sums->lanes[part * LANES], totals[part]);
    }
}

WITH_AVX2 static __m256i updated(const network_sums *before, const network_sums *removed,
                                 const network_sums *added, size_t lane)
{
    const __m256i rest = _mm256_sub_epi16(load(&before->lanes[lane]), load(&removed->lanes[lane]));
    return _mm256_add_epi16(rest, load(&added->lanes[lane]));
}

WITH_AVX2 static void update(network_sums *after, const network_sums *before,
                             const network_sums *removed, const network_sums *added)
{
    for (size_t lane = 0; lane < NETWORK_WIDTH; lane += LANES) {
        _mm256_store_si256((void *)&after->lanes[lane], updated(before, removed, added, lane));
    }
}

WITH_AVX2 static inline void sum_parts(const network_sums *const parts[], uint32_t count,
                                       __m256i sums[SUM_VECTORS])
{
    for (size_t part = 0; part < SUM_VECTORS; part++) {
        sums[part] = load(&parts[0]->lanes[part * LANES]);
    }
    for (uint32_t i = 1; i < count; i++) {
        for (size_t part = 0; part < SUM_VECTORS; part++) {
            sums[part] = _mm256_add_epi16(sums[part], load(&parts[i]->lanes[part * LANES]));
        }
    }
}

WITH_AVX2 static void add_up(network_sums *total, const network_sums *const parts[], uint32_t count)
{
    __m256i sums[SUM_VECTORS];
    sum_parts(parts, count, sums);
    for (size_t part = 0; part < SUM_VECTORS; part++) {
        _mm256_store_si256((void *)&total->lanes[part * LANES], sums[part]);
    }
}

WITH_AVX2 static __m256i clipped(__m256i sums)
{
    return _mm256_min_epi16(_mm256_max_epi16(sums, _mm256_setzero_si256()),
                            _mm256_set1_epi16(SUM_ONE));
}

WITH_AVX2 __attribute__((always_inline)) static inline void
activate(const network_head *head, const __m256i sums[SUM_VECTORS], __m256i active[HIDDEN_VECTORS])
{
    _Alignas(32) int32_t pairs[NETWORK_PRODUCTS / 2];
    for (size_t part = 0; part < SUM_VECTORS / 2; part++) {
        const __m256i products =
            _mm256_mullo_epi16(clipped(sums[part]), clipped(sums[part + SUM_VECTORS / 2]));
        _mm256_store_si256((void *)&pairs[part * LANES / 2], products);
    }
    __m256i hidden[HIDDEN_VECTORS];
    for (size_t part = 0; part < HIDDEN_VECTORS; part++) {
        hidden[part] = load(&head->hidden_biases[part * UNITS]);
    }
#pragma GCC unroll 8
    for (size_t pair = 0; pair < COUNT_OF(pairs); pair++) {
        const __m256i products = _mm256_set1_epi32(pairs[pair]);
        for (size_t part = 0; part < HIDDEN_VECTORS; part++) {
            const __m256i weights = load(head->hidden_weights[pair][part * UNITS]);
            hidden[part] = _mm256_add_epi32(hidden[part], _mm256_madd_epi16(products, weights));
        }
    }
    for (size_t part = 0; part < HIDDEN_VECTORS; part++) {
        const __m256i positive = _mm256_max_epi32(hidden[part], _mm256_setzero_si256());
        active[part] = _mm256_min_epi32(_mm256_srli_epi32(positive, HIDDEN_SHIFT),
                                        _mm256_set1_epi32(HIDDEN_LIMIT));
    }
}

WITH_AVX2 static int32_t weigh(const int32_t weights[NETWORK_HIDDEN],
                               const __m256i active[HIDDEN_VECTORS])
{
    __m256i total = _mm256_setzero_si256();
    for (size_t part = 0; part < HIDDEN_VECTORS; part++) {
        /* The upper half of each active unit is zero, so this multiplies the lower halves. */
        total =
            _mm256_add_epi32(total, _mm256_madd_epi16(active[part], load(&weights[part * UNITS])));
    }
    __m128i four = _mm_add_epi32(_mm256_castsi256_si128(total), _mm256_extracti128_si256(total, 1));
    four = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
    return _mm_cvtsi128_si32(_mm_add_epi32(four, _mm_srli_epi64(four, 32)));
}

WITH_AVX2 static int32_t output(const network_head *head, const network_sums *before,
                                const network_sums *removed, const network_sums *added,
                                const network_sums *target)
{
    __m256i sums[SUM_VECTORS];
    for (size_t part = 0; part < SUM_VECTORS; part++) {
        const size_t lane = part * LANES;
        sums[part] =
            _mm256_add_epi16(updated(before, removed, added, lane), load(&target->lanes[lane]));
    }
    __m256i active[HIDDEN_VECTORS];
    activate(head, sums, active);
    return weigh(head->output_weights[0], active);
}

WITH_AVX2 static void outputs(const network_head *head, const network_sums *const parts[],
                              uint32_t count, int32_t results[MOST_OUTPUTS])
{
    __m256i sums[SUM_VECTORS];
    sum_parts(parts, count, sums);
    __m256i active[HIDDEN_VECTORS];
    activate(head, sums, active);
    for (uint32_t i = 0; i < MOST_OUTPUTS; i++) {
        results[i] = weigh(head->output_weights[i], active);
    }
}

const vector_path *nf_vector_avx2(void)
{
    static const vector_path path = {"avx2", gather, update, output, add_up, outputs};
    return __builtin_cpu_supports("avx2") ? &path : NULL;
}

#else

const vector_path *nf_vector_avx2(void)
{
    return NULL;
}

#endif
