#include "tools/train/learning/samples.h"

#include <stdlib.h>

bool samples_reserve(sample_set *set, size_t more)
{
    if (set->room - set->count >= more) {
        return true;
    }
    const size_t room = 2 * set->room + more;
    sample *grown = realloc(set->samples, room * sizeof *grown);
    if (grown != NULL) {
        *set = (sample_set){grown, set->count, room};
    }
    return grown != NULL;
}
