/* Which games are rated, each at most once; and how soon the rating finds a player. */
#include "play/profile/rated.h"

#include "players.h"

#include <stdio.h>
#include <stdlib.h>

#define EIGHT_MOVES "e5 d5 a5 c5 i5 h6 e9 e7"
#define TEN_MOVES EIGHT_MOVES " e1 e3"

static profile ultimate_player(nf_level level)
{
    profile player = new_player();
    player.kind = NF_ULTIMATE;
    profile_set(&player, SETTING_RATED, SWITCHED_ON, &game_ids);
    profile_set_level(&player, NF_ULTIMATE, LEVEL_OF_COMPUTER, level);
    return player;
}

static void choose(profile *player, nf_level level)
{
    session_choose_level(at(player), LEVEL_OF_COMPUTER, level);
}

static uint32_t after_a_loss_to(uint32_t points)
{
    return rating_after(rating_new(), points, COUNTED_LOST, SOME_DAY).points;
}

TEST(a_game_is_rated_once_through_undo_redo_and_another_ending)
{
    OWNED profile player = ultimate_player(NF_MEDIUM);
    play_moves(&player, TEN_MOVES);
    session_resign(at(&player));
    const uint32_t expected = after_a_loss_to(nf_level_rating(NF_MEDIUM));
    ck_assert_int_eq(profile_game(&player)->rating_change, (int32_t)expected - FIRST_RATING);
    session_undo(at(&player));
    session_redo(at(&player));
    session_undo(at(&player));
    session_undo(at(&player));
    session_count_hint(at(&player));
    play_to_the_end(&player, &(random_stream){1});
    session_undo(at(&player));
    play_new_game(&player, "e5");
    ck_assert(player.rating.latest.points == expected && player.rating.latest.games == 1);
    ck_assert_uint_eq(player.rating.trail[0], FIRST_RATING);
    ck_assert_uint_eq(profile_variant(&player)->recent.count, 1);
}

TEST_EACH(help_is_free_before_the_tenth_move_and_from_then_on_one_loss_to_the_rating_alone, 10)
{
    const bool is_late = _i % 2 == 1;
    OWNED profile player = ultimate_player(NF_MEDIUM);
    play_moves(&player, is_late ? TEN_MOVES : EIGHT_MOVES " e1");
    switch (_i / 2) {
    case 0:
        session_count_hint(at(&player));
        break;
    case 1:
        session_undo(at(&player));
        session_redo(at(&player));
        break;
    case 2:
        choose(&player, NF_HARD);
        break;
    case 3:
        session_set(at(&player), SETTING_RATED, SWITCHED_OFF);
        session_set(at(&player), SETTING_RATED, SWITCHED_ON);
        break;
    default:
        session_start_anew(at(&player));
        session_undo(at(&player));
    }
    const uint32_t expected = is_late ? after_a_loss_to(nf_level_rating(NF_MEDIUM)) : FIRST_RATING;
    ck_assert(player.rating.latest.points == expected && record_games(record_of(&player)) == 0);
    ck_assert_int_eq(profile_game(&player)->mode, is_late ? GAME_FORFEITED : GAME_CASUAL);
    session_count_hint(at(&player));
    play_to_the_end(&player, &(random_stream){1});
    ck_assert(player.rating.latest.points == expected && player.rating.latest.games == is_late);
    ck_assert_uint_eq(scoreline_games(&record_of(&player)->rows[NF_MEDIUM]), 1);
}

TEST(classic_friends_practice_and_watching_are_not_rated)
{
    for (uint32_t board = 0; board < GAME_COUNT * OPPONENT_COUNT; board++) {
        OWNED profile player = new_player();
        profile_set(&player, SETTING_RATED, SWITCHED_ON, &game_ids);
        player.kind = (nf_game)(board % GAME_COUNT);
        profile_set_opponent(&player, (opponent)(board / GAME_COUNT));
        play_to_the_end(&player, &(random_stream){board});
        ck_assert_uint_eq(player.rating.latest.games,
                          player.kind == NF_ULTIMATE && player.opponent == OPPONENT_COMPUTER);
    }
}

TEST(the_level_is_free_until_a_person_moves_and_then_only_the_session_changes_it)
{
    OWNED profile player = ultimate_player(NF_EASY);
    profile_set(&player, SETTING_FIRST_MOVE, FIRST_MOVE_COMPUTER, &game_ids);
    play_moves(&player, "e5");
    choose(&player, NF_HARD);
    play_moves(&player, &TEN_MOVES[3]);
    profile_set_level(&player, NF_ULTIMATE, LEVEL_OF_COMPUTER, NF_BEGINNER); /* as --level does */
    ck_assert(rated_game(&player) && game_rival(profile_game(&player)).level == NF_HARD);
    session_resign(at(&player));
    ck_assert_uint_eq(player.rating.latest.points, after_a_loss_to(nf_level_rating(NF_HARD)));
    session_start_anew(at(&player));
    ck_assert_int_eq(game_rival(profile_game(&player)).level, NF_BEGINNER);
}

TEST(switching_to_another_game_or_opponent_costs_nothing)
{
    OWNED profile player = ultimate_player(NF_EASY);
    play_moves(&player, TEN_MOVES);
    session_choose_opponent(at(&player), OPPONENT_FRIEND);
    play_new_game(&player, "a1");
    session_choose_opponent(at(&player), OPPONENT_COMPUTER);
    session_choose_game(at(&player), NF_CLASSIC);
    play_new_game(&player, "a1 b2");
    session_undo(at(&player));
    session_choose_game(at(&player), NF_ULTIMATE);
    ck_assert(rated_game(&player) && player.rating.latest.games == 0);
}

TEST(a_new_profile_is_casual_and_even_match_turns_rated_games_on)
{
    OWNED profile player = new_player();
    player.kind = NF_ULTIMATE;
    ck_assert(!rated_game(&player));
    choose(&player, LEVEL_EVEN);
    ck_assert(rated_game(&player));
}

TEST(a_forfeited_game_that_comes_back_in_a_code_counts_for_the_record_alone)
{
    OWNED profile home = ultimate_player(NF_EASY);
    play_moves(&home, TEN_MOVES);
    OWNED profile code = copy_of(&home);
    for (uint32_t left = 0; left < 12; left++) {
        play_new_game(&home, TEN_MOVES);
    }
    session_resign(at(&home));
    OWNED profile away = ultimate_player(NF_EASY);
    read_in(&away, &home);
    read_in(&away, &code);
    ck_assert_int_eq(profile_game(&away)->mode, GAME_FORFEITED);
    play_to_the_end(&away, &(random_stream){1});
    ck_assert(same_rating_history(&away.rating, &home.rating) && away.rating.latest.games == 13);
    ck_assert_uint_eq(record_games(record_of(&away)), 2);
}

static void play_a_game_that_is(profile *player, counted_as wanted, random_stream *dice)
{
    session_start_anew(at(player));
    OWNED profile before = copy_of(player);
    while (profile_game(player)->counted != wanted) {
        assign(player, &before);
        play_to_the_end(player, dice);
    }
}

TEST(rated_games_on_two_machines_make_one_rating)
{
    random_stream dice = {1};
    OWNED profile desk = ultimate_player(NF_EASY);
    play_a_game_that_is(&desk, COUNTED_WON, &dice);
    OWNED profile laptop = copy_of(&desk);
    for (uint32_t played = 0; played < 5; played++) {
        play_a_game_that_is(played < 3 ? &desk : &laptop, played < 3 ? COUNTED_LOST : COUNTED_WON,
                            &dice);
    }
    OWNED profile code = copy_of(&laptop);
    read_in(&laptop, &desk);
    read_in(&desk, &code);
    const scoreline *figures = &record_of(&laptop)->rows[NF_EASY];
    ck_assert(figures->won == 3 && figures->lost == 3 && laptop.rating.latest.games == 6);
    ck_assert_mem_eq(record_of(&desk), record_of(&laptop), sizeof(record));
    ck_assert(same_rating_history(&desk.rating, &laptop.rating));
}

TEST_EACH(a_game_played_to_its_end_elsewhere_stands_though_its_old_copy_was_given_up, 2)
{
    OWNED profile desk = ultimate_player(NF_EASY);
    play_moves(&desk, TEN_MOVES);
    OWNED profile laptop = copy_of(&desk);
    for (random_stream dice = {1}; game_outcome(profile_game(&laptop)) != COUNTED_WON ||
                                   !game_is_over(profile_game(&laptop));) {
        assign(&laptop, &desk);
        play_to_the_end(&laptop, &dice);
    }
    laptop.results.entries->counter += 5; /* so that the order does not decide */
    (_i == 0 ? session_start_anew : session_resign)(at(&desk));
    ck_assert_uint_lt(desk.rating.latest.points, FIRST_RATING);
    read_in(&desk, &laptop);
    const scoreline *figures = &record_of(&desk)->rows[NF_EASY];
    ck_assert(figures->won == 1 && figures->lost == 0 &&
              same_rating_history(&desk.rating, &laptop.rating));
    ck_assert_uint_gt(desk.rating.latest.points, FIRST_RATING);
}

TEST(a_game_finished_elsewhere_is_not_forfeited_here)
{
    OWNED profile home = ultimate_player(NF_EASY);
    play_moves(&home, TEN_MOVES);
    OWNED profile away = ultimate_player(NF_EASY);
    read_in(&away, &home);
    session_resign(at(&away));
    read_in(&home, &away);
    play_new_game(&home, "e5");
    ck_assert_uint_eq(home.rating.latest.games, 1);
}

TEST(help_on_either_machine_stays_with_a_game)
{
    OWNED profile home = ultimate_player(NF_EASY);
    play_moves(&home, EIGHT_MOVES);
    OWNED profile away = copy_of(&home);
    session_count_hint(at(&home));
    play_moves(&away, "e1 e3");
    read_in(&home, &away);
    ck_assert(profile_game(&home)->shown == 10 && profile_game(&home)->mode == GAME_CASUAL);
}

TEST(even_match_keeps_its_rating_for_the_game_and_has_its_own_row)
{
    OWNED profile player = ultimate_player(LEVEL_EVEN);
    play_moves(&player, EIGHT_MOVES);
    player.rating.latest = (rating){2900, 100, 30, 0}; /* as a code might bring */
    keep_totals(&player);
    ck_assert_uint_eq(profile_even_rating(&player), FIRST_RATING);
    session_resign(at(&player));
    ck_assert_uint_eq(record_of(&player)->rows[LEVEL_EVEN].lost, 1);
    session_start_anew(at(&player));
    ck_assert_uint_eq(profile_even_rating(&player), nf_level_rating(NF_MASTER));
}

TEST_EACH(between_even_match_and_a_level_the_lower_rating_counts, 2)
{
    OWNED profile player = ultimate_player(LEVEL_EVEN);
    play_moves(&player, EIGHT_MOVES);
    choose(&player, _i == 0 ? NF_EASY : NF_MEDIUM);
    play_moves(&player, "e1 e3");
    ck_assert_int_eq(profile_game(&player)->lowest_level, _i == 0 ? NF_EASY : LEVEL_EVEN);
}

/* Simulated players. LONG_FORM is for scripts/verify. */

#ifdef LONG_FORM
enum { PLAYERS = 101 };
#else
enum { PLAYERS = 11 };
#endif

static counted_as play_even_match(profile *player, nf_level own, nf_engine *engine,
                                  random_stream *dice)
{
    session_start_anew(at(player));
    while (!game_is_over(profile_game(player))) {
        const nf_position position = game_position(profile_game(player));
        const seat mover = game_seat_to_move(profile_game(player));
        const nf_limits limits = {.seed = random_next(dice)};
        nf_report report;
        EXPECT((mover.kind == SEAT_ENGINE
                    ? nf_engine_choose_rated(engine, &position, profile_even_rating(player),
                                             &limits, &report)
                    : nf_engine_choose(engine, &position, own, &limits, &report)) == NF_OK);
        EXPECT(session_play(at(player), report.move) == NF_OK);
    }
    return profile_game(player)->counted;
}

static int by_size(const void *one, const void *other)
{
    return *(const int *)one - *(const int *)other;
}

/* Half of the players always start, as by default, and half take turns. */
TEST_EACH(the_rating_soon_finds_a_player_of_fixed_strength_and_then_games_are_even, 3)
{
    enum { SOON = 15, LATER = 40, LAST = 60 };
    const nf_level own = (nf_level)(NF_EASY + _i);
    nf_engine *engine = nf_engine_create();
    random_stream dice = {5};
    int errors[2][PLAYERS];
    scoreline later = {0};
    for (uint32_t index = 0; index < PLAYERS; index++) {
        OWNED profile player = ultimate_player(LEVEL_EVEN);
        profile_set(&player, SETTING_FIRST_MOVE, index % 2 ? FIRST_MOVE_IN_TURN : 0, &game_ids);
        for (uint32_t played = 1; played <= LAST; played++) {
            const counted_as outcome = play_even_match(&player, own, engine, &dice);
            if (played == SOON || played == LATER) {
                errors[played == LATER][index] =
                    abs((int)player.rating.latest.points - (int)nf_level_rating(own));
            } else if (played > LATER) {
                scoreline_add(&later, outcome);
            }
        }
    }
    nf_engine_destroy(engine);
    qsort(errors[0], PLAYERS, sizeof(int), by_size);
    qsort(errors[1], PLAYERS, sizeof(int), by_size);
    const double share = (later.won + later.drawn / 2.0) / scoreline_games(&later);
    printf("%s: median error %d, then %d; ninth decile %d, then %d; later share %.1f%%\n",
           nf_level_name(own), errors[0][PLAYERS / 2], errors[1][PLAYERS / 2],
           errors[0][PLAYERS * 9 / 10], errors[1][PLAYERS * 9 / 10], 100 * share);
    ck_assert(errors[0][PLAYERS / 2] <= 150 && errors[1][PLAYERS / 2] <= 100);
    ck_assert_double_eq_tol(share, 0.5, 0.1);
}

TEST(undo_to_an_earlier_copy_of_a_rated_game_costs_what_any_undo_does)
{
    OWNED profile desk = ultimate_player(NF_MEDIUM);
    play_moves(&desk, EIGHT_MOVES);
    OWNED profile laptop = copy_of(&desk);
    play_moves(&laptop, "e1 e3");
    read_in(&desk, &laptop);
    ck_assert(rated_game_is_committed(&desk));
    session_undo(at(&desk));
    ck_assert_uint_eq(profile_game(&desk)->shown, 8);
    ck_assert_int_eq(profile_game(&desk)->mode, GAME_FORFEITED);
    ck_assert_uint_eq(desk.rating.latest.points, after_a_loss_to(nf_level_rating(NF_MEDIUM)));
}
