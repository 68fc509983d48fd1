/* Three machines with wrong clocks play, undo, finish and trade codes at random. */
#include "app/transfer/import_summary.h"
#include "store/code/code.h"
#include "store/scratch.h"
#include "ui/kit/names.h"

#include <stdio.h>
#include <string.h>

enum { MACHINES = 3, STEPS = 4000, MOST_GAMES = 4096, KEPT_CODES = 6 };

/* `heard` is the test's own account of which games a machine has been told were counted: its own,
 * and all that the sender of a code had heard of. */
typedef struct machine {
    profile player;
    bool heard[MOST_GAMES];
} machine;

typedef struct letter {
    transfer_code code;
    bool heard[MOST_GAMES];
} letter;

static machine machines[MACHINES];
static letter letters[KEPT_CODES];
static uint64_t ids[MOST_GAMES];
static size_t id_count;
static random_stream dice;
static struct {
    uint32_t continued, left_out, dropped, not_counted_again, ratings_replaced, put_off;
} seen;

static size_t number_of(uint64_t id)
{
    size_t number = 0;
    while (number < id_count && ids[number] != id) {
        number++;
    }
    EXPECT(number < MOST_GAMES);
    ids[number] = id;
    id_count += number == id_count;
    return number;
}

static uint64_t results_of(const profile *player)
{
    uint64_t total = 0;
    for (size_t kind = 0; kind < GAME_COUNT; kind++) {
        const record *figures = &player->variants[kind].record;
        total += record_games(figures) + scoreline_games(&figures->friends);
    }
    return total;
}

static void act(machine *here)
{
    const uint64_t results = results_of(&here->player);
    act_at_random(&here->player, &dice);
    const game *current = profile_game(&here->player);
    if (results_of(&here->player) != results) {
        EXPECT(results_of(&here->player) == results + 1 && !here->heard[number_of(current->id)]);
        here->heard[number_of(current->id)] = true;
    } else if (current->counted == COUNTED_ELSEWHERE) {
        EXPECT(here->heard[number_of(current->id)]);
        seen.not_counted_again++;
    }
}

static bool says(const summary *preview, const char *subject, const char *words)
{
    for (size_t line = 0; line < preview->count; line++) {
        const char *text = preview->lines[line].text;
        if (strncmp(text, subject, strlen(subject)) == 0 && strstr(text, words) != NULL) {
            return true;
        }
    }
    return false;
}

static bool is_on(const slot *place, const game *wanted)
{
    return same_game(&place->current, wanted) ||
           (place->has_previous && same_game(&place->previous, wanted));
}

static bool begins_with(const game *whole, const game *part, size_t moves)
{
    return whole->id == part->id && whole->length >= moves &&
           memcmp(whole->moves, part->moves, moves) == 0;
}

static void check_board(const summary *preview, const char *subject, const slot *before,
                        const slot *after, const game *sent)
{
    const bool replaced =
        game_is_under_way(&before->current) && !same_game(&after->current, &before->current);
    EXPECT(says(preview, subject, "moves on") == replaced);
    EXPECT(!replaced || (begins_with(&after->current, &before->current, before->current.shown) &&
                         after->current.shown > before->current.shown));
    const bool left_out =
        game_is_under_way(sent) && !begins_with(&after->current, sent, sent->shown);
    EXPECT(says(preview, subject, "left out") == left_out);
    const game *aside = &before->previous;
    const bool dropped =
        before->has_previous && game_is_under_way(aside) && !is_on(after, aside) &&
        !begins_with(&after->current, aside, aside->length) &&
        !(after->has_previous && begins_with(&after->previous, aside, aside->length));
    EXPECT(says(preview, subject, "brought back") == dropped);
    seen.continued += replaced;
    seen.left_out += left_out;
    seen.dropped += dropped;
}

static void check_preview(const summary *preview, const profile *before, const profile *after,
                          const profile *sent, nf_game kind)
{
    static const char *const boards[OPPONENT_COUNT] = {
        [OPPONENT_COMPUTER] = "game against the computer",
        [OPPONENT_FRIEND] = "game against a friend",
        [OPPONENT_PRACTICE] = "practice game",
    };
    const variant_data *had = &before->variants[kind];
    const variant_data *has = &after->variants[kind];
    char subject[2 * SENTENCE_SIZE];
    for (size_t against = 0; against < OPPONENT_COUNT; against++) {
        if (boards[against] != NULL) {
            snprintf(subject, sizeof subject, "%s %s", name_of_game(kind), boards[against]);
            check_board(preview, subject, &had->slots[against], &has->slots[against],
                        &sent->variants[kind].slots[against].current);
        }
    }
    for (nf_level level = NF_BEGINNER; level <= NF_MASTER; level++) {
        const scoreline *old = &had->record.levels[level];
        const bool replaced = memcmp(old, &(scoreline){0}, sizeof *old) != 0 &&
                              memcmp(old, &has->record.levels[level], sizeof *old) != 0;
        const sentence figures = name_of_score(&has->record.levels[level]);
        snprintf(subject, sizeof subject, "%s record against %s: %s", name_of_game(kind),
                 name_of_level(level), figures.text);
        EXPECT(says(preview, subject, "in place of") == replaced);
    }
}

/* Of two ratings, the one that rests on more stands whole, and the preview names a change. */
static void check_rating_history(const summary *preview, const char *name,
                                 const rating_history *before, const rating_history *after,
                                 const rating_history *sent)
{
    const bool replaced = sent->latest.games > before->latest.games;
    EXPECT(memcmp(&after->latest, replaced ? &sent->latest : &before->latest, sizeof(rating)) == 0);
    EXPECT(says(preview, "", name) == replaced);
    seen.ratings_replaced += replaced;
}

/* No try from either side is forgotten, and no mistake that is still to be mended here is lost. */
static void check_puzzles(const player_progress *before, const player_progress *after,
                          const player_progress *sent, nf_game kind)
{
    const game_progress *had = &before->games[kind];
    const game_progress *has = &after->games[kind];
    for (size_t word = 0; word < COUNT_OF(has->done[0]); word++) {
        const uint64_t solved =
            had->done[EXERCISE_PUZZLE][word] | sent->games[kind].done[EXERCISE_PUZZLE][word];
        const uint64_t missed = had->done[EXERCISE_MISSED_PUZZLE][word] |
                                sent->games[kind].done[EXERCISE_MISSED_PUZZLE][word];
        EXPECT(has->done[EXERCISE_PUZZLE][word] == solved &&
               has->done[EXERCISE_MISSED_PUZZLE][word] == (missed & ~solved));
    }
    for (const own_puzzle *old = had->own; old < had->own + had->own_count; old++) {
        const uint32_t place = progress_find_own(has, &old->position);
        EXPECT(place < has->own_count
                   ? has->own[place].solved ||
                         (!old->solved && has->own[place].due_day >= old->due_day)
                   : old->solved);
        seen.put_off += place < has->own_count && has->own[place].due_day > old->due_day;
    }
}

static void import(machine *here, const letter *post, uint32_t today)
{
    static summary preview;
    profile sent;
    EXPECT(code_read(post->code.text, strlen(post->code.text), &sent).status == STORE_OK);
    const profile before = here->player;
    const bool changes = import_summarise(&before, &sent, &preview);
    read_in(&here->player, &sent);
    const profile *after = &here->player;
    EXPECT(changes == !same_profile(after, &before));
    EXPECT(changes || says(&preview, "", "changes nothing"));
    EXPECT(memcmp(after->settings, before.settings, sizeof before.settings) == 0 ||
           says(&preview, "Settings", ""));
    check_preview(&preview, &before, after, &sent, NF_CLASSIC);
    check_preview(&preview, &before, after, &sent, NF_ULTIMATE);
    EXPECT(progress_daily_streak(&after->progress, today) >=
           progress_daily_streak(&before.progress, today));
    check_rating_history(&preview, "Your rating", &before.rating, &after->rating, &sent.rating);
    check_rating_history(&preview, "uzzle rating", &before.progress.puzzle_rating,
                         &after->progress.puzzle_rating, &sent.progress.puzzle_rating);
    check_puzzles(&before.progress, &after->progress, &sent.progress, NF_CLASSIC);
    check_puzzles(&before.progress, &after->progress, &sent.progress, NF_ULTIMATE);
    EXPECT(!import_summarise(after, &sent, &preview));
    for (size_t number = 0; number < MOST_GAMES; number++) {
        here->heard[number] |= post->heard[number];
    }
}

static void solve_daily(machine *here, uint32_t today)
{
    player_progress *learnt = &here->player.progress;
    const uint32_t streak = progress_daily_streak(learnt, today);
    const bool clock_is_wrong = random_below(&dice, 4) == 0;
    progress_solve_daily(learnt, clock_is_wrong ? today - 4000 + random_below(&dice, 8000) : today);
    EXPECT(progress_daily_streak(learnt, today) >= streak);
}

static void export(const machine *here, letter *post)
{
    code_write(&here->player, &post->code);
    memcpy(post->heard, here->heard, sizeof post->heard);
}

TEST_EACH(trading_codes_loses_nothing_unnamed_and_counts_no_known_game_again, 12)
{
    dice.state = random_mix((uint64_t)_i);
    for (size_t index = 0; index < KEPT_CODES; index++) {
        machines[index % MACHINES].player = new_player();
        export(&machines[index % MACHINES], &letters[index]);
    }
    for (uint32_t step = 0; step < STEPS; step++) {
        /* Days pass, well after those on which act_at_random solves its puzzles. */
        const uint32_t today = SOME_DAY + 1000 + step / 100;
        machine *here = &machines[random_below(&dice, MACHINES)];
        letter *post = &letters[random_below(&dice, KEPT_CODES)];
        const uint32_t roll = random_below(&dice, 100);
        if (roll < 8) {
            export(here, post);
        } else if (roll < 14) {
            import(here, post, today);
        } else if (roll < 17) {
            solve_daily(here, today);
        } else {
            act(here);
        }
    }
    ck_assert(seen.continued && seen.left_out && seen.dropped && seen.not_counted_again);
    ck_assert(seen.ratings_replaced && seen.put_off);
}
