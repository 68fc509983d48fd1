/* Game text as people paste it. */
#include "reading.h"

#include "base/common.h"

static const char *const same_game[] = {
    "[Game \"ultimate\"]\n\n1. e5 d4 2. b2 f4\n",
    "e5 d4 b2 f4",
    "E5 D4 B2 F4",
    "e5,d4, b2 ,f4",
    "e5;d4;b2;f4;",
    "e5\td4\tb2\tf4",
    "e5\nd4\nb2\nf4\n",
    "e5\r\nd4\r\nb2\r\nf4\r\n",
    "e5\rd4\rb2\rf4",
    "e5d4b2f4",
    "e5-d4/b2|f4",
    "1.e5 d4 2.b2 f4",
    "1) e5 2) d4 3) b2 4) f4",
    "1. e5 1... d4 2. b2 2... f4",
    "1. e5\n1. d4\n1. b2\n1. f4",
    "1,e5,d4\n2,b2,f4",
    "1. e5! d4?! 2. **b2** _f4_",
    "1. e5 {the very centre} d4 2. b2 f4",
    "[\"e5\", \"d4\", \"b2\", \"f4\"]",
    "[e5, d4, b2, f4]",
    "\n\n  \nA game of 9x9 on 2024-03-05, 10:30-11:00, 2nd try\n\ne5 d4 b2 f4",
    "Team A v Team B, 1-0, in 3D\n1. e5 d4 2. b2 f4",
    "What a game: e5 d4 b2 f4",
    "I'd say e.g. e5,N/A,d4 then.b2 or/f4",
    "<p><b>e5</b> <i>d4</i> b2<br>f4</p>",
    "Round 1.\ne5 d4 b2 f4",
    "e5 d4 b2 f4 *",
    "e5 d4 b2 f4 1-0",
    "e5 d4 b2 f4 1:0",
    "e5 d4 b2 f4\n\n0-1\n",
    "e5 d4 b2 f4\n1/2-1/2",
    "e5 d4 b2 f4\n0.5-0.5",
    "e5 d4 b2 f4 \u00bd-\u00bd",
    "e5 d4 b2 f4\nResult: red wins\n-- \nSent from a phone",
    "e5 d4 b2 f4\n[Result \"draw\"]\n[Game \"ultimate\"]",
    "Red plays e5.\nWhite plays d4.\nRed plays b2.\nWhite plays f4.\n",
    "> [Game \"ultimate\"]\n> \n> 1. e5 d4\n> 2. b2 f4",
    "[Game \"ultimate\"] [First \"red\"] 1. e5 d4 2. b2 f4",
    "[ GAME \"Ultimate\" ]\ne5 d4 b2 f4",
    "[Game ultimate]\ne5 d4 b2 f4",
    "[Game \u201cultimate\u201d]\ne5 d4 b2 f4",
    "\"[Game \"\"ultimate\"\"]\",,\ne5,d4,b2,f4",
    "[Event \"Cup [a1] final\"]\n[Opening_2 \"i9\"]\n[Red \"c3\"]\ne5 d4 b2 f4",
    "\ufeffe5 d4 b2 f4",
    "1.\u00a0e5\u00a0d4\u202f2.\u00a0b2\u3000f4",
    "e5\240d4\240b2\240f4",
    "\u200ee\u200b5 d4\u200bb2\u00ad f4",
    "\uff45\uff15\u3001\uff44\uff14\u3001\uff42\uff12\u3001\uff46\uff14",
    "5-5 5-1 1-5 5-3",
    "1. 5-5 5-1 2. 1-5 5-3 1-0",
    "5\u20135, 5\u20111, 1\u22125, 5\u20143",
    "1/2/3\nX 5-5 O 5-1 X 1-5 O 5-3",
    "1.5-5 5-1 2.1-5 5-3",

    /* Remarks and variations */
    "1. e5 d4 2. b2 f4 {threatens h2}",
    "1. e5 d4 {a1 was better} 2. b2 f4",
    "{e5 is the usual start} e5 d4 {over\ntwo lines: 7. c3 (} b2 f4",
    "e5 d4 {a {nested} a1} b2 f4 {see [Game \"classic\"] and [Red \"}",
    "1. e5 d4 (1... f4 2. h2 (2. g1 {b) or a1} a1) e4) 2. b2 f4",
    "1) e5 d4 (1) e5 f4 2) h2) 2) b2 (see game 2) f4",
    "1. e5 (1. a1) 1... d4 2. b2 $1 (2. c3) 2\u2026 f4",
    "\uff5ba1\uff5d e5 d4 \uff08f4\uff09 b2 f4",
    "e5 d4 :( b2 f4 :)",
    "e5 d4 b2 f4 (to be continued",

    /* The whole list in brackets */
    "{e5, d4, b2, f4}",
    "(e5 d4 b2 f4)",
    "[Game \"ultimate\"] {1. e5 d4 (1... f4) 2. b2 {not a1} f4}",
    "Moves: (1. e5 d4 2. b2 f4)",
    "(My game: e5 d4 b2 f4)",
    "{1) e5 d4 2) b2 f4}",
    "(1) e5 d4 2) b2 f4)",
    "( 1) e5 2) d4 3) b2 4) f4 )",
    "[Game \"ultimate\"] {Red e5, White d4, then b2 and f4}",
    "[e5 [0:03] d4 [0:09] b2 f4]",
    "[(e5, d4), (b2, f4)]",
    "{(e5, d4), (b2, f4)}",
    "{\n \"game name\": \"A long club game\",\n \"moves\": \"e5 d4 b2 f4\"\n}",
    "{e5 d4 b2 f4} (I think h2 is next)",
    "{\"name\": \"Ann Lee\", \"game\": {\"id\": 3, \"moves\": [\"e5\", \"d4\", \"b2\", \"f4\"]}}",

    /* Numbers, names and times */
    "(1) e5 d4 (2) b2 f4",
    "1. e5 d4 b2 f4",
    "1. e5 1. d4 2. b2 2. f4",
    "1.\ne5\nd4\n2.\nb2\nf4\n3.",
    "1.0,e5,d4\n2.0,b2,f4",
    "0,e5\n1,d4\n2,b2\n3,f4",
    "1,e5\n2,d4\n1,b2\n2,f4",
    "Moves: 1 e5 d4 2 b2 f4\n12 moves",
    "1 e5 2 d4 3 b2\n4 f4",
    "| # | Red | White |\n|---|---|---|\n| 1 | e5 | d4 |\n| 2 | b2 | f4 |",
    "Move 1: e5\nMove 2: d4\nMove 3: b2\nMove 4: f4",
    "1. X e5 2. O d4 3. X b2 4. O f4",
    "1. Ann e5 Bo d4\n2. Ann b2 Bo f4",
    "Ed: e5\nAl: d4\nEd: ok b2\nAl: f4",
    "e5 12 d4 9 b2 30 f4 7",
    "10:30 e5\n10:31 d4\n10:33 b2\n10:34 f4",
    "5. March, 3/5/24\nGame 3.\ne5 d4 b2 f4 gg\n12",
    "<tr><td>e5</td><td>d4</td></tr><dd>b2</dd><em>f4</em>",
    "1. e5 d4 2. b2 f4\n9/1x7/9/3o1o3/4x4/9/9/9/9 x 3",
};

TEST_EACH(every_pasted_form_reads_as_the_clean_game, COUNT_OF(same_game))
{
    assert_outcome(same_game[_i], NF_CLASSIC, "ultimate e5 d4 b2 f4");
}

TEST_EACH(utf_16_is_read_in_either_byte_order_with_or_without_a_mark, 4)
{
    static const char text[] = "[Game \"ultimate\"]\r\n1. e5 d4\r\n";
    const size_t low = _i % 2;
    uint8_t bytes[2 * sizeof text] = {0};
    bytes[low] = 0xff;
    bytes[1 - low] = 0xfe;
    for (size_t index = 0; text[index] != '\0'; index++) {
        bytes[2 + 2 * index + low] = (uint8_t)text[index];
    }
    const size_t skipped = _i < 2 ? 0 : 2;
    const sentence outcome = outcome_of_bytes(bytes + skipped, sizeof bytes - skipped, NF_CLASSIC);
    ck_assert_str_eq(outcome.text, "ultimate e5 d4");
}

TEST(without_a_game_tag_it_is_the_game_in_which_every_move_is_legal)
{
    assert_outcome("b2 a1 c3", NF_ULTIMATE, "classic b2 a1 c3");
    assert_outcome("b2 e5", NF_CLASSIC, "ultimate b2 e5");
    assert_outcome("1-5", NF_CLASSIC, "ultimate b2");
}

TEST(moves_legal_in_both_games_are_of_the_one_now_chosen)
{
    assert_outcome("a1 b2", NF_CLASSIC, "classic a1 b2");
    assert_outcome("a1 b2", NF_ULTIMATE, "ultimate a1 b2");
}

TEST(a_game_tag_overrules_the_game_now_chosen)
{
    assert_outcome("[Game \"classic\"] a1 b2", NF_ULTIMATE, "classic a1 b2");
}

TEST(a_game_tag_alone_is_a_game_with_no_moves)
{
    assert_outcome("[Game \"classic\"]\n", NF_ULTIMATE, "classic");
}

TEST_EACH(moves_go_on_from_a_position_tag, 2)
{
    const nf_transcript transcript =
        transcript_of(_i == 0 ? "[Position \"9/9/9/9/9/9/9/9/x8 o -\"] 1... e5"
                              : "[Position \u201c9/9/9/9/9/9/9/9/x8\u00a0o \u2013\u201d] e5");
    const nf_fen fen = nf_position_write(&transcript.start);
    ck_assert_str_eq(fen.text, "9/9/9/9/9/9/9/9/x8 o -");
    ck_assert_uint_eq(transcript.move_count, 1);
}

TEST(no_word_is_taken_for_a_mistyped_move_after_the_end_of_the_game)
{
    assert_outcome("1. a1 a2 2. b1 b2 3. c1 gg", NF_CLASSIC, "classic a1 a2 b1 b2 c1");
}

TEST(a_remark_is_no_game)
{
    assert_outcome("[Game \"ultimate\"] {I like e5 and d4}", NF_CLASSIC, "ultimate");
}

static const char *const counted_from_a_position[] = {"1. d4 b2 2. f4", "1... d4 2. b2 f4",
                                                      "2. d4 3. b2 4. f4", "12... d4 13. b2 f4"};

TEST_EACH(moves_from_a_position_may_be_counted_from_anywhere, COUNT_OF(counted_from_a_position))
{
    char text[128];
    (void)snprintf(text, sizeof text, "[Position \"9/9/9/9/4x4/9/9/9/9 o 5\"] %s",
                   counted_from_a_position[_i]);
    assert_outcome(text, NF_CLASSIC, "ultimate d4 b2 f4");
}

static const char *const same_position[] = {
    "9/9/9/5o3/4x4/9/9/9/9 x 3",
    "\ufeff \"9/9/9/5O3/4X4/9/9/9/9\u00a0X\u00a03\"\r\n",
    "Puzzle of 3/5/24:\n> 9/9/9/5o3/4x4/9/9/9/9\nx 3\nGood luck",
    "[Game \"ultimate\"] (9/9/9/5o3/4x4/9/9/9/9 x 3)",
    "........./........./........./........./..o.x..../........./........./........./......... x 3",
    ("\u2026\u2026\u2026/........./........./........./..o.x\u2026./"
     "........./........./........./......... x 3"),
};

TEST_EACH(a_position_by_itself_is_read_for_those_who_ask, COUNT_OF(same_position))
{
    const char *text = same_position[_i];
    nf_transcript read = {.move_count = 1};
    ck_assert_int_eq(nf_transcript_read(text, strlen(text), NF_CLASSIC, &read).status,
                     NF_TEXT_ONLY_A_POSITION);
    ck_assert_int_eq(nf_transcript_read_any(text, strlen(text), NF_CLASSIC, &read).status, NF_OK);
    const nf_fen fen = nf_position_write(&read.start);
    ck_assert_str_eq(fen.text, same_position[0]);
    ck_assert_uint_eq(read.move_count, 0);
}

TEST(names_colour_and_date_are_read)
{
    const nf_transcript transcript = transcript_of(
        "[First \"White\"][Red \"Zo\353 O'Hara\"][White \" B \\\"B\\\" \"][Date \"2024.03.05\"]e5");
    ck_assert(transcript.white_first);
    ck_assert_str_eq(transcript.red, "Zo\u00eb O'Hara");
    ck_assert_str_eq(transcript.white, "B \"B\"");
    ck_assert_str_eq(transcript.date, "2024-03-05");
}

TEST(a_date_that_could_be_meant_two_ways_stays_unknown)
{
    const nf_transcript transcript = transcript_of("[Date \"01/02/2024\"] e5");
    ck_assert_str_eq(transcript.date, "");
}

TEST(a_long_name_is_cut_between_two_characters)
{
    char text[256];
    (void)snprintf(text, sizeof text, "[Red \"%062d\u00e9\"] e5", 0);
    const nf_transcript transcript = transcript_of(text);
    ck_assert_uint_eq(strlen(transcript.red), 62);
}
