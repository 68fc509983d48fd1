/* A game with a guest, through the whole app. tests/guest has the server and the page. */
#include "app/guest.h"
#include "store/save/save.h"

#include <stdlib.h>

#define AWKWARD_NAME "<b>%s\"]"

static table *invite(nf_game kind, int32_t clock_seconds)
{
    table *desk = table_open(1);
    table_choose(desk, kind, OPPONENT_COMPUTER);
    table_open_friends(desk, OPPONENT_GUEST);
    table_press(desk, (action){FRIENDS_CLOCK, clock_seconds, clock_seconds > 0 ? 2 : 0});
    ck_assert(!desk->network.is_open);
    table_press(desk, invitation_action(INVITATION_OPEN));
    return desk;
}

static table *seat_a_guest(nf_game kind, int32_t clock_seconds)
{
    table *desk = invite(kind, clock_seconds);
    guest_join(desk, FIRST_SEAT, "Guest");
    assert_on_top(desk, play_screen);
    return desk;
}

static uint32_t time_left(const table *desk, nf_side side)
{
    return session_time_left(table_view(desk)->session, side);
}

TEST(nothing_listens_or_wakes_before_an_invitation_or_after_it)
{
    table *desk = invite(NF_CLASSIC, 0);
    ck_assert_uint_eq(desk->network.place.address, HOME_ADDRESS);
    assert_heard(desk, "Invitation: http://192.168.1.20:40000/#");
    table_wait(desk, 31000);
    assert_shows(desk, "firewall");
    table_press(desk, invitation_action(INVITATION_WITHDRAW));
    ck_assert(!desk->network.is_open && !secret_exists(&desk->network.keys.link));
    table_wait(desk, 1000);
    ck_assert_int_eq(app_next_wake(desk->app), NEVER);
    table_press(desk, invitation_action(INVITATION_OPEN));
    table_send(desk, (event){.kind = EVENT_QUIT});
    ck_assert(!desk->network.is_open);
    table_close(desk);
}

TEST(the_sheet_says_when_there_is_no_network_and_offers_a_second_one)
{
    table *desk = table_open(1);
    desk->network.interfaces[0].address = 0xcb007109; /* a public one */
    table_open_friends(desk, OPPONENT_GUEST);
    table_press(desk, invitation_action(INVITATION_OPEN));
    ck_assert(!desk->network.is_open);
    assert_shows(desk, "isn't on a home or office network");

    desk->network =
        (loopback){{{0x0a080002, NO_DEFAULT_ROUTE}, {HOME_ADDRESS, 1}}, 2, .taken_port = 40000};
    table_press(desk, invitation_action(INVITATION_OPEN));
    assert_shows(desk, "Another program is using 192.168.1.20");
    table_press(desk, invitation_action(INVITATION_OPEN));
    assert_shows(desk, "Try 10.8.0.2 instead");
    table_press(desk, invitation_action(INVITATION_MOVE));
    assert_heard(desk, "Invitation: http://10.8.0.2:");
    table_close(desk);
}

TEST(a_wish_that_is_late_repeated_illegal_or_out_of_turn_only_gets_the_state)
{
    table *desk = seat_a_guest(NF_CLASSIC, 0);
    const guest_wish early = guest_move(desk, "c3");
    guest_send(desk, early);
    guest_play(desk, "a1");
    const guest_wish played = guest_move(desk, "b2");
    guest_wish strangers = played;
    strangers.seat = SECOND_SEAT;
    const guest_wish refused[] = {early, guest_move(desk, "a1"), strangers,
                                  guest_wish_for(desk, WISH_ACCEPT),
                                  guest_wish_for(desk, WISH_REMATCH)};
    for (size_t index = 0; index < COUNT_OF(refused); index++) {
        const uint32_t before = desk->network.publications;
        guest_send(desk, refused[index]);
        assert_moves(desk, "a1");
        ck_assert_uint_eq(desk->network.publications, before + 1);
    }
    guest_send(desk, played);
    assert_heard(desk, "White plays b2.");
    guest_wishes(desk, WISH_TAKE_BACK);
    table_press(desk, action_with(ACTION_WISH, WISH_ACCEPT));
    guest_send(desk, played);
    assert_moves(desk, "a1");
    table_close(desk);
}

TEST(a_take_back_needs_the_other_sides_yes_and_may_be_asked_once_a_turn)
{
    table *desk = seat_a_guest(NF_CLASSIC, 0);
    guest_play(desk, "a1 b2 c3");
    guest_wishes(desk, WISH_TAKE_BACK);
    assert_shows(desk, "Guest asks to take back b2.");
    guest_wishes(desk, WISH_ACCEPT);
    table_press(desk, action_with(ACTION_WISH, WISH_DECLINE));
    guest_wishes(desk, WISH_TAKE_BACK);
    ck_assert(desk->network.state.was_declined && !table_shows(desk, "asks to take back"));
    guest_play(desk, "a2");
    table_shortcut(desk, 'z');
    assert_moves(desk, "a1 b2 c3 a2");
    guest_wishes(desk, WISH_ACCEPT);
    assert_moves(desk, "a1 b2");
    table_shortcut(desk, 'y');
    assert_moves(desk, "a1 b2");
    table_close(desk);
}

TEST(hints_and_reviews_wait_for_the_end_and_the_other_side_starts_the_rematch)
{
    table *desk = seat_a_guest(NF_CLASSIC, 0);
    guest_play(desk, "a1 b2");
    const action_kind helps[] = {ACTION_HINT, ACTION_REVIEW, PLAY_SET_UP, ACTION_NEW_GAME};
    for (size_t index = 0; index < COUNT_OF(helps); index++) {
        ck_assert(!app_allows(desk->app, action_of(helps[index])));
    }
    guest_wishes(desk, WISH_RESIGN);
    assert_shows(desk, "Guest resigned.");
    ck_assert(app_allows(desk->app, action_of(ACTION_REVIEW)));
    ck_assert_uint_eq(desk->network.state.players[NF_FIRST].wins, 1);
    ck_assert_str_eq(desk->kept[0].seats[NF_SECOND].name.text, "Guest");
    table_shortcut(desk, 'n');
    assert_moves(desk, "a1 b2");
    guest_wishes(desk, WISH_ACCEPT);
    assert_moves(desk, "");
    ck_assert(desk->network.state.allows[WISH_MOVE]);
    ck_assert_uint_eq(record_games(&profile_variant(table_player(desk))->record), 0);
    table_close(desk);
}

TEST(after_the_first_join_the_link_only_asks_and_the_game_goes_on)
{
    table *desk = seat_a_guest(NF_CLASSIC, 180);
    guest_join(desk, SECOND_SEAT, "Second");
    assert_shows(desk, "Second has the link");
    guest_play(desk, "a1 b2 c3");
    assert_moves(desk, "a1 b2 c3");
    table_press(desk, invitation_action(INVITATION_TURN_AWAY));
    guest_join(desk, SECOND_SEAT, "Second");
    ck_assert(!table_shows(desk, "has the link"));
    ck_assert_str_eq(desk->network.keys.seat.text, FIRST_SEAT.text);

    const secret third = {"33333333333333333333333333333333"};
    guest_join(desk, third, "");
    guest_join(desk, (secret){"44444444444444444444444444444444"}, "Fourth");
    table_press(desk, invitation_action(INVITATION_LET_IN));
    ck_assert_str_eq(desk->network.keys.seat.text, third.text);
    ck_assert_str_eq(desk->network.state.players[NF_SECOND].name.text, "Guest");
    ck_assert(desk->network.state.clock_runs);
    assert_moves(desk, "a1 b2 c3");
    table_close(desk);
}

TEST(sending_the_guest_away_makes_a_new_link)
{
    table *desk = seat_a_guest(NF_CLASSIC, 0);
    guest_play(desk, "a1");
    const guest_wish move = guest_move(desk, "b2");
    const secret old_link = desk->network.keys.link;
    opponents_open(desk->app, RED);
    table_press(desk, invitation_action(INVITATION_SEND_AWAY));
    guest_send(desk, move);
    guest_send(desk, (guest_wish){WISH_JOIN, FIRST_SEAT, .link = old_link});
    assert_moves(desk, "a1");
    ck_assert(!secret_exists(&desk->network.keys.seat));
    guest_join(desk, SECOND_SEAT, "");
    ck_assert_str_eq(desk->network.keys.seat.text, SECOND_SEAT.text);
    table_close(desk);
}

TEST(a_guests_move_lands_and_the_clock_runs_under_another_screen)
{
    table *desk = seat_a_guest(NF_ULTIMATE, 180);
    guest_play(desk, "e5 e6 e7");
    table_go(desk, PLACE_PUZZLES);
    table_send(desk, (event){.kind = EVENT_HIDDEN});
    guest_play(desk, "f1");
    assert_heard(desk, "White plays f1.");
    table_wait(desk, 5000);
    assert_heard(desk, "Guest is away.");
    table_wait(desk, 180000);
    assert_heard(desk, "Red is out of time.\nWhite wins.");
    ck_assert_int_eq(desk->network.state.ending, ENDED_ON_TIME);
    table_close(desk);
}

TEST(the_game_waits_while_the_host_has_another_on_the_board)
{
    table *desk = seat_a_guest(NF_ULTIMATE, 180);
    guest_play(desk, "e5 e6 e7");
    const guest_wish move = guest_move(desk, "f1");
    const uint32_t left = time_left(desk, NF_SECOND);
    table_shortcut(desk, '1');
    assert_shows(desk, "Guest is waiting at your Ultimate game.");
    ck_assert(desk->network.state.is_paused && !desk->network.state.clock_runs);
    guest_send(desk, move);
    table_wait(desk, 200000);
    table_shortcut(desk, '2');
    assert_moves(desk, "e5 e6 e7");
    ck_assert_uint_eq(time_left(desk, NF_SECOND), left);
    ck_assert(desk->network.state.clock_runs);
    table_close(desk);
}

TEST_EACH(after_a_restart_one_click_reopens_it_and_the_clock_waits_for_the_guest, 2)
{
    const bool has_lost_the_port = _i == 1;
    table *desk = seat_a_guest(NF_ULTIMATE, 180);
    guest_play(desk, "e5 e6 e7");
    const guest_keys keys = desk->network.keys;
    const guest_wish on_its_way = guest_move(desk, "f1");
    table_wait(desk, 20000);
    table_restart(desk);
    ck_assert(!desk->network.is_open);
    desk->network.taken_port = has_lost_the_port ? 40000 : 0;
    table_press(desk, invitation_action(INVITATION_OPEN));
    table_wait(desk, 200000);
    ck_assert_int_eq(secret_matches(&keys.link, &desk->network.keys.link), !has_lost_the_port);
    ck_assert_int_eq(desk->network.place.port, 40000 + has_lost_the_port);
    ck_assert(!desk->network.state.clock_runs);
    guest_join(desk, FIRST_SEAT, "");
    ck_assert(desk->network.state.clock_runs);
    ck_assert_uint_le(time_left(desk, NF_SECOND), 163000);
    assert_shows(desk, "Guest");
    guest_send(desk, on_its_way);
    assert_moves(desk, "e5 e6 e7 f1");
    table_close(desk);
}

TEST(a_guests_name_is_only_text_and_no_secret_leaves_the_save)
{
    table *desk = invite(NF_CLASSIC, 180);
    guest_join(desk, FIRST_SEAT, AWKWARD_NAME);
    guest_play(desk, "a1 b2");
    assert_heard(desk, AWKWARD_NAME " is here.");
    table_restart(desk);
    assert_shows(desk, AWKWARD_NAME);
    table_shortcut(desk, 'c');
    nf_transcript read;
    ck_assert_int_eq(
        nf_transcript_read(desk->clipboard, strlen(desk->clipboard), NF_CLASSIC, &read).status,
        NF_OK);
    ck_assert_str_eq(read.white, AWKWARD_NAME);
    ck_assert_ptr_nonnull(strstr(desk->clipboard, "[TimeControl \"180+2\"]"));
    ck_assert_str_eq(desk->clipboard, desk->network.state.game_text);

    profile without = *table_player(desk);
    ck_assert(secret_exists(&without.invitation.link) && secret_exists(&without.invitation.seat));
    without.invitation = (invitation){0};
    const profile *both[] = {table_player(desk), &without};
    char *statuses[2];
    char *codes[2];
    for (size_t index = 0; index < 2; index++) {
        statuses[index] = save_write_status(both[index], 0);
        codes[index] = strdup(table_code(desk, both[index]));
    }
    ck_assert_str_eq(statuses[0], statuses[1]);
    ck_assert_str_eq(codes[0], codes[1]);
    ck_assert_ptr_nonnull(strstr(statuses[0], "\"guest_moves\":\t[\"a1\", \"b2\"]"));
    for (size_t index = 0; index < 2; index++) {
        free(statuses[index]);
        free(codes[index]);
    }
    table_close(desk);
}

TEST(a_game_with_a_guest_has_no_line_to_step_through_but_can_be_looked_back_on)
{
    table *desk = seat_a_guest(NF_CLASSIC, 0);
    guest_play(desk, "a1 b2 c3");
    ck_assert(!app_allows(desk->app, action_with(ACTION_STEP, -1)));
    ck_assert(!app_allows(desk->app, action_with(ACTION_STEP, 1)));
    table_press(desk, action_with(ACTION_GO_TO, 1));
    assert_moves(desk, "a1");
    table_press(desk, action_of(PLAY_STOP_LOOKING));
    assert_moves(desk, "a1 b2 c3");
    table_close(desk);
}
