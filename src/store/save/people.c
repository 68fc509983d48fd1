#include "store/save/people.h"

#include "store/save/values.h"

void walk_name(field *object, const char *key, person_name *name)
{
    if (object->writing ? name->text[0] != '\0' : field_has(object, key)) {
        const char *text = field_text(object, key, name->text);
        field_require(object, key, name_is_tidy(text));
        *name = name_from_text(text);
    }
}

static void walk_time_control(field *object, time_control *control)
{
    control->seconds = (uint16_t)field_number(object, "seconds", control->seconds, 0, UINT16_MAX);
    control->increment =
        (uint16_t)field_number(object, "increment", control->increment, 0, UINT16_MAX);
    field_require(object, NULL, time_control_is_valid(*control));
}

void walk_clock(field *object, game_clock *clock)
{
    if (object->writing ? game_clock_is_on(clock) : field_has(object, "clock")) {
        field inside = field_object(object, "clock");
        walk_time_control(&inside, &clock->control);
        field left = field_list(&inside, "left_ms", SIDE_COUNT, SIDE_COUNT);
        for (nf_side side = NF_FIRST; side <= NF_SECOND; side++) {
            clock->left_ms[side] =
                (uint32_t)field_number(&left, NULL, clock->left_ms[side], 0, CLOCK_MOST_MS);
        }
        field_require(&inside, "seconds", game_clock_is_on(clock));
        field_finish(&inside);
    }
}

static void walk_secret(field *object, const char *key, secret *kept)
{
    if (!field_is_null(object, key, !secret_exists(kept))) {
        const secret written = *kept;
        field_require(object, key, secret_read(field_text(object, key, written.text), kept));
    }
}

static void walk_invitation(field object, invitation *kept)
{
    kept->place.address =
        (uint32_t)field_number(&object, "address", kept->place.address, 0, UINT32_MAX);
    kept->place.port = (uint16_t)field_number(&object, "port", kept->place.port, 0, UINT16_MAX);
    walk_secret(&object, "link", &kept->link);
    walk_secret(&object, "seat", &kept->seat);
    kept->kind = value_game(&object, "game", kept->kind);
    field_finish(&object);
}

void walk_people(field object, profile *player)
{
    static const char *const roles[NAME_ROLE_COUNT] = {"red", "white", "host", "guest"};
    for (name_role role = 0; role < NAME_ROLE_COUNT; role++) {
        walk_name(&object, roles[role], &player->names[role]);
    }
    walk_time_control(&object, &player->time_control);
    walk_invitation(field_object(&object, "invitation"), &player->invitation);
    field_finish(&object);
}
