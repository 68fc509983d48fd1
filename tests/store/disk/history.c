#include "store/disk/history.h"
#include "store/save/history_line.h"
#include "store/scratch.h"

#include <stdio.h>
#include <unistd.h>

static past_games list;

static past_game classic_win(void)
{
    OWNED profile player = new_player();
    play_moves(&player, WINNING_LINE);
    return last_finished;
}

static void append(const past_game *ended)
{
    EXPECT(history_append(scratch_folder(), ended).status == STORE_OK);
}

static size_t listed_classic_games(void)
{
    past_games_free(&list);
    EXPECT(history_read(scratch_folder(), &list).status == STORE_OK);
    return list.counts[NF_CLASSIC];
}

static bool same_past_game(const past_game *left, const past_game *right)
{
    const game games[] = {past_game_load(left), past_game_load(right)};
    return same_game(&games[0], &games[1]) && left->day == right->day &&
           left->against == right->against;
}

TEST(with_no_file_the_list_is_empty)
{
    ck_assert_uint_eq(listed_classic_games(), 0);
    ck_assert_uint_eq(scratch_file_count(), 0);
}

TEST(a_line_is_written_as_documented)
{
    past_game ended = classic_win();
    ended.id = 0xbeef;
    append(&ended);
    ck_assert_str_eq(scratch_read("history.jsonl"),
                     "{\"version\":3,\"id\":\"000000000000beef\",\"date\":\"2024-03-05\","
                     "\"game\":\"classic\",\"opponent\":\"computer\",\"level\":\"easy\","
                     "\"colour\":\"red\",\"starter\":\"red\",\"start\":null,"
                     "\"moves\":\"a1 a2 b1 b2 c1\",\"resigned\":\"none\"}\n");
}

TEST(games_of_every_kind_are_listed_whole_by_game_and_newest_first)
{
    enum { GAMES = 200 };
    static past_game kept[GAME_COUNT][GAMES];
    size_t counts[GAME_COUNT] = {0, 0};
    OWNED profile player = new_player();
    for (random_stream dice = {1}; counts[0] + counts[1] < GAMES;) {
        act_at_random(&player, &dice);
        play_to_the_end(&player, &dice);
        past_game *ended = &kept[player.kind][counts[player.kind]];
        if (games_finished > 0) {
            games_finished = 0;
            *ended = last_finished;
            ended->day = random_below(&dice, 40000);
            append(ended);
            counts[player.kind]++;
        }
    }
    listed_classic_games();
    for (size_t kind = 0; kind < GAME_COUNT; kind++) {
        ck_assert(list.counts[kind] == counts[kind] && counts[kind] > 20);
        for (size_t row = 0; row < counts[kind]; row++) {
            ck_assert(same_past_game(&list.rows[kind][row], &kept[kind][counts[kind] - 1 - row]));
        }
    }
}

TEST(a_last_line_torn_anywhere_is_ignored_and_does_not_spoil_the_next)
{
    const past_game games[] = {classic_win(), classic_win(), classic_win()};
    char *whole = history_line_write(&games[0]);
    char *torn = history_line_write(&games[1]);
    for (int length = 0; torn[length] != '\n'; length++) {
        char text[1024];
        snprintf(text, sizeof text, "%s%.*s", whole, length, torn);
        scratch_write_text("history.jsonl", text);
        ck_assert_uint_eq(listed_classic_games(), 1);
        append(&games[2]);
        ck_assert(listed_classic_games() == 2 && list.unreadable == 0);
        ck_assert(same_past_game(&list.rows[NF_CLASSIC][0], &games[2]));
    }
    free(whole);
    free(torn);
}

TEST_EACH(any_kind_of_line_end_parts_two_games, 3)
{
    static const char *const line_ends[] = {"\r", "\r\n", "\n\n"};
    char text[1024] = "";
    for (uint32_t written = 0; written < 2; written++) {
        const past_game ended = classic_win();
        char *line = history_line_write(&ended);
        sprintf(text + strlen(text), "%.*s%s", (int)strlen(line) - 1, line, line_ends[_i]);
        free(line);
    }
    scratch_write_text("history.jsonl", text);
    ck_assert(listed_classic_games() == 2 && list.unreadable == 0);
}

/* As after a crash between the line and the save, with or without another game in between. */
TEST_EACH(a_game_that_is_finished_again_has_one_line_with_its_new_ending, 2)
{
    past_game ended = classic_win();
    const past_game other = classic_win();
    append(&other);
    append(&ended);
    if (_i == 1) {
        const past_game between = classic_win();
        append(&between);
    }
    ended.day++;
    append(&ended);
    ck_assert_uint_eq(listed_classic_games(), 2 + _i);
    ck_assert_uint_eq(list.rows[NF_CLASSIC][0].day, SOME_DAY + 1);
    char *line = history_line_write(&ended);
    ck_assert_uint_eq(strlen(scratch_read("history.jsonl")), (2 + _i) * strlen(line));
    free(line);
}

TEST(of_two_lines_with_one_id_the_later_is_listed)
{
    past_game ended = classic_win();
    char text[1024] = "";
    for (uint32_t written = 0; written < 2; written++, ended.day++) {
        char *line = history_line_write(&ended);
        sprintf(text + strlen(text), "%s", line);
        free(line);
    }
    scratch_write_text("history.jsonl", text);
    ck_assert_uint_eq(listed_classic_games(), 1);
    ck_assert_uint_eq(list.rows[NF_CLASSIC][0].day, SOME_DAY + 1);
}

static const struct {
    const char *from;
    const char *to;
    bool listed;
} EDITS[] = {
    {"{", "\xef\xbb\xbf{", true},
    {"}", "}\r", true},
    {"}", ", \"note\": \"my best\"}\n\n", true},
    {"{", "\r{", true},
    {"}", "}{}", false},
    {"{", "", false},
    {"\"version\":3", "\"version\":4", false},
    {"\"none\"", "\"first\"", false},
    {" c1", "", false},
    {" c1", " c1 c3", false},
    {" c1", " c", false},
    {" c1", " c11", false},
    {" a2", " a1", false},
    {"03-05", "02-30", false},
    {"\"computer\"", "\"watch\"", false},
    {"\"computer\"", "\"friend\"", false},
    {"\"easy\"", "null", false},
    {"null", "\"9/9/9/9/9/9/9/9/9 x -\"", false},
};

TEST_EACH(an_edited_line_is_listed_or_counted_as_unreadable_and_spoils_no_other, COUNT_OF(EDITS))
{
    const past_game games[] = {classic_win(), classic_win()};
    char *line = history_line_write(&games[0]);
    const char *place = strstr(line, EDITS[_i].from);
    char text[1024];
    snprintf(text, sizeof text, "%.*s%s%s", (int)(place - line), line, EDITS[_i].to,
             place + strlen(EDITS[_i].from));
    free(line);
    scratch_write_text("history.jsonl", text);
    append(&games[1]);
    ck_assert_uint_eq(listed_classic_games(), 1 + EDITS[_i].listed);
    ck_assert_uint_eq(list.unreadable, !EDITS[_i].listed);
}

TEST(of_a_huge_file_the_newest_games_are_listed)
{
    const past_game games[] = {classic_win(), classic_win()};
    const file_path path = scratch_path("history.jsonl");
    append(&games[0]);
    ck_assert_int_eq(truncate(path.text, HISTORY_LISTED_BYTES), 0);
    append(&games[1]);
    ck_assert(listed_classic_games() == 1 && list.has_older && list.unreadable == 0);
    ck_assert(same_past_game(&list.rows[NF_CLASSIC][0], &games[1]));
}

static uint32_t calls;

static int count_call(const char *call)
{
    (void)call;
    calls++;
    return 0;
}

TEST(a_start_and_a_save_never_touch_the_history)
{
    OWNED profile player = new_player();
    const past_game ended = classic_win();
    scratch_save(&player);
    disk_interfere = count_call;
    scratch_save(&player);
    const uint32_t without = calls;
    append(&ended);
    calls = 0;
    scratch_save(&player);
    ck_assert_uint_eq(calls, without);
}
