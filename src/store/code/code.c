/* Each walk_ function both reads and writes its part: see bits.h. docs/formats.md describes the
 * format. */
#include "store/code/code.h"

#include "base/calendar.h"
#include "play/profile/merge.h"
#include "store/code/envelope.h"
#include "store/code/results.h"
#include "store/upgrade.h"
#include "store/validation.h"

#include <errno.h>
#include <stdlib.h>

enum { ID_BITS = 64, HINT_BITS = 32 };

/* Version 1 has no counts before these lists, and older versions have less room for two others. */
enum {
    FIRST_SETTINGS = 13,
    FIRST_OPPONENTS = 4,
    FIRST_LEVEL_ROLES = 4,
    OLD_OWN_PUZZLES = 16,
    OLD_IDS_SENT = 16
};

/* Squares along one edge. */
static uint32_t grid_size(nf_game kind)
{
    return kind == NF_CLASSIC ? 3 : 9;
}

/* The length of a list that has grown since the first version, or may. */
static uint32_t walk_count(bit_stream *data, uint32_t count, uint32_t in_first_version)
{
    return data->version == 1 ? in_first_version : bits_number(data, count, count);
}

static void walk_setting(bit_stream *data, profile *player, size_t setting)
{
    const setting_definition *definition = &setting_definitions[setting];
    const uint32_t last = definition->value_count - 1u;
    const uint32_t value =
        bits_number(data, player->settings[setting], definition->may_grow ? UINT8_MAX : last);
    player->settings[setting] = value <= last ? (uint8_t)value : definition->initial;
}

static void walk_level(bit_stream *data, nf_level *level, nf_game kind)
{
    *level = (nf_level)bits_choice(data, *level, LEVEL_EVEN);
    data->damaged |= *level > last_recorded(kind, data->version);
}

static void walk_figure(bit_stream *data, uint32_t *figure, uint32_t most)
{
    *figure = bits_number(data, *figure, most);
}

static void walk_score(bit_stream *data, scoreline *figures)
{
    walk_figure(data, &figures->won, FIGURE_LIMIT);
    walk_figure(data, &figures->drawn, FIGURE_LIMIT);
    walk_figure(data, &figures->lost, FIGURE_LIMIT);
}

static void walk_record(bit_stream *data, record *figures, nf_game kind)
{
    for (nf_level level = NF_BEGINNER; level <= last_recorded(kind, data->version); level++) {
        walk_score(data, &figures->rows[level]);
        walk_figure(data, &figures->rows[level].hints, FIGURE_LIMIT);
    }
    walk_score(data, &figures->rows[FRIENDS_ROW]);
    walk_figure(data, &figures->best_streak, FIGURE_LIMIT);
    walk_figure(data, &figures->streak, figures->best_streak);
    walk_level(data, &figures->level_streak.level, kind);
    walk_figure(data, &figures->level_streak.wins, figures->streak);
}

/* The side to move follows from the number of pieces. */
static void walk_position(bit_stream *data, nf_position *position, nf_game kind)
{
    if (!data->writing) {
        *position = nf_position_start(kind);
    }
    nf_side sides[NF_MAX_MOVES];
    uint32_t pieces = 0;
    for (uint32_t row = 0; row < grid_size(kind); row++) {
        for (uint32_t column = 0; column < grid_size(kind); column++) {
            const nf_move square = nf_move_from_grid(kind, column, row);
            const nf_side side = nf_position_piece(position, square);
            const bool taken = bits_flag(data, side != NF_NOBODY);
            sides[square] = taken ? (nf_side)bits_choice(data, side, NF_SECOND) : NF_NOBODY;
            pieces += taken;
        }
    }
    const uint32_t target = kind == NF_ULTIMATE
                                ? bits_choice(data, nf_position_target(position), NF_ANY_BOARD)
                                : NF_ANY_BOARD;
    const nf_side mover = pieces % 2 == 0 ? NF_FIRST : NF_SECOND;
    data->damaged |= nf_position_set_up(kind, sides, mover, target, position) != NF_OK;
}

static void walk_even_rating(bit_stream *data, game *current)
{
    current->even_rating = bits_choice(data, current->even_rating, HIGHEST_RATING);
    current->rating_change = bits_change(data, current->rating_change, HIGHEST_RATING);
}

static void read_old_stake(bit_stream *data, old_game *old, game *current)
{
    old->was_rated = bits_fixed(data, 0, OLD_UNRATED_REASONS) == 0;
    walk_level(data, &old->last_level, game_kind(current));
    if (has_ratings(game_kind(current))) {
        walk_even_rating(data, current);
    }
}

static void walk_name(bit_stream *data, person_name *name)
{
    const uint32_t length = bits_number(data, (uint32_t)strlen(name->text), NF_NAME_SIZE - 1);
    for (uint32_t index = 0; index < length; index++) {
        name->text[index] = (char)bits_fixed(data, (uint8_t)name->text[index], 8);
    }
    data->damaged |= strlen(name->text) != length || !name_is_tidy(name->text);
}

static void walk_time_control(bit_stream *data, time_control *control)
{
    control->seconds = (uint16_t)bits_number(data, control->seconds, CLOCK_MOST_SECONDS);
    if (control->seconds > 0) {
        control->increment = (uint16_t)bits_number(data, control->increment, CLOCK_MOST_INCREMENT);
    }
}

static void walk_clock(bit_stream *data, game_clock *clock)
{
    walk_time_control(data, &clock->control);
    for (nf_side side = NF_FIRST; side <= NF_SECOND && game_clock_is_on(clock); side++) {
        clock->left_ms[side] = bits_choice(data, clock->left_ms[side], CLOCK_MOST_MS);
    }
}

static void walk_seats(bit_stream *data, game *current)
{
    game_set_colours(current, (colour)bits_choice(data, game_colour(current, NF_FIRST), WHITE));
    for (seat *one = current->seats; one < current->seats + SIDE_COUNT; one++) {
        one->kind = (seat_kind)bits_number(data, one->kind, SEAT_KIND_COUNT - 1);
        if (one->kind == SEAT_ENGINE) {
            walk_level(data, &one->level, game_kind(current));
        }
        walk_name(data, &one->name);
    }
}

static void walk_game(bit_stream *data, profile *player, nf_game kind, opponent against)
{
    game *current = &player->variants[kind].slots[against].current;
    old_game old = {0};
    if (!data->writing) {
        *current = game_new(kind, 0);
    }
    const uint32_t squares = grid_size(kind) * grid_size(kind);
    current->id = bits_fixed(data, current->id, ID_BITS);
    if (bits_flag(data, !game_has_usual_start(current))) {
        walk_position(data, &current->start, kind);
    }
    if (data->version < 3) {
        old.starter = (colour)bits_choice(data, RED, WHITE);
        old.computer = (nf_side)bits_choice(data, NF_NOBODY, NF_NOBODY);
    } else {
        walk_seats(data, current);
        walk_clock(data, &current->clock);
    }
    current->length = (uint8_t)bits_choice(data, current->length, squares);
    for (uint32_t index = 0; index < current->length; index++) {
        current->moves[index] = (nf_move)bits_choice(data, current->moves[index], squares - 1);
    }
    current->shown = (uint8_t)bits_choice(data, current->shown, current->length);
    if (data->version >= 2) {
        current->resigned = (nf_side)bits_choice(data, current->resigned, NF_NOBODY);
        current->resignation_undone = bits_flag(data, current->resignation_undone);
    }
    current->lowest_level = (nf_level)bits_choice(data, current->lowest_level, LEVEL_EVEN);
    current->counted = (counted_as)bits_choice(data, current->counted, COUNTED_ELSEWHERE);
    current->reopened = bits_flag(data, current->reopened);
    current->in_history = bits_flag(data, current->in_history);
    current->hint_count = (uint8_t)bits_number(data, current->hint_count, HINTS_REMEMBERED);
    for (uint32_t index = 0; index < current->hint_count; index++) {
        current->hinted[index] = (uint32_t)bits_fixed(data, current->hinted[index], HINT_BITS);
    }
    if (data->version == 2 && against == OPPONENT_COMPUTER) {
        read_old_stake(data, &old, current);
    }
    if (data->version < 3) {
        upgrade_game(player, against, &old, current);
    } else {
        current->revision = bits_number(data, current->revision, FIGURE_LIMIT);
        current->mode = (rating_mode)bits_choice(data, current->mode, GAME_FORFEITED);
        walk_even_rating(data, current);
    }
    data->damaged |=
        invalid_game_field(current, kind, against) != NULL || !merge_carries(against, current);
}

static void walk_variant(bit_stream *data, profile *player, nf_game kind, balance *old)
{
    variant_data *kept = &player->variants[kind];
    const uint32_t roles = walk_count(data, LEVEL_ROLE_COUNT, FIRST_LEVEL_ROLES);
    for (size_t role = 0; role < roles; role++) {
        walk_level(data, &kept->levels[role], kind);
    }
    if (data->version < 3) {
        walk_record(data, &old->records[kind], kind);
    }
    const uint32_t opponents = walk_count(data, OPPONENT_COUNT, FIRST_OPPONENTS);
    for (opponent against = 0; against < opponents; against++) {
        if (bits_flag(data, merge_carries(against, &kept->slots[against].current))) {
            walk_game(data, player, kind, against);
        }
    }
}

static void walk_rating(bit_stream *data, rating *own)
{
    walk_figure(data, &own->games, FIGURE_LIMIT);
    if (own->games > 0) {
        own->points = bits_choice(data, own->points, HIGHEST_RATING);
        own->deviation = bits_choice(data, own->deviation, OLD_FIRST_DEVIATION);
        own->day =
            data->version < 3 ? 0 : (uint32_t)bits_wide_number(data, own->day, CALENDAR_LAST_DAY);
        data->damaged |= own->points < NF_LOWEST_RATING || own->deviation < LEAST_DEVIATION;
    }
}

/* The trail goes back from the rating, as the change that each game made. */
static void walk_trail(bit_stream *data, rating_history *own)
{
    walk_rating(data, &own->latest);
    int32_t points = (int32_t)own->latest.points;
    for (uint32_t index = trail_count(own); index-- > 0;) {
        points -= bits_change(data, points - (int32_t)own->trail[index], HIGHEST_RATING);
        data->damaged |= points < NF_LOWEST_RATING || points > HIGHEST_RATING;
        own->trail[index] = (uint32_t)points;
    }
}

/* As the lengths of runs, done and not done by turns. */
static void walk_exercises(bit_stream *data, player_progress *learnt, nf_game kind, exercise what)
{
    const uint32_t capacity = progress_capacity(kind, what);
    bool done = bits_flag(data, progress_is_done(learnt, kind, what, 0));
    for (uint32_t first = 0; first < capacity && (data->writing || !data->damaged); done = !done) {
        uint32_t end = first + 1;
        while (data->writing && end < capacity &&
               progress_is_done(learnt, kind, what, end) == done) {
            end++;
        }
        end = first + 1 + bits_number(data, end - first - 1, capacity - first - 1);
        for (; done && first < end; first++) {
            progress_mark_done(learnt, kind, what, first);
        }
        first = end;
    }
}

/* Each as its distance from the least that it could begin with, and its length less one. */
static void walk_intervals(bit_stream *data, interval_set *set, uint32_t most, uint64_t highest)
{
    set->count = bits_number(data, (uint32_t)set->count, most);
    uint64_t least = 0;
    for (interval *one = set->at; one < set->at + set->count; one++) {
        const uint64_t first = least + bits_wide_number(data, one->first - least, highest);
        const uint64_t last = first + bits_wide_number(data, one->last - one->first, highest);
        data->damaged |= last > highest;
        *one = (interval){first, last};
        least = last + 2;
    }
}

/* All that version 1 has of the daily puzzles. */
static void read_one_run(bit_stream *data, interval_set *runs)
{
    const uint64_t days = bits_number(data, 0, CALENDAR_LAST_DAY + 1);
    if (days > 0) {
        const uint64_t last = bits_number(data, 0, CALENDAR_LAST_DAY);
        data->damaged |= days > last + 1;
        intervals_add(runs, (interval){last + 1 - days, last});
    }
}

static void walk_own_puzzle(bit_stream *data, own_puzzle *puzzle, nf_game kind)
{
    const uint32_t squares = grid_size(kind) * grid_size(kind);
    const bool is_old = data->version == 1;
    walk_position(data, &puzzle->position, kind);
    puzzle->solved = bits_flag(data, puzzle->solved);
    const uint32_t played =
        is_old
            ? squares
            : bits_choice(data, puzzle->played == NF_NO_MOVE ? squares : puzzle->played, squares);
    puzzle->played = played == squares ? NF_NO_MOVE : (nf_move)played;
    if (!is_old && !puzzle->solved) {
        puzzle->due_day = (uint32_t)bits_wide_number(data, puzzle->due_day, CALENDAR_LAST_DAY);
    }
}

static void walk_progress(bit_stream *data, player_progress *learnt)
{
    for (nf_game kind = NF_CLASSIC; kind <= NF_ULTIMATE; kind++) {
        game_progress *list = &learnt->games[kind];
        walk_exercises(data, learnt, kind, EXERCISE_LESSON);
        walk_exercises(data, learnt, kind, EXERCISE_PUZZLE);
        list->own_count =
            (uint8_t)(data->version < 3 ? bits_choice(data, 0, OLD_OWN_PUZZLES)
                                        : bits_number(data, list->own_count, MOST_OWN_PUZZLES));
        for (uint32_t index = 0; index < list->own_count; index++) {
            walk_own_puzzle(data, &list->own[index], kind);
            data->damaged |= !own_puzzle_is_valid(list, index);
        }
    }
    learnt->lesson_offered = bits_flag(data, learnt->lesson_offered);
    if (data->version == 1) {
        read_one_run(data, &learnt->daily);
    } else {
        walk_intervals(data, &learnt->daily, MOST_DAILY_RUNS, CALENDAR_LAST_DAY);
        walk_exercises(data, learnt, NF_CLASSIC, EXERCISE_MISSED_PUZZLE);
        walk_exercises(data, learnt, NF_ULTIMATE, EXERCISE_MISSED_PUZZLE);
        walk_trail(data, &learnt->puzzle_rating);
    }
}

static void walk_ids(bit_stream *data, uint64_t *ids, uint64_t count)
{
    for (uint64_t index = 0; index < count; index++) {
        ids[index] = bits_fixed(data, ids[index], ID_BITS);
    }
}

/* All of a balance but its records. */
static void walk_counted_games(bit_stream *data, balance *totals)
{
    totals->id_count = data->version < 3
                           ? bits_choice(data, 0, OLD_IDS_SENT)
                           : bits_number(data, (uint32_t)totals->id_count, MOST_OLD_IDS);
    walk_ids(data, totals->ids, totals->id_count);
    if (data->version >= 2) {
        walk_intervals(data, &totals->numbers, MOST_OLD_INTERVALS, LAST_GAME_NUMBER);
        walk_trail(data, &totals->rating);
        totals->forfeit_count =
            bits_number(data, (uint32_t)totals->forfeit_count, MOST_OLD_FORFEITS);
        walk_ids(data, totals->forfeits, totals->forfeit_count);
    }
}

/* This and walk_data are false if there is no memory. */
static bool walk_balances(bit_stream *data, result_set *results)
{
    const uint32_t count = bits_number(data, (uint32_t)results->balance_count, BALANCE_PARTS);
    bool has_memory = true;
    for (uint32_t index = 0; index < count; index++) {
        balance totals =
            data->writing ? results->balances[index] : (balance){.rating.latest = rating_new()};
        walk_record(data, &totals.records[NF_CLASSIC], NF_CLASSIC);
        walk_record(data, &totals.records[NF_ULTIMATE], NF_ULTIMATE);
        walk_counted_games(data, &totals);
        has_memory &= data->writing || results_add_balance(results, &totals);
    }
    return has_memory;
}

static bool walk_data(bit_stream *data, profile *player)
{
    balance old = {.rating.latest = rating_new()};
    const uint32_t settings = walk_count(data, SETTING_COUNT, FIRST_SETTINGS);
    for (size_t setting = 0; setting < settings; setting++) {
        walk_setting(data, player, setting);
    }
    walk_variant(data, player, NF_CLASSIC, &old);
    walk_variant(data, player, NF_ULTIMATE, &old);
    if (data->version >= 3) {
        for (name_role role = 0; role < NAME_OF_GUEST; role++) {
            walk_name(data, &player->names[role]);
        }
        walk_time_control(data, &player->time_control);
    }
    walk_progress(data, &player->progress);
    memset(player->settings + settings, SETTING_NOT_SENT, SETTING_COUNT - settings);
    if (data->version >= 3) {
        return walk_balances(data, &player->results) && walk_results(data, &player->results);
    }
    walk_counted_games(data, &old);
    if (old.rating.latest.games > 0) {
        player->settings[SETTING_RATED] = SWITCHED_ON;
    }
    return results_add_balance(&player->results, &old);
}

store_error code_write(const profile *player, char **text)
{
    profile walked = *player;
    bit_stream data = {.target = calloc(ENVELOPE_CAPACITY, 1),
                       .size = ENVELOPE_CAPACITY,
                       .version = FORMAT_VERSION,
                       .writing = true};
    *text = NULL;
    if (data.target != NULL && walk_data(&data, &walked) && data.used / 8 < ENVELOPE_CAPACITY) {
        *text = envelope_write(&(envelope){FORMAT_VERSION, (data.used + 7) / 8, data.target});
    }
    free(data.target);
    /* An import needs one save to hold all the results, and a save's hexadecimal is a quarter
     * longer than a code. */
    if (data.used / 8 >= ENVELOPE_CAPACITY ||
        (*text != NULL && strlen(*text) > STORE_LIMIT - STORE_LIMIT / 4)) {
        free(*text);
        *text = NULL;
        return store_error_of(STORE_TOO_MANY_GAMES);
    }
    return *text == NULL ? store_system_error(ENOMEM) : store_error_of(STORE_OK);
}

static store_status read_data(const envelope *content, profile *incoming)
{
    bit_stream data = {.source = content->data,
                       .size = content->length,
                       .version = content->version,
                       .damaged = content->version == 0};
    profile sent;
    profile_init(&sent, &(random_stream){0}); /* no merge takes its empty boards */
    const store_status status = !walk_data(&data, &sent) ? STORE_SYSTEM
                                : bits_are_spent(data)   ? STORE_OK
                                                         : STORE_CODE_DAMAGED;
    profile_free(status == STORE_OK ? incoming : &sent);
    if (status == STORE_OK) {
        *incoming = sent;
    }
    return status;
}

store_error code_read(const void *bytes, size_t length, profile *incoming)
{
    envelope content = {0};
    store_status status =
        length > STORE_LIMIT ? STORE_TOO_LARGE : envelope_find(bytes, length, &content);
    if (status == STORE_OK) {
        status =
            content.version > FORMAT_VERSION ? STORE_CODE_NEWER : read_data(&content, incoming);
    }
    free(content.data);
    return status == STORE_SYSTEM ? store_system_error(ENOMEM) : store_error_of(status);
}
