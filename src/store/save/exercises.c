#include "store/save/exercises.h"

#include "store/save/totals.h"
#include "store/save/values.h"
#include "store/validation.h"

#include <ninefold/notation.h>

static const char *const EXERCISE_NAMES[EXERCISE_KINDS] = {"lessons", "puzzles", "missed_puzzles"};

/* As a list of the numbers that are done. */
static void walk_exercises(field *object, player_progress *learnt, nf_game kind, exercise what)
{
    const uint32_t capacity = progress_capacity(kind, what);
    field list =
        field_list(object, EXERCISE_NAMES[what], progress_count_done(learnt, kind, what), capacity);
    for (uint32_t index = 0, next = 0; index < list.count; index++, next++) {
        while (list.writing && !progress_is_done(learnt, kind, what, next)) {
            next++;
        }
        const int64_t number = field_number(&list, NULL, next, 0, capacity - 1);
        progress_mark_done(learnt, kind, what, (uint32_t)number);
    }
}

static void walk_own_history(field *object, own_puzzle *puzzle, nf_game kind)
{
    const bool is_old = field_version(object) == 1;
    if (is_old || field_is_null(object, "played", puzzle->played == NF_NO_MOVE)) {
        puzzle->played = NF_NO_MOVE;
    } else {
        const nf_move_name name = nf_move_write(puzzle->played);
        const char *text = field_text(object, "played", name.text);
        field_require(object, "played", nf_move_read(kind, text, &puzzle->played) == NF_OK);
    }
    if (!is_old && !puzzle->solved && !field_is_null(object, "due", puzzle->due_day == 0)) {
        puzzle->due_day = value_day(object, "due", puzzle->due_day);
    }
}

static void walk_own_puzzles(field *parent, game_progress *learnt, nf_game kind)
{
    field list = field_list(parent, "own_puzzles", learnt->own_count, MOST_OWN_PUZZLES);
    learnt->own_count = (uint8_t)list.count;
    for (uint32_t index = 0; index < list.count; index++) {
        own_puzzle *puzzle = &learnt->own[index];
        field object = field_object(&list, NULL);
        puzzle->position = value_position(&object, "position", puzzle->position, kind);
        puzzle->solved = field_flag(&object, "solved", puzzle->solved);
        walk_own_history(&object, puzzle, kind);
        field_require(&object, "position", own_puzzle_is_valid(learnt, index));
        field_finish(&object);
    }
}

static void walk_skipped(field *parent, game_progress *learnt)
{
    field list = field_list(parent, "skipped_puzzles", learnt->skipped_count, MOST_SKIPPED);
    learnt->skipped_count = (uint8_t)list.count;
    for (uint16_t *number = learnt->skipped; number < learnt->skipped + list.count; number++) {
        *number = (uint16_t)field_number(&list, NULL, *number, 0, MOST_ULTIMATE_PUZZLES - 1);
    }
}

/* It is null until an own puzzle has been tried. */
static void walk_own_tried(field *parent, game_progress *learnt)
{
    if (!field_is_null(parent, "own_puzzles_tried", learnt->own_tried == 0)) {
        field object = field_object(parent, "own_puzzles_tried");
        learnt->own_tried_on = value_day(&object, "day", learnt->own_tried_on);
        learnt->own_tried =
            (uint8_t)field_number(&object, "count", learnt->own_tried, 1, MOST_OWN_PUZZLES);
        field_finish(&object);
    }
}

void walk_game_progress(field object, player_progress *learnt, nf_game kind)
{
    walk_exercises(&object, learnt, kind, EXERCISE_LESSON);
    walk_exercises(&object, learnt, kind, EXERCISE_PUZZLE);
    walk_own_puzzles(&object, &learnt->games[kind], kind);
    if (field_version(&object) != 1) {
        walk_exercises(&object, learnt, kind, EXERCISE_MISSED_PUZZLE);
    }
    if (field_version(&object) >= 3) {
        walk_skipped(&object, &learnt->games[kind]);
        walk_own_tried(&object, &learnt->games[kind]);
    }
    if (field_version(&object) != 1 && has_ratings(kind)) {
        field rated = field_object(&object, "puzzle_rating");
        walk_rating_history(&rated, &learnt->puzzle_rating);
        field_finish(&rated);
    }
    field_finish(&object);
}
