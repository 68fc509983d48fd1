/* Names, clocks and guests in the save, the history and the code. */
#include "play/profile/people.h"
#include "play/players.h"
#include "store/code/code.h"
#include "store/save/history_line.h"
#include "store/save/save.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>

static profile with_a_guest(void)
{
    profile player = new_player();
    const person_name names[] = {name_from_text("李 \"}\\"), name_from_text("<b>%s\"]")};
    profile_set_name(&player, NAME_OF_HOST, &names[0]);
    profile_set_name(&player, NAME_OF_GUEST, &names[1]);
    profile_set_time_control(&player, (time_control){300, 3});
    profile_set_opponent(&player, OPPONENT_GUEST);
    for (nf_move move = 0; move < 3; move++) {
        ck_assert_int_eq(session_play(at(&player), move), NF_OK);
    }
    return player;
}

static void assert_same_people(const game *one, const game *other)
{
    ck_assert_mem_eq(one->seats, other->seats, sizeof one->seats);
    ck_assert_mem_eq(&one->clock, &other->clock, sizeof one->clock);
}

TEST(a_guests_game_keeps_its_names_and_clock_in_each_format)
{
    OWNED profile player = with_a_guest();
    const game *current = profile_game(&player);
    ck_assert_uint_eq(current->clock.left_ms[NF_FIRST], 303000);
    char *texts[3] = {save_write(&player)};
    ck_assert_int_eq(code_write(&player, &texts[1]).status, STORE_OK);
    for (size_t index = 0; index < 2; index++) {
        OWNED profile read = {0};
        ck_assert_int_eq(
            (index == 0 ? save_read : code_read)(texts[index], strlen(texts[index]), &read).status,
            STORE_OK);
        assert_same_people(&read.variants[player.kind].slots[OPPONENT_GUEST].current, current);
        ck_assert_str_eq(read.names[NAME_OF_HOST].text, player.names[NAME_OF_HOST].text);
        ck_assert(time_control_equal(read.time_control, player.time_control));
    }

    session_resign(at(&player));
    past_game ended = past_game_of(current, OPPONENT_GUEST, 20000);
    texts[2] = history_line_write(&ended);
    ck_assert_int_eq(history_line_read(texts[2], strlen(texts[2]) - 1, &ended), LINE_GAME);
    const game loaded = past_game_load(&ended);
    assert_same_people(&loaded, current);
    for (size_t index = 0; index < 3; index++) {
        free(texts[index]);
    }
}

/* With 200 names, the list of those that a code remembers has to start afresh. */
TEST_EACH(named_results_travel_whole_and_among_a_few_friends_take_16_characters, 2)
{
    enum { GAMES = 1000 };
    const uint32_t people = _i == 0 ? 6 : 200;
    OWNED profile player = new_player();
    random_stream dice = {1};
    ck_assert(results_reserve(&player.results, GAMES));
    for (uint32_t index = 0; index < GAMES; index++) {
        results_put(&player.results, (result_entry){game_new_id(&dice), .day = 20000 + index / 5,
                                                    .names = {1 + random_below(&dice, people),
                                                              random_below(&dice, people)},
                                                    .row = FRIENDS_ROW, .recorded = COUNTED_WON});
    }
    char *code;
    OWNED profile read = {0};
    ck_assert_int_eq(code_write(&player, &code).status, STORE_OK);
    ck_assert_int_eq(code_read(code, strlen(code), &read).status, STORE_OK);
    for (uint32_t index = 0; index < GAMES; index++) {
        ck_assert_mem_eq(read.results.entries[index].names, player.results.entries[index].names,
                         sizeof read.results.entries->names);
    }
    ck_assert(_i == 1 || strlen(code) <= (size_t)16 * GAMES);
    free(code);
}
