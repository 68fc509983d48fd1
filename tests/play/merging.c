/* Reading one profile into another. tests/store shows that a code carries all that this reads. */
#include "players.h"

#include <string.h>

enum { PAIRS = 100 };

/* With ids of version 1, and with many short series. */
static void fill_ledger(ledger *counted)
{
    while (counted->old_count < LEDGER_OLD_IDS) {
        counted->old_ids[counted->old_count++] = random_next(&game_ids);
    }
    while (counted->numbers.count < LEDGER_INTERVALS) {
        ledger_add(counted, random_next(&game_ids), NULL, 0);
    }
}

/* Strangers, or two machines that once shared a profile. Some have a full ledger. */
static void make_pair(uint64_t seed, profile *local, profile *incoming)
{
    random_stream dice = {seed};
    *incoming = random_player(seed, random_below(&dice, 1000));
    *local = seed % 2 == 0 ? *incoming : new_player();
    if (seed % 3 == 0) {
        fill_ledger(&local->counted);
    }
    if (seed % 4 == 0) {
        fill_ledger(&incoming->counted);
    }
    for (uint32_t left = random_below(&dice, 1500); left > 0; left--) {
        act_at_random(random_below(&dice, 3) == 0 ? incoming : local, &dice);
    }
}

TEST(reading_a_code_twice_equals_reading_it_once)
{
    for (uint64_t seed = 0; seed < PAIRS; seed++) {
        profile once;
        profile incoming;
        make_pair(seed, &once, &incoming);
        read_in(&once, &incoming);
        profile twice = once;
        read_in(&twice, &incoming);
        ck_assert_msg(same_profile(&twice, &once), "seed %u", (unsigned)seed);
    }
}

TEST(reading_your_own_code_changes_nothing)
{
    for (uint64_t seed = 0; seed < PAIRS; seed++) {
        const profile before = random_player(seed, 500);
        profile after = before;
        read_in(&after, &before);
        EXPECT(same_profile(&after, &before));
    }
}

static void expect_fuller(const scoreline *kept, const scoreline *local, const scoreline *incoming)
{
    const scoreline *fuller = scoreline_games(incoming) > scoreline_games(local) ? incoming : local;
    EXPECT(memcmp(kept, fuller, sizeof *kept) == 0);
}

static void expect_merged_record(const record *kept, const record *local, const record *incoming)
{
    for (size_t level = 0; level < LEVEL_COUNT; level++) {
        EXPECT(scoreline_games(&kept->levels[level]) >= scoreline_games(&local->levels[level]));
        expect_fuller(&kept->levels[level], &local->levels[level], &incoming->levels[level]);
    }
    expect_fuller(&kept->friends, &local->friends, &incoming->friends);
    const record *busier = record_games(incoming) > record_games(local) ? incoming : local;
    const record *better = incoming->best_streak > local->best_streak ? incoming : local;
    EXPECT(kept->streak == busier->streak && kept->best_streak == better->best_streak);
    EXPECT(kept->level_streak.wins == busier->level_streak.wins);
}

TEST(each_score_is_the_fuller_one_whole_so_no_total_falls)
{
    for (uint64_t seed = 0; seed < PAIRS; seed++) {
        profile local;
        profile incoming;
        make_pair(seed, &local, &incoming);
        profile after = local;
        read_in(&after, &incoming);
        for (size_t kind = 0; kind < GAME_COUNT; kind++) {
            expect_merged_record(&after.variants[kind].record, &local.variants[kind].record,
                                 &incoming.variants[kind].record);
        }
        EXPECT(memcmp(after.settings, incoming.settings, sizeof after.settings) == 0);
        EXPECT(after.window.x == local.window.x && after.window.width == local.window.width);
    }
}

TEST(the_rating_with_more_games_stands_with_its_graph)
{
    uint32_t replaced = 0;
    uint32_t forfeits = 0;
    for (uint64_t seed = 0; seed < PAIRS; seed++) {
        profile local;
        profile incoming;
        make_pair(seed, &local, &incoming);
        const bool sent = incoming.rating.latest.games > local.rating.latest.games;
        const rating_history fuller = sent ? incoming.rating : local.rating;
        read_in(&local, &incoming);
        EXPECT(same_rating_history(&local.rating, &fuller));
        replaced += sent;
        forfeits += incoming.rating.forfeit_count > 0;
    }
    ck_assert(replaced > 10 && replaced < PAIRS - 10 && forfeits > 10);
}

TEST(a_game_started_here_stays_and_the_codes_game_fills_any_other_board)
{
    uint32_t stayed = 0;
    uint32_t filled = 0;
    for (uint64_t seed = 0; seed < PAIRS; seed++) {
        profile local;
        profile incoming;
        make_pair(seed, &local, &incoming);
        profile after = local;
        read_in(&after, &incoming);
        for (uint32_t place = 0; place < GAME_COUNT * OPPONENT_COUNT; place++) {
            const opponent against = (opponent)(place / GAME_COUNT);
            const game *here = &local.variants[place % GAME_COUNT].slots[against].current;
            const game *sent = &incoming.variants[place % GAME_COUNT].slots[against].current;
            const game *kept = &after.variants[place % GAME_COUNT].slots[against].current;
            if ((game_is_under_way(here) && here->id != sent->id) || against == OPPONENT_WATCH) {
                EXPECT(same_game(kept, here));
                stayed += against != OPPONENT_WATCH && game_is_under_way(sent);
            } else if (!game_is_under_way(here) && game_is_under_way(sent)) {
                EXPECT(same_game(kept, sent));
                filled++;
            }
        }
    }
    ck_assert(stayed > 30 && filled > 30);
}

TEST(a_board_with_only_the_computers_move_counts_as_empty)
{
    profile sender = new_player();
    play_moves(&sender, "b2 a1");
    profile local = new_player();
    profile_set(&local, SETTING_FIRST_MOVE, FIRST_MOVE_COMPUTER, &game_ids);
    play_moves(&local, "c3");
    read_in(&local, &sender);
    ck_assert(same_game(profile_game(&local), profile_game(&sender)));
}

TEST(undo_does_not_lead_from_the_codes_game_to_the_one_that_it_replaced)
{
    profile sender = new_player();
    play_moves(&sender, "b2 a1");
    profile local = new_player();
    play_moves(&local, WINNING_LINE);
    read_in(&local, &sender);
    ck_assert(!profile_slot(&local)->has_previous);
}

static uint64_t games_counted(const profile *player)
{
    return record_games(record_of(player)) + scoreline_games(&record_of(player)->friends);
}

/* The three stories, each against the computer and against a friend. */
static profile one_move_from_winning(opponent against)
{
    profile player = new_player();
    profile_set_opponent(&player, against);
    play_moves(&player, "a1 a2 b1 b2");
    return player;
}

TEST_EACH(a_game_from_a_code_read_twice_counts_once, 2)
{
    const profile code = one_move_from_winning((opponent)_i);
    profile local = new_player();
    profile_set_opponent(&local, (opponent)_i);
    for (uint32_t readings = 0; readings < 2; readings++) {
        read_in(&local, &code);
        play_moves(&local, "c1");
        ck_assert_uint_eq(games_counted(&local), 1);
    }
}

/* Each third game is abandoned, which leaves a gap among the numbers that were counted. */
static void play_many(profile *player, uint32_t games)
{
    for (uint32_t played = 0; played < games; played++) {
        play_new_game(player, played % 3 == 0 ? "b2" : WINNING_LINE);
    }
}

static const uint32_t GAMES_BETWEEN[] = {0, 24, 3000};

/* The machine that finishes it first is the one that began it, or the one that read it in. */
TEST_EACH(a_game_finished_on_another_machine_never_counts_here, 4 * COUNT_OF(GAMES_BETWEEN))
{
    profile machines[] = {one_move_from_winning((opponent)(_i % 2)), new_player()};
    profile_set_opponent(&machines[1], (opponent)(_i % 2));
    read_in(&machines[1], &machines[0]);
    profile *first = &machines[_i / 2 % 2];
    profile *second = &machines[1 - _i / 2 % 2];
    play_moves(first, "c1");
    play_many(first, GAMES_BETWEEN[_i / 4]);
    profile between = new_player();
    read_in(&between, first);
    read_in(second, &between);
    session_count_hint(at(second));
    play_moves(second, "c1");
    ck_assert_mem_eq(record_of(second), record_of(first), sizeof(record));
}

TEST(an_old_code_read_back_after_thousands_of_games_counts_nothing)
{
    profile local = one_move_from_winning(OPPONENT_COMPUTER);
    const profile code = local;
    play_moves(&local, "c1");
    play_many(&local, 3000);
    read_in(&local, &code);
    play_moves(&local, "c1");
    ck_assert_uint_eq(games_counted(&local), 2001);
}

TEST(a_game_left_waiting_through_thousands_of_others_still_counts_anywhere)
{
    profile home = one_move_from_winning(OPPONENT_FRIEND);
    profile_set_opponent(&home, OPPONENT_COMPUTER);
    play_many(&home, 3000);
    profile away = new_player();
    read_in(&away, &home);
    read_in(&home, &away);
    for (profile *player = &home; player != NULL; player = player == &home ? &away : NULL) {
        profile_set_opponent(player, OPPONENT_FRIEND);
        play_moves(player, "c1");
        ck_assert_uint_eq(record_of(player)->friends.won, 1);
    }
}

TEST(a_game_abandoned_here_counts_where_it_is_finished)
{
    profile home = one_move_from_winning(OPPONENT_COMPUTER);
    profile away = new_player();
    read_in(&away, &home);
    play_many(&home, 60);
    read_in(&away, &home);
    play_moves(&away, "c1");
    ck_assert_uint_eq(games_counted(&away), 41);
}

TEST_EACH(a_game_follows_its_player_there_and_back, 3)
{
    static const opponent boards[] = {OPPONENT_COMPUTER, OPPONENT_FRIEND, OPPONENT_PRACTICE};
    profile desk = new_player();
    profile laptop = new_player();
    profile_set_opponent(&desk, boards[_i]);
    profile_set_opponent(&laptop, boards[_i]);
    play_moves(&desk, "a1 b2");
    const profile morning = desk;
    read_in(&laptop, &desk);
    play_moves(&laptop, "c3 b1");
    read_in(&desk, &laptop);
    ck_assert(same_game(profile_game(&desk), profile_game(&laptop)));
    read_in(&desk, &morning);
    ck_assert_uint_eq(profile_game(&desk)->shown, 4);
}

TEST_EACH(a_game_that_went_another_way_or_further_here_stays, 2)
{
    profile desk = new_player();
    play_moves(&desk, "a1 b2");
    profile laptop = desk;
    play_moves(&laptop, "c3 b1");
    if (_i == 0) {
        play_moves(&laptop, "b3 a3");
        play_moves(&desk, "c1 b1");
    } else {
        play_moves(&desk, "c3 b1 b3 a3");
        session_undo(at(&desk));
        session_undo(at(&desk));
    }
    const game before = *profile_game(&desk);
    read_in(&desk, &laptop);
    ck_assert(same_game(profile_game(&desk), &before));
}

TEST(a_game_that_comes_back_counts_for_the_lowest_level_that_moved_on_either_machine)
{
    profile desk = new_player();
    play_moves(&desk, "a1 b2");
    profile laptop = desk;
    play_moves(&laptop, "c3 b1");
    profile_set_level(&desk, NF_CLASSIC, LEVEL_OF_COMPUTER, NF_BEGINNER);
    play_moves(&desk, "c1 b1");
    session_undo(at(&desk));
    read_in(&desk, &laptop);
    ck_assert(profile_game(&desk)->shown == 4 && profile_game(&desk)->lowest_level == NF_BEGINNER);
}

TEST(a_full_ledger_makes_room_without_forgetting_an_id_that_the_code_has)
{
    profile local = new_player();
    profile incoming = new_player();
    fill_ledger(&local.counted);
    const uint64_t oldest = local.counted.old_ids[0];
    const uint64_t unknown = random_next(&game_ids);
    incoming.counted = (ledger){.old_count = 2, .old_ids = {oldest, unknown}};
    read_in(&local, &incoming);
    ck_assert(ledger_knows(&local.counted, oldest) && ledger_knows(&local.counted, unknown));
    ck_assert_uint_eq(local.counted.old_count, LEDGER_OLD_IDS);
}

TEST(after_a_merge_the_ids_that_a_code_takes_speak_for_both_machines)
{
    profile machines[] = {new_player(), new_player(), new_player()};
    fill_ledger(&machines[0].counted);
    fill_ledger(&machines[1].counted);
    const uint64_t newest[] = {machines[0].counted.old_ids[LEDGER_OLD_IDS - 1],
                               machines[1].counted.old_ids[LEDGER_OLD_IDS - 1]};
    read_in(&machines[1], &machines[0]);
    read_in(&machines[2], &machines[1]);
    ck_assert(ledger_knows(&machines[2].counted, newest[0]));
    ck_assert(ledger_knows(&machines[2].counted, newest[1]));
}

TEST(a_ledger_that_is_full_of_other_series_forgets_no_game_of_this_one)
{
    profile local = one_move_from_winning(OPPONENT_COMPUTER);
    const uint64_t id = profile_game(&local)->id;
    fill_ledger(&local.counted);
    play_moves(&local, "c1");
    play_many(&local, 300);
    profile other = new_player();
    fill_ledger(&other.counted);
    read_in(&local, &other);
    ck_assert(ledger_knows(&local.counted, id));
    ck_assert_uint_eq(local.counted.numbers.count, LEDGER_INTERVALS);
}

TEST(an_older_save_that_is_put_back_counts_its_new_games_after_reading_a_later_code)
{
    profile later = new_player();
    profile restored = later;
    play_many(&later, 30);
    read_in(&restored, &later);
    play_new_game(&restored, WINNING_LINE);
    play_new_game(&restored, WINNING_LINE);
    ck_assert_uint_eq(games_counted(&restored), 22);
}
