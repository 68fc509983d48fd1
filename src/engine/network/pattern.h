/* What the network is told of a small board, as one side sees it. */
#ifndef ENGINE_NETWORK_PATTERN_H
#define ENGINE_NETWORK_PATTERN_H

#include "engine/heuristic/chance.h"

/* What an empty square is worth to one side: the best of the rows through it. */
typedef enum square_use { USE_NONE, USE_STARTS, USE_THREATENS, USE_COMPLETES, USES } square_use;

/* An open board has a feature for each empty square, which gives its use to both sides, and one
 * for each side's chance. A closed board has just one. */
enum {
    FEATURES_PER_SQUARE = USES * USES,
    CHANCE_FEATURES = 20,
    FEATURE_OWN_CHANCE = 9 * FEATURES_PER_SQUARE,
    FEATURE_OTHER_CHANCE = FEATURE_OWN_CHANCE + CHANCE_FEATURES,
    FEATURE_WON = FEATURE_OTHER_CHANCE + CHANCE_FEATURES,
    FEATURE_LOST,
    FEATURE_DRAWN,
    FEATURE_COUNT,
    MOST_FEATURES = 9 + 2,
};

typedef struct feature_list {
    uint8_t count;
    uint8_t features[MOST_FEATURES];
} feature_list;

feature_list nf_features_of(const chance_table *chances, uint32_t own, uint32_t other);
feature_list nf_features_of_pattern(const chance_table *chances, uint32_t pattern);

#endif
