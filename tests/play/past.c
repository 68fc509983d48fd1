#include "players.h"

/* Whether a game has been kept since the last call. */
static bool is_kept(void)
{
    static uint32_t before;
    const uint32_t kept = games_finished - before;
    before = games_finished;
    ck_assert_uint_le(kept, 1);
    return kept == 1;
}

TEST_EACH(a_game_is_kept_once_when_it_ends_unless_it_is_watched, OPPONENT_COUNT)
{
    OWNED profile player = new_player();
    profile_set_opponent(&player, (opponent)_i);
    play_moves(&player, "a1 a2 b1 b2");
    ck_assert(!is_kept());
    play_moves(&player, "c1");
    ck_assert(is_kept() == (_i != OPPONENT_WATCH));
    session_undo(at(&player));
    play_moves(&player, "c3 c2");
    ck_assert(!is_kept());
}

TEST(a_game_that_was_counted_before_a_code_brought_it_back_is_not_kept_again)
{
    OWNED profile player = new_player();
    play_moves(&player, "a1 a2 b1 b2");
    OWNED profile code = copy_of(&player);
    play_moves(&player, "c1");
    ck_assert(is_kept());
    read_in(&player, &code);
    ck_assert(game_is_over(profile_game(&player)) && !is_kept());
}

TEST_EACH(a_past_game_has_the_colours_the_level_and_the_outcome_as_they_were, 4)
{
    const colour yours = (colour)(_i % 2);
    const bool computer_starts = _i / 2;
    OWNED profile player = new_player();
    profile_set(&player, SETTING_COLOUR, (uint8_t)yours, &game_ids);
    profile_set(&player, SETTING_FIRST_MOVE, computer_starts, &game_ids);
    play_moves(&player, "a1 a2");
    profile_set_level(&player, NF_CLASSIC, LEVEL_OF_COMPUTER, NF_HARD);
    play_moves(&player, "b1 b2 c1");
    ck_assert(is_kept());
    const game loaded = past_game_load(&last_finished);
    ck_assert_int_eq(game_rival(&loaded).level, NF_EASY);
    ck_assert_int_eq(game_colour(&loaded, game_lone_person(&loaded)), yours);
    ck_assert_int_eq(game_outcome(&loaded), computer_starts ? COUNTED_LOST : COUNTED_WON);
}

TEST(a_past_game_loads_with_its_start_and_its_starter)
{
    OWNED profile player = new_player();
    paste_game(&player, "[First \"white\"] [Position \"xx1/oo1/3 x\"]");
    play_moves(&player, "c1");
    ck_assert(is_kept());
    game loaded = past_game_load(&last_finished);
    loaded.revision = profile_game(&player)->revision;
    ck_assert(same_game(&loaded, profile_game(&player)));
    ck_assert_int_eq(game_outcome(&loaded), COUNTED_LOST); /* for red */
}
