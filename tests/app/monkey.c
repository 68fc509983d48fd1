/* Seeded random use of the whole app. `NINEFOLD_MONKEY_EVENTS` sets the length of each run. */
#include "app/monkey.h"

#include "app/guest.h"
#include "app/solving.h"
#include "play/profile/rated.h"

#include <stdlib.h>

enum { RUNS = 4, QUICK_EVENTS = 15000 };

static uint32_t roll(monkey *ape, uint32_t sides)
{
    return random_below(&ape->dice, sides);
}

static void press_a_control(monkey *ape)
{
    if (app_get_wishes(ape->desk->app).hidden_pointer) { /* the show's controls must come back */
        table_point(ape->desk, EVENT_POINTER_MOVE, (point){0, 0}, false);
    }
    const frame *picture = table_frame(ape->desk);
    ck_assert_int_gt(picture->control_count, 0);
    const control *item = &picture->controls[roll(ape, picture->control_count)];
    table_click_at(ape->desk, rect_centre(item->area), false);
}

static bool at_the_game(const monkey *ape)
{
    return app_top(ape->desk->app)->summary != NULL;
}

static void act_as_guest(monkey *ape, nf_move move)
{
    const wish_kind kind = roll(ape, 3) ? WISH_MOVE : WISH_TAKE_BACK + roll(ape, 4);
    guest_wish wish = guest_wish_for(ape->desk, kind);
    wish.move = move;
    if (!ape->desk->network.is_open) {
        table_press(ape->desk, invitation_action(INVITATION_OPEN));
    } else if (!secret_exists(&wish.seat)) {
        guest_join(ape->desk, FIRST_SEAT, "");
    } else {
        guest_send(ape->desk, wish);
    }
}

static void play_a_legal_move(monkey *ape)
{
    const nf_position position = game_position(table_game(ape->desk));
    nf_move moves[NF_MAX_MOVES];
    const size_t count = nf_position_moves(&position, moves);
    if (ape->asked == ASKED_TO_GIVE_UP && roll(ape, 2)) {
        table_press(ape->desk, action_of(DIALOG_CONFIRM));
        return;
    }
    if (!at_the_game(ape) && roll(ape, 2)) {
        roll(ape, 4) ? press_a_control(ape) : table_key(ape->desk, KEY_ESCAPE);
        return;
    }
    if (app_top(ape->desk->app) == &play_screen &&
        table_offers(ape->desk, action_of(PLAY_KEEP_MOVE)) && roll(ape, 3)) {
        ck_assert(!rated_game(table_player(ape->desk)));
        ape->warnings++;
        table_press(ape->desk, action_of(roll(ape, 3) ? PLAY_KEEP_MOVE : PLAY_TAKE_BACK));
        return;
    }
    if (app_top(ape->desk->app) == &watch_screen && !roll(ape, 12)) {
        table_go(ape->desk, PLACE_PLAY);
        return;
    }
    if (app_top(ape->desk->app) == &play_screen &&
        table_player(ape->desk)->opponent == OPPONENT_GUEST && roll(ape, 3)) {
        act_as_guest(ape, count > 0 ? moves[roll(ape, count)] : 0);
        return;
    }
    if (count == 0 || !table_frame(ape->desk)->has_board) {
        count == 0 && at_the_game(ape) ? table_shortcut(ape->desk, 'n')
                                       : table_key(ape->desk, KEY_ESCAPE);
        return;
    }
    table_click_at(ape->desk, table_centre_of(ape->desk, moves[roll(ape, count)]), !roll(ape, 8));
}

static void press_a_key(monkey *ape)
{
    static const int32_t keys[] = {'a', 'e', '1', '5', '2', '?', ' ', 'z',
                                   'y', 'n', 'h', 'c', 'r', 'l', 's'};
    const int32_t code = roll(ape, 2) ? keys[roll(ape, COUNT_OF(keys))]
                                      : KEY_LEFT + (int32_t)roll(ape, KEY_F11 - KEY_LEFT + 1);
    table_send(ape->desk, (event){.kind = EVENT_KEY,
                                  .key = {code, code < KEY_LEFT && roll(ape, 2), !roll(ape, 5),
                                          !roll(ape, 9)}});
}

static void let_the_worker_answer(monkey *ape)
{
    /* Reviews would take nearly all the time, so most are left waiting. */
    if (ape->desk->asked && ape->desk->request.kind == JOB_REVIEW && roll(ape, 12) > 0) {
        return;
    }
    if (ape->desk->asked && roll(ape, 10) > 0) {
        table_answer(ape->desk);
    } else if (ape->desk->asked) {
        ape->late = table_think(ape->desk);
        ape->late_lane = ape->desk->lane;
    } else if (ape->late.number != 0) {
        table_send(ape->desk,
                   (event){.kind = EVENT_ANSWER, .lane = ape->late_lane, .answer = &ape->late});
    }
}

static void try_a_puzzle(monkey *ape)
{
    if (at_the_game(ape)) {
        table_go(ape->desk, PLACE_PUZZLES);
    }
    if (app_top(ape->desk->app) == &puzzle_screen) {
        table_key(ape->desk, KEY_ESCAPE);
    }
    const action ways[] = {action_of(ACTION_DAILY_PUZZLE), any_puzzles(ape->desk), own_puzzles()};
    const action way = ways[roll(ape, COUNT_OF(ways))];
    if (app_top(ape->desk->app) == &puzzles_screen && table_offers(ape->desk, way)) {
        table_press(ape->desk, way);
        let_the_worker_answer(ape);
        const nf_position position = game_position(table_game(ape->desk));
        nf_move moves[NF_MAX_MOVES];
        const size_t count = nf_position_moves(&position, moves);
        table_click_square(ape->desk, moves[roll(ape, (uint32_t)count)]);
        let_the_worker_answer(ape);
    }
}

static void do_something_rare(monkey *ape)
{
    table *desk = ape->desk;
    switch (roll(ape, 11)) {
    case 10:
        desk->today += roll(ape, 4) > 0 ? 1 : roll(ape, 21) - 10; /* a night, or a wrong clock */
        break;
    case 9:
    case 8:
        try_a_puzzle(ape);
        break;
    case 0:
        ape->late.number = 0; /* no worker outlives its program */
        table_restart(desk);
        break;
    case 1:
        memcpy(ape->codes[roll(ape, KEPT_CODES)], table_code(desk, table_player(desk)), CODE_SIZE);
        break;
    case 2:
    case 3:
        table_paste(desk, ape->codes[roll(ape, KEPT_CODES)]);
        break;
    case 4:
        table_shortcut(desk, 'v');
        break;
    case 5:
        table_resize(desk, 480 + (int32_t)roll(ape, 1500), 480 + (int32_t)roll(ape, 1000), 1);
        break;
    case 6:
        table_send(desk, (event){.kind = roll(ape, 3) ? EVENT_SHOWN : EVENT_HIDDEN});
        break;
    default:
        table_send(desk, (event){.kind = EVENT_WHEEL, .wheel = (float)roll(ape, 9) - 4});
    }
}

static void do_something(monkey *ape)
{
    table *desk = ape->desk;
    const uint32_t choice = roll(ape, 100);
    if (choice < 40) {
        play_a_legal_move(ape);
    } else if (choice < 70) {
        let_the_worker_answer(ape);
    } else if (choice < 86) {
        desk->now += roll(ape, 1500);
        table_send(desk, (event){.kind = EVENT_TIME});
    } else if (choice < 90) {
        press_a_control(ape);
    } else if (choice < 95) {
        press_a_key(ape);
    } else if (choice < 99) {
        table_point(desk, EVENT_POINTER_MOVE + roll(ape, 4),
                    (point){(int32_t)roll(ape, desk->width), (int32_t)roll(ape, desk->height)},
                    roll(ape, 2));
    } else {
        do_something_rare(ape);
    }
}

TEST_EACH(random_use_keeps_every_game_legal_and_the_record_and_rating_right, RUNS)
{
    const char *asked = getenv("NINEFOLD_MONKEY_EVENTS");
    const long events = asked == NULL ? QUICK_EVENTS : strtol(asked, NULL, 10);
    monkey *ape = calloc(1, sizeof *ape);
    ck_assert_ptr_nonnull(ape);
    ape->dice.state = 100 + _i;
    ape->desk = table_open(_i);
    for (uint32_t index = 0; index < 16; index++) {
        const coach_puzzle missed = puzzle_get((nf_game)(index % 2), index);
        progress_add_own(&ape->desk->saved.progress, &missed.position, NF_NO_MOVE);
    }
    table_restart(ape->desk);
    if (_i % 2 == 1) {
        table_choose(ape->desk, NF_ULTIMATE, OPPONENT_COMPUTER);
        table_set_level(ape->desk, LEVEL_OF_COMPUTER, LEVEL_EVEN);
    }
    if (_i == RUNS / 2) {
        table_set(ape->desk, SETTING_GUARD, SWITCHED_ON);
    }
    ape->earlier = *table_player(ape->desk);
    ape->desk->nodes = 50;
    ape->desk->after_event = monkey_check_after_event;
    ape->desk->context = ape;
    for (; ape->step < events; ape->step++) {
        ape->desk->now += 1 + roll(ape, 400);
        if (session_clock_runs(table_view(ape->desk)->session)) {
            table_send(ape->desk, (event){.kind = EVENT_TIME}); /* so that a flag falls by itself */
        }
        do_something(ape);
    }
    printf("monkey %d: %ld events, %ld games counted, %ld rated, %ld given up, %u puzzles rated, "
           "%u mistakes "
           "tried\n",
           _i, events, (long)ape->finished, (long)ape->rated, (long)ape->forfeited,
           ape->puzzles_rated, ape->mistakes_tried);
    ck_assert(ape->puzzles_rated > 0 && ape->mistakes_tried > 0);
    ck_assert(_i != RUNS / 2 || ape->warnings > 0);
    ck_assert_int_gt(ape->finished, events / 1000);
    table_close(ape->desk);
    free(ape);
}
