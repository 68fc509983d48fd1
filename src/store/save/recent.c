#include "store/save/recent.h"

#include "store/save/values.h"
#include "store/validation.h"

enum { MOST_OLD_CAUSES = 24 };

/* Version 2 counted mistakes by their cause. That says nothing of skills, so it is read and
 * dropped.
 */
static void skip_old_causes(field *object)
{
    field list = field_list(object, "mistakes", 0, MOST_OLD_CAUSES);
    for (uint32_t index = 0; index < list.count; index++) {
        (void)field_number(&list, NULL, 0, 0, NF_MAX_MOVES);
    }
}

static void walk_summary(field *object, recent_game *one)
{
    one->accuracy = (uint8_t)field_number(object, "accuracy", one->accuracy, 0, 100);
    if (!field_has(object, "skills")) {
        skip_old_causes(object);
        return;
    }
    field list = field_list(object, "skills", SKILLS_KEPT, SKILLS_KEPT);
    for (uint32_t skill = 0; skill < list.count; skill++) {
        field count = field_object(&list, NULL);
        one->chances[skill] =
            (uint8_t)field_number(&count, "chances", one->chances[skill], 0, NF_MAX_MOVES);
        one->taken[skill] =
            (uint8_t)field_number(&count, "taken", one->taken[skill], 0, one->chances[skill]);
        field_finish(&count);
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
