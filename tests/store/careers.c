#include "store/careers.h"

#include <stdlib.h>

void add_career(profile *player, size_t games)
{
    result_set *set = &player->results;
    if (!results_reserve(set, games)) {
        abort();
    }
    rating own = player->rating.latest;
    result_entry last =
        set->count > 0 ? set->entries[set->count - 1] : (result_entry){.day = SOME_DAY};
    for (; games > 0; games--) {
        const uint8_t outcome = (uint8_t)(COUNTED_WON + random_below(&game_ids, 3));
        last = (result_entry){.id = game_new_id(&game_ids),
                              .counter = last.counter + 1,
                              .day = last.day + (random_below(&game_ids, 3) == 0),
                              .rating = (uint16_t)own.points,
                              .kind = NF_ULTIMATE,
                              .row = LEVEL_EVEN,
                              .recorded = outcome,
                              .rated = outcome};
        own = rating_after(own, last.rating, (counted_as)outcome, last.day);
        set->entries[set->count++] = last;
    }
    profile_recount(player);
}

profile veteran(size_t games)
{
    profile player;
    profile_init(&player, &game_ids);
    add_career(&player, games);
    return player;
}
