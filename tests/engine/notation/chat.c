/* Games as chat programs export or copy them, and moves that stand in sentences. */
#include "reading.h"

#include "base/common.h"

/* What stands before and after a message. The sender's name goes between the first two. */
static const struct {
    const char *before_name;
    const char *after_name;
    const char *end;
} layouts[] = {
    /* WhatsApp */
    {"12/29/26, 10:01\u202fAM - ", ": ", "\n"},
    {"29/12/2026, 22:01 - ", ": ", "\n"},
    {"1/2/26, 1:05 a.\u00a0m. - ", ": ", "\n"},
    {"29.12.26, 10:01 - ", ": ", "\n"},
    {"\u200e[12/29/26, 10:01:05 AM] ", ": ", "\r\n"},
    {"[10:01 am, 29/12/2026] ", ": ", "\n"},
    /* Discord */
    {"[10:01 AM] ", ": ", "\n"},
    {"[10:01 AM]", ": ", "\n"},
    {"", " \u2014 Today at 10:01 AM\n", "\n"},
    {"", " \u2014 29/12/2026 22:01\n", " (edited)\n"},
    /* Slack */
    {"", "  10:01 AM\n", "\n:+1:\n1\n\n"},
    {"", " [22:01]\n", "\n"},
    /* Telegram */
    {"", ", [29.12.2026 10:01]\n", "\n\n"},
    {"", ", [1 Dec 2026 at 10:01:05 AM]:\n", "\n\n"},
    {"> ", ":\n", "\n\n"},
    /* IRC */
    {"[10:01] <", "> ", "\n"},
    {"Dec 29 10:01:05 <@", ">\t", "\n"},
    {"10:01 < ", "> ", "\n"},
    {"<", "> ", "\n"},
    /* iMessage */
    {"", ":\n\t", "\n"},
    {"Dec 29, 2026 10:01:05 AM (Read by you after 1 minute)\n", ":\n", "\n\n"},
    /* Signal */
    {"[2026-12-29 10:01:05] ", ": ", "  \n"},
    {"From: ", "\nSent: Tue, 29 Dec 2026 10:01:05 +0000\n\n", "\n\n"},
};

static const char *const senders[][2] = {
    {"Host", "Guest"},
    {"Ann Lee", "AJ"},
    {"mike5", "ann_b2"},
    {"R2D2", "Zo\u00eb \U0001f338"},
    {"+1 (555) 010-9999", "+34 612 34 56 78"},
};

static const struct {
    size_t sender;
    const char *text;
} messages[] = {
    {0, "ready for a game?"}, {1, "do it"},          {0, "e5 :D"},
    {1, "d4 \U0001f600 <3"},  {0, "back in 1h :-("}, {0, "ok I play b2 ;)"},
    {1, "ah, f4 your turn"},
};

TEST_EACH(a_chat_log_reads_as_its_moves, COUNT_OF(layouts) * COUNT_OF(senders))
{
    const size_t layout = _i / COUNT_OF(senders);
    char text[1024];
    size_t length = 0;
    for (size_t index = 0; index < COUNT_OF(messages); index++) {
        length += (size_t)snprintf(
            text + length, sizeof text - length, "%s%s%s%s%s", layouts[layout].before_name,
            senders[_i % COUNT_OF(senders)][messages[index].sender], layouts[layout].after_name,
            messages[index].text, layouts[layout].end);
    }
    assert_outcome(text, NF_CLASSIC, "ultimate e5 d4 b2 f4");
}

static const char *const chatty[] = {
    "[10:01 AM] Host: e5\n[10:02 AM] Guest: d4\n[10:03 AM] Host: b2\n[10:04 AM] Guest: f4",
    "e5 d4 b2 f4 <3",
    "e5 </3 d4 :-D b2 :3 f4 <33",
    "Ann: e5:(\nBo: d4\nAnn: b2 :)\nBo: f4",
    "gl hf\ne5\nlol d4\nlet's try b2\nhow about f4",
    "P1: e5\nP2: d4\nP1: b2\nP2: f4",
    "1. e5 d4 2. b2\nI play f4",
    "1. e5 d4 2. b2\nI\u2019ll go with f4!",
    "1. e5 d4 2. b2\nMy move is f4",
    "1. e5 d4\nJuego en b2\nAnn plays f4",
    "e5 d4 b2\nI played f4.",
    "Here is our game e5 d4 b2 f4",
    "e5 ; d4 ; b2 ; f4",
    "1. e5 d4; 2. b2 f4 ; a good game",
    "1;e5;d4;a good start\n2;b2;f4;",
    "e5&nbsp;d4&nbsp;b2&nbsp;f4",
    "1. e5 (a1) d4 (f4) 2. b2 f4",
    "e5 (a1) d4 b2 f4",
    "e5 {or a1} d4 {or f4} b2 f4",
    "e5 d4 (b2) b2 f4",
    "e5 d4 b2 f4 (not h2)",
    "e5 d4 b2 f4 (h2 is next)",
    "1. e5 d4 2. b2 (f4) f4",
    "1. e5 d4 (a1) 2. b2 f4 (2... d5)",
    "1. e5 2. d4 (a1) 3. b2 4. f4",
    "e5 d4 b2 f4 {he should have played h2}",
    "e5 d4 b2 f4 (Red can play h2)",
    "e5 d4 b2 f4 {well played, now h2 wins}",
    "e5 d4 b2 f4 {the best move is h2}",
    "1. e5 d4 {he played a1 last time} 2. b2 f4",
    "e5 52 % d4 48 % b2 50.5% f4",
    "<!-- our game -->\ne5 d4 <!-- good -->\nb2 f4",
    "e5 [%clk 0:03:00] d4 [%clk 0:02:58] b2 f4",
    "% Our game\ne5 d4 % a good start\nb2 f4",
    "e5,\nd4,\nb2,\nf4",
    "e5, d4\nb2\nf4",
    "Ann,Bo,Note\ne5,d4,\nb2,f4,good",
    "e5,,d4,,b2,,f4",
    "e5,,d4\nb2,,f4",
    ",,e5,d4,b2,f4,,",
    "e5,d4,good,b2,f4",
    "e5,d4,{good},b2,f4",
    "1,e5,d4,2,b2,f4",
    "1. e5,d4,,2. b2,f4",
    "e5 d4 || b2 f4",
    "Move,Time,Red,White\n1,,e5,d4\n2,,b2,f4",
    "White,Red\nd4,e5\nf4,b2",
    "White,Red\ne5,d4\nb2,f4",
    "O,X\nd4,e5\nf4,b2",
    "e5 d4 b2 go f4",
    "e5 8) d4 B) b2 f4",
    "e5 d4 ;) b2 f4",
    "# Our game\n#1 e5 d4 // a good start\n#2 b2 f4",
    "https://example.org/?moves=e5,d4,b2,f4",
    "Move: e5\nMove: d4\nMove: b2\nMove: f4",
};

TEST_EACH(talk_around_the_moves_is_passed_over, COUNT_OF(chatty))
{
    assert_outcome(chatty[_i], NF_CLASSIC, "ultimate e5 d4 b2 f4");
}

static const struct {
    const char *text;
    nf_error error;
} ambiguous[] = {
    /* Replies, or variations? */
    {"b2 (a1) c3 (a3)", {NF_TEXT_STRAY_MOVE, 2, "(a1) c3 (a3)"}},
    {"b2 (a1) c3", {NF_TEXT_STRAY_MOVE, 2, "(a1) c3"}},
    {"b2 (a1)", {NF_TEXT_STRAY_MOVE, 2, "(a1)"}},
    {"1. b2 (a1)\n2. c3 (a3)", {NF_TEXT_STRAY_MOVE, 2, "(a1)"}},
    {"1. b2 (1... a1)\n2. c3 (2... a3)", {NF_TEXT_STRAY_MOVE, 2, "(1... a1)"}},
    {"1. b2 (a1) c3 (a3)", {NF_TEXT_STRAY_MOVE, 2, "(a1) c3 (a3)"}},
    {"b2 (a1 {good})\nc3", {NF_TEXT_STRAY_MOVE, 2, "(a1 {good})"}},
    {"b2 {O a1}\nc3 {O a3}", {NF_TEXT_STRAY_MOVE, 2, "{O a1}"}},
    {"b2 {a1}\nc3 {a3}", {NF_TEXT_STRAY_MOVE, 2, "{a1}"}},
    {"b2 (Bo: a1)\nc3 (Bo: a3)\na2 c2", {NF_TEXT_STRAY_MOVE, 2, "(Bo: a1)"}},
    {"e5 d4 b2 (f4) i2 (h6)", {NF_TEXT_STRAY_MOVE, 4, "(f4) i2 (h6)"}},
    {"b2 a1 c3 (a3) a2 (c2)", {NF_TEXT_STRAY_MOVE, 4, "(a3) a2 (c2)"}},
    {"b2 a1 c3 {a3} a2 {c2}", {NF_TEXT_STRAY_MOVE, 4, "{a3} a2 {c2}"}},
    {"b2 a1 c3 [a3] a2 [c2]", {NF_TEXT_STRAY_MOVE, 4, "a3"}},
    {"b2 a1 c3 {Bo a3}", {NF_TEXT_STRAY_MOVE, 4, "{Bo a3}"}},
    {"b2 a1 (c3 a3) a2", {NF_TEXT_STRAY_MOVE, 3, "(c3 a3) a2"}},
    {"1. e5 d4 2. b2 (f4)", {NF_TEXT_STRAY_MOVE, 4, "(f4)"}},
    {"1. b2 a1 2. c3 (a3) a2 (c2)", {NF_TEXT_STRAY_MOVE, 4, "(a3) a2 (c2)"}},
    {"1. e5 d4 (b2)", {NF_TEXT_STRAY_MOVE, 3, "(b2)"}},
    {"1. e5 d4 (2. b2 f4)", {NF_TEXT_STRAY_MOVE, 3, "(2. b2 f4)"}},
    {"1. e5 2. d4 3. b2 4. f4 (h2)", {NF_TEXT_STRAY_MOVE, 5, "(h2)"}},
    {"1. e5 d4 (a1) 2. b2 f4 (h2)", {NF_TEXT_STRAY_MOVE, 5, "(h2)"}},
    {"1. b2 (a1) c3", {NF_TEXT_STRAY_MOVE, 2, "(a1) c3"}},
    {"b2 a1 {he played a3} c3", {NF_TEXT_STRAY_MOVE, 3, "{he played a3} c"}},
    {"b2 {she replied with a1, a good move}", {NF_TEXT_STRAY_MOVE, 2, "{she replied wit"}},
    {"b2 a1 c3 {my move is a3}", {NF_TEXT_STRAY_MOVE, 4, "{my move is a3}"}},
    {"e5 d4 (f4) {I play b2}", {NF_TEXT_STRAY_MOVE, 3, "{I play b2}"}},
    {"1. e5 d4 (a1) 2. b2 {Bo played f4}", {NF_TEXT_STRAY_MOVE, 4, "{Bo played f4}"}},
    {"(b2) a1", {NF_TEXT_STRAY_MOVE, 1, "(b2) a1"}},
    {"1. {b2} a1", {NF_TEXT_STRAY_MOVE, 1, "{b2} a1"}},
    {"(1. b2) a1", {NF_TEXT_STRAY_MOVE, 1, "(1. b2) a1"}},
    {"1. b2 a1 2. (c3) a3", {NF_TEXT_STRAY_MOVE, 3, "(c3) a3"}},
    {"b2 (:\na1\nc3 :)", {NF_TEXT_STRAY_MOVE, 2, "(:"}},

    /* A list, or a PGN comment? */
    {"1. e5 d4 2. b2 f4 ; i2 next", {NF_TEXT_STRAY_MOVE, 5, "i2"}},
    {"1. e5 d4 2. b2 f4; i2", {NF_TEXT_STRAY_MOVE, 5, "i2"}},
    {"1. e5 d4 2. b2 ; f4?", {NF_TEXT_STRAY_MOVE, 4, "f4"}},
    {"1. e5 d4 ; 2. b2 is next", {NF_TEXT_STRAY_MOVE, 3, "b2"}},
    {"1. e5 d4 // b2", {NF_TEXT_STRAY_MOVE, 3, "b2"}},
    {"e5 d4;b2, I think; or not", {NF_TEXT_STRAY_MOVE, 3, "b2"}},
    {"e5 d4\n; b2", {NF_TEXT_STRAY_MOVE, 3, "b2"}},
    {"1. e5 d4 ; (why) b2", {NF_TEXT_STRAY_MOVE, 3, "b2"}},
    {"1. e5 d4; {why} b2", {NF_TEXT_STRAY_MOVE, 3, "b2"}},
    {"e5 d4 ; [why] b2", {NF_TEXT_STRAY_MOVE, 3, "b2"}},
    {"e5 d4 ; [Note \"why\"] b2", {NF_TEXT_STRAY_MOVE, 3, "b2"}},
    {"e5 d4 // (why) b2", {NF_TEXT_STRAY_MOVE, 3, "b2"}},
    {"1. e5 d4 2. b2 # f4", {NF_TEXT_STRAY_MOVE, 4, "f4"}},
    {"e5 d4 % b2", {NF_TEXT_STRAY_MOVE, 3, "b2"}},
    {"e5 d4\n%b2", {NF_TEXT_STRAY_MOVE, 3, "b2"}},
    {"1. e5 d4 2. b2 %% f4", {NF_TEXT_STRAY_MOVE, 4, "f4"}},
    {"e5 d4 ;; b2", {NF_TEXT_STRAY_MOVE, 3, "b2"}},
    {"e5 d4 #b2", {NF_TEXT_STRAY_MOVE, 3, "b2"}},
    {"e5 d4 /* b2 */", {NF_TEXT_STRAY_MOVE, 3, "b2"}},
    {"e5 d4 <!-- b2 -->", {NF_TEXT_STRAY_MOVE, 3, "b2"}},
    {"1. e5 d4\n<!--b2-->", {NF_TEXT_STRAY_MOVE, 3, "b2"}},
    {"e5 d4\n; note: b2", {NF_TEXT_STRAY_MOVE, 3, "b2"}},
    {"Ann e5 Bo d4 ; threatens b2", {NF_TEXT_STRAY_MOVE, 1, "e5"}},

    /* A move, or talk about one? */
    {"1. e5 d4 2. b2\nShould I play f4?", {NF_TEXT_STRAY_MOVE, 4, "f4"}},
    {"1. e5 d4 2. b2 threatens f4", {NF_TEXT_STRAY_MOVE, 4, "f4"}},
    {"Ann: b2\nBo: a1\nAnn: why not c1?", {NF_TEXT_STRAY_MOVE, 3, "c1"}},
    {"Ann: b2\nBo: a1\nAnn: c1 was better", {NF_TEXT_STRAY_MOVE, 3, "c1"}},
    {"Ann: b2\nBo: a1 or c1", {NF_TEXT_STRAY_MOVE, 2, "a1"}},
    {"Ann: b2\nBo: a1\nAnn: c3 is a mistake", {NF_TEXT_STRAY_MOVE, 3, "c3"}},
    {"Ann: b2\nBo: a1\nBo: *c1", {NF_TEXT_STRAY_MOVE, 3, "c1"}},
    {"b2 a1, no wait, c1", {NF_TEXT_STRAY_MOVE, 3, "c1"}},
    {"b2 ~~a1~~ c1", {NF_TEXT_STRAY_MOVE, 2, "a1"}},
    {"b2 a1\nBest: c3", {NF_TEXT_STRAY_MOVE, 3, "c3"}},
    {"[22:01] b2_fan: e5\n[22:02] Bo: d4", {NF_TEXT_STRAY_MOVE, 1, "b2"}},
    {"[22:01] Ann: a1\n[22:02] Bo: 2b\n[22:03] Ann: c3", {NF_NOT_A_MOVE, 2, "2b"}},
    {"a1 > b1\ncl > b2", {NF_NOT_A_MOVE, 3, "cl"}},
    {"22:01 a1\n22:02 ct\n22:03 c3", {NF_NOT_A_MOVE, 2, "ct"}},

    /* Colours that do not take turns */
    {"Move,Red\n1,b2\n2,c3", {NF_TEXT_MOVE_MISSING, 1, "c3"}},
    {"Red,White\nb2,a1\nc3,\na2,c2", {NF_TEXT_MOVE_MISSING, 2, "a2"}},
    {"Red,White\nb2,a1\n,c3", {NF_TEXT_MOVE_MISSING, 2, "c3"}},
    {"Red,White\n,a1\nb2,c3", {NF_TEXT_MOVE_MISSING, 1, "a1"}},
    {"Red,Note,White\nb2,,a1\n,late,c3", {NF_TEXT_MOVE_MISSING, 2, "c3"}},
    {"No\tRed\tWhite\n1\ta1\tb2\n2\t\tc3", {NF_TEXT_MOVE_MISSING, 2, "c3"}},
    {"| X | O |\n|---|---|\n| b2 | |\n| c3 | |", {NF_TEXT_MOVE_MISSING, 1, "c3"}},
    {"| # | Red | White |\n| 1 | a1 | b2 |\n| 2 | | c3 |", {NF_TEXT_MOVE_MISSING, 2, "c3"}},
    {"Red: b2 c3 a2\nWhite: a1 a3 c2", {NF_TEXT_MOVE_MISSING, 1, "c3"}},
    {"[First \"red\"]\nWhite: a1\nRed: b2", {NF_TEXT_BAD_TAG, 0, "[First \"red\"]"}},

    /* An empty cell in a table that names no colour */
    {"Ann,Bo\nb2,a1\nc3,\na2,c2", {NF_TEXT_MOVE_MISSING, 2, "a2"}},
    {"Ann,Bo\n,a1\nb2,c3", {NF_TEXT_MOVE_MISSING, 1, "b2"}},
    {"1;b2;a1\n2;;a3", {NF_TEXT_MOVE_MISSING, 2, "a3"}},

    /* An empty cell in a row that holds the whole game */
    {"b2,a1,,a3", {NF_TEXT_MOVE_MISSING, 2, "a3"}},
    {"b2,,c3,a3", {NF_TEXT_MOVE_MISSING, 1, "c3"}},
    {"b2\ta1\tc3\t\ta2", {NF_TEXT_MOVE_MISSING, 2, "a2"}},
    {"\"b2\";\"a1\";\"\";\"a3\"", {NF_TEXT_MOVE_MISSING, 2, "a3"}},
    {"Our game,b2,a1,,a3", {NF_TEXT_MOVE_MISSING, 2, "a3"}},

    /* Which column began? */
    {"White,Red\na1,b2\na3,c3", {NF_TEXT_UNKNOWN_ORDER, 0, ""}},
    {"Move,White,Red\n1,a1,b2\n2,a3,c3", {NF_TEXT_UNKNOWN_ORDER, 0, ""}},
    {"O X\na1 b2", {NF_TEXT_UNKNOWN_ORDER, 0, ""}},
    {"White,Red\nd4,e5\nf4,b2\nh2,a9", {NF_WRONG_BOARD, 5, "a9"}},
};

TEST_EACH(what_could_be_meant_in_two_ways_is_refused, COUNT_OF(ambiguous))
{
    const char *text = ambiguous[_i].text;
    nf_transcript transcript;
    const nf_error error = nf_transcript_read(text, strlen(text), NF_CLASSIC, &transcript);
    ck_assert_msg(error.status == ambiguous[_i].error.status, "<%s> gave %d", text, error.status);
    ck_assert_str_eq(error.word, ambiguous[_i].error.word);
    ck_assert_uint_eq(error.move_number, ambiguous[_i].error.move_number);
}

static const struct {
    const char *text;
    bool white_first;
} coloured[] = {
    {"Move,White,Red\n1,b2,a1\n2,c3,", true},
    {"move,player,square\n1,white,b2\n2,red,a1\n3,white,c3", true},
    {"White plays b2.\nRed plays a1.\nWhite plays c3.", true},
    {"White,Red\nb2,\n,a1\nc3,", true},
    {"White Red\n1. b2 a1\n2. c3", true},
    {"[First \"white\"]\nRed,White\na1,b2\n,c3", true},
    {"[First \"white\"]\nRed,White\n,b2\na1,c3", true},
    {"White,Red\na1,b2\n,c3", false},
    {"No\tWhite\tRed\n1\ta1\tb2\n2\t\tc3", false},
    {"Move,Red,White\n1,b2,a1\n2,c3,", false},
    {"Red,White\n1,b2,a1\n2,c3,", false},
    {"White - Red\n1. b2 a1 2. c3", false},
    {"White beat Red\nb2 a1\nc3", false},
    {"Winner: White\nb2\na1\nc3", false},
    {"White,Red,Moves\nAnn,Bo,b2 a1 c3", false},
};

TEST_EACH(colours_on_the_moves_say_who_began, COUNT_OF(coloured))
{
    assert_outcome(coloured[_i].text, NF_CLASSIC, "classic b2 a1 c3");
    ck_assert(transcript_of(coloured[_i].text).white_first == coloured[_i].white_first);
}

TEST(a_first_tag_says_which_column_began)
{
    assert_outcome("[First \"red\"]\nWhite,Red\na1,b2", NF_CLASSIC, "classic b2 a1");
    assert_outcome("[First \"white\"]\nWhite,Red\na1,b2", NF_CLASSIC, "classic a1 b2");
}

TEST(a_move_in_angle_brackets_is_no_heart)
{
    assert_outcome("b2 a1 <c3> <3", NF_CLASSIC, "classic b2 a1 c3");
}

TEST(a_labelled_line_beside_a_game_tag_is_no_move)
{
    assert_outcome("[Game \"classic\"]\nRed: Al\nPlayers: 2", NF_ULTIMATE, "classic");
}
