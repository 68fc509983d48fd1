/* Undo, new games, who starts, and practice. */
#include "players.h"

static uint32_t shown(const profile *player)
{
    return profile_game(player)->shown;
}

TEST(undo_and_redo_go_from_one_of_your_turns_to_the_next)
{
    OWNED profile player = new_player();
    profile_set(&player, SETTING_FIRST_MOVE, FIRST_MOVE_COMPUTER, &game_ids);
    play_moves(&player, "b2 a1 c3 c1"); /* the computer is thinking */
    session_undo(at(&player));
    ck_assert_uint_eq(shown(&player), 3);
    session_undo(at(&player));
    ck_assert_uint_eq(shown(&player), 1);
    ck_assert(!session_can_undo(at(&player)));
    session_redo(at(&player));
    ck_assert_uint_eq(shown(&player), 3);
    play_moves(&player, "a3");
    ck_assert(!session_can_redo(at(&player)));
}

TEST(between_friends_undo_takes_back_one_move)
{
    OWNED profile player = new_player();
    profile_set_opponent(&player, OPPONENT_FRIEND);
    play_moves(&player, "b2 a1 c3");
    for (uint32_t left = 3; left-- > 0;) {
        session_undo(at(&player));
        ck_assert_uint_eq(shown(&player), left);
    }
    ck_assert(!session_can_undo(at(&player)));
}

TEST(until_you_move_undo_brings_the_last_game_back_however_many_new_ones_were_dealt)
{
    OWNED profile player = new_player();
    profile_set(&player, SETTING_FIRST_MOVE, FIRST_MOVE_IN_TURN, &game_ids);
    play_moves(&player, "b2 a1 c3");
    const game left = *profile_game(&player);
    for (uint32_t presses = 0; presses < 3; presses++) {
        play_new_game(&player, "a3");
        ck_assert_int_eq(engine_side(profile_game(&player)), NF_FIRST);
    }
    session_undo(at(&player));
    ck_assert(same_game(profile_game(&player), &left));

    play_new_game(&player, "a3 b2");
    session_undo(at(&player));
    ck_assert(!session_can_undo(at(&player)));
}

TEST(a_first_move_change_applies_to_an_empty_board_and_else_to_the_next_game)
{
    OWNED profile player = new_player();
    play_moves(&player, "b2");
    profile_set(&player, SETTING_FIRST_MOVE, FIRST_MOVE_COMPUTER, &game_ids);
    ck_assert_int_eq(engine_side(profile_game(&player)), NF_SECOND);
    ck_assert_int_eq(engine_side(&player.variants[NF_ULTIMATE].slots[OPPONENT_COMPUTER].current),
                     NF_FIRST);
    play_new_game(&player, "a1");
    ck_assert_int_eq(engine_side(profile_game(&player)), NF_FIRST);
    profile_set(&player, SETTING_FIRST_MOVE, FIRST_MOVE_YOU, &game_ids);
    ck_assert_uint_eq(shown(&player), 0);
}

TEST(a_colour_change_shows_at_once)
{
    OWNED profile player = new_player();
    play_moves(&player, "b2 a1");
    profile_set(&player, SETTING_COLOUR, WHITE, &game_ids);
    ck_assert_int_eq(profile_game(&player)->seats[NF_FIRST].colour, WHITE);
    ck_assert_int_eq(game_side_of(profile_game(&player), RED), NF_SECOND);
    ck_assert_uint_eq(shown(&player), 2);
}

TEST(a_pasted_game_displaces_nothing_even_when_pasted_twice)
{
    OWNED profile player = new_player();
    play_moves(&player, "b2 a1");
    const game own = *profile_game(&player);
    paste_game(&player, "a1 b1 c1");
    paste_game(&player, "c3");
    paste_game(&player, "c3");
    ck_assert_int_eq(engine_side(profile_game(&player)), NF_NOBODY);
    session_swap_practice(at(&player));
    ck_assert_uint_eq(shown(&player), 3);
    profile_set_opponent(&player, player.own_opponent);
    ck_assert(same_game(profile_game(&player), &own));
}

TEST(taking_over_gives_the_side_to_move_and_the_other_keeps_its_level)
{
    OWNED profile player = new_player();
    profile_set_opponent(&player, OPPONENT_WATCH);
    play_moves(&player, "b2 a1 c3");
    const game watched = *profile_game(&player);
    session_take_over(at(&player));
    ck_assert_int_eq(player.opponent, OPPONENT_PRACTICE);
    ck_assert(profile_game(&player)->seats[NF_SECOND].kind == SEAT_PERSON &&
              profile_game(&player)->seats[NF_FIRST].kind == SEAT_ENGINE);
    ck_assert_int_eq(profile_game(&player)->seats[NF_FIRST].level, NF_HARD);
    ck_assert(same_game(&profile_variant(&player)->slots[OPPONENT_WATCH].current, &watched));
}

TEST(resigning_is_a_loss_that_counts_once_and_a_step_for_undo_and_redo)
{
    OWNED profile player = new_player();
    const game *current = profile_game(&player);
    play_moves(&player, "b2");
    ck_assert(!session_can_resign(at(&player)));
    play_moves(&player, "a1 c3");
    session_resign(at(&player));
    ck_assert_int_eq(game_result(current), NF_SECOND_WINS);
    ck_assert_int_eq(session_play(at(&player), 1), NF_GAME_OVER);
    ck_assert(games_finished == 1 && last_finished.resigned == NF_FIRST);
    ck_assert_int_eq(game_outcome(current), COUNTED_LOST);

    session_undo(at(&player));
    ck_assert(!game_is_over(current) && current->shown == 3 && current->reopened);
    session_undo(at(&player));
    session_redo(at(&player));
    ck_assert(!game_is_over(current) && current->shown == 3 && session_can_redo(at(&player)));
    session_redo(at(&player));
    ck_assert(game_resigner(current) == NF_FIRST && !session_can_redo(at(&player)));
    session_undo(at(&player));
    play_moves(&player, "b1");
    ck_assert(!game_is_over(current) && !session_can_redo(at(&player)));
    session_resign(at(&player));
    ck_assert(record_games(record_of(&player)) == 1 && record_of(&player)->rows[NF_EASY].lost);
}

TEST(between_friends_the_side_to_move_resigns_and_nobody_does_in_a_watched_game)
{
    OWNED profile player = new_player();
    profile_set_opponent(&player, OPPONENT_FRIEND);
    play_moves(&player, "b2 a1 c3");
    session_resign(at(&player));
    ck_assert_uint_eq(record_of(&player)->rows[FRIENDS_ROW].won, 1);
    profile_set_opponent(&player, OPPONENT_WATCH);
    play_moves(&player, "b2 a1 c3");
    ck_assert(!session_can_resign(at(&player)));
}
