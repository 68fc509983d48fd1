/* Reading one profile into another. tests/store shows that a code carries all that this reads. */
#include "players.h"

#include <string.h>

enum { PAIRS = 60 };

/* Strangers, or two machines that once shared a profile.  */
static void make_pair(uint64_t seed, profile *local, profile *incoming)
{
    random_stream dice = {seed};
    *incoming = random_player(seed, random_below(&dice, 1000));
    *local = seed % 2 == 0 ? copy_of(incoming) : new_player();
    for (uint32_t left = random_below(&dice, 1500); left > 0; left--) {
        act_at_random(random_below(&dice, 3) == 0 ? incoming : local, &dice);
    }
}

TEST(reading_a_code_twice_equals_reading_it_once)
{
    for (uint64_t seed = 0; seed < PAIRS; seed++) {
        OWNED profile once;
        OWNED profile incoming;
        make_pair(seed, &once, &incoming);
        read_in(&once, &incoming);
        OWNED profile twice = copy_of(&once);
        read_in(&twice, &incoming);
        ck_assert_msg(same_profile(&twice, &once), "seed %u", (unsigned)seed);
    }
}

TEST(reading_your_own_code_changes_nothing)
{
    for (uint64_t seed = 0; seed < PAIRS; seed++) {
        OWNED profile before = random_player(seed, 500);
        OWNED profile after = copy_of(&before);
        read_in(&after, &before);
        EXPECT(same_profile(&after, &before));
    }
}

TEST(a_game_started_here_stays_and_the_codes_game_fills_any_other_board)
{
    uint32_t stayed = 0;
    uint32_t filled = 0;
    for (uint64_t seed = 0; seed < PAIRS; seed++) {
        OWNED profile local;
        OWNED profile incoming;
        make_pair(seed, &local, &incoming);
        OWNED profile after = copy_of(&local);
        read_in(&after, &incoming);
        for (uint32_t place = 0; place < GAME_COUNT * OPPONENT_COUNT; place++) {
            const opponent against = (opponent)(place / GAME_COUNT);
            const game *here = &local.variants[place % GAME_COUNT].slots[against].current;
            const game *sent = &incoming.variants[place % GAME_COUNT].slots[against].current;
            const game *kept = &after.variants[place % GAME_COUNT].slots[against].current;
            if (here->id == sent->id || merge_is_outdated(&local, &incoming, here) ||
                merge_is_outdated(&local, &incoming, sent)) {
                continue;
            }
            if (game_is_under_way(here)) {
                EXPECT(kept->id == here->id && kept->revision == here->revision &&
                       memcmp(kept->seats, here->seats, sizeof kept->seats) == 0);
                stayed += against != OPPONENT_WATCH && game_is_under_way(sent);
            } else if (merge_carries(against, sent)) {
                EXPECT(kept->id == sent->id && kept->revision >= sent->revision);
                filled++;
            }
        }
    }
    ck_assert(stayed > 20 && filled > 20);
}

TEST(a_board_with_only_the_computers_move_counts_as_empty)
{
    OWNED profile sender = new_player();
    play_moves(&sender, "b2 a1");
    OWNED profile local = new_player();
    profile_set(&local, SETTING_FIRST_MOVE, FIRST_MOVE_COMPUTER, &game_ids);
    play_moves(&local, "c3");
    read_in(&local, &sender);
    ck_assert(same_game(profile_game(&local), profile_game(&sender)));
}

TEST(undo_does_not_lead_from_the_codes_game_to_the_one_that_it_replaced)
{
    OWNED profile sender = new_player();
    play_moves(&sender, "b2 a1");
    OWNED profile local = new_player();
    play_moves(&local, WINNING_LINE);
    read_in(&local, &sender);
    ck_assert(!session_undo_changes_game(at(&local)));
}

static uint64_t games_counted(const profile *player)
{
    return record_games(record_of(player)) + scoreline_games(&record_of(player)->rows[FRIENDS_ROW]);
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
    OWNED profile code = one_move_from_winning((opponent)_i);
    OWNED profile local = new_player();
    profile_set_opponent(&local, (opponent)_i);
    for (uint32_t readings = 0; readings < 2; readings++) {
        read_in(&local, &code);
        play_moves(&local, readings == 0 ? "c1" : "");
        ck_assert(games_counted(&local) == 1 && game_is_over(profile_game(&local)));
    }
}

/* Each third game is abandoned. */
static void play_many(profile *player, uint32_t games)
{
    for (uint32_t played = 0; played < games; played++) {
        play_new_game(player, played % 3 == 0 ? "b2" : WINNING_LINE);
    }
}

static const uint32_t GAMES_BETWEEN[] = {0, 24, 300};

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
    OWNED profile between = new_player();
    read_in(&between, first);
    read_in(second, &between);
    ck_assert_int_eq(profile_game(second)->counted, COUNTED_ELSEWHERE);
    session_count_hint(at(second));
    play_moves(second, "c1");
    ck_assert_mem_eq(record_of(second), record_of(first), sizeof(record));
    profile_free(first);
    profile_free(second);
}

TEST(an_old_code_read_back_after_hundreds_of_games_counts_nothing)
{
    OWNED profile local = one_move_from_winning(OPPONENT_COMPUTER);
    OWNED profile code = copy_of(&local);
    play_moves(&local, "c1");
    play_many(&local, 300);
    read_in(&local, &code);
    ck_assert(games_counted(&local) == 201 && game_is_over(profile_game(&local)));
}

TEST(a_game_left_waiting_through_hundreds_of_others_still_counts_anywhere)
{
    OWNED profile home = one_move_from_winning(OPPONENT_FRIEND);
    profile_set_opponent(&home, OPPONENT_COMPUTER);
    play_many(&home, 300);
    OWNED profile away = new_player();
    read_in(&away, &home);
    read_in(&home, &away);
    for (profile *player = &home; player != NULL; player = player == &home ? &away : NULL) {
        profile_set_opponent(player, OPPONENT_FRIEND);
        play_moves(player, "c1");
        ck_assert_uint_eq(record_of(player)->rows[FRIENDS_ROW].won, 1);
    }
}

TEST(a_game_abandoned_here_counts_where_it_is_finished)
{
    OWNED profile home = one_move_from_winning(OPPONENT_COMPUTER);
    OWNED profile away = new_player();
    read_in(&away, &home);
    play_many(&home, 60);
    read_in(&away, &home);
    play_moves(&away, "c1");
    ck_assert_uint_eq(games_counted(&away), 41);
}

TEST_EACH(a_game_follows_its_player_there_and_back, 3)
{
    static const opponent boards[] = {OPPONENT_COMPUTER, OPPONENT_FRIEND, OPPONENT_PRACTICE};
    OWNED profile desk = new_player();
    OWNED profile laptop = new_player();
    profile_set_opponent(&desk, boards[_i]);
    profile_set_opponent(&laptop, boards[_i]);
    play_moves(&desk, "a1 b2");
    OWNED profile morning = copy_of(&desk);
    read_in(&laptop, &desk);
    play_moves(&laptop, "c3 b1");
    read_in(&desk, &laptop);
    ck_assert(game_same_play(profile_game(&desk), profile_game(&laptop)));
    read_in(&desk, &morning);
    ck_assert_uint_eq(profile_game(&desk)->shown, 4);
    session_undo(at(&desk));
    ck_assert(game_same_play(profile_game(&desk), profile_game(&morning)));
    session_redo(at(&desk));
    ck_assert(game_same_play(profile_game(&desk), profile_game(&laptop)));
}

TEST(a_game_that_was_taken_back_and_played_on_elsewhere_comes_back_as_it_was_last_played)
{
    OWNED profile desk = new_player();
    play_moves(&desk, "a1 b2 c3 b1");
    OWNED profile laptop = copy_of(&desk);
    session_undo(at(&laptop));
    play_moves(&laptop, "c1 b1");
    OWNED profile morning = copy_of(&desk);
    read_in(&desk, &laptop);
    read_in(&laptop, &morning);
    ck_assert(game_same_play(profile_game(&desk), profile_game(&laptop)));
    ck_assert(!game_same_play(profile_game(&desk), profile_game(&morning)));
}

TEST(a_copy_that_was_finished_elsewhere_gives_way_to_the_game_that_followed_it)
{
    OWNED profile desk = one_move_from_winning(OPPONENT_COMPUTER);
    OWNED profile laptop = copy_of(&desk);
    play_moves(&laptop, "c1");
    play_new_game(&laptop, "b2 a1");
    read_in(&desk, &laptop);
    ck_assert(same_game(profile_game(&desk), profile_game(&laptop)));
}

TEST(an_import_changes_no_games_seats_and_its_settings_reach_the_next_game)
{
    OWNED profile desk = new_player();
    profile_set_level(&desk, NF_CLASSIC, LEVEL_OF_COMPUTER, NF_HARD);
    play_moves(&desk, "b2 a1");
    OWNED profile laptop = new_player();
    profile_set(&laptop, SETTING_COLOUR, WHITE, &game_ids);
    read_in(&desk, &laptop);
    seat rival = game_rival(profile_game(&desk));
    ck_assert(rival.level == NF_HARD && rival.colour == WHITE);
    session_start_anew(at(&desk));
    rival = game_rival(profile_game(&desk));
    ck_assert(rival.level == NF_EASY && rival.colour == RED);
}

TEST(games_on_two_machines_add_up_and_a_wrong_clock_changes_no_streak)
{
    OWNED profile desk = new_player();
    play_new_game(&desk, WINNING_LINE);
    OWNED profile laptop = copy_of(&desk);
    for (uint32_t played = 0; played < 3; played++) {
        play_new_game(&desk, LOSING_LINE);
    }
    play_new_game(&laptop, WINNING_LINE);
    play_new_game(&laptop, WINNING_LINE);
    read_in(&laptop, &desk);
    session_day = 5;
    play_new_game(&laptop, WINNING_LINE);
    read_in(&desk, &laptop);
    const record *figures = record_of(&desk);
    ck_assert(figures->rows[NF_EASY].won == 4 && figures->rows[NF_EASY].lost == 3 &&
              figures->streak == 1);
    ck_assert_mem_eq(figures, record_of(&laptop), sizeof *figures);
}

TEST(two_copies_of_a_folder_begin_games_with_different_ids)
{
    OWNED profile desk = new_player();
    OWNED profile laptop = copy_of(&desk);
    play_moves(&desk, WINNING_LINE);
    play_moves(&laptop, WINNING_LINE);
    read_in(&desk, &laptop);
    ck_assert_uint_eq(games_counted(&desk), 2);
}

TEST(a_reset_clears_nothing_on_another_machine_and_leaves_the_rating)
{
    OWNED profile desk = new_player();
    desk.kind = NF_ULTIMATE;
    session_set(at(&desk), SETTING_RATED, SWITCHED_ON);
    play_to_the_end(&desk, &(random_stream){1});
    OWNED profile laptop = copy_of(&desk);
    session_reset_record(at(&desk));
    ck_assert(games_counted(&desk) == 0 && same_rating_history(&desk.rating, &laptop.rating));
    read_in(&laptop, &desk);
    read_in(&desk, &laptop);
    ck_assert(games_counted(&desk) == 1 && games_counted(&laptop) == 1);
}

/* The game was under way on both machines in version 2. One finished it then, and one finishes it
 * now. */
TEST_EACH(a_result_adds_nothing_if_the_balance_that_is_kept_for_its_level_counts_it, 2)
{
    const uint64_t old_id = UINT64_C(0x1f74fad50a119606);
    OWNED profile upgraded = one_move_from_winning(OPPONENT_COMPUTER);
    upgraded.variants[NF_CLASSIC].slots[OPPONENT_COMPUTER].current.id = old_id;
    upgraded.variants[NF_CLASSIC].record.rows[NF_EASY].lost = _i == 0 ? 2 : 5;
    keep_totals(&upgraded);
    play_moves(&upgraded, "c1");
    OWNED profile older = new_player();
    older.variants[NF_CLASSIC].record.rows[NF_EASY] = (scoreline){.won = 1, .lost = 2};
    keep_totals(&older);
    intervals_add(&older.results.balances->numbers, (interval){old_id >> 24, old_id >> 24});
    read_in(&upgraded, &older);
    const scoreline *figures = &record_of(&upgraded)->rows[NF_EASY];
    ck_assert(figures->won == 1 && figures->lost == (_i == 0 ? 2 : 5));
}

TEST(a_game_that_comes_back_counts_for_the_lowest_level_that_moved_on_either_machine)
{
    OWNED profile desk = new_player();
    play_moves(&desk, "a1 b2");
    OWNED profile laptop = copy_of(&desk);
    play_moves(&laptop, "c3 b1 b3 a3");
    profile_set_level(&desk, NF_CLASSIC, LEVEL_OF_COMPUTER, NF_BEGINNER);
    play_moves(&desk, "c1 b1");
    session_undo(at(&desk));
    read_in(&desk, &laptop);
    ck_assert(profile_game(&desk)->shown == 6 && profile_game(&desk)->lowest_level == NF_BEGINNER);
}

TEST(an_older_save_that_is_put_back_counts_its_new_games_after_reading_a_later_code)
{
    OWNED profile later = new_player();
    OWNED profile restored = copy_of(&later);
    play_many(&later, 30);
    read_in(&restored, &later);
    play_new_game(&restored, WINNING_LINE);
    play_new_game(&restored, WINNING_LINE);
    ck_assert_uint_eq(games_counted(&restored), 22);
}
