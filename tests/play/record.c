/* What counts, for which level, and only once. */
#include "players.h"

static void assert_score(const scoreline *figures, uint32_t won, uint32_t drawn, uint32_t lost)
{
    ck_assert_uint_eq(figures->won, won);
    ck_assert_uint_eq(figures->drawn, drawn);
    ck_assert_uint_eq(figures->lost, lost);
}

static void choose_level(profile *player, nf_level level)
{
    profile_set_level(player, player->kind, LEVEL_OF_COMPUTER, level);
}

TEST_EACH(a_result_is_the_persons_whatever_the_colour_and_the_starter, 4)
{
    const bool computer_starts = _i / 2;
    OWNED profile player = new_player();
    profile_set(&player, SETTING_COLOUR, (uint8_t)(_i % 2), &game_ids);
    profile_set(&player, SETTING_FIRST_MOVE, computer_starts, &game_ids);
    play_new_game(&player, WINNING_LINE);
    play_new_game(&player, WINNING_LINE);
    play_new_game(&player, LOSING_LINE);
    play_new_game(&player, DRAWING_LINE);
    assert_score(&record_of(&player)->rows[NF_EASY], 2 - computer_starts, 1, 1 + computer_starts);
    ck_assert(record_is_blank(&player.variants[NF_ULTIMATE].record));
}

TEST_EACH(a_draw_or_a_loss_ends_a_streak_and_the_best_stays, 2)
{
    OWNED profile player = new_player();
    play_new_game(&player, WINNING_LINE);
    choose_level(&player, NF_HARD);
    play_new_game(&player, WINNING_LINE);
    ck_assert_uint_eq(record_of(&player)->streak, 2);
    play_new_game(&player, _i == 0 ? DRAWING_LINE : LOSING_LINE);
    ck_assert_uint_eq(record_of(&player)->streak, 0);
    play_new_game(&player, WINNING_LINE);
    ck_assert_uint_eq(record_of(&player)->streak, 1);
    ck_assert_uint_eq(record_of(&player)->best_streak, 2);
}

TEST(abandoned_practice_and_watched_games_neither_count_nor_end_a_streak)
{
    OWNED profile player = new_player();
    play_new_game(&player, WINNING_LINE);
    const record before = *record_of(&player);
    play_new_game(&player, "a1 a2 b1 b2 c3");
    play_new_game(&player, "");
    profile_set_opponent(&player, OPPONENT_WATCH);
    play_new_game(&player, LOSING_LINE);
    paste_game(&player, "a1 a2");
    session_seat_engine(at(&player), NF_SECOND);
    session_count_hint(at(&player));
    play_moves(&player, "b1 b2 c3 c2");
    ck_assert_mem_eq(record_of(&player), &before, sizeof before);
    assert_score(&profile_variant(&player)->tally, 0, 0, 1);
}

TEST(no_hint_undo_redo_or_other_ending_changes_a_figure)
{
    OWNED profile player = new_player();
    play_new_game(&player, LOSING_LINE);
    const record before = *record_of(&player);
    session_count_hint(at(&player));
    session_undo(at(&player));
    session_count_hint(at(&player));
    session_redo(at(&player));
    session_undo(at(&player));
    play_moves(&player, "c1");
    ck_assert(game_is_over(profile_game(&player)));
    ck_assert_mem_eq(record_of(&player), &before, sizeof before);
    ck_assert(profile_game(&player)->reopened);
    ck_assert_int_eq(profile_game(&player)->counted, COUNTED_LOST);
}

TEST(a_game_counts_for_the_lowest_level_that_moved_in_it)
{
    OWNED profile player = new_player();
    play_new_game(&player, "a1 a2 b1 b2");
    choose_level(&player, NF_EXPERT);
    play_moves(&player, "c1");
    assert_score(&record_of(&player)->rows[NF_EASY], 1, 0, 0);

    play_new_game(&player, "a1 a2 b1");
    choose_level(&player, NF_MEDIUM);
    play_moves(&player, "c3");
    session_undo(at(&player)); /* Medium's move is gone, but it has moved */
    choose_level(&player, NF_EXPERT);
    play_moves(&player, "b1 b2");
    choose_level(&player, NF_BEGINNER); /* which never moves */
    play_moves(&player, "c1");
    assert_score(&record_of(&player)->rows[NF_MEDIUM], 1, 0, 0);
    ck_assert_uint_eq(record_games(record_of(&player)), 2);
}

TEST(a_hint_counts_once_for_a_position_however_it_is_reached)
{
    OWNED profile player = new_player();
    const uint32_t *hints = &record_of(&player)->rows[NF_EASY].hints;
    play_moves(&player, "a1 b2 c3 b1");
    session_count_hint(at(&player));
    session_count_hint(at(&player));
    session_undo(at(&player));
    session_undo(at(&player));
    play_moves(&player, "c3 b1 a1 b2");
    session_count_hint(at(&player));
    ck_assert_uint_eq(*hints, 1);
    play_new_game(&player, "a1 b2 c3 b1");
    session_count_hint(at(&player));
    ck_assert_uint_eq(*hints, 2);
}

TEST(friends_score_by_colour_and_their_hints_are_not_counted)
{
    OWNED profile player = new_player();
    profile_set_opponent(&player, OPPONENT_FRIEND);
    profile_set(&player, SETTING_FRIEND_STARTER, START_IN_TURN, &game_ids);
    session_count_hint(at(&player));
    for (uint32_t played = 0; played < 3; played++) {
        play_new_game(&player, WINNING_LINE);
    }
    const record expected = {.rows[FRIENDS_ROW] = {.won = 2, .lost = 1}};
    ck_assert_mem_eq(record_of(&player), &expected, sizeof expected);
}

TEST(the_watched_tally_counts_a_game_once_and_a_level_change_clears_it)
{
    OWNED profile player = new_player();
    const scoreline *tally = &profile_variant(&player)->tally;
    profile_set_opponent(&player, OPPONENT_WATCH);
    play_new_game(&player, WINNING_LINE);
    session_undo(at(&player));
    play_moves(&player, "c1");
    play_new_game(&player, WINNING_LINE);
    profile_set_level(&player, NF_CLASSIC, LEVEL_OF_RED, NF_HARD); /* as it was */
    assert_score(tally, 1, 0, 1);
    profile_set_level(&player, NF_CLASSIC, LEVEL_OF_WHITE, NF_EASY);
    assert_score(tally, 0, 0, 0);
}

TEST(a_reset_clears_one_games_record_and_the_last_game_does_not_count_again)
{
    OWNED profile player = new_player();
    player.kind = NF_ULTIMATE;
    play_to_the_end(&player, &(random_stream){1});
    player.kind = NF_CLASSIC;
    play_new_game(&player, WINNING_LINE);
    session_reset_record(at(&player));
    session_undo(at(&player));
    play_moves(&player, "c1");
    ck_assert(record_is_blank(record_of(&player)));
    ck_assert_uint_eq(record_games(&player.variants[NF_ULTIMATE].record), 1);
}

TEST(a_figure_stops_at_its_limit)
{
    record figures = {.rows = {{.won = FIGURE_LIMIT}}};
    record_add(&figures, NF_BEGINNER, COUNTED_WON);
    ck_assert_uint_eq(figures.rows[NF_BEGINNER].won, FIGURE_LIMIT);
}

static void win_games(profile *player, uint32_t count)
{
    while (count-- > 0) {
        ck_assert(!profile_suggests_next_level(player));
        play_new_game(player, WINNING_LINE);
    }
}

TEST(the_next_level_is_suggested_after_three_wins_in_a_row_at_this_one)
{
    OWNED profile player = new_player();
    win_games(&player, 2);
    play_new_game(&player, DRAWING_LINE);
    win_games(&player, 2);
    choose_level(&player, NF_MEDIUM);
    win_games(&player, 3);
    ck_assert(profile_suggests_next_level(&player));
    profile_set_opponent(&player, OPPONENT_FRIEND);
    ck_assert(!profile_suggests_next_level(&player));
    profile_set_opponent(&player, OPPONENT_COMPUTER);
    choose_level(&player, NF_EXPERT);
    win_games(&player, 4); /* there is no next */
}

TEST_EACH(in_random_play_the_record_holds_each_game_that_has_ended_once, 20)
{
    enum { ACTIONS = 2000 };
    static uint64_t ended[ACTIONS];
    size_t ended_count = 0;
    OWNED profile player = new_player();
    random_stream dice = {(uint64_t)_i};
    for (uint32_t action = 0; action < ACTIONS; action++) {
        act_at_random(&player, &dice);
        const game *current = profile_game(&player);
        size_t known = 0;
        while (known < ended_count && ended[known] != current->id) {
            known++;
        }
        if (profile_rules(&player)->is_own && game_is_over(current) && known == ended_count) {
            ended[ended_count++] = current->id;
        }
        uint64_t counted = 0;
        for (size_t kind = 0; kind < GAME_COUNT; kind++) {
            const record *figures = &player.variants[kind].record;
            counted += record_games(figures) + scoreline_games(&figures->rows[FRIENDS_ROW]);
        }
        EXPECT(counted == ended_count);
    }
    ck_assert_uint_gt(ended_count, 10);
}
