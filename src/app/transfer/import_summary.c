#include "app/transfer/import_summary.h"

#include "base/common.h"
#include "play/profile/merge.h"
#include "store/save/save.h"
#include "ui/kit/names.h"

#include <assert.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_SETTINGS_NAMED = 4 };

/* The three profiles of a merge, and what has been found to differ between them. */
typedef struct comparison {
    const profile *before;
    const profile *sent;
    const profile *after;
    result_changes changes;
    summary *said;           /* a line for each thing that is replaced or left out */
    uint64_t games_finished; /* in opening balances */
    bool cannot_add;         /* two opening balances */
    uint64_t games_under_way;
    sentence settings;
    uint32_t settings_changed;
} comparison;

static void say(comparison *found, sentence line)
{
    assert(found->said->count < SUMMARY_LINES);
    found->said->lines[found->said->count++] = line;
}

static void say_count(comparison *found, phrase_id plural, uint64_t count)
{
    if (count > 0) {
        say(found, words_count(plural, count));
    }
}

static sentence with_hints(const scoreline *figures)
{
    sentence list = name_of_score(figures);
    list_add_count(&list, SAY_HINTS, figures->hints);
    return list;
}

/* Of two opening balances that both have games in a row, one is left out. */
static void compare_balances(comparison *found, nf_game kind, uint32_t row)
{
    const uint32_t part = balance_part(kind, row);
    const balance *here = results_balance(&found->before->results, part);
    const balance *sent = results_balance(&found->sent->results, part);
    if (here == NULL || sent == NULL) {
        found->games_finished += sent == NULL ? 0 : scoreline_games(&sent->records[kind].rows[row]);
        return;
    }
    const scoreline *scores[] = {&here->records[kind].rows[row], &sent->records[kind].rows[row]};
    if (memcmp(scores[0], scores[1], sizeof(scoreline)) != 0) {
        sentence (*name)(const scoreline *) = row == FRIENDS_ROW ? name_of_tally : with_hints;
        const sentence parts[] = {
            row == FRIENDS_ROW
                ? WORDS(SAY_FRIEND_SCORE_OF, name_of_game(kind))
                : WORDS(SAY_RECORD_OF_AGAINST, name_of_game(kind), name_of_level((nf_level)row)),
            name(scores[0]), name(scores[1])};
        say(found, WORDS(balance_choose(here, sent, part) == here ? SAY_CODES_LEFT_OUT
                                                                  : SAY_YOURS_LEFT_OUT,
                         parts[0].text, parts[1].text, parts[2].text));
        found->cannot_add = true;
    }
}

static void compare_records(comparison *found, nf_game kind)
{
    const char *name = name_of_game(kind);
    const variant_data *before = &found->before->variants[kind];
    const variant_data *after = &found->after->variants[kind];
    for (uint32_t row = 0; row < RECORD_ROWS; row++) {
        compare_balances(found, kind, row);
    }
    if (scoreline_games(&before->tally) != scoreline_games(&after->tally)) {
        const sentence parts[] = {WORDS(SAY_WATCH_TALLY_OF, name), name_of_tally(&after->tally),
                                  name_of_tally(&before->tally)};
        say(found, WORDS(SAY_CHANGE, parts[0].text, parts[1].text, parts[2].text));
    }
    if (before->record.streak != 0 && before->record.streak != after->record.streak) {
        const sentence parts[] = {WORDS(SAY_STREAK_OF, name), words_number(after->record.streak),
                                  words_number(before->record.streak)};
        say(found, WORDS(SAY_CHANGE, parts[0].text, parts[1].text, parts[2].text));
    }
}

static void say_left_out(comparison *found, phrase_id name, rating here, rating sent,
                         bool keeps_here)
{
    if (here.games > 0 && sent.games > 0 &&
        (here.games != sent.games || here.points != sent.points)) {
        const sentence points[] = {words_number(here.points), words_number(sent.points)};
        say(found, WORDS(keeps_here ? SAY_CODES_LEFT_OUT : SAY_YOURS_LEFT_OUT, words(name),
                         points[0].text, points[1].text));
    }
}

static void compare_ratings(comparison *found)
{
    const balance *here = results_balance(&found->before->results, RATING_PART);
    const balance *sent = results_balance(&found->sent->results, RATING_PART);
    const rating before = found->before->rating.latest;
    const rating after = found->after->rating.latest;
    const rating puzzles[] = {found->before->progress.puzzle_rating.latest,
                              found->sent->progress.puzzle_rating.latest};
    const sentence points[] = {words_number(after.points), words_number(before.points),
                               words_number(puzzles[1].points)};
    const size_t count = found->said->count;
    if (here != NULL && sent != NULL) {
        say_left_out(found, SAY_OLDER_RATING, here->rating.latest, sent->rating.latest,
                     balance_choose(here, sent, RATING_PART) == here);
    }
    if (found->cannot_add || found->said->count > count) {
        say(found, words_whole(SAY_TOTALS_CANNOT_BE_ADDED));
    }
    if (before.games != after.games || before.points != after.points) {
        say(found, before.games == 0
                       ? WORDS(SAY_RATING_ARRIVES, points[0].text)
                       : WORDS(SAY_CHANGE, words(SAY_YOUR_RATING), points[0].text, points[1].text));
    }
    say_left_out(found, SAY_PUZZLE_RATING, puzzles[0], puzzles[1],
                 puzzles[0].games >= puzzles[1].games);
    if (puzzles[0].games == 0 && puzzles[1].games > 0) {
        say(found, WORDS(SAY_PUZZLE_RATING_ARRIVES, points[2].text));
    }
}

static sentence name_of_board(nf_game kind, opponent against)
{
    const counts_in counts = rules_against[against].counts;
    return WORDS(counts == COUNTS_FOR_LEVEL         ? SAY_COMPUTER_GAME_OF
                 : against == OPPONENT_GUEST        ? SAY_GUEST_GAME_OF
                 : counts == COUNTS_BETWEEN_FRIENDS ? SAY_FRIEND_GAME_OF
                                                    : SAY_PRACTICE_GAME_OF,
                 name_of_game(kind));
}

/* Whether the moves of `whole`, undone or not, begin with those that `part` has on the board. */
static bool passes_through(const game *whole, const game *part)
{
    return whole->id == part->id && whole->length >= part->shown &&
           memcmp(whole->moves, part->moves, part->shown) == 0;
}

static void compare_boards(comparison *found, nf_game kind, opponent against)
{
    const game *before = &found->before->variants[kind].slots[against].current;
    const game *sent = &found->sent->variants[kind].slots[against].current;
    const game *after = &found->after->variants[kind].slots[against].current;
    const sentence board = name_of_board(kind, against);
    const sentence moves[] = {words_count(SAY_MOVES, before->shown),
                              words_count(SAY_MOVES, sent->shown)};
    const bool is_replaced = after->id != before->id || after->revision != before->revision;
    phrase_id said = SAY_NOTHING;
    if (is_replaced && merge_is_outdated(found->before, found->sent, before)) {
        said = SAY_GAME_GIVES_WAY;
    } else if (is_replaced && game_is_under_way(before)) {
        said = before->shown != sent->shown ? SAY_GAME_GOES_ON : SAY_GAME_CHANGES;
    } else if (is_replaced) {
        found->games_under_way += game_is_under_way(after);
    } else if (merge_carries(against, sent) && !passes_through(after, sent)) {
        said = merge_is_outdated(found->before, found->sent, sent) ? SAY_CODES_GAME_IS_OVER
               : sent->id == after->id                             ? SAY_CODES_GAME_IS_OLDER
                                                                   : SAY_GAME_KEPT;
    } else if (before->counted != after->counted) {
        said = SAY_GAME_IS_OVER_ELSEWHERE;
    }
    if (said != SAY_NOTHING) {
        const bool names_both = said == SAY_GAME_GOES_ON;
        say(found, WORDS(said, board.text, moves[names_both ? 0 : 1].text, moves[1].text));
    }
}

static void compare_own_puzzles(comparison *found)
{
    uint64_t left_out = 0;
    for (nf_game kind = NF_CLASSIC; kind <= NF_ULTIMATE; kind++) {
        const game_progress *sent = &found->sent->progress.games[kind];
        const game_progress *kept = &found->after->progress.games[kind];
        for (const own_puzzle *one = sent->own; one < sent->own + sent->own_count; one++) {
            left_out += !one->solved && progress_find_own(kept, &one->position) == kept->own_count;
        }
    }
    say_count(found, SAY_OWN_PUZZLES_LEFT_OUT, left_out);
}

static void list_setting(comparison *found, const char *name, const char *value)
{
    const sentence change = WORDS(SAY_SET_TO, name, value);
    if (found->settings_changed++ < MOST_SETTINGS_NAMED) {
        list_add(&found->settings, change.text);
    }
}

static void compare_people(comparison *found)
{
    static const phrase_id subjects[] = {SAY_NAME_OF_RED, SAY_NAME_OF_WHITE, SAY_YOUR_NAME};
    for (name_role role = 0; role < COUNT_OF(subjects); role++) {
        const char *name = found->after->names[role].text;
        if (strcmp(name, found->before->names[role].text) != 0) {
            list_setting(found, words(subjects[role]), *name != '\0' ? name : words(SAY_NONE));
        }
    }
    const time_control control = found->after->time_control;
    const clock_text written = time_control_write(control);
    if (!time_control_equal(control, found->before->time_control)) {
        list_setting(found, words(SAY_THE_CLOCK),
                     control.seconds > 0 ? written.text : words(SAY_NONE));
    }
}

static void compare_settings(comparison *found)
{
    static const phrase_id subjects[LEVEL_ROLE_COUNT] = {SAY_LEVEL_OF, SAY_PRACTICE_LEVEL_OF,
                                                         SAY_RED_LEVEL_OF, SAY_WHITE_LEVEL_OF};
    for (setting_id setting = 0; setting < SETTING_COUNT; setting++) {
        const uint8_t value = found->after->settings[setting];
        if (value != found->before->settings[setting]) {
            list_setting(found, name_of_setting(setting), name_of_value(setting, value));
        }
    }
    for (size_t role = 0; role < LEVEL_ROLE_COUNT; role++) {
        for (nf_game kind = NF_CLASSIC; kind <= NF_ULTIMATE; kind++) {
            const nf_level level = found->after->variants[kind].levels[role];
            if (level != found->before->variants[kind].levels[role]) {
                const sentence subject = WORDS(subjects[role], name_of_game(kind));
                list_setting(found, subject.text, name_of_level(level));
            }
        }
    }
    compare_people(found);
    if (found->settings_changed > MOST_SETTINGS_NAMED) {
        const sentence more = words_number(found->settings_changed - MOST_SETTINGS_NAMED);
        found->settings = WORDS(SAY_AND_MORE, found->settings.text, more.text);
    }
    if (found->settings_changed > 0) {
        say(found, WORDS(SAY_SETTINGS_CHANGE, found->settings.text));
    }
}

static void list_progress(sentence *gains, const player_progress *before,
                          const player_progress *after)
{
    uint64_t done[EXERCISE_KINDS] = {0};
    uint64_t own = 0;
    for (nf_game kind = NF_CLASSIC; kind <= NF_ULTIMATE; kind++) {
        for (exercise what = EXERCISE_LESSON; what <= EXERCISE_PUZZLE; what++) {
            done[what] +=
                progress_count_done(after, kind, what) - progress_count_done(before, kind, what);
        }
        const game_progress *had = &before->games[kind];
        for (size_t index = 0; index < after->games[kind].own_count; index++) {
            const own_puzzle *puzzle = &after->games[kind].own[index];
            own += progress_find_own(had, &puzzle->position) == had->own_count;
        }
    }
    uint64_t days = 0;
    for (size_t index = 0; index < after->daily.count; index++) {
        const interval run = after->daily.at[index];
        for (uint64_t day = run.first; day <= run.last; day++) {
            days += !intervals_have(&before->daily, day);
        }
    }
    list_add_count(gains, SAY_LESSONS_GAINED, done[EXERCISE_LESSON]);
    list_add_count(gains, SAY_PUZZLES_GAINED, done[EXERCISE_PUZZLE]);
    list_add_count(gains, SAY_DAILY_PUZZLES_GAINED, days);
    list_add_count(gains, SAY_OWN_PUZZLES_GAINED, own);
}

static void describe(comparison *found, bool changes_anything)
{
    found->said->count = 1; /* the first line is known last */
    for (nf_game kind = NF_CLASSIC; kind <= NF_ULTIMATE; kind++) {
        compare_records(found, kind);
    }
    compare_ratings(found);
    say_count(found, SAY_RESULTS_COME_BACK, found->changes.restored);
    say_count(found, SAY_RESULTS_DISPUTED, found->changes.disputed);
    for (uint32_t board = 0; board < GAME_COUNT * OPPONENT_COUNT; board++) {
        compare_boards(found, (nf_game)(board / OPPONENT_COUNT),
                       (opponent)(board % OPPONENT_COUNT));
    }
    compare_own_puzzles(found);
    compare_settings(found);

    sentence gains = words_plain("");
    list_add_count(&gains, SAY_RESULTS_GAINED, found->games_finished + found->changes.added);
    list_add_count(&gains, SAY_GAMES_GAINED, found->games_under_way);
    list_progress(&gains, &found->before->progress, &found->after->progress);
    found->said->lines[0] = !changes_anything       ? words_whole(SAY_NOTHING_NEW)
                            : gains.text[0] != '\0' ? WORDS(SAY_CODE_ADDS, gains.text)
                                                    : words_whole(SAY_CODE_UPDATES);
    if (changes_anything) {
        say(found, words_whole(SAY_PAST_GAMES_STAY));
    }
}

store_error import_prepare(const profile *local, const profile *incoming, profile *merged,
                           import_preview *preview)
{
    char *before = save_write(local);
    char *after = merge_profiles(local, incoming, merged) ? save_write(merged) : NULL;
    result_changes changes;
    store_error error = store_error_of(STORE_OK);
    if (before == NULL || after == NULL ||
        !results_compare(&local->results, &incoming->results, &changes)) {
        error = store_system_error(ENOMEM);
    } else if (strlen(before) > STORE_LIMIT || strlen(after) > STORE_LIMIT) {
        error = store_error_of(STORE_TOO_MANY_GAMES);
    } else {
        preview->changes_anything = strcmp(before, after) != 0;
        describe(&(comparison){local, incoming, merged, changes, .said = &preview->said},
                 preview->changes_anything);
    }
    free(before);
    free(after);
    return error;
}
