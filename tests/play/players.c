#include "players.h"

#include <string.h>

profile new_player(void)
{
    profile player;
    profile_init(&player, &game_ids);
    return player;
}

void play_moves(profile *player, const char *moves)
{
    while (*moves != '\0') {
        EXPECT(session_play(at(player), next_move(player->kind, &moves)) == NF_OK);
    }
}

void play_new_game(profile *player, const char *moves)
{
    session_start_anew(at(player));
    play_moves(player, moves);
}

static void play_any_move(profile *player, random_stream *dice)
{
    const nf_position position = game_position(profile_game(player));
    if (!game_is_over(profile_game(player))) {
        EXPECT(session_play(at(player), any_move(&position, dice)) == NF_OK);
    }
}

void play_to_the_end(profile *player, random_stream *dice)
{
    while (!game_is_over(profile_game(player))) {
        play_any_move(player, dice);
    }
}

void paste_game(profile *player, const char *text)
{
    nf_transcript transcript;
    EXPECT(nf_transcript_read(text, strlen(text), player->kind, &transcript).status == NF_OK);
    game line = game_of_moves(&transcript.start, transcript.moves, transcript.move_count, 0);
    game_set_colours(&line, transcript.white_first ? WHITE : RED);
    session_paste_practice(at(player), &line);
}

void read_in(profile *local, const profile *incoming)
{
    profile merged;
    EXPECT(merge_profiles(local, incoming, &merged));
    profile_free(local);
    *local = merged;
}

static void choose_at_random(profile *player, random_stream *dice)
{
    const setting_id setting = (setting_id)random_below(dice, SETTING_COUNT);
    const level_role role = (level_role)random_below(dice, LEVEL_ROLE_COUNT);
    const nf_level level = (nf_level)random_below(dice, level_last(player->kind) + 1);
    const uint8_t value = (uint8_t)random_below(dice, setting_definitions[setting].value_count);
    session_set(at(player), setting, value);
    session_choose_level(at(player), role, level);
    player->watch_paused = random_below(dice, 2);
    player->window.x = (int32_t)random_below(dice, 4000) - 2000;
    player->window.width = (int32_t)random_below(dice, 4000);
    player->window.maximised = random_below(dice, 2);
}

static void practise_at_random(profile *player, random_stream *dice)
{
    if (player->opponent == OPPONENT_WATCH) {
        session_take_over(at(player));
    } else if (player->opponent != OPPONENT_PRACTICE) {
        game pasted = game_new(player->kind, 0);
        pasted.start = any_position(player->kind, random_below(dice, 40), dice);
        game_set_colours(&pasted, random_below(dice, 2));
        (random_below(dice, 2) ? session_open_practice : session_paste_practice)(at(player),
                                                                                 &pasted);
    } else if (random_below(dice, 2)) {
        session_seat_engine(at(player), (nf_side)random_below(dice, NF_NOBODY + 1));
    } else {
        session_swap_practice(at(player));
    }
}

void learn_at_random(profile *player, random_stream *dice)
{
    player_progress *learnt = &player->progress;
    const try_result result = (try_result)random_below(dice, TRY_HELPED + 1);
    /* Low numbers come often, so that two players try the same puzzle. */
    const uint32_t range =
        random_below(dice, 2) ? 12 : progress_capacity(player->kind, EXERCISE_PUZZLE);
    progress_mark_done(learnt, player->kind, EXERCISE_LESSON, random_below(dice, MOST_LESSONS));
    progress_try_puzzle(learnt, player->kind, random_below(dice, range),
                        100 + random_below(dice, 2500), result, session_day);
    progress_skip_puzzle(&learnt->games[player->kind], random_below(dice, range));
    /* From a small stock, so that two players have some in common. */
    random_stream stock = {random_below(dice, 40)};
    const nf_position missed = any_position(player->kind, 45, &stock);
    progress_add_own(learnt, &missed,
                     stock.state % 4 == 0 ? NF_NO_MOVE : any_move(&missed, &stock));
    if (random_below(dice, 2)) {
        progress_try_own(learnt, &missed, result, SOME_DAY + random_below(dice, 9));
        progress_solve_daily(learnt, SOME_DAY + random_below(dice, 150));
    }
    learnt->lesson_offered |= random_below(dice, 20) == 0;
}

/* Leaves a rated game, or reviews one that has ended. */
static void rate_at_random(profile *player, random_stream *dice)
{
    recent_games *list = &player->variants[player->kind].recent;
    if (list->count > 0 && random_below(dice, 2)) {
        recent_game *one = &list->games[random_below(dice, list->count)];
        one->length = 0;
        one->accuracy = (uint8_t)random_below(dice, 101);
        const uint32_t skill = random_below(dice, SKILLS_KEPT);
        one->chances[skill] = (uint8_t)random_below(dice, 9);
        one->taken[skill] = (uint8_t)random_below(dice, one->chances[skill] + 1u);
        return;
    }
    player->kind = NF_ULTIMATE;
    profile_set_opponent(player, OPPONENT_COMPUTER);
    session_start_anew(at(player));
    session_set(at(player), SETTING_RATED, SWITCHED_ON);
    for (uint32_t moves = random_below(dice, 30); moves > 0; moves--) {
        play_any_move(player, dice);
    }
}

void act_at_random(profile *player, random_stream *dice)
{
    const uint32_t roll = random_below(dice, 100);

    if (roll < 2) {
        session_resign(at(player));
    } else if (roll < 4) {
        rate_at_random(player, dice);
    } else if (roll < 45) {
        play_any_move(player, dice);
    } else if (roll < 50) {
        play_to_the_end(player, dice);

    } else if (roll < 58) {
        session_undo(at(player));
    } else if (roll < 62) {
        session_redo(at(player));
    } else if (roll < 67) {
        session_count_hint(at(player));
    } else if (roll < 75) {
        session_start_anew(at(player));
    } else if (roll < 79) {
        player->kind = (nf_game)random_below(dice, GAME_COUNT);
    } else if (roll < 85) {
        profile_set_opponent(player, (opponent)(random_below(dice, 6) % OPPONENT_COUNT));
    } else if (roll < 90) {
        choose_at_random(player, dice);
    } else if (roll < 92) {
        practise_at_random(player, dice);
    } else {
        learn_at_random(player, dice);
    }
}

profile random_player(uint64_t seed, uint32_t actions)
{
    profile player = new_player();
    for (random_stream dice = {random_mix(seed)}; actions > 0; actions--) {
        act_at_random(&player, &dice);
    }
    return player;
}

const record *record_of(const profile *player)
{
    return &profile_variant(player)->record;
}

#define SAME(member) (left->member == right->member)
#define SAME_BYTES(member) (memcmp(&left->member, &right->member, sizeof left->member) == 0)
#define SAME_LIST(member, count)                                                                   \
    (SAME(count) && memcmp(left->member, right->member, left->count * sizeof *left->member) == 0)

bool same_game(const game *left, const game *right)
{
    return SAME(id) && nf_position_equal(&left->start, &right->start) && SAME_BYTES(seats) &&
           SAME(revision) && SAME(just_arrived) && SAME_LIST(moves, length) && SAME(shown) &&
           SAME(resigned) && SAME(resignation_undone) && SAME(lowest_level) && SAME(mode) &&
           SAME(even_rating) && SAME(rating_change) && SAME(counted) && SAME(reopened) &&
           SAME(in_history) && SAME_LIST(hinted, hint_count);
}

static bool same_slot(const slot *left, const slot *right)
{
    bool same =
        same_game(&left->current, &right->current) && SAME(aside_count) && SAME(earlier_count);
    for (size_t index = 0; same && index < left->aside_count; index++) {
        same = same_game(&left->aside[index], &right->aside[index]);
    }
    return same;
}

bool same_results(const result_set *left, const result_set *right)
{
    bool same = SAME(count) && SAME(balance_count);
    for (size_t index = 0; same && index < left->count; index++) {
        same = SAME(entries[index].id) && SAME(entries[index].counter) &&
               SAME(entries[index].day) && SAME(entries[index].rating) &&
               SAME(entries[index].kind) && SAME(entries[index].row) &&
               SAME(entries[index].recorded) && SAME(entries[index].rated) &&
               SAME(entries[index].hints) && SAME(entries[index].resigned) &&
               SAME(entries[index].cleared);
    }
    for (size_t index = 0; same && index < left->balance_count; index++) {
        same = SAME_BYTES(balances[index]);
    }
    return same;
}

static bool same_recent(const recent_game *left, const recent_game *right)
{
    return SAME(id) && SAME(person) && SAME_LIST(moves, length) && SAME(accuracy) &&
           SAME_BYTES(taken) && SAME_BYTES(chances);
}

bool same_rating_history(const rating_history *left, const rating_history *right)
{
    return SAME_BYTES(latest) && SAME_BYTES(trail);
}

static bool same_variant(const variant_data *left, const variant_data *right)
{
    bool same = SAME_BYTES(levels) && SAME_BYTES(record) && SAME_BYTES(tally) && SAME(recent.count);
    for (size_t index = 0; index < left->recent.count; index++) {
        same &= same_recent(&left->recent.games[index], &right->recent.games[index]);
    }
    for (size_t against = 0; against < OPPONENT_COUNT; against++) {
        same &= same_slot(&left->slots[against], &right->slots[against]);
    }
    return same;
}

static bool same_game_progress(const game_progress *left, const game_progress *right)
{
    bool same = SAME_BYTES(done) && SAME(own_count) && SAME_LIST(skipped, skipped_count);
    for (size_t index = 0; index < left->own_count; index++) {
        same &= SAME(own[index].solved) && SAME(own[index].played) && SAME(own[index].due_day) &&
                nf_position_equal(&left->own[index].position, &right->own[index].position);
    }
    return same;
}

bool same_progress(const player_progress *left, const player_progress *right)
{
    return SAME_LIST(daily.at, daily.count) && SAME(lesson_offered) &&
           same_rating_history(&left->puzzle_rating, &right->puzzle_rating) &&
           same_game_progress(&left->games[NF_CLASSIC], &right->games[NF_CLASSIC]) &&
           same_game_progress(&left->games[NF_ULTIMATE], &right->games[NF_ULTIMATE]);
}

static bool same_window(const window_place *left, const window_place *right)
{
    return SAME(x) && SAME(y) && SAME(width) && SAME(height) && SAME(maximised) &&
           SAME(full_screen);
}

bool same_profile(const profile *left, const profile *right)
{
    return same_variant(&left->variants[NF_CLASSIC], &right->variants[NF_CLASSIC]) &&
           same_variant(&left->variants[NF_ULTIMATE], &right->variants[NF_ULTIMATE]) &&
           SAME_BYTES(settings) && same_results(&left->results, &right->results) &&
           same_rating_history(&left->rating, &right->rating) &&
           same_progress(&left->progress, &right->progress) && SAME(kind) && SAME(opponent) &&
           SAME(own_opponent) && SAME(watch_paused) && same_window(&left->window, &right->window);
}
