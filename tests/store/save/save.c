/* The save as text: what is written reads back, and anything else is refused by name. */
#include "store/save/save.h"
#include "store/scratch.h"

#include <cjson/cJSON.h>
#include <stdio.h>

static void restart(profile *player)
{
    char *text = save_write(player);
    const store_error error = save_read(text, strlen(text), player);
    free(text);
    if (error.status != STORE_OK) {
        ck_abort_msg("a save of our own is refused at %s", error.detail);
    }
}

TEST_EACH(whatever_is_played_or_merged_is_saved_whole, 10)
{
    OWNED profile player = new_player();
    random_stream dice = {(uint64_t)_i};
    for (uint32_t action = 1; action <= 1500; action++) {
        act_at_random(&player, &dice);
        if (action % 500 == 0) {
            OWNED profile other = random_player(random_next(&dice), 500);
            read_in(&player, &other);
        }
        if (action % 10 == 0) {
            OWNED profile loaded = copy_of(&player);
            restart(&loaded);
            EXPECT(same_profile(&loaded, &player));
        }
    }
}

TEST(a_streak_goes_on_after_a_restart)
{
    OWNED profile player = new_player();
    for (uint32_t wins = 1; wins <= 3; wins++) {
        play_new_game(&player, WINNING_LINE);
        restart(&player);
        ck_assert_uint_eq(record_of(&player)->streak, wins);
    }
    ck_assert(profile_suggests_next_level(&player));
}

TEST(a_restart_does_not_let_a_game_or_a_hint_count_again)
{
    OWNED profile player = new_player();
    session_count_hint(at(&player));
    restart(&player);
    session_count_hint(at(&player));
    play_moves(&player, WINNING_LINE);
    session_undo(at(&player));
    restart(&player);
    session_count_hint(at(&player));
    play_moves(&player, "c1");
    const scoreline once = {.won = 1, .hints = 1};
    ck_assert_mem_eq(&record_of(&player)->rows[NF_EASY], &once, sizeof once);
}

/* A refusal must leave the profile as it was. */
static store_error read_bytes(const void *bytes, size_t length)
{
    OWNED profile blank = new_player();
    OWNED profile player = copy_of(&blank);
    const store_error error = save_read(bytes, length, &player);
    EXPECT(error.status == STORE_OK || same_profile(&player, &blank));
    return error;
}

static store_error read_document(const cJSON *document)
{
    char *text = cJSON_PrintUnformatted(document);
    const store_error error = read_bytes(text, strlen(text));
    free(text);
    return error;
}

static cJSON *document_of(const profile *player)
{
    char *text = save_write(player);
    cJSON *document = cJSON_Parse(text);
    free(text);
    return document;
}

static void expect_refusal_at(const cJSON *document, const char *path)
{
    const store_error error = read_document(document);
    if (error.status != STORE_SAVE_DAMAGED || strcmp(error.detail, path) != 0) {
        ck_abort_msg("%s was spoilt, and the answer is %d, %s", path, error.status, error.detail);
    }
}

static bool has_default(const char *path)
{
    static const char *const names[] = {"settings.", "resigned", "results_checksum"};
    bool found = false;
    for (size_t index = 0; index < COUNT_OF(names); index++) {
        found |= strstr(path, names[index]) != NULL;
    }
    return found;
}

/* Spoils each value below `parent` in each way, one at a time. Returns how many there were. */
static uint32_t spoil_each(const cJSON *document, cJSON *parent, const char *parent_path)
{
    uint32_t count = 0;
    for (cJSON *value = parent->child; value != NULL; value = value->next, count++) {
        const bool member = cJSON_IsObject(parent);
        char path[256];
        snprintf(path, sizeof path, "%s%s%s", parent_path, member && *parent_path ? "." : "",
                 member ? value->string : "");
        const cJSON whole = *value;
        char nonsense[] = "nonsense";
        *value = (cJSON){whole.next, whole.prev, .type = cJSON_String, .valuestring = nonsense,
                         .string = whole.string};
        if (strcmp(path, "settings.language") != 0) {
            expect_refusal_at(document, path);
        }
        value->type = cJSON_Number;
        value->valuedouble = count % 2 == 0 ? 0.5 : -1e10;
        expect_refusal_at(document, path);
        *value = whole;
        if (member) {
            value->string = nonsense;
            if (has_default(path)) {
                EXPECT(read_document(document).status == STORE_SAVE_DAMAGED); /* as unknown */
            } else {
                expect_refusal_at(document, path);
            }
            value->string = whole.string;
        }
        count += spoil_each(document, value, path);
        if (!member) {
            break; /* the items of a list are all read alike */
        }
    }
    return count + cJSON_IsArray(parent);
}

/* One win at Easy, with something in each of the lists. */
static void add_opening_balance(profile *player)
{
    balance totals = {.rating.latest = rating_new(), .id_count = 1, .forfeit_count = 1};
    record_add(&totals.records[NF_CLASSIC], NF_EASY, COUNTED_WON);
    rating_history_add(&totals.rating, FIRST_RATING, COUNTED_WON, SOME_DAY);
    intervals_add(&totals.numbers, (interval){5, 9});
    ck_assert(results_add_balance(&player->results, &totals));
    profile_recount(player);
}

TEST(every_field_is_checked_and_named_when_it_is_wrong_or_missing)
{
    OWNED profile player = random_player(1, 300);
    add_opening_balance(&player);
    cJSON *document = document_of(&player);
    ck_assert_uint_gt(spoil_each(document, document, ""), 250);
    cJSON_Delete(document);
}

static const struct {
    const char *from;
    const char *to;
    const char *fault;
} EDITS[] = {
    {"\"a1\",\"a2\"", "\"a1\",\"a1\"", "classic.games.computer.current.moves"},
    {"\"c1\"]", "\"c1\",\"c3\"]", "classic.games.computer.current.moves"},
    {"\"shown\":5", "\"shown\":6", "classic.games.computer.current.shown"},
    {"\"counted\":\"won\"", "\"counted\":\"no\"", "classic.games.computer.current.counted"},
    {"\"engine\",\"level\":\"easy\"", "\"person\"", "classic.games.computer.current.seats"},
    {"\"colour\":\"white\"", "\"colour\":\"red\"", "classic.games.computer.current.seats"},
    {"\"rated\":\"no\"", "\"rated\":\"yes\"", "classic.games.computer.current.rated"},
    {"\"earlier\":0", "\"earlier\":1", "classic.games.computer.earlier"},
    {"\"start\":null", "\"start\":\"3/3/xo1 x\"", "classic.games.computer.current.start"},
    {"\"lowest_level\":\"easy\"", "\"lowest_level\":null",
     "classic.games.computer.current.lowest_level"},
    {"\"computer\":\"easy\"", "\"computer\":\"master\"", "classic.levels.computer"},
    {"\"streak\":1", "\"streak\":2", "balances.classic.streak"},
    {"\"wins\":1", "\"wins\":2", "balances.classic.level_streak.wins"},
    {"\"won\":1", "\"won\":1000000000", "balances.classic.record.easy.won"},
    {"\"won\":1", "\"won\":1,\"won\":1", "balances.classic.record.easy.won"},
    {"\"sound\"", "\"\\u001b[2J\":1,\"sound\"", "settings.?[2J"},
    {"\"missed_puzzles\":[]", "\"missed_puzzles\":[256]", "progress.classic.missed_puzzles"},
    {"\"puzzles\":[]", "\"puzzles\":[256]", "progress.classic.puzzles"},
    {"\"daily_runs\":[]", "\"daily_runs\":[{\"first\":\"2024-03-05\",\"last\":\"2024-03-04\"}]",
     "progress.daily_runs.last"},
    {"\"counted\":[", "\"counted\":[{\"first\":0,\"last\":1099511627775},",
     "balances.game_numbers.counted.first"},
    {"\"own_puzzles\":[]",
     "\"own_puzzles\":[{\"position\":\"xxx/oo1/3 o\",\"solved\":true,\"played\":null}]",
     "progress.classic.own_puzzles.position"},
    {"\"own_puzzles\":[]",
     "\"own_puzzles\":[{\"position\":\"x2/3/3 o\",\"solved\":true,\"played\":\"z9\"}]",
     "progress.classic.own_puzzles.played"},
    {"\"resigned\":\"none\"", "\"resigned\":\"first\"", "classic.games.computer.current.resigned"},
    {"\"version\":3", "\"version\":0", "version"},
};

TEST_EACH(a_save_that_play_could_not_have_made_is_refused_by_name, COUNT_OF(EDITS))
{
    OWNED profile player = new_player();
    play_moves(&player, WINNING_LINE);
    add_opening_balance(&player);
    cJSON *document = document_of(&player);
    char *text = cJSON_PrintUnformatted(document);
    const char *place = strstr(text, EDITS[_i].from);
    ck_assert_ptr_nonnull(place);
    static char edited[1 << 14];
    snprintf(edited, sizeof edited, "%.*s%s%s", (int)(place - text), text, EDITS[_i].to,
             place + strlen(EDITS[_i].from));
    const store_error error = read_bytes(edited, strlen(edited));
    ck_assert_int_eq(error.status, STORE_SAVE_DAMAGED);
    ck_assert_str_eq(error.detail, EDITS[_i].fault);
    free(text);
    cJSON_Delete(document);
}

TEST(a_save_in_a_language_that_came_later_opens_in_the_systems)
{
    OWNED profile player = random_player(1, 300);
    player.settings[SETTING_LANGUAGE] = CHOSEN_SPANISH;
    char *text = save_write(&player);
    char *language = strstr(text, "\"es\"");
    ck_assert_ptr_nonnull(language);
    language[1] = language[2] = 'z';
    OWNED profile loaded = {0};
    ck_assert_int_eq(save_read(text, strlen(text), &loaded).status, STORE_OK);
    free(text);
    player.settings[SETTING_LANGUAGE] = CHOSEN_SYSTEM;
    ck_assert(same_profile(&loaded, &player));
}

TEST_EACH(a_setting_that_a_save_lacks_takes_its_default, SETTING_COUNT)
{
    const setting_definition *definition = &setting_definitions[_i];
    OWNED profile player = random_player(1, 300);
    profile_set(&player, _i, definition->initial, &game_ids);
    player.settings[_i] = (uint8_t)((definition->initial + 1) % definition->value_count);
    cJSON *document = document_of(&player);
    cJSON_DeleteItemFromObject(cJSON_GetObjectItem(document, "settings"), definition->name);
    char *text = cJSON_Print(document);
    OWNED profile loaded = {0};
    ck_assert_int_eq(save_read(text, strlen(text), &loaded).status, STORE_OK);
    player.settings[_i] = definition->initial;
    ck_assert(same_profile(&loaded, &player));
    free(text);
    cJSON_Delete(document);
}

TEST(a_save_cut_anywhere_is_damaged)
{
    OWNED profile player = new_player();
    char *text = save_write(&player);
    for (size_t length = 0; length < strlen(text) - 1; length++) {
        EXPECT(read_bytes(text, length).status == STORE_SAVE_DAMAGED);
    }
    free(text);
}

TEST_EACH(a_save_that_an_editor_gave_a_mark_and_crlf_reads_the_same, 2)
{
    const bool utf_16 = _i;
    OWNED profile player = random_player(2, 300);
    char *text = save_write(&player);
    static char edited[1 << 17];
    size_t length = (size_t)sprintf(edited, "%s", utf_16 ? "\xff\xfe" : "\xef\xbb\xbf");
    for (const char *letter = text; *letter != '\0'; letter++) {
        if (*letter == '\n') {
            edited[length] = '\r';
            length += 1 + utf_16;
        }
        edited[length] = *letter;
        length += 1 + utf_16;
    }
    free(text);
    OWNED profile loaded = {0};
    ck_assert_int_eq(save_read(edited, length, &loaded).status, STORE_OK);
    ck_assert(same_profile(&loaded, &player));
}

TEST(a_save_of_one_mebibyte_is_read_and_one_byte_more_is_refused)
{
    OWNED profile player = new_player();
    char *text = save_write(&player);
    static char padded[STORE_LIMIT + 1];
    memset(padded, ' ', sizeof padded);
    padded[sprintf(padded, "%s", text)] = ' ';
    free(text);
    ck_assert_int_eq(read_bytes(padded, STORE_LIMIT).status, STORE_OK);
    ck_assert_int_eq(read_bytes(padded, STORE_LIMIT + 1).status, STORE_TOO_LARGE);
    memset(padded, '[', sizeof padded);
    ck_assert_int_eq(read_bytes(padded, STORE_LIMIT).status, STORE_SAVE_DAMAGED);
}

static uint32_t allocations_left;

static void *allocate_but_once(size_t size)
{
    if (allocations_left-- == 0) {
        errno = ENOMEM;
        return NULL;
    }
    return malloc(size);
}

TEST(without_memory_a_save_is_not_written_in_part)
{
    OWNED profile player = new_player();
    char *whole = save_write(&player);
    cJSON_InitHooks(&(cJSON_Hooks){allocate_but_once, free});
    char *text = NULL;
    for (uint32_t failing = 0; text == NULL; failing++) {
        allocations_left = failing;
        text = save_write(&player);
    }
    ck_assert(strcmp(text, whole) == 0);
    free(text);
    free(whole);
}

TEST(without_memory_a_good_save_is_not_called_damaged)
{
    OWNED profile player = new_player();
    char *text = save_write(&player);
    cJSON_InitHooks(&(cJSON_Hooks){allocate_but_once, free});
    allocations_left = 100;
    ck_assert_int_eq(read_bytes(text, strlen(text)).system_error, ENOMEM);
    free(text);
}

TEST(the_status_has_the_daily_streak_of_today_and_not_one_from_a_wrong_clock)
{
    OWNED profile player = new_player();
    intervals_add(&player.progress.daily, (interval){SOME_DAY - 200, SOME_DAY - 1});
    progress_solve_daily(&player.progress, SOME_DAY - 1000);
    progress_solve_daily(&player.progress, SOME_DAY + 1000);
    for (uint32_t today = SOME_DAY - 3; today < SOME_DAY + 6; today += 3) {
        char *text = save_write_status(&player, today);
        ck_assert(strstr(text, "\"2024-03-04\"") && strstr(text, "\"daily_streak\":\t200,"));
        free(text);
    }
}

TEST(the_status_has_the_moves_on_the_board_and_a_record_for_every_level)
{
    OWNED profile player = new_player();
    play_moves(&player, WINNING_LINE);
    play_new_game(&player, "b2 a1 c3 a3");
    session_undo(at(&player));
    char *text = save_write_status(&player, SOME_DAY);
    cJSON *status = cJSON_Parse(text);
    cJSON *expected = cJSON_Parse("{\"moves\": [\"b2\", \"a1\"], \"friend_moves\": [], "
                                  "\"streak\": 1, \"best_streak\": 1}");
    cJSON *easy = cJSON_Parse("{\"won\": 1, \"drawn\": 0, \"lost\": 0, \"hints\": 0}");
    const cJSON *classic = cJSON_GetObjectItem(status, "classic");
    for (const cJSON *member = expected->child; member != NULL; member = member->next) {
        ck_assert(cJSON_Compare(member, cJSON_GetObjectItem(classic, member->string), true));
    }
    const cJSON *levels = cJSON_GetObjectItem(classic, "record");
    ck_assert(cJSON_Compare(easy, cJSON_GetObjectItem(levels, "easy"), true));
    levels = cJSON_GetObjectItem(cJSON_GetObjectItem(status, "ultimate"), "record");
    ck_assert_int_eq(cJSON_GetArraySize(levels), LEVEL_COUNT);
    cJSON *ratings = cJSON_Parse("{\"rating\": 800, \"rated_games\": 0, \"provisional\": true}");
    const cJSON *ultimate = cJSON_GetObjectItem(status, "ultimate");
    for (const cJSON *member = ratings->child; member != NULL; member = member->next) {
        ck_assert(cJSON_Compare(member, cJSON_GetObjectItem(ultimate, member->string), true));
    }
    levels = cJSON_GetObjectItem(ultimate, "level_ratings");
    ck_assert_int_eq(cJSON_GetObjectItem(levels, "beginner")->valueint, 400);
    cJSON_Delete(ratings);
    cJSON_Delete(easy);
    cJSON_Delete(expected);
    cJSON_Delete(status);
    free(text);
}
