#include "store/save/save_progress.h"

#include "base/calendar.h"

static const char *const EXERCISE_NAMES[EXERCISE_KINDS] = {"lessons", "puzzles"};

static void write_game(branch object, const player_progress *learnt, nf_game kind)
{
    for (exercise what = EXERCISE_LESSON; what < EXERCISE_KINDS; what++) {
        const branch done = branch_array(object, EXERCISE_NAMES[what]);
        for (uint32_t number = 0; number < progress_capacity(kind, what); number++) {
            if (progress_is_done(learnt, kind, what, number)) {
                branch_number(done, NULL, number);
            }
        }
    }
    const game_progress *list = &learnt->games[kind];
    const branch own = branch_array(object, "own_puzzles");
    for (uint32_t index = 0; index < list->own_count; index++) {
        const branch puzzle = branch_object(own, NULL);
        value_write_start(puzzle, "position", &list->own[index].position);
        branch_flag(puzzle, "solved", list->own[index].solved);
    }
}

void save_progress_write(branch object, const player_progress *learnt)
{
    const calendar_date last = nf_calendar_write(learnt->daily.last_day);
    branch_flag(object, "lesson_offered", learnt->lesson_offered);
    branch_text(object, "last_daily", learnt->daily.days > 0 ? last.text : NULL);
    branch_number(object, "daily_streak", learnt->daily.days);
    for (nf_game kind = NF_CLASSIC; kind <= NF_ULTIMATE; kind++) {
        write_game(branch_object(object, nf_game_name(kind)), learnt, kind);
    }
}

static void read_game(field object, player_progress *learnt, nf_game kind)
{
    for (exercise what = EXERCISE_LESSON; what < EXERCISE_KINDS; what++) {
        const uint32_t capacity = progress_capacity(kind, what);
        for (field item = field_first_item(&object, EXERCISE_NAMES[what], capacity);
             item.value != NULL; item = field_next_item(item)) {
            const uint32_t number = (uint32_t)field_number(&item, NULL, 0, capacity - 1);
            progress_mark_done(learnt, kind, what, number);
        }
    }
    for (field item = field_first_item(&object, "own_puzzles", MOST_OWN_PUZZLES);
         item.value != NULL; item = field_next_item(item)) {
        const nf_position position = value_read_start(&item, "position", kind);
        if (!progress_add_own(learnt, &position)) {
            field_refuse(&item, "position");
        }
        if (field_flag(&item, "solved")) {
            progress_solve_own(learnt, &position);
        }
        field_finish(&item);
    }
    field_finish(&object);
}

void save_progress_read(field object, player_progress *learnt)
{
    learnt->lesson_offered = field_flag(&object, "lesson_offered");
    const bool has_daily = !field_is_null(&object, "last_daily");
    learnt->daily.last_day = has_daily ? value_read_day(&object, "last_daily") : 0;
    learnt->daily.days = (uint32_t)field_number(&object, "daily_streak", has_daily,
                                                learnt->daily.last_day + has_daily);
    for (nf_game kind = NF_CLASSIC; kind <= NF_ULTIMATE; kind++) {
        read_game(field_member(&object, nf_game_name(kind)), learnt, kind);
    }
    field_finish(&object);
}
