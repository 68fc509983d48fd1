#include "app/transfer/import_summary.h"

#include "play/merge.h"
#include "ui/kit/names.h"

#include <string.h>

static void add(summary *changes, sentence line)
{
    changes->lines[changes->count++] = line;
}

static void add_change(summary *changes, sentence subject, const char *after, const char *before)
{
    if (strcmp(after, before) != 0) {
        add(changes, WORDS(SAY_CHANGE, subject.text, after, before));
    }
}

static void add_figure(summary *changes, sentence subject, uint32_t after, uint32_t before)
{
    const sentence figures[] = {words_number(after), words_number(before)};
    add_change(changes, subject, figures[0].text, figures[1].text);
}

static sentence with_hints(const score *figures)
{
    const sentence games = name_of_score(figures);
    const sentence hints = words_count(SAY_HINTS, figures->hints);
    return figures->hints == 0 ? games : WORDS(SAY_LISTED, games.text, hints.text);
}

static void add_records(summary *changes, const char *name, const record *after,
                        const record *before)
{
    for (nf_level level = NF_BEGINNER; level <= NF_MASTER; level++) {
        const sentence scores[] = {with_hints(&after->levels[level]),
                                   with_hints(&before->levels[level])};
        add_change(changes, WORDS(SAY_RECORD_OF_AGAINST, name, name_of_level(level)),
                   scores[0].text, scores[1].text);
    }
    const sentence friends[] = {name_of_tally(&after->friends), name_of_tally(&before->friends)};
    add_change(changes, WORDS(SAY_FRIEND_SCORE_OF, name), friends[0].text, friends[1].text);
    add_figure(changes, WORDS(SAY_STREAK_OF, name), after->streak, before->streak);
    add_figure(changes, WORDS(SAY_BEST_STREAK_OF, name), after->best_streak, before->best_streak);
}

static void add_games(summary *changes, const char *name, const shelf *local, const shelf *incoming)
{
    static const phrase_id subjects[OPPONENT_COUNT] = {
        [OPPONENT_COMPUTER] = SAY_COMPUTER_GAME_OF,
        [OPPONENT_FRIEND] = SAY_FRIEND_GAME_OF,
        [OPPONENT_PRACTICE] = SAY_PRACTICE_GAME_OF,
    };
    for (opponent against = OPPONENT_COMPUTER; against < OPPONENT_COUNT; against++) {
        const game *sent = &incoming->slots[against].current;
        const game_fate fate = merge_fate(&local->slots[against], against, sent);
        if (fate == GAME_TAKEN || fate == GAME_TURNED_AWAY) {
            const sentence subject = WORDS(subjects[against], name);
            const sentence moves = words_count(SAY_MOVES, sent->shown);
            add(changes, WORDS(fate == GAME_TAKEN ? SAY_GAME_TAKEN : SAY_GAME_KEPT, subject.text,
                               moves.text));
        }
    }
}

static void add_levels(summary *changes, const char *name, const shelf *after, const shelf *before)
{
    static const phrase_id subjects[LEVEL_ROLE_COUNT] = {SAY_LEVEL_OF, SAY_PRACTICE_LEVEL_OF,
                                                         SAY_RED_LEVEL_OF, SAY_WHITE_LEVEL_OF};
    for (size_t role = 0; role < LEVEL_ROLE_COUNT; role++) {
        add_change(changes, WORDS(subjects[role], name), name_of_level(after->levels[role]),
                   name_of_level(before->levels[role]));
    }
}

static void add_progress(summary *changes, nf_game kind, const player_progress *after,
                         const player_progress *before)
{
    static const phrase_id subjects[EXERCISE_KINDS] = {SAY_LESSONS_DONE_OF, SAY_PUZZLES_SOLVED_OF};
    for (exercise what = EXERCISE_LESSON; what < EXERCISE_KINDS; what++) {
        add_figure(changes, WORDS(subjects[what], name_of_game(kind)),
                   progress_count_done(after, kind, what), progress_count_done(before, kind, what));
    }
}

static bool has_more_puzzles(const player_progress *after, const player_progress *before)
{
    bool more =
        after->daily.last_day != before->daily.last_day || after->daily.days != before->daily.days;
    for (size_t kind = 0; kind < GAME_COUNT; kind++) {
        const game_progress *one = &after->games[kind];
        const game_progress *other = &before->games[kind];
        for (size_t index = 0; index < one->own_count; index++) {
            more |= index >= other->own_count ||
                    one->own[index].solved != other->own[index].solved ||
                    !nf_position_equal(&one->own[index].position, &other->own[index].position);
        }
    }
    return more;
}

void import_summarise(const profile *local, const profile *incoming, summary *changes)
{
    /* The real merge, on a copy, so that the preview cannot differ from what follows. */
    profile after = *local;
    random_stream unused_ids = {0};
    merge_profiles(&after, incoming, &unused_ids);

    changes->count = 0;
    for (nf_game kind = NF_CLASSIC; kind <= NF_ULTIMATE; kind++) {
        const char *name = name_of_game(kind);
        add_records(changes, name, &after.shelves[kind].record, &local->shelves[kind].record);
        add_games(changes, name, &local->shelves[kind], &incoming->shelves[kind]);
        add_levels(changes, name, &after.shelves[kind], &local->shelves[kind]);
        add_progress(changes, kind, &after.progress, &local->progress);
    }
    if (has_more_puzzles(&after.progress, &local->progress)) {
        add(changes, words_whole(SAY_MORE_PROGRESS));
    }
    for (setting_id setting = SETTING_COLOUR; setting < SETTING_COUNT; setting++) {
        add_change(changes, words_plain(name_of_setting(setting)),
                   name_of_value(setting, after.settings[setting]),
                   name_of_value(setting, local->settings[setting]));
    }
    if (changes->count == 0) {
        add(changes, words_whole(SAY_NOTHING_NEW));
    }
}
