#include "store/save/recent.h"

#include "store/save/values.h"
#include "store/validation.h"

/* The list of mistakes ends with the last cause that has any. */
static void walk_summary(field *object, recent_game *one)
{
    one->accuracy = (uint8_t)field_number(object, "accuracy", one->accuracy, 0, 100);
    uint32_t causes = MOST_CAUSES;
    while (causes > 0 && one->mistakes[causes - 1] == 0) {
        causes--;
    }
    field list = field_list(object, "mistakes", causes, MOST_CAUSES);
    for (uint8_t *count = one->mistakes; count < one->mistakes + list.count; count++) {
        *count = (uint8_t)field_number(&list, NULL, *count, 0, NF_MAX_MOVES);
    }
}

void walk_recent(field *parent, recent_games *list, nf_game kind)
{
    if (field_version(parent) == 1) {
        return;
    }
    field games = field_list(parent, "recent", list->count, RECENT_GAMES);
    list->count = games.count;
    for (recent_game *one = list->games; one < list->games + games.count; one++) {
        field object = field_object(&games, NULL);
        one->id = value_id(&object, "id", one->id);
        one->person = value_side(&object, "person", one->person);
        one->length = value_moves(&object, "moves", one->moves, one->length, kind);
        field_require(&object, "moves", recent_game_is_valid(one, kind));
        if (one->length == 0) {
            walk_summary(&object, one);
        }
        field_finish(&object);
    }
}
