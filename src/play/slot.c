#include "play/slot.h"

#include <string.h>

void slot_drop(slot *place, uint32_t index)
{
    place->aside_count--;
    place->earlier_count = (uint8_t)(place->earlier_count - (index < place->earlier_count));
    memmove(place->aside + index, place->aside + index + 1,
            (place->aside_count - index) * sizeof(game));
}

static uint32_t least_missed(const slot *place)
{
    for (uint32_t index = 0; index < place->aside_count; index++) {
        if (!game_is_under_way(&place->aside[index])) {
            return index;
        }
    }
    return 0;
}

void slot_replace(slot *place, const game *fresh)
{
    if (!game_is_untouched(&place->current)) {
        if (place->aside_count == MOST_SET_ASIDE) {
            slot_drop(place, least_missed(place));
        }
        place->aside[place->aside_count++] = place->current;
    }
    place->earlier_count = place->aside_count;
    place->current = *fresh;
}

static void exchange(slot *place, uint32_t index)
{
    const game leaving = place->current;
    place->current = place->aside[index];
    place->aside[index] = leaving;
    if (game_is_untouched(&leaving)) {
        slot_drop(place, index);
    }
}

void slot_go_back(slot *place)
{
    exchange(place, --place->earlier_count);
}

void slot_go_forward(slot *place)
{
    exchange(place, place->earlier_count++);
}
