/* Reading one profile into another. tests/store shows that a code carries all that this reads. */
#include "players.h"

#include <string.h>

enum { PAIRS = 100 };

static void read_in(profile *local, const profile *incoming)
{
    merge_profiles(local, incoming, &game_ids);
}

static void fill_ledger(ledger *counted)
{
    while (counted->count < LEDGER_SIZE) {
        ledger_add(counted, random_next(&game_ids));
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

static void expect_fuller(const score *kept, const score *local, const score *incoming)
{
    const score *fuller = score_games(incoming) > score_games(local) ? incoming : local;
    EXPECT(memcmp(kept, fuller, sizeof *kept) == 0);
}

static void expect_merged_record(const record *kept, const record *local, const record *incoming)
{
    for (size_t level = 0; level < LEVEL_COUNT; level++) {
        EXPECT(score_games(&kept->levels[level]) >= score_games(&local->levels[level]));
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
            expect_merged_record(&after.shelves[kind].record, &local.shelves[kind].record,
                                 &incoming.shelves[kind].record);
        }
        EXPECT(memcmp(after.settings, incoming.settings, sizeof after.settings) == 0);
        EXPECT(after.window.x == local.window.x && after.window.width == local.window.width);
    }
}

/* A board whose moves have all been undone may be dealt again by the code's first-move setting. */
static bool has_pieces_at_stake(const game *current)
{
    return game_is_under_way(current) && !game_is_empty(current);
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
            const game *here = &local.shelves[place % GAME_COUNT].slots[against].current;
            const game *sent = &incoming.shelves[place % GAME_COUNT].slots[against].current;
            const game *kept = &after.shelves[place % GAME_COUNT].slots[against].current;
            if (has_pieces_at_stake(here) || against == OPPONENT_WATCH) {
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
    return record_games(record_of(player)) + score_games(&record_of(player)->friends);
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

TEST_EACH(a_code_read_back_999_games_after_its_own_was_finished_counts_nothing, 2)
{
    profile local = one_move_from_winning((opponent)_i);
    const profile code = local;
    play_moves(&local, "c1");
    while (games_counted(&local) < LEDGER_SIZE) {
        play_new_game(&local, WINNING_LINE);
    }
    read_in(&local, &code);
    play_moves(&local, "c1");
    ck_assert_int_eq(profile_game(&local)->counted, COUNTED_ELSEWHERE);
    ck_assert_uint_eq(games_counted(&local), LEDGER_SIZE);
}

TEST_EACH(a_game_finished_on_another_machine_15_games_ago_does_not_count_here, 2)
{
    profile first = one_move_from_winning((opponent)_i);
    profile second = first;
    play_moves(&first, "c1");
    while (games_counted(&first) < LEDGER_IN_CODE) {
        play_new_game(&first, WINNING_LINE);
    }
    fill_ledger(&second.counted);
    read_in(&second, &first);
    turns_count_hint(&second);
    play_moves(&second, "c1");
    ck_assert_mem_eq(record_of(&second), record_of(&first), sizeof(record));
}

TEST(a_full_ledger_makes_room_without_forgetting_an_id_that_the_code_has)
{
    profile local = new_player();
    profile incoming = new_player();
    fill_ledger(&local.counted);
    const uint64_t oldest = local.counted.ids[0];
    const uint64_t unknown = random_next(&game_ids);
    ledger_add(&incoming.counted, oldest);
    ledger_add(&incoming.counted, unknown);
    read_in(&local, &incoming);
    ck_assert(ledger_knows(&local.counted, oldest) && ledger_knows(&local.counted, unknown));
    ck_assert_uint_eq(local.counted.count, LEDGER_SIZE);
}

TEST(after_a_merge_the_ids_that_a_code_takes_speak_for_both_machines)
{
    profile machines[] = {new_player(), new_player(), new_player()};
    fill_ledger(&machines[0].counted);
    fill_ledger(&machines[1].counted);
    const uint64_t newest[] = {machines[0].counted.ids[LEDGER_SIZE - 1],
                               machines[1].counted.ids[LEDGER_SIZE - 1]};
    read_in(&machines[1], &machines[0]);
    read_in(&machines[2], &machines[1]);
    ck_assert(ledger_knows(&machines[2].counted, newest[0]));
    ck_assert(ledger_knows(&machines[2].counted, newest[1]));
}
