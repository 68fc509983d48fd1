#include "app/transfer/import_summary.h"

#include "play/profile/merge.h"
#include "store/save/save.h"
#include "ui/kit/names.h"

#include <assert.h>
#include <string.h>

enum { MOST_SETTINGS_NAMED = 4 };

/* Two profiles, and what has been found to differ between them. */
typedef struct comparison {
    const profile *before;
    const profile *after;
    summary *said; /* a line for each thing that is replaced */
    uint64_t games_finished;
    uint64_t games_under_way;
    sentence settings;
    uint32_t settings_changed;
} comparison;

static void say(comparison *found, sentence line)
{
    assert(found->said->count < SUMMARY_LINES);
    found->said->lines[found->said->count++] = line;
}

static void list(sentence *items, sentence item)
{
    *items = items->text[0] == '\0' ? item : WORDS(SAY_LISTED, items->text, item.text);
}

static void list_gain(sentence *gains, phrase_id plural, uint64_t count)
{
    if (count > 0) {
        list(gains, words_count(plural, count));
    }
}

static sentence with_hints(const scoreline *figures)
{
    const sentence games = name_of_score(figures);
    const sentence hints = words_count(SAY_HINTS, figures->hints);
    return figures->hints == 0 ? games : WORDS(SAY_LISTED, games.text, hints.text);
}

static void compare_scores(comparison *found, sentence subject, const scoreline *before,
                           const scoreline *after, sentence (*name)(const scoreline *))
{
    if (scoreline_games(before) + before->hints == 0) {
        found->games_finished += scoreline_games(after);
    } else if (memcmp(before, after, sizeof *before) != 0) {
        const sentence figures[] = {name(after), name(before)};
        say(found, WORDS(SAY_CHANGE, subject.text, figures[0].text, figures[1].text));
    }
}

static void compare_records(comparison *found, nf_game kind)
{
    const char *name = name_of_game(kind);
    const record *before = &found->before->variants[kind].record;
    const record *after = &found->after->variants[kind].record;
    for (nf_level level = NF_BEGINNER; level <= level_last(kind); level++) {
        compare_scores(found, WORDS(SAY_RECORD_OF_AGAINST, name, name_of_level(level)),
                       &before->levels[level], &after->levels[level], with_hints);
    }
    compare_scores(found, WORDS(SAY_FRIEND_SCORE_OF, name), &before->friends, &after->friends,
                   name_of_tally);
    compare_scores(found, WORDS(SAY_WATCH_TALLY_OF, name), &found->before->variants[kind].tally,
                   &found->after->variants[kind].tally, name_of_tally);
    if (before->streak != 0 && before->streak != after->streak) {
        const sentence parts[] = {WORDS(SAY_STREAK_OF, name), words_number(after->streak),
                                  words_number(before->streak)};
        say(found, WORDS(SAY_CHANGE, parts[0].text, parts[1].text, parts[2].text));
    }
}

static void compare_rating(comparison *found, rating before, rating after, phrase_id name,
                           phrase_id arrival)
{
    if (before.games != after.games) {
        const sentence points[] = {words_number(after.points), words_number(before.points)};
        say(found, before.games == 0
                       ? WORDS(arrival, points[0].text)
                       : WORDS(SAY_CHANGE, words(name), points[0].text, points[1].text));
    }
}

static void compare_ratings(comparison *found)
{
    compare_rating(found, found->before->rating.latest, found->after->rating.latest,
                   SAY_YOUR_RATING, SAY_RATING_ARRIVES);
    compare_rating(found, found->before->progress.puzzle_rating.latest,
                   found->after->progress.puzzle_rating.latest, SAY_PUZZLE_RATING,
                   SAY_PUZZLE_RATING_ARRIVES);
}

static sentence name_of_board(nf_game kind, opponent against)
{
    const counts_in counts = rules_against[against].counts;
    return WORDS(counts == COUNTS_FOR_LEVEL         ? SAY_COMPUTER_GAME_OF
                 : counts == COUNTS_BETWEEN_FRIENDS ? SAY_FRIEND_GAME_OF
                                                    : SAY_PRACTICE_GAME_OF,
                 name_of_game(kind));
}

static bool still_has(const slot *place, const game *earlier)
{
    return merge_passes_through(&place->current, earlier) ||
           (place->has_previous && merge_passes_through(&place->previous, earlier));
}

static void compare_boards(comparison *found, nf_game kind, opponent against, const game *sent)
{
    const slot *before = &found->before->variants[kind].slots[against];
    const slot *after = &found->after->variants[kind].slots[against];
    const sentence board = name_of_board(kind, against);
    if (!game_is_under_way(&before->current)) {
        found->games_under_way += game_is_under_way(&after->current);
    } else if (before->current.shown != after->current.shown) {
        const sentence moves[] = {words_count(SAY_MOVES, before->current.shown),
                                  words_count(SAY_MOVES, after->current.shown)};
        say(found, WORDS(SAY_GAME_GOES_ON, board.text, moves[0].text, moves[1].text));
    } else if (merge_carries(against, sent) && !merge_passes_through(&after->current, sent)) {
        const sentence moves = words_count(SAY_MOVES, sent->shown);
        say(found, WORDS(SAY_GAME_KEPT, board.text, moves.text));
    }
    game earlier = before->previous;
    earlier.shown = earlier.length;
    if (before->has_previous && game_is_under_way(&before->previous) &&
        !still_has(after, &earlier)) {
        const sentence moves = words_count(SAY_MOVES, earlier.length);
        say(found, WORDS(SAY_GAME_DROPPED, board.text, moves.text));
    }
}

static void list_setting(comparison *found, const char *name, const char *value)
{
    if (found->settings_changed++ < MOST_SETTINGS_NAMED) {
        list(&found->settings, WORDS(SAY_SET_TO, name, value));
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
    list_gain(gains, SAY_LESSONS_GAINED, done[EXERCISE_LESSON]);
    list_gain(gains, SAY_PUZZLES_GAINED, done[EXERCISE_PUZZLE]);
    list_gain(gains, SAY_DAILY_PUZZLES_GAINED, days);
    list_gain(gains, SAY_OWN_PUZZLES_GAINED, own);
}

bool import_summarise(const profile *local, const profile *incoming, summary *changes)
{
    const profile after = merge_profiles(local, incoming);
    comparison found = {.before = local, .after = &after, .said = changes};
    changes->count = 1; /* the first line is known last */
    for (nf_game kind = NF_CLASSIC; kind <= NF_ULTIMATE; kind++) {
        compare_records(&found, kind);
        for (opponent against = 0; against < OPPONENT_COUNT; against++) {
            compare_boards(&found, kind, against, &incoming->variants[kind].slots[against].current);
        }
    }
    compare_ratings(&found);
    compare_settings(&found);

    sentence gains = words_plain("");
    list_gain(&gains, SAY_RESULTS_GAINED, found.games_finished);
    list_gain(&gains, SAY_GAMES_GAINED, found.games_under_way);
    list_progress(&gains, &local->progress, &after.progress);
    const bool differs = !save_is_same(local, &after);
    changes->lines[0] = !differs                ? words_whole(SAY_NOTHING_NEW)
                        : gains.text[0] != '\0' ? WORDS(SAY_CODE_ADDS, gains.text)
                                                : words_whole(SAY_CODE_UPDATES);
    if (differs) {
        say(&found, words_whole(SAY_PAST_GAMES_STAY));
    }
    return differs;
}
