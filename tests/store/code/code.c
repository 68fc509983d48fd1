/* The transfer code: what it carries, how long it is, and what people do to it on its way. */
#include "store/code/code.h"
#include "store/code/envelope.h"
#include "store/scratch.h"

#include <ctype.h>
#include <stdio.h>

static const char DIGITS[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/* The codes in this file are short, so they are passed by value. */
enum { CODE_SIZE = 1 << 15 };

typedef struct transfer_code {
    char text[CODE_SIZE];
} transfer_code;

/* Frees `text`. */
static transfer_code code_from(char *text)
{
    transfer_code code;
    EXPECT(text != NULL && strlen(text) < CODE_SIZE);
    memcpy(code.text, text, strlen(text) + 1);
    free(text);
    return code;
}

static transfer_code code_of(const profile *player)
{
    char *text = NULL;
    EXPECT(code_write(player, &text).status == STORE_OK);
    return code_from(text);
}

static transfer_code sample_code(uint64_t seed)
{
    OWNED profile player = random_player(seed, 150);
    return code_of(&player);
}

/* A text that is read must be `clean`, and one that is refused must change nothing. */
static store_status read_bytes(const void *bytes, size_t length, const transfer_code *clean)
{
    OWNED profile blank = new_player();
    OWNED profile incoming = copy_of(&blank);
    const store_status status = code_read(bytes, length, &incoming).status;
    if (status == STORE_OK) {
        const transfer_code again = code_of(&incoming);
        EXPECT(strcmp(again.text, clean->text) == 0);
    } else {
        EXPECT(same_profile(&incoming, &blank));
    }
    return status;
}

static store_status read_text(const char *text, const transfer_code *clean)
{
    return read_bytes(text, strlen(text), clean);
}

static void expect_carried_whole(const profile *sender, const profile *receiver)
{
    const transfer_code code = code_of(sender);
    OWNED profile incoming = {0};
    EXPECT(code_read(code.text, strlen(code.text), &incoming).status == STORE_OK);
    OWNED profile directly = copy_of(receiver);
    OWNED profile by_code = copy_of(receiver);
    read_in(&directly, sender);
    read_in(&by_code, &incoming);
    EXPECT(same_profile(&by_code, &directly));
}

TEST(a_code_carries_all_that_a_merge_reads)
{
    for (uint32_t seed = 0; seed < 100; seed++) {
        OWNED profile sender = random_player(seed, 20 * seed);
        OWNED profile receiver = random_player(seed + 1000, seed % 2 * 300);
        expect_carried_whole(&sender, &receiver);
    }
}

/* Plays until the game would end, with a hint at each of the first few moves. */
static void play_part_of_a_game(profile *player, uint32_t moves, uint32_t hints)
{
    session_start_anew(at(player));
    for (uint32_t played = 0; played < moves; played++) {
        const nf_position position = game_position(profile_game(player));
        const nf_move move = any_move(&position, &game_ids);
        const nf_position next = position_with(position, move);
        if (played < hints) {
            session_count_hint(at(player));
        }
        if (!is_over(&next)) {
            session_play(at(player), move);
        }
    }
}

static void fill_own_puzzles(profile *player, uint32_t count, uint32_t moves)
{
    while (player->progress.games[player->kind].own_count < count) {
        const nf_position missed = any_position(player->kind, moves, &game_ids);
        progress_add_own(&player->progress, &missed, any_move(&missed, &game_ids));
    }
}

/* 500 games at all levels and 100 abandoned ones, a game of each kind under way, every lesson, 50
 * puzzles of Classic, 100 rated ones and 30 daily ones, and 16 own puzzles in both
 * games. */
TEST(an_ordinary_profiles_code_is_under_1100_characters_and_16_for_each_result)
{
    OWNED profile player = new_player();
    for (player.kind = NF_CLASSIC; player.kind <= NF_ULTIMATE; player.kind++) {
        const bool classic = player.kind == NF_CLASSIC;
        for (uint32_t played = 0; played < 250; played++) {
            profile_set_level(&player, player.kind, LEVEL_OF_COMPUTER, (nf_level)(played % 5));
            if (played % 5 == 0) {
                play_part_of_a_game(&player, 2, 0);
            }
            play_part_of_a_game(&player, 1, played % 4 == 0);
            play_to_the_end(&player, &game_ids);
        }
        play_part_of_a_game(&player, classic ? 4 : 30, 1);
        fill_own_puzzles(&player, 16, classic ? 4 : 45);
        for (uint32_t number = 0; number < 50; number++) {
            progress_mark_done(&player.progress, player.kind, EXERCISE_LESSON, number % 8);
            progress_mark_done(&player.progress, NF_CLASSIC, EXERCISE_PUZZLE, number);
        }
    }
    for (uint32_t day = 0; day < 30; day++) {
        progress_solve_daily(&player.progress, SOME_DAY + day);
    }
    for (uint32_t tries = 0; tries < 100; tries++) {
        progress_try_puzzle(&player.progress, NF_ULTIMATE, random_below(&game_ids, 1700), 900,
                            tries % 10 == 0 ? TRY_FAILED : TRY_SOLVED, SOME_DAY);
    }
    const transfer_code code = code_of(&player);
    printf("an ordinary code has %zu characters\n", strlen(code.text));
    ck_assert_uint_lt(strlen(code.text), 1100 + 16 * player.results.count);
}

TEST(the_fullest_profile_fits_in_a_code)
{
    OWNED profile player = random_player(1, 3000);
    balance totals = {.rating.latest = rating_new(), .id_count = MOST_OLD_IDS};
    for (player.kind = NF_CLASSIC; player.kind <= NF_ULTIMATE; player.kind++) {
        variant_data *kept = &player.variants[player.kind];
        for (player.opponent = 0; player.opponent < OPPONENT_COUNT; player.opponent++) {
            play_part_of_a_game(&player, 200, 0);
        }
        while (totals.numbers.count < MOST_OLD_INTERVALS) {
            const uint64_t number = random_next(&game_ids) & LAST_GAME_NUMBER;
            intervals_add(&totals.numbers, (interval){number, number});
            progress_solve_daily(&player.progress, random_below(&game_ids, 1000000));
        }
        kept->slots[OPPONENT_COMPUTER].current.hint_count = HINTS_REMEMBERED;
        for (nf_level level = NF_BEGINNER; level <= nf_level_strongest(player.kind); level++) {
            totals.records[player.kind].rows[level] =
                (scoreline){FIGURE_LIMIT, FIGURE_LIMIT, FIGURE_LIMIT, FIGURE_LIMIT};
        }
        fill_own_puzzles(&player, MOST_OWN_PUZZLES, player.kind == NF_CLASSIC ? 6 : NF_MAX_MOVES);
        /* Runs of two cost the most bits, and a rating that swings has the longest trail. */
        memset(player.progress.games[player.kind].done, 0, sizeof player.progress.games[0].done);
        for (uint32_t number = 0; number < MOST_ULTIMATE_PUZZLES; number++) {
            const bool solved = number % 4 < 2;
            progress_try_puzzle(&player.progress, player.kind, number, solved ? 2600 : 100,
                                solved ? TRY_SOLVED : TRY_FAILED, SOME_DAY);
        }
    }
    ck_assert(results_add_balance(&player.results, &totals));
    OWNED profile receiver = new_player();
    const transfer_code code = code_of(&player);
    printf("the fullest code has %zu characters\n", strlen(code.text));
    expect_carried_whole(&player, &receiver);
}

TEST_EACH(each_change_of_one_character_is_refused_or_reads_the_same, 3)
{
    const transfer_code clean = sample_code(1);
    const size_t length = strlen(clean.text);
    for (size_t place = 0; place < length; place++) {
        for (const char *letter = _i == 2 ? "-" : "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ-?n";
             *letter; letter++) {
            /* Replaced, put in, or left out. */
            char text[CODE_SIZE + 1];
            snprintf(text, sizeof text, "%.*s%.*s%s", (int)place, clean.text, _i != 2, letter,
                     clean.text + place + (_i != 1));
            const store_status status = read_text(text, &clean);
            const bool another_digit = _i == 0 && place >= strlen("NF1-") &&
                                       strchr(DIGITS, *letter) && *letter != clean.text[place];
            EXPECT(!another_digit || status == STORE_CODE_DAMAGED);
        }
    }
}

TEST_EACH(a_code_cut_anywhere_is_said_to_be_cut, 5)
{
    const transfer_code clean = sample_code((uint64_t)_i);
    for (size_t length = 0; length < strlen(clean.text); length++) {
        const store_status status = read_bytes(clean.text, length, &clean);
        EXPECT(status == (length < strlen("NF1-") ? STORE_CODE_MISSING : STORE_CODE_CUT));
        EXPECT(length == 0 || read_text(clean.text + length, &clean) != STORE_OK);
    }
}

static const struct {
    const char *before;
    const char *after_each_piece;
    size_t piece_length;
    const char *after;
} FORMS[] = {
    {"", "\r\n", 72, ""},
    {"> > ", "\n> > ", 60, ""},
    {"", "=\r\n", 75, ""},
    {"", "-", 4, ""},
    {"", "\xe2\x80\x93", 5, ""},             /* en dashes */
    {"", "\xc2\xa0", 4, ""},                 /* no-break spaces */
    {"\xef\xbb\xbf", "\xe2\x80\x8b", 9, ""}, /* a mark, and zero-width spaces */
    {"", "\xc2\xad", 1, ""},                 /* soft hyphens */
    {"\t\"", "", 1, "\"\n"},
    {"\xe2\x80\x9c", "", 1, "\xe2\x80\x9d."},
    {"```\n", "", 1, "\n```"},
    {"Hi Ann, the code starts with NF1- and is: ", "", 1, " See you on Monday, 10 pm"},
    {"CONF1RMED ", "", 1, "THANKS"},
};

TEST_EACH(a_code_reads_the_same_however_it_was_wrapped_cased_or_repeated, COUNT_OF(FORMS))
{
    const transfer_code clean = sample_code((uint64_t)_i);
    for (uint32_t manner = 0; manner < 8; manner++) {
        static char text[16 * CODE_SIZE];
        char *end = text;
        for (uint32_t copies = 1 + (manner & 1); copies > 0; copies--) {
            end += sprintf(end, "%s", FORMS[_i].before);
            for (size_t place = 0; clean.text[place] != '\0'; place++) {
                char letter = clean.text[place];
                if ((manner & 2) != 0 && (letter == '0' || letter == '1')) {
                    letter = "OOIL"[2 * (size_t)(letter - '0') + place % 2];
                }
                const bool ends_piece = (place + 1) % FORMS[_i].piece_length == 0;
                end += sprintf(end, "%c%s", (manner & 4) != 0 ? tolower(letter) : letter,
                               ends_piece ? FORMS[_i].after_each_piece : "");
            }
            end += sprintf(end, "%s", FORMS[_i].after);
        }
        ck_assert_int_eq(read_text(text, &clean), STORE_OK);
    }
}

TEST_EACH(a_code_saved_as_utf_16_reads_the_same, 4)
{
    const transfer_code clean = sample_code(1);
    const size_t low_byte = (size_t)_i % 2;
    const size_t first = _i / 2 == 0 ? 0 : 2; /* with the mark, or without */
    static uint8_t wide[2 * CODE_SIZE + 2];
    wide[low_byte] = 0xff;
    wide[1 - low_byte] = 0xfe;
    for (size_t place = 0; clean.text[place] != '\0'; place++) {
        wide[2 + 2 * place + low_byte] = (uint8_t)clean.text[place];
    }
    ck_assert_int_eq(read_bytes(wide + first, 2 + 2 * strlen(clean.text) - first, &clean),
                     STORE_OK);
}

TEST(two_different_codes_are_refused_but_a_cut_copy_beside_a_whole_one_is_not)
{
    const transfer_code one = sample_code(1);
    const transfer_code other = sample_code(2);
    static char text[3 * CODE_SIZE];
    sprintf(text, "%s\n%s", one.text, other.text);
    ck_assert_int_eq(read_text(text, &one), STORE_CODE_SEVERAL);
    sprintf(text, "%.60s\n%s", other.text, one.text);
    ck_assert_int_eq(read_text(text, &one), STORE_CODE_SEVERAL);
    sprintf(text, "Subject: %.60s...\n\n%s", one.text, one.text);
    ck_assert_int_eq(read_text(text, &one), STORE_OK);
    sprintf(text, "%.*s\nSent from my phone", (int)strlen(one.text) - 12, one.text);
    ck_assert_int_eq(read_text(text, &one), STORE_CODE_CUT);
    ck_assert_int_eq(read_text("1. e5 d4, and no code in it", &one), STORE_CODE_MISSING);
}

TEST(a_code_may_name_a_language_that_came_later_but_no_other_unknown_value)
{
    OWNED profile player = random_player(1, 150);
    player.settings[SETTING_LANGUAGE] = CHOSEN_SYSTEM;
    const transfer_code clean = code_of(&player);
    player.settings[SETTING_LANGUAGE] = 200;
    transfer_code later = code_of(&player);
    ck_assert_int_eq(read_text(later.text, &clean), STORE_OK);
    player.settings[SETTING_SOUND] = 2;
    later = code_of(&player);
    ck_assert_int_eq(read_text(later.text, &clean), STORE_CODE_DAMAGED);
}

TEST_EACH(a_code_with_a_game_that_play_could_not_have_made_is_damaged, 3)
{
    OWNED profile player = new_player();
    play_moves(&player, "b2 a1 c3 a3");
    session_undo(at(&player));
    game *current = &player.variants[NF_CLASSIC].slots[OPPONENT_COMPUTER].current;
    if (_i == 0) {
        current->moves[3] = current->moves[0];
    }
    current->seats[NF_SECOND].kind = _i == 1 ? SEAT_PERSON : SEAT_ENGINE;
    current->reopened = _i == 2;
    const transfer_code code = code_of(&player);
    ck_assert_int_eq(read_text(code.text, &code), STORE_CODE_DAMAGED);
}

static store_status read_envelope(const envelope *content)
{
    const transfer_code code = code_from(envelope_write(content));
    return read_text(code.text, &code);
}

TEST(a_newer_code_is_told_from_one_whose_data_is_wrong)
{
    const transfer_code clean = sample_code(1);
    envelope content;
    ck_assert_int_eq(envelope_find(clean.text, strlen(clean.text), &content), STORE_OK);
    content.data[content.length++] = 0;
    ck_assert_int_eq(read_envelope(&content), STORE_CODE_DAMAGED);
    content.length -= 2;
    ck_assert_int_eq(read_envelope(&content), STORE_CODE_DAMAGED);
    content.version++;
    ck_assert_int_eq(read_envelope(&content), STORE_CODE_NEWER);
    free(content.data);
    ck_assert_int_eq(read_text("NF2-ANYTHING", &clean), STORE_CODE_NEWER);
}

TEST(a_code_within_one_mebibyte_is_found_and_one_byte_more_is_refused)
{
    const transfer_code clean = sample_code(1);
    static char text[STORE_LIMIT + 1];
    memset(text, 'N', sizeof text);
    memcpy(text + STORE_LIMIT - strlen(clean.text), clean.text, strlen(clean.text));
    ck_assert_int_eq(read_bytes(text, STORE_LIMIT, &clean), STORE_OK);
    ck_assert_int_eq(read_bytes(text, STORE_LIMIT + 1, &clean), STORE_TOO_LARGE);
}
