/* A guest at the table, on the loopback transport. */
#ifndef TESTS_APP_GUEST_H
#define TESTS_APP_GUEST_H

#include "app/table.h"
#include "screens/friends/friends.h"
#include "screens/friends/invitation.h"

#define FIRST_SEAT ((secret){"11111111111111111111111111111111"})
#define SECOND_SEAT ((secret){"22222222222222222222222222222222"})

static inline void guest_send(table *desk, guest_wish wish)
{
    desk->network.wish = wish;
    desk->network.has_wish = true;
    table_send(desk, (event){.kind = EVENT_TIME});
}

static inline void guest_join(table *desk, secret seat, const char *name)
{
    guest_send(
        desk, (guest_wish){WISH_JOIN, seat, desk->network.keys.link, .name = name_from_text(name)});
}

/* From the seat, in answer to the latest state. */
static inline guest_wish guest_wish_for(const table *desk, wish_kind kind)
{
    return (guest_wish){kind, desk->network.keys.seat, .turn = desk->network.state.turn};
}

static inline void guest_wishes(table *desk, wish_kind kind)
{
    guest_send(desk, guest_wish_for(desk, kind));
}

static inline guest_wish guest_move(const table *desk, const char *square)
{
    guest_wish wish = guest_wish_for(desk, WISH_MOVE);
    wish.move = table_square(desk, square);
    return wish;
}

/* Each move by whoever has the turn. */
static inline void guest_play(table *desk, const char *moves)
{
    for (size_t at = 0; at < strlen(moves); at += 3) {
        const char square[] = {moves[at], moves[at + 1], '\0'};
        if (game_seat_to_move(table_game(desk)).kind == SEAT_GUEST) {
            guest_send(desk, guest_move(desk, square));
        } else {
            table_click(desk, square);
        }
    }
}

static inline void table_type(table *desk, name_role role, const char *text)
{
    table_press(desk, action_with(ACTION_EDIT_NAME, (int32_t)role));
    table_shortcut(desk, 'a');
    table_key(desk, KEY_BACKSPACE);
    table_send(desk, (event){.kind = EVENT_TEXT, .text = text});
}

/* Opens the sheet at the friend's tab. */
static inline void table_open_friends(table *desk, opponent way)
{
    opponents_open(desk->app, RED);
    table_wait(desk, MOTION_MS);
    table_press(desk, action_of(OPPONENTS_FRIEND));
    table_press(desk, action_with(FRIENDS_WAY, (int32_t)way));
}

#endif
