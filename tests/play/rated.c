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
    profile_set_level(&player, NF_ULTIMATE, LEVEL_OF_COMPUTER, level);
    return player;
}

static void choose(profile *player, nf_level level)
{
    profile_set_level(player, NF_ULTIMATE, LEVEL_OF_COMPUTER, level);
}

static uint32_t after_a_loss_to(uint32_t points)
{
    return rating_after(rating_new(), points, COUNTED_LOST).points;
}

TEST(a_game_is_rated_once_through_undo_redo_and_another_ending)
{
    profile player = ultimate_player(NF_MEDIUM);
    play_moves(&player, TEN_MOVES);
    session_resign(at(&player));
    const uint32_t expected = after_a_loss_to(nf_level_rating(NF_MEDIUM));
    ck_assert_int_eq(profile_game(&player)->stake.change, (int32_t)expected - FIRST_RATING);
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

TEST_EACH(help_keeps_a_game_out_of_the_rating_but_not_out_of_the_record, 5)
{
    profile player = ultimate_player(NF_MEDIUM);
    const unrated_set help = 1u << _i;
    play_moves(&player, EIGHT_MOVES);
    if (help == UNRATED_HINT) {
        session_count_hint(at(&player));
    } else if (help == UNRATED_UNDO) {
        session_undo(at(&player));
        session_redo(at(&player));
    } else if (help == UNRATED_LEVEL_CHANGE) {
        choose(&player, NF_HARD);
    } else {
        session_note_help(at(&player), help);
    }
    play_to_the_end(&player, &(random_stream){1});
    ck_assert_uint_eq(rated_why_not(&player), help);
    ck_assert_uint_eq(player.rating.latest.games, 0);
    ck_assert_uint_eq(scoreline_games(&record_of(&player)->levels[NF_MEDIUM]), 1);
}

TEST(classic_friends_practice_and_watching_are_not_rated)
{
    for (uint32_t board = 0; board < GAME_COUNT * OPPONENT_COUNT; board++) {
        profile player = new_player();
        player.kind = (nf_game)(board % GAME_COUNT);
        profile_set_opponent(&player, (opponent)(board / GAME_COUNT));
        play_to_the_end(&player, &(random_stream){board});
        ck_assert_uint_eq(player.rating.latest.games,
                          player.kind == NF_ULTIMATE && player.opponent == OPPONENT_COMPUTER);
    }
}

TEST(a_level_that_never_moves_or_only_opens_is_no_help)
{
    profile player = ultimate_player(NF_EASY);
    profile_set(&player, SETTING_FIRST_MOVE, FIRST_MOVE_COMPUTER, &game_ids);
    play_moves(&player, "e5");
    choose(&player, NF_HARD);
    play_moves(&player, "d5 a5");
    choose(&player, NF_BEGINNER);
    ck_assert(rated_level_is_pending(&player) &&
              session_counting_level(at(&player)) == NF_BEGINNER);
    session_resign(at(&player));
    ck_assert_uint_eq(player.rating.latest.points, after_a_loss_to(nf_level_rating(NF_HARD)));
}

TEST(leaving_after_ten_moves_is_a_loss_to_the_rating_alone_once_the_person_moves_again)
{
    profile player = ultimate_player(NF_EASY);
    play_moves(&player, EIGHT_MOVES);
    play_new_game(&player, TEN_MOVES);
    session_start_anew(at(&player));
    session_undo(at(&player));
    ck_assert(profile_game(&player)->shown == 10 && rated_why_not(&player) == 0);

    profile_set(&player, SETTING_FIRST_MOVE, FIRST_MOVE_COMPUTER, &game_ids);
    choose(&player, LEVEL_EVEN);
    play_new_game(&player, "e5");
    ck_assert(rated_move_forfeits(&player) && player.rating.latest.games == 0);
    ck_assert_int_ne(session_play(at(&player), move_named(NF_ULTIMATE, "a1")), NF_OK);
    ck_assert_uint_eq(player.rating.latest.games, 0);
    play_moves(&player, "d5 a5 c5");
    const uint32_t expected = after_a_loss_to(nf_level_rating(NF_EASY));
    ck_assert(player.rating.latest.games == 1 && player.rating.latest.points == expected);
    ck_assert_uint_eq(profile_even_rating(&player), expected);
    ck_assert(record_is_blank(record_of(&player)));
}

TEST(leaving_a_helped_game_costs_nothing)
{
    profile player = ultimate_player(NF_EASY);
    play_moves(&player, TEN_MOVES);
    session_count_hint(at(&player));
    play_new_game(&player, "e5");
    ck_assert_uint_eq(player.rating.latest.games, 0);
}

TEST_EACH(a_forfeited_game_that_comes_back_in_a_code_is_not_rated_again, 2)
{
    const uint32_t forfeits = _i == 0 ? 1 : 3 * FORFEITS_REMEMBERED;
    profile home = ultimate_player(NF_EASY);
    play_moves(&home, TEN_MOVES);
    const profile code = home;
    for (uint32_t left = 0; left < forfeits; left++) {
        play_new_game(&home, TEN_MOVES);
    }
    session_resign(at(&home));
    profile away = ultimate_player(NF_EASY);
    read_in(&away, &home);
    read_in(&away, &code);
    ck_assert_uint_eq(rated_why_not(&away), UNRATED_AGAIN);
    session_resign(at(&away));
    ck_assert_uint_eq(away.rating.latest.games, forfeits + 1);
    ck_assert_uint_eq(record_games(record_of(&away)), _i == 0 ? 2 : 1);
}

TEST(a_game_finished_elsewhere_is_not_forfeited_here)
{
    profile home = ultimate_player(NF_EASY);
    play_moves(&home, TEN_MOVES);
    profile away = ultimate_player(NF_EASY);
    read_in(&away, &home);
    session_resign(at(&away));
    read_in(&home, &away);
    play_new_game(&home, "e5");
    ck_assert_uint_eq(home.rating.latest.games, 1);
}

TEST(help_on_either_machine_stays_with_a_game)
{
    profile home = ultimate_player(NF_EASY);
    play_moves(&home, EIGHT_MOVES);
    profile away = home;
    session_count_hint(at(&home));
    play_moves(&away, "e1 e3");
    read_in(&home, &away);
    ck_assert(profile_game(&home)->shown == 10 && rated_why_not(&home) == UNRATED_HINT);
}

TEST(even_match_keeps_its_rating_for_the_game_and_has_its_own_row)
{
    profile player = ultimate_player(LEVEL_EVEN);
    play_moves(&player, EIGHT_MOVES);
    player.rating.latest = (rating){2900, 100, 30}; /* as a code might bring */
    ck_assert_uint_eq(profile_even_rating(&player), FIRST_RATING);
    session_resign(at(&player));
    ck_assert_uint_eq(record_of(&player)->levels[LEVEL_EVEN].lost, 1);
    session_start_anew(at(&player));
    ck_assert_uint_eq(profile_even_rating(&player), nf_level_rating(NF_MASTER));
}

TEST_EACH(between_even_match_and_a_level_the_lower_rating_counts, 2)
{
    profile player = ultimate_player(LEVEL_EVEN);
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
        profile player = ultimate_player(LEVEL_EVEN);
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
