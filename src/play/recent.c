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

recent_form recent_sum_up(const recent_games *list)
{
    recent_form form = {0};
    for (const recent_game *one = list->games; one < list->games + list->count; one++) {
        if (one->length > 0) {
            form.waiting++;
            continue;
        }
        form.reviewed++;
        form.accuracy += one->accuracy;
        for (uint32_t cause = 0; cause < MOST_CAUSES; cause++) {
            form.of_cause[cause] += one->mistakes[cause];
            form.mistakes += one->mistakes[cause];
        }
    }
    if (form.reviewed > 0) {
        form.accuracy = (form.accuracy + form.reviewed / 2) / form.reviewed;
    }
    return form;
}
