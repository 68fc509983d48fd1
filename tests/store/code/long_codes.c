/* Codes with many results: what each one costs, and the blocks that a long code is made of. */
#include "base/calendar.h"
#include "store/careers.h"
#include "store/code/code.h"
#include "store/code/envelope.h"
#include "store/code/results.h"
#include "store/save/save.h"
#include "store/scratch.h"

#include <stdio.h>

/* A block has nine bytes beside its data, and is filled up to a whole digit. */
enum { FULL_BLOCK = 65535, PREFIX = 4, BLOCK_DIGITS = ((FULL_BLOCK + 9) * 8 + 4) / 5 };

enum { THREE_BLOCKS = 20000 /* results */ };

static char *code_of(const profile *player)
{
    char *code = NULL;
    ck_assert_int_eq(code_write(player, &code).status, STORE_OK);
    return code;
}

/* What is read must have the sender's results, and a refusal must bring none. */
static store_status read_part(const char *code, size_t length, const profile *sender)
{
    OWNED profile incoming = {0};
    const store_status status = code_read(code, length, &incoming).status;
    EXPECT(status == STORE_OK ? same_results(&incoming.results, &sender->results)
                              : incoming.results.count == 0);
    return status;
}

static void play_even_matches(profile *player, uint32_t games, uint32_t *today)
{
    player->kind = NF_ULTIMATE;
    session_choose_level(at(player), LEVEL_OF_COMPUTER, LEVEL_EVEN);
    for (; games > 0; games--) {
        *today += random_below(&game_ids, 3) == 0 ? 1 + random_below(&game_ids, 3) : 0;
        session_day = *today;
        session_start_anew(at(player));
        play_to_the_end(player, &game_ids);
    }
}

/* Each machine plays twenty games between trades, so the results of several stand by turns. */
static const struct {
    const char *name;
    uint32_t machines;
    uint32_t first_days[3];
    bool forgets_the_date;
} CAREERS[] = {
    {"one machine", 1, {SOME_DAY}, false},
    {"a clock that often falls back to 1970", 1, {SOME_DAY}, true},
    {"two machines", 2, {SOME_DAY, SOME_DAY}, false},
    {"two machines, one in 1970", 2, {SOME_DAY, 1}, false},
    {"three machines, one in 1970 and one in 2099", 3, {SOME_DAY, 1, 47200}, false},
};

TEST_EACH(a_code_takes_at_most_16_characters_for_each_result, COUNT_OF(CAREERS))
{
    enum { GAMES = 600, BETWEEN_TRADES = 20 };
    OWNED profile player = new_player();
    char *empty = code_of(&player);
    uint32_t days[3];
    memcpy(days, CAREERS[_i].first_days, sizeof days);
    while (player.results.count < GAMES) {
        OWNED profile traded = copy_of(&player);
        for (uint32_t machine = 0; machine < CAREERS[_i].machines; machine++) {
            OWNED profile there = copy_of(&traded);
            uint32_t after_a_flat_battery = 1;
            for (uint32_t played = 0; played < BETWEEN_TRADES; played += 5) {
                const bool is_wrong = CAREERS[_i].forgets_the_date && played % 10 == 0;
                play_even_matches(&there, 5, is_wrong ? &after_a_flat_battery : &days[machine]);
            }
            read_in(&player, &there);
        }
    }
    char *code = code_of(&player);
    const size_t added = strlen(code) - strlen(empty);
    printf("%s: %.1f characters for each result\n", CAREERS[_i].name, (double)added / GAMES);
    ck_assert(player.results.count == GAMES && player.rating.latest.games == GAMES);
    ck_assert_uint_le(added, (size_t)16 * GAMES);
    ck_assert_int_eq(read_part(code, strlen(code), &player), STORE_OK);
    free(empty);
    free(code);
}

TEST(results_with_the_most_distant_values_are_packed_whole)
{
    result_entry entries[] = {
        {.id = UINT64_MAX,
         .counter = 1,
         .day = CALENDAR_LAST_DAY,
         .rating = HIGHEST_RATING,
         .kind = NF_ULTIMATE,
         .row = LEVEL_EVEN,
         .recorded = COUNTED_WON,
         .rated = COUNTED_LOST,
         .hints = UINT8_MAX,
         .resigned = true},
        {.id = UINT64_C(1) << GAME_ID_BITS,
         .counter = FIGURE_LIMIT,
         .rating = NF_LOWEST_RATING,
         .kind = NF_ULTIMATE,
         .row = LEVEL_EVEN,
         .rated = COUNTED_DRAWN,
         .cleared = true},
        {.id = 0, .counter = FIGURE_LIMIT, .day = 1, .row = FRIENDS_ROW, .recorded = COUNTED_LOST},
        {.id = 1, .counter = FIGURE_LIMIT, .day = 1, .hints = 1},
    };
    const result_set set = {.entries = entries, .count = COUNT_OF(entries)};
    size_t length = 0;
    uint8_t *packed = results_pack(&set, 0, set.count, &length);
    OWNED profile player = {0};
    ck_assert_int_eq(results_unpack(packed, length, &player.results), STORE_OK);
    ck_assert(same_results(&player.results, &set));
    free(packed);
}

TEST_EACH(a_code_with_a_result_that_play_could_not_have_made_is_damaged, 5)
{
    OWNED profile player = veteran(3);
    result_entry *entry = &player.results.entries[2];
    entry->kind = _i == 0 ? NF_CLASSIC : NF_ULTIMATE;
    entry->row = _i == 1 ? FRIENDS_ROW : LEVEL_EVEN;
    entry->rating = _i == 2 ? HIGHEST_RATING + 1 : FIRST_RATING;
    entry->day = _i == 3 ? CALENDAR_LAST_DAY + 1 : entry->day;
    *entry = _i == 4 ? entry[-1] : *entry;
    char *code = code_of(&player);
    ck_assert_int_eq(read_part(code, strlen(code), &player), STORE_CODE_DAMAGED);
    free(code);
}

TEST_EACH(data_that_ends_at_or_beside_the_edge_of_a_block_is_carried_whole, 6)
{
    static uint8_t data[2 * FULL_BLOCK + 1];
    const size_t length = (size_t)(1 + _i / 3) * FULL_BLOCK + (size_t)_i % 3 - 1;
    for (size_t index = 0; index < length; index++) {
        data[index] = (uint8_t)random_next(&game_ids);
    }
    char *code = envelope_write(&(envelope){3, length, data});
    envelope found;
    ck_assert_int_eq(envelope_find(code, strlen(code), &found), STORE_OK);
    ck_assert(found.length == length && memcmp(found.data, data, length) == 0);
    free(found.data);
    ck_assert_int_eq(envelope_find(code, strlen(code) - 1, &found), STORE_CODE_CUT);
    free(found.data);
    free(code);
}

/* Release 0.2.0 reads one block, and calls the code newer only if that block is whole. This reads
 * it as the format describes, without the code under test. */
TEST(the_first_block_of_a_long_code_is_a_whole_envelope_of_a_newer_version)
{
    static const char DIGITS[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
    static uint8_t bytes[FULL_BLOCK + 10];
    OWNED profile player = veteran(THREE_BLOCKS);
    char *code = code_of(&player);
    ck_assert(strncmp(code, "NF1-", PREFIX) == 0 && strlen(code) > (size_t)2 * BLOCK_DIGITS);
    for (size_t bit = 0; bit < (size_t)5 * BLOCK_DIGITS; bit++) {
        const ptrdiff_t digit = strchr(DIGITS, code[PREFIX + bit / 5]) - DIGITS;
        bytes[bit / 8] |= (uint8_t)((digit >> (4 - bit % 5) & 1) << (7 - bit % 8));
    }
    free(code);
    uint32_t crc = UINT32_MAX;
    for (size_t bit = 0; bit < (size_t)8 * (5 + FULL_BLOCK); bit++) {
        crc = crc >> 1 ^ ((crc ^ (uint32_t)bytes[bit / 8] >> bit % 8) & 1) * 0xedb88320u;
    }
    crc = ~crc;
    const uint8_t check_and_filling[] = {(uint8_t)(crc >> 24), (uint8_t)(crc >> 16),
                                         (uint8_t)(crc >> 8), (uint8_t)crc, 0};
    ck_assert_uint_gt(bytes[0], 2);
    ck_assert_mem_eq(bytes + 1, "\xff\xff\0\0", 4);
    ck_assert_mem_eq(bytes + 5 + FULL_BLOCK, check_and_filling, sizeof check_and_filling);
}

/* From the end of the block before, through the header, and into the data. */
static const int PLACES[] = {-1, 0, 1, 4, 7, 8, 5000};

TEST_EACH(a_later_block_that_is_cut_or_damaged_is_said_to_be, 2)
{
    OWNED profile player = veteran(THREE_BLOCKS);
    char *code = code_of(&player);
    ck_assert_int_eq(read_part(code, strlen(code), &player), STORE_OK);
    for (size_t index = 0; index < COUNT_OF(PLACES); index++) {
        const int place = PREFIX + (1 + _i) * BLOCK_DIGITS + PLACES[index];
        ck_assert_int_eq(read_part(code, (size_t)place, &player), STORE_CODE_CUT);
        const char digit = code[place];
        code[place] = digit == '7' ? '8' : '7';
        ck_assert_int_eq(read_part(code, strlen(code), &player), STORE_CODE_DAMAGED);
        code[place] = digit;
    }
    free(code);
}

TEST(a_code_that_has_lost_a_whole_block_is_damaged)
{
    OWNED profile player = veteran(THREE_BLOCKS);
    char *code = code_of(&player);
    char *second = code + PREFIX + BLOCK_DIGITS;
    memmove(second, second + BLOCK_DIGITS, strlen(second + BLOCK_DIGITS) + 1);
    ck_assert_int_eq(read_part(code, strlen(code), &player), STORE_CODE_DAMAGED);
    free(code);
}

TEST(a_long_code_may_stand_behind_a_cut_copy_of_itself)
{
    OWNED profile player = veteran(THREE_BLOCKS);
    char *code = code_of(&player);
    static char mail[STORE_LIMIT];
    (void)snprintf(mail, sizeof mail, "Subject: %.60s...\n\n%s", code, code);
    ck_assert_int_eq(read_part(mail, strlen(mail), &player), STORE_OK);
    free(code);
}

/* An import is refused unless one save could hold all the results. */
TEST(no_code_is_made_that_would_be_too_long_to_import)
{
    OWNED profile player = veteran(48000);
    char *code = NULL;
    uint32_t made = 0;
    for (; code_write(&player, &code).status == STORE_OK; made++) {
        char *save = save_write(&player);
        ck_assert_uint_le(strlen(save), STORE_LIMIT);
        free(save);
        free(code);
        add_career(&player, 2000);
    }
    ck_assert_uint_gt(made, 0);
    ck_assert_int_eq(code_write(&player, &code).status, STORE_TOO_MANY_GAMES);
    ck_assert_ptr_null(code);
}

TEST(a_full_list_of_own_puzzles_passes_through_a_save_and_a_code)
{
    OWNED profile player = new_player();
    for (nf_game kind = NF_CLASSIC; kind <= NF_ULTIMATE; kind++) {
        while (player.progress.games[kind].own_count < 200) {
            const nf_position missed = any_position(kind, kind == NF_CLASSIC ? 4 : 45, &game_ids);
            progress_add_own(&player.progress, &missed, any_move(&missed, &game_ids));
        }
    }
    scratch_save(&player);
    ck_assert(scratch_holds(&player));
    char *code = code_of(&player);
    OWNED profile incoming = {0};
    ck_assert_int_eq(code_read(code, strlen(code), &incoming).status, STORE_OK);
    OWNED profile receiver = new_player();
    read_in(&receiver, &incoming);
    ck_assert(same_progress(&receiver.progress, &player.progress));
    free(code);
}
