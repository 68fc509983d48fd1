#include "screens/game/status.h"

#include "play/profile/people.h"
#include "ui/board/spoken.h"
#include "ui/kit/names.h"

sentence status_of_mover(const profile *player)
{
    const board_scene scene = scene_of_profile(player);
    const char *mover = name_of_colour(scene_mover(&scene));
    if (is_empty_board(&scene.position)) {
        return WORDS(SAY_IT_STARTS, mover);
    }
    return variant_at(&scene.position).nested ? spoken_target(&scene)
                                              : WORDS(SAY_IT_IS_NEXT, mover);
}

sentence status_summary(const profile *player, sentence title, sentence line)
{
    const sentence status = words_joined(title.text, line.text);
    return WORDS(SAY_SPOKEN_IN_FIELD, name_of_game(player->kind), status.text);
}

bool status_has_score(const profile *player)
{
    return profile_rules(player)->counts != COUNTS_NOWHERE;
}

scoreline status_score(const profile *player)
{
    const variant_data *kept = profile_variant(player);
    switch (profile_rules(player)->counts) {
    case COUNTS_FOR_LEVEL:
        return kept->record.rows[game_rival(profile_game(player)).level];
    case COUNTS_BETWEEN_FRIENDS:
        return profile_score_of_pair(player, profile_game(player));
    case COUNTS_IN_TALLY:
        return kept->tally;
    default:
        return (scoreline){0};
    }
}
