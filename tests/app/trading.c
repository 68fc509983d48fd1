/* Three machines, of which some began in format versions 1 and 2, play, undo, give up, finish,
 * reset and trade codes at random, with wrong clocks. A simple model follows every game. */
#include "app/model.h"
#include "app/transfer/import_summary.h"
#include "play/profile/rated.h"
#include "store/code/code.h"
#include "store/save/save.h"
#include "store/scratch.h"
#include "ui/kit/names.h"

#include <stdio.h>

enum { STEPS = 1500, KEPT_CODES = 6 };

typedef struct machine {
    profile player;
    model known;
} machine;

typedef struct letter {
    char *code;
    model known;
} letter;

static machine machines[MACHINES];
static letter letters[KEPT_CODES];
static profile upgraded[MACHINES];
static random_stream dice;
static struct {
    uint32_t continued, left_out, given_up, resets;
} seen;

static void play_some_moves(profile *player)
{
    for (uint32_t left = 1 + random_below(&dice, 12);
         left > 0 && !game_is_over(profile_game(player)); left--) {
        const nf_position position = game_position(profile_game(player));
        EXPECT(session_play(at(player), any_move(&position, &dice)) == NF_OK);
    }
}

/* True if it is one of the things that end a game's rating. */
static bool do_something(machine *here)
{
    profile *player = &here->player;
    const uint32_t roll = random_below(&dice, 100);
    if (roll < 55) {
        (game_is_over(profile_game(player)) ? session_start_anew(at(player))
                                            : play_some_moves(player));
    } else if (roll < 58) {
        session_resign(at(player));
    } else if (roll < 67) {
        const bool changes_game = session_undo_changes_game(at(player));
        session_undo(at(player));
        return !changes_game;
    } else if (roll < 75) {
        (roll < 72 ? session_count_hint : session_start_anew)(at(player));
        return true;
    } else if (roll < 76) {
        session_redo(at(player));
    } else if (roll < 78) {
        session_reset_record(at(player));
        model_reset(&here->known, player->kind);
        seen.resets++;
    } else if (roll < 84 && game_is_untouched(profile_game(player))) {
        session_choose_level(at(player), LEVEL_OF_COMPUTER,
                             random_below(&dice, level_last(player->kind) + 1));
        session_set(at(player), SETTING_RATED, random_below(&dice, 4) > 0);
    } else if (roll < 94) {
        session_set(at(player), SETTING_RATED, SWITCHED_ON);
        session_choose_game(at(player), random_below(&dice, 4) > 0 ? NF_ULTIMATE : NF_CLASSIC);
        session_choose_opponent(at(player), random_below(&dice, 4) > 0
                                                ? OPPONENT_COMPUTER
                                                : random_below(&dice, OPPONENT_COUNT));
    } else {
        learn_at_random(player, &dice);
    }
    return false;
}

/* The model is told only what can be seen on the board. */
static void act(machine *here)
{
    profile *player = &here->player;
    const game before = *profile_game(player);
    const bool was_rated = rated_game(player);
    const uint32_t finished = games_finished;
    const uint32_t opponent = can_be_rated(player) ? rated_opponent(player) : 0;
    const bool gives_up = do_something(here);
    const game *after = profile_game(player);
    ending heard = {before.id, .day = session_day, .kind = player->kind, .opponent = opponent};
    if (gives_up && was_rated && before.shown >= 10) {
        heard.how = GIVEN_UP;
        heard.rated = COUNTED_LOST;
        seen.given_up++;
    } else if (games_finished != finished && profile_rules(player)->is_own &&
               before.counted == NOT_COUNTED) {
        heard.id = after->id;
        heard.how = game_resigner(after) != NF_NOBODY ? RESIGNED : PLAYED_OUT;
        heard.row = player->opponent != OPPONENT_COMPUTER ? FRIENDS_ROW : after->lowest_level;
        heard.recorded = game_outcome(after);
        heard.rated = was_rated && after->shown >= 10 ? heard.recorded : NOT_COUNTED;
    } else {
        const result_entry *hinted = results_find(&player->results, after->id);
        if (hinted != NULL && after->hint_count > before.hint_count && after->id == before.id) {
            model_note_hint(&here->known, after->id, player->kind);
        }
        return;
    }
    /* Hints take counters too, so the model borrows the counter. It checks that it is a new one. */
    heard.counter = results_find(&player->results, heard.id)->counter;
    model_add(&here->known, heard);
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

static bool begins_with(const game *whole, const game *part)
{
    return whole->id == part->id && whole->length >= part->shown &&
           memcmp(whole->moves, part->moves, part->shown) == 0;
}

static bool is_in(const slot *place, const game *wanted)
{
    bool found = begins_with(&place->current, wanted);
    for (size_t index = 0; index < place->aside_count; index++) {
        found |= begins_with(&place->aside[index], wanted);
    }
    return found;
}

/* A game under way here is never lost, unless it was finished elsewhere, and one that is left out
 * is named. */
static void check_boards(const summary *preview, const profile *before, const profile *after,
                         const profile *sent)
{
    static const char *const boards[OPPONENT_COUNT] = {
        [OPPONENT_COMPUTER] = "game against the computer",
        [OPPONENT_FRIEND] = "game against a friend",
        [OPPONENT_PRACTICE] = "practice game",
        [OPPONENT_GUEST] = "game with a guest",
    };
    for (size_t board = 0; board < (size_t)GAME_COUNT * OPPONENT_COUNT; board++) {
        const nf_game kind = board % GAME_COUNT;
        const opponent against = board / GAME_COUNT;
        const game *had = &before->variants[kind].slots[against].current;
        const game *coming = &sent->variants[kind].slots[against].current;
        const slot *has = &after->variants[kind].slots[against];
        char subject[SENTENCE_SIZE];
        snprintf(subject, sizeof subject, "%s %s", name_of_game(kind),
                 boards[against] != NULL ? boards[against] : "?");
        const bool replaced = has->current.id != had->id || has->current.revision != had->revision;
        if (game_is_under_way(had) && replaced) {
            const bool goes_on = says(preview, subject, "as you last played it");
            EXPECT(goes_on ? is_in(has, had) && has->current.revision > had->revision
                           : says(preview, subject, "finished this one elsewhere"));
            EXPECT(had->shown != coming->shown || !says(preview, subject, "goes from"));
            seen.continued += goes_on;
        }
        const bool left_out =
            game_is_under_way(coming) && !replaced && !begins_with(&has->current, coming);
        EXPECT(says(preview, subject, "left out") == left_out);
        /* No paste brings back an older copy of the game on the board, so none may be advised. */
        EXPECT(coming->id != has->current.id || !says(preview, subject, "paste the code again"));
        seen.left_out += left_out;
    }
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
    }
}

static void import(machine *here, const letter *post)
{
    static import_preview preview;
    OWNED profile sent = {0};
    EXPECT(code_read(post->code, strlen(post->code), &sent).status == STORE_OK);
    OWNED profile before = here->player;
    const profile *after = &here->player;
    EXPECT(import_prepare(&before, &sent, &here->player, &preview).status == STORE_OK);
    EXPECT(preview.changes_anything == !same_profile(after, &before));
    EXPECT(preview.changes_anything || says(&preview.said, "", "changes nothing"));
    EXPECT(memcmp(after->settings, before.settings, sizeof before.settings) == 0 ||
           says(&preview.said, "Settings", ""));
    EXPECT(after->rating.latest.points == before.rating.latest.points ||
           says(&preview.said, "Your rating", ""));
    check_boards(&preview.said, &before, after, &sent);
    check_puzzles(&before.progress, &after->progress, &sent.progress, NF_CLASSIC);
    check_puzzles(&before.progress, &after->progress, &sent.progress, NF_ULTIMATE);
    model_merge(&here->known, &post->known);
    OWNED profile again = copy_of(after);
    read_in(&again, &sent);
    EXPECT(same_profile(&again, after));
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
    free(post->code);
    EXPECT(code_write(&here->player, &post->code).status == STORE_OK);
    post->known = here->known;
}

static void set_up(int run)
{
    static const char *const saves[] = {NULL,
                                        KEPT_FILES "/version-1/small",
                                        KEPT_FILES "/version-2/rated",
                                        NULL,
                                        KEPT_FILES "/version-1/restless",
                                        KEPT_FILES "/version-2/every-board",
                                        KEPT_FILES "/version-2/veteran"};
    for (size_t index = 0; index < MACHINES; index++) {
        const char *folder = saves[(run + index) % COUNT_OF(saves)];
        upgraded[index] = new_player();
        EXPECT(folder == NULL || folder_peek(folder, &upgraded[index]).outcome == LOADED_SAVE);
        machines[index].player = copy_of(&upgraded[index]);
        model_open(&machines[index].known, &upgraded[index]);
    }
    for (size_t index = 0; index < KEPT_CODES; index++) {
        export(&machines[index % MACHINES], &letters[index]);
    }
}

TEST_EACH(machines_that_trade_codes_come_to_the_totals_of_a_model_that_knows_every_game, 14)
{
    dice.state = random_mix((uint64_t)_i);
    set_up(_i);
    for (uint32_t step = 0; step < STEPS; step++) {
        /* Days pass, well after those on which learn_at_random solves its puzzles. */
        const uint32_t today = SOME_DAY + 1000 + step / 20;
        const uint32_t index = random_below(&dice, MACHINES);
        machine *here = &machines[index];
        letter *post = &letters[random_below(&dice, KEPT_CODES)];
        const uint32_t roll = random_below(&dice, 100);
        session_day = index == 0   ? today
                      : index == 1 ? today - 900
                                   : today - 4000 + random_below(&dice, 8000);
        if (roll < 3) {
            export(here, post);
        } else if (roll < 9) {
            export(&machines[random_below(&dice, MACHINES)], post);
            import(here, post);
        } else if (roll < 12) {
            import(here, post);
        } else if (roll < 14) {
            solve_daily(here, today);
        } else {
            act(here);
        }
        model_check(&here->known, &here->player);
    }
    for (size_t turn = 0; turn < 2 * (size_t)MACHINES; turn++) {
        export(&machines[turn % MACHINES], letters);
        import(&machines[(turn + 1) % MACHINES], letters);
    }
    for (const machine *one = machines; one < machines + MACHINES; one++) {
        model_check(&one->known, &one->player);
        ck_assert(same_results(&one->player.results, &machines->player.results));
        ck_assert(same_rating_history(&one->player.rating, &machines->player.rating));
        for (size_t kind = 0; kind < GAME_COUNT; kind++) {
            ck_assert_mem_eq(&one->player.variants[kind].record,
                             &machines->player.variants[kind].record, sizeof(record));
        }
    }
    ck_assert(seen.continued && seen.left_out && seen.given_up && seen.resets);
    ck_assert_uint_gt(machines->known.count, 50);
}
