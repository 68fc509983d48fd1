#include "app/tour_people.h"

#include "app/guest.h"

#define LONGEST_NAME "Twenty-four letters long"

/* Typing, a clock that is low, paused and run out, and the past game. */
void friends_here(table *desk, int variant)
{
    table_choose(desk, NF_CLASSIC, OPPONENT_COMPUTER);
    table_open_friends(desk, OPPONENT_FRIEND);
    table_press(desk, (action){FRIENDS_CLOCK, 180, 2});
    table_type(desk, NAME_OF_WHITE, LONGEST_NAME);
    if (variant == 0) {
        table_shortcut(desk, 'a');
        return;
    }
    table_key(desk, KEY_ESCAPE);
    table_play(desk, "a1 b2");
    desk->now += variant < 3 ? 175000 : 180000;
    table_wait(desk, 1000);
    if (variant == 2) {
        table_press(desk, action_of(PLAY_PAUSE));
    } else if (variant == 4) {
        table_go(desk, PLACE_PROGRESS);
        table_settle(desk);
    }
}

/* No network, the code on the sheet, advice and another address, and the code on the panel. */
void inviting(table *desk, int variant)
{
    desk->network.interfaces[1] = (network_interface){0x0a080002, NO_DEFAULT_ROUTE};
    desk->network.interface_count = variant < 3 ? (size_t)variant : 1;
    table_open_friends(desk, OPPONENT_GUEST);
    table_press(desk, invitation_action(INVITATION_OPEN));
    desk->now += variant == 2 ? 31000 : 0;
    table_wait(desk, 100);
    if (variant == 3) {
        table_key(desk, KEY_ESCAPE);
    }
}

/* A take-back, a knock, the guest away, a rematch, the sheet, and another game on the board. */
void visited(table *desk, int variant)
{
    table_choose(desk, NF_ULTIMATE, OPPONENT_COMPUTER);
    table_open_friends(desk, OPPONENT_GUEST);
    table_press(desk, (action){FRIENDS_CLOCK, 600, 5});
    table_press(desk, invitation_action(INVITATION_OPEN));
    guest_join(desk, FIRST_SEAT, LONGEST_NAME);
    guest_play(desk, "e5 e6 e7");
    if (variant == 0) {
        guest_wishes(desk, WISH_TAKE_BACK);
    } else if (variant == 1) {
        guest_join(desk, SECOND_SEAT, LONGEST_NAME);
    } else if (variant == 2) {
        table_wait(desk, 5000);
    } else if (variant == 3) {
        guest_wishes(desk, WISH_RESIGN);
        guest_wishes(desk, WISH_REMATCH);
    } else if (variant == 4) {
        table_press(desk, action_with(PLAY_OPPONENT, WHITE));
    } else {
        table_shortcut(desk, '1');
    }
    table_wait(desk, 400);
}
