#include "store/save/totals.h"

#include "store/save/values.h"
#include "store/upgrade.h"

static void walk_figure(field *object, const char *key, uint32_t *figure)
{
    *figure = (uint32_t)field_number(object, key, *figure, 0, FIGURE_LIMIT);
}

void walk_score_by_colour(field object, scoreline *figures)
{
    walk_figure(&object, "red", &figures->won);
    walk_figure(&object, "drawn", &figures->drawn);
    walk_figure(&object, "white", &figures->lost);
    field_finish(&object);
}

static void walk_streaks(field *object, record *figures, nf_game kind)
{
    walk_figure(object, "streak", &figures->streak);
    walk_figure(object, "best_streak", &figures->best_streak);
    field_require(object, "streak", figures->streak <= figures->best_streak);
    field run = field_object(object, "level_streak");
    figures->level_streak.level = value_level(&run, "level", figures->level_streak.level, kind);
    walk_figure(&run, "wins", &figures->level_streak.wins);
    field_require(&run, "wins", figures->level_streak.wins <= figures->streak);
    field_finish(&run);
}

void walk_record(field *parent, record *kept, nf_game kind)
{
    walk_streaks(parent, kept, kind);
    field levels = field_object(parent, "record");
    const nf_level last = last_recorded(kind, field_version(parent));
    for (nf_level level = NF_BEGINNER; level <= last; level++) {
        scoreline *figures = &kept->rows[level];
        field object = field_object(&levels, level_key(level));
        walk_figure(&object, "won", &figures->won);
        walk_figure(&object, "drawn", &figures->drawn);
        walk_figure(&object, "lost", &figures->lost);
        walk_figure(&object, "hints", &figures->hints);
        field_finish(&object);
    }
    field_finish(&levels);
    walk_score_by_colour(field_object(parent, "friend_score"), &kept->rows[FRIENDS_ROW]);
}

static uint32_t walk_points(field *parent, const char *key, uint32_t points)
{
    return (uint32_t)field_number(parent, key, points, NF_LOWEST_RATING, HIGHEST_RATING);
}

void walk_rating_history(field *object, rating_history *own)
{
    rating *latest = &own->latest;
    latest->points = walk_points(object, "points", latest->points);
    latest->deviation = (uint32_t)field_number(object, "deviation", latest->deviation,
                                               LEAST_DEVIATION, OLD_FIRST_DEVIATION);
    walk_figure(object, "games", &latest->games);
    if (field_version(object) >= 3 && !field_is_null(object, "date", latest->day == 0)) {
        latest->day = value_day(object, "date", latest->day);
    }
    field_require(object, "games", latest->games > 0 || latest->points == FIRST_RATING);
    *latest = latest->games > 0 ? *latest : rating_new();
    field trail = field_list(object, "trail", trail_count(own), TRAIL_LENGTH);
    field_require(object, "trail", trail.count == trail_count(own));
    for (uint32_t *points = own->trail; points < own->trail + trail.count; points++) {
        *points = walk_points(&trail, NULL, *points);
    }
}

void walk_intervals(field *parent, const char *key, interval_set *set, uint32_t most,
                    uint64_t (*walk_end)(field *object, const char *key, uint64_t end))
{
    field list = field_list(parent, key, (uint32_t)set->count, most);
    set->count = list.count;
    for (interval *one = set->at; one < set->at + list.count; one++) {
        field object = field_object(&list, NULL);
        one->first = walk_end(&object, "first", one->first);
        one->last = walk_end(&object, "last", one->last);
        field_require(&object, "first", one == set->at || one[-1].last + 1 < one->first);
        field_require(&object, "last", one->first <= one->last);
        field_finish(&object);
    }
}

static uint64_t walk_game_number(field *object, const char *key, uint64_t number)
{
    return (uint64_t)field_number(object, key, (int64_t)number, 0, LAST_GAME_NUMBER);
}

static void walk_ids(field *parent, const char *key, uint64_t *ids, uint64_t *count, uint32_t most)
{
    field list = field_list(parent, key, (uint32_t)*count, most);
    *count = list.count;
    for (uint32_t index = 0; index < list.count; index++) {
        ids[index] = value_id(&list, NULL, ids[index]);
    }
}

void walk_counted_games(field *object, balance *totals)
{
    walk_ids(object, "counted_ids", totals->ids, &totals->id_count, MOST_OLD_IDS);
    if (field_version(object) == 1) {
        totals->rating.latest = rating_new();
        return;
    }
    field numbers = field_object(object, "game_numbers");
    walk_intervals(&numbers, "counted", &totals->numbers, MOST_OLD_INTERVALS, walk_game_number);
    if (field_version(object) == 2) { /* its series of numbers does not go on */
        walk_game_number(&numbers, "next", 0);
        value_id(&numbers, "home", 0);
    }
    field_finish(&numbers);
    field rated = field_object(object, "rating");
    walk_rating_history(&rated, &totals->rating);
    walk_ids(&rated, "forfeits", totals->forfeits, &totals->forfeit_count, MOST_OLD_FORFEITS);
    field_finish(&rated);
}
