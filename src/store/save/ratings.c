#include "store/save/ratings.h"

#include "store/save/values.h"
#include "store/validation.h"

static const char *const UNRATED_NAMES[UNRATED_REASONS] = {
    "hint", "undo", "guard", "review", "level_change", "again",
};

static uint32_t walk_whole(field *parent, const char *key, uint32_t number, uint32_t low,
                           uint32_t high)
{
    return (uint32_t)field_number(parent, key, number, low, high);
}

/* As a list of names. */
static unrated_set walk_unrated(field *object, unrated_set reasons)
{
    field list =
        field_list(object, "unrated", (uint32_t)__builtin_popcount(reasons), UNRATED_REASONS);
    unrated_set walked = 0;
    for (uint32_t index = 0; index < list.count; index++) {
        const uint32_t next = list.writing ? (uint32_t)__builtin_ctz(reasons & ~walked) : 0;
        walked |= 1u << field_choice(&list, NULL, next, UNRATED_NAMES, UNRATED_REASONS);
    }
    return walked;
}

void walk_stake(field *parent, game *current, nf_game kind)
{
    game_stake *stake = &current->stake;
    if (field_version(parent) == 1) {
        *stake = stake_of_first_version(current);
        return;
    }
    field object = field_object(parent, "stake");
    stake->unrated = walk_unrated(&object, stake->unrated);
    stake->level = value_level(&object, "level", stake->level, kind);
    if (has_ratings(kind)) {
        stake->even_rating =
            walk_whole(&object, "even_rating", stake->even_rating, 0, HIGHEST_RATING);
        stake->change = (int32_t)field_number(&object, "change", stake->change, -HIGHEST_RATING,
                                              HIGHEST_RATING);
    }
    field_finish(&object);
}

static void walk_rating(field *object, rating *own)
{
    own->points = walk_whole(object, "points", own->points, NF_LOWEST_RATING, HIGHEST_RATING);
    own->deviation =
        walk_whole(object, "deviation", own->deviation, LEAST_DEVIATION, FIRST_DEVIATION);
    own->games = walk_whole(object, "games", own->games, 0, FIGURE_LIMIT);
    field_require(object, "games",
                  own->games > 0 ||
                      (own->points == FIRST_RATING && own->deviation == FIRST_DEVIATION));
}

void walk_trail(field *object, rating_history *own)
{
    walk_rating(object, &own->latest);
    field trail = field_list(object, "trail", trail_count(own), TRAIL_LENGTH);
    field_require(object, "trail", trail.count == trail_count(own));
    for (uint32_t *points = own->trail; points < own->trail + trail.count; points++) {
        *points = walk_whole(&trail, NULL, *points, NF_LOWEST_RATING, HIGHEST_RATING);
    }
}

void walk_rating_history(field *parent, rating_history *own)
{
    if (field_version(parent) == 1) {
        return;
    }
    field object = field_object(parent, "rating");
    walk_trail(&object, own);
    field forfeits = field_list(&object, "forfeits", own->forfeit_count, FORFEITS_REMEMBERED);
    own->forfeit_count = forfeits.count;
    for (uint64_t *id = own->forfeits; id < own->forfeits + forfeits.count; id++) {
        *id = value_id(&forfeits, NULL, *id);
    }
    field_finish(&object);
}

void write_ratings(field *object, rating own)
{
    walk_whole(object, "rating", own.points, NF_LOWEST_RATING, HIGHEST_RATING);
    walk_whole(object, "rated_games", own.games, 0, FIGURE_LIMIT);
    field_flag(object, "provisional", rating_is_provisional(own));
    field levels = field_object(object, "level_ratings");
    for (nf_level level = NF_BEGINNER; level <= NF_MASTER; level++) {
        walk_whole(&levels, nf_level_name(level), nf_level_rating(level), 0, HIGHEST_RATING);
    }
}
