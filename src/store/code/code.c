/* Each walk_ function both reads and writes its part: see bits.h. docs/formats.md has the whole. */
#include "store/code/code.h"

#include "base/calendar.h"
#include "play/profile/merge.h"
#include "store/code/bits.h"
#include "store/validation.h"

enum {
    CODE_VERSION = 2,
    ID_BITS = 64,
    HINT_BITS = 32,
};

/* Generous bounds, in bytes. A run of exercises never takes two bits for each of them. */
enum {
    POSITION_BOUND = 22,
    GAME_BOUND = POSITION_BOUND + NF_MAX_MOVES + 22,
    RECORD_BOUND = 2 * sizeof(record),
    VARIANT_BOUND = RECORD_BOUND + 8 + OPPONENT_COUNT * GAME_BOUND + HINTS_REMEMBERED * 4,
    PROGRESS_BOUND = (MOST_CLASSIC_PUZZLES + MOST_ULTIMATE_PUZZLES + MOST_LESSONS) / 2 +
                     GAME_COUNT * MOST_OWN_PUZZLES * (POSITION_BOUND + 6) + MOST_DAILY_RUNS * 8 +
                     32,
    RATING_BOUND = 12 + TRAIL_LENGTH * 3 + FORFEITS_REMEMBERED * 8,
    LEDGER_BOUND = LEDGER_INTERVALS * 13 + LEDGER_OLD_IDS_IN_CODE * 8 + 4,
};
_Static_assert(SETTING_COUNT + GAME_COUNT * VARIANT_BOUND + PROGRESS_BOUND + LEDGER_BOUND +
                       2 * RATING_BOUND <=
                   ENVELOPE_CAPACITY,
               "any profile fits in an envelope");

/* Squares along one edge. */
static uint32_t grid_size(nf_game kind)
{
    return kind == NF_CLASSIC ? 3 : 9;
}

/* The length of a list that has grown since the first version, or may. */
static uint32_t walk_count(bit_stream *data, uint32_t count, uint32_t in_first_version)
{
    return data->content->version == 1 ? in_first_version : bits_number(data, count, count);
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
    data->damaged |= *level > last_recorded(kind, data->content->version);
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
    for (nf_level level = NF_BEGINNER; level <= last_recorded(kind, data->content->version);
         level++) {
        walk_score(data, &figures->levels[level]);
        walk_figure(data, &figures->levels[level].hints, FIGURE_LIMIT);
    }
    walk_score(data, &figures->friends);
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

/* A number of either sign, as 0, -1, 1, -2 and so on. */
static int32_t walk_change(bit_stream *data, int32_t change)
{
    const uint64_t folded = (uint64_t)(change < 0 ? -2 * change - 1 : 2 * change);
    const int32_t read = (int32_t)bits_wide_number(data, folded, UINT64_C(2) * HIGHEST_RATING);
    return read % 2 == 1 ? -(read + 1) / 2 : read / 2;
}

static void walk_stake(bit_stream *data, game *current, nf_game kind)
{
    game_stake *stake = &current->stake;
    if (data->content->version == 1) {
        *stake = stake_of_first_version(current);
        return;
    }
    stake->unrated = (unrated_set)bits_fixed(data, stake->unrated, UNRATED_REASONS);
    walk_level(data, &stake->level, kind);
    if (has_ratings(kind)) {
        stake->even_rating = bits_choice(data, stake->even_rating, HIGHEST_RATING);
        stake->change = walk_change(data, stake->change);
    }
}

static void walk_game(bit_stream *data, game *current, nf_game kind, opponent against)
{
    const uint32_t squares = grid_size(kind) * grid_size(kind);
    current->id = bits_fixed(data, current->id, ID_BITS);
    if (bits_flag(data, !game_has_usual_start(current))) {
        walk_position(data, &current->start, kind);
    }
    const colour starter = (colour)bits_choice(
        data, against == OPPONENT_COMPUTER ? RED : game_colour(current, NF_FIRST), WHITE);
    seat_as_in_old_formats(
        current, against, starter,
        (nf_side)bits_choice(data, computer_as_in_old_formats(current), NF_NOBODY));
    current->length = (uint8_t)bits_choice(data, current->length, squares);
    for (uint32_t index = 0; index < current->length; index++) {
        current->moves[index] = (nf_move)bits_choice(data, current->moves[index], squares - 1);
    }
    current->shown = (uint8_t)bits_choice(data, current->shown, current->length);
    if (data->content->version >= 2) {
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
    if (rules_against[against].counts == COUNTS_FOR_LEVEL) {
        walk_stake(data, current, kind);
    }
    data->damaged |=
        invalid_game_field(current, kind, against) != NULL || !merge_carries(against, current);
}

static void walk_variant(bit_stream *data, variant_data *kept, nf_game kind)
{
    const uint32_t roles = walk_count(data, LEVEL_ROLE_COUNT, FIRST_LEVEL_ROLES);
    for (size_t role = 0; role < roles; role++) {
        walk_level(data, &kept->levels[role], kind);
    }
    walk_record(data, &kept->record, kind);
    const uint32_t opponents = walk_count(data, OPPONENT_COUNT, FIRST_OPPONENTS);
    for (opponent against = 0; against < opponents; against++) {
        game *current = &kept->slots[against].current;
        if (bits_flag(data, merge_carries(against, current))) {
            walk_game(data, current, kind, against);
        }
    }
}

static void walk_rating(bit_stream *data, rating *own)
{
    walk_figure(data, &own->games, FIGURE_LIMIT);
    if (own->games > 0) {
        own->points = bits_choice(data, own->points, HIGHEST_RATING);
        own->deviation = bits_choice(data, own->deviation, FIRST_DEVIATION);
        data->damaged |= own->points < NF_LOWEST_RATING || own->deviation < LEAST_DEVIATION;
    }
}

/* The trail goes back from the rating, as the change that each game made. */
static void walk_trail(bit_stream *data, rating_history *own)
{
    walk_rating(data, &own->latest);
    int32_t points = (int32_t)own->latest.points;
    for (uint32_t index = trail_count(own); index-- > 0;) {
        points -= walk_change(data, points - (int32_t)own->trail[index]);
        data->damaged |= points < NF_LOWEST_RATING || points > HIGHEST_RATING;
        own->trail[index] = (uint32_t)points;
    }
}

static void walk_rating_history(bit_stream *data, rating_history *own)
{
    walk_trail(data, own);
    own->forfeit_count = bits_number(data, own->forfeit_count, FORFEITS_REMEMBERED);
    for (uint32_t index = 0; index < own->forfeit_count; index++) {
        own->forfeits[index] = bits_fixed(data, own->forfeits[index], ID_BITS);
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
    const bool is_old = data->content->version == 1;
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
        list->own_count = (uint8_t)bits_choice(data, list->own_count, MOST_OWN_PUZZLES);
        for (uint32_t index = 0; index < list->own_count; index++) {
            walk_own_puzzle(data, &list->own[index], kind);
            data->damaged |= !own_puzzle_is_valid(list, index);
        }
    }
    learnt->lesson_offered = bits_flag(data, learnt->lesson_offered);
    if (data->content->version == 1) {
        read_one_run(data, &learnt->daily);
    } else {
        walk_intervals(data, &learnt->daily, MOST_DAILY_RUNS, CALENDAR_LAST_DAY);
        walk_exercises(data, learnt, NF_CLASSIC, EXERCISE_MISSED_PUZZLE);
        walk_exercises(data, learnt, NF_ULTIMATE, EXERCISE_MISSED_PUZZLE);
        walk_trail(data, &learnt->puzzle_rating);
    }
}

static void walk_ledger(bit_stream *data, ledger *counted)
{
    const uint32_t most = LEDGER_OLD_IDS_IN_CODE;
    const uint32_t first = counted->old_count > most ? counted->old_count - most : 0;
    counted->old_count = first + bits_choice(data, counted->old_count - first, most);
    for (uint32_t index = first; index < counted->old_count; index++) {
        counted->old_ids[index] = bits_fixed(data, counted->old_ids[index], ID_BITS);
        data->damaged |= !old_id_is_valid(counted, index);
    }
    if (data->content->version >= 2) {
        walk_intervals(data, &counted->numbers, LEDGER_INTERVALS, LEDGER_LAST_NUMBER);
    }
}

static void walk_data(bit_stream *data, profile *player)
{
    const uint32_t settings = walk_count(data, SETTING_COUNT, FIRST_SETTINGS);
    for (size_t setting = 0; setting < SETTING_COUNT; setting++) {
        if (setting < settings) {
            walk_setting(data, player, setting);
        } else {
            player->settings[setting] = SETTING_NOT_SENT;
        }
    }
    for (nf_game kind = NF_CLASSIC; kind <= NF_ULTIMATE; kind++) {
        walk_variant(data, &player->variants[kind], kind);
    }
    walk_progress(data, &player->progress);
    walk_ledger(data, &player->counted);
    if (data->content->version >= 2) {
        walk_rating_history(data, &player->rating);
    }
}

void code_write(const profile *player, transfer_code *code)
{
    envelope content = {.version = CODE_VERSION};
    profile walked = *player;
    walk_data(&(bit_stream){.content = &content, .writing = true}, &walked);
    envelope_write(&content, code);
}

static store_status read_data(envelope *content, profile *incoming)
{
    bit_stream data = {
        .content = content,
        .damaged = content->version == 0 || content->length > ENVELOPE_CAPACITY,
    };
    profile sent;
    profile_init(&sent, &(random_stream){0}); /* no merge takes its empty boards */
    walk_data(&data, &sent);
    if (data.damaged || !bits_are_spent(data)) {
        return STORE_CODE_DAMAGED;
    }
    *incoming = sent;
    return STORE_OK;
}

store_error code_read(const void *bytes, size_t length, profile *incoming)
{
    envelope content;
    store_status status =
        length > STORE_LIMIT ? STORE_TOO_LARGE : envelope_find(bytes, length, &content);
    if (status == STORE_OK) {
        status = content.version > CODE_VERSION ? STORE_CODE_NEWER : read_data(&content, incoming);
    }
    return store_error_of(status);
}
