#include "play/recent.h"

#include <string.h>

void recent_add(recent_games *list, const game *ended)
{
    if (list->count == RECENT_GAMES) {
        memmove(list->games, list->games + 1, --list->count * sizeof list->games[0]);
    }
    recent_game *added = &list->games[list->count++];
    *added = (recent_game){ended->id, game_lone_person(ended), .length = ended->shown};
    memcpy(added->moves, ended->moves, ended->shown);
}

const recent_game *recent_reviewed(const recent_games *list, uint64_t id)
{
    for (const recent_game *one = list->games; one < list->games + list->count; one++) {
        if (one->id == id && one->length == 0) {
            return one;
        }
    }
    return NULL;
}

static recent_form sum_up(const recent_game *first, const recent_game *end)
{
    recent_form form = {0};
    for (const recent_game *one = first; one < end; one++) {
        if (one->length > 0) {
            form.waiting++;
            continue;
        }
        form.reviewed++;
        form.accuracy += one->accuracy;
        for (uint32_t skill = 0; skill < SKILLS_KEPT; skill++) {
            form.taken[skill] += one->taken[skill];
            form.chances[skill] += one->chances[skill];
        }
    }
    if (form.reviewed > 0) {
        form.accuracy = (form.accuracy + form.reviewed / 2) / form.reviewed;
    }
    return form;
}

static const recent_game *first_of_the_last_ten(const recent_games *list)
{
    return list->games + (list->count > GAMES_IN_A_FORM ? list->count - GAMES_IN_A_FORM : 0);
}

recent_form recent_sum_up(const recent_games *list)
{
    return sum_up(first_of_the_last_ten(list), list->games + list->count);
}

recent_form recent_sum_up_earlier(const recent_games *list)
{
    return sum_up(list->games, first_of_the_last_ten(list));
}
