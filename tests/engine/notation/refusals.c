/* Game text that must be refused, and what the player is told. */
#include "reading.h"

#include "base/common.h"

#include <stdlib.h>

static const struct {
    const char *text;
    nf_error error;
} refusals[] = {
    {"", {NF_TEXT_NO_GAME, 0, ""}},
    {"See you on Friday", {NF_TEXT_NO_GAME, 0, ""}},
    {"[Game \"ultimate\"]\n55 51 15", {NF_TEXT_UNKNOWN_NOTATION, 1, "55"}},
    {"e5 d4 e5", {NF_SQUARE_TAKEN, 3, "e5"}},
    {"1. e5 a1", {NF_WRONG_BOARD, 2, "a1"}},
    {"d4 b2 f6 h8 e5 f5", {NF_BOARD_CLOSED, 6, "f5"}},
    {"a1 a2 b1 b2 c1 c3", {NF_GAME_OVER, 6, "c3"}},
    {"b2 a1 c3 c3", {NF_SQUARE_TAKEN, 4, "c3"}},
    {"b2 e9", {NF_WRONG_BOARD, 2, "e9"}},
    {"[Game \"classic\"] b2 e5", {NF_OFF_THE_BOARD, 2, "e5"}},
    {"[Game \"classic\"] 1-5", {NF_OFF_THE_BOARD, 1, "1-5"}},
    {"e5 j4 d4", {NF_OFF_THE_BOARD, 2, "j4"}},
    {"e5 d10", {NF_OFF_THE_BOARD, 2, "d10"}},
    {"e5 d0", {NF_OFF_THE_BOARD, 2, "d0"}},
    {"Red plays z5.\ne5", {NF_OFF_THE_BOARD, 1, "z5"}},
    {"5-5 5-0", {NF_OFF_THE_BOARD, 2, "5-0"}},
    {"5-5 5-10", {NF_OFF_THE_BOARD, 2, "5-10"}},
    {"5-1 1-0 1-5", {NF_OFF_THE_BOARD, 2, "1-0"}},
    {"ee5 d4", {NF_NOT_A_MOVE, 1, "ee5"}},
    {"e5\n4d\n", {NF_NOT_A_MOVE, 2, "4d"}},
    {"e5 White playsd4", {NF_NOT_A_MOVE, 2, "playsd4"}},
    {"e5 d4x", {NF_NOT_A_MOVE, 2, "d4x"}},
    {"e5 d b2", {NF_NOT_A_MOVE, 2, "d"}},
    {"e5 d 4", {NF_NOT_A_MOVE, 2, "d"}},
    {"5-5-5-1", {NF_TEXT_UNKNOWN_NOTATION, 1, "5-5-5-1"}},
    {"\u04355 d4", {NF_NOT_A_MOVE, 1, "\u04355"}},
    {"Room B2\n1. e5 d4", {NF_TEXT_STARTS_AGAIN, 0, "1. e5"}},
    {"1. a1 b1\n\n1. b2 c3", {NF_TEXT_STARTS_AGAIN, 0, "1. b2"}},
    {"[Game \"classic\"] a1 [Game \"classic\"] b2",
     {NF_TEXT_STARTS_AGAIN, 0, "[Game \"classic\"]"}},
    {"[Game \"chess\"] e4", {NF_TEXT_BAD_TAG, 0, "[Game \"chess\"]"}},
    {"[First \"blue\"] e5", {NF_TEXT_BAD_TAG, 0, "[First \"blue\"]"}},
    {"[First \"red\"][First \"white\"] e5", {NF_TEXT_BAD_TAG, 0, "[First \"white\"]"}},
    {"[Red \"Ann\ne5 d4\n[Result \"*\"]", {NF_TEXT_BAD_TAG, 0, "[Red \"Ann"}},
    {"[Game ultimate e5 d4", {NF_TEXT_BAD_TAG, 0, "[Game \"ultimate e5 d4"}},
    {"[Position \"3/3/3 x\"][Game \"ultimate\"]", {NF_TEXT_BAD_TAG, 0, "[Game \"ultimate\"]"}},
    {"[Game \"ultimate\"][Position \"3/3/3 x\"]", {NF_TEXT_BAD_TAG, 0, "[Position \"3/3/3 x\"]"}},
    {"[Position \"xx1/3/3 x\"]", {NF_POSITION_PIECE_COUNT, 0, "[Position \"xx1/3/3 x\"]"}},

    /* A mistyped move */
    {"1. a1 b1\n2. cl b2", {NF_NOT_A_MOVE, 3, "cl"}},
    {"Moves: a1 b1 Cl nice b2", {NF_NOT_A_MOVE, 3, "Cl"}},
    {"a1\nb1\nct\nb2", {NF_NOT_A_MOVE, 3, "ct"}},
    {"a1 b1 33 b2", {NF_NOT_A_MOVE, 3, "33"}},
    {"1. a1 zz 2. b2", {NF_NOT_A_MOVE, 2, "zz"}},
    {"1. a1 b1 2. zz b2 3. c3", {NF_NOT_A_MOVE, 3, "zz"}},
    {"1. a1 b1 2. oops b2", {NF_NOT_A_MOVE, 3, "oops"}},
    {"1. a1 b1 2. b2 3", {NF_NOT_A_MOVE, 4, "3"}},
    {"1. a1 b1\n2. 2b resigns", {NF_NOT_A_MOVE, 3, "2b"}},

    /* Numbers that disagree */
    {"1. a1 b1\n3. c3 b2", {NF_TEXT_MOVE_MISSING, 2, "3. c3"}},
    {"1) a1 2) b1 4) c3", {NF_TEXT_MOVE_MISSING, 3, "4. c3"}},
    {"(1) a1 b1 (3) c3 b2", {NF_TEXT_MOVE_MISSING, 2, "3. c3"}},
    {"1,a1,b1\n3,c3,b2", {NF_TEXT_MOVE_MISSING, 2, "3 c3"}},
    {"Move 1: a1 b1\nMove 3: c3", {NF_TEXT_MOVE_MISSING, 2, "3 c3"}},
    {"1. a1 b1 2. c3 3. b2 a2", {NF_TEXT_MOVE_MISSING, 2, "3. b2"}},
    {"1. a1 2. c3 b2", {NF_TEXT_MOVE_MISSING, 1, "2. c3"}},
    {"5. a1 b1 6. c3", {NF_TEXT_MOVE_MISSING, 1, "5. a1"}},
    {"1... a1 2. b1", {NF_TEXT_MOVE_MISSING, 1, "1... a1"}},
    {"1. a1 b1 c1 2. c3", {NF_TEXT_BAD_NUMBER, 0, "2. c3"}},
    {"1. a1 b1 2. c3 b2 2. a2", {NF_TEXT_BAD_NUMBER, 0, "2. a2"}},

    /* What may be a remark */
    {"e5 d4\nSee you 1-2 pm", {NF_TEXT_STRAY_MOVE, 3, "1-2"}},
    {"Room B2\ne5 d4", {NF_TEXT_STRAY_MOVE, 1, "B2"}},
    {"1. e5 d4\nI thought about b2", {NF_TEXT_STRAY_MOVE, 3, "b2"}},
    {"1. e5 d4 ; threatens b2", {NF_TEXT_STRAY_MOVE, 3, "b2"}},
    {"Red plays e5.\nHint: d4.", {NF_TEXT_STRAY_MOVE, 2, "d4"}},
    {"b2 a1 [b1] c3", {NF_TEXT_STRAY_MOVE, 3, "b1"}},
    {"e5 d4 1-2", {NF_TEXT_MIXED_NOTATION, 3, "1-2"}},
    {"5-5 d4", {NF_TEXT_MIXED_NOTATION, 2, "d4"}},
    {"a1 b1 1-0 c3", {NF_TEXT_STARTS_AGAIN, 0, "c3"}},
    {"e5 {good d4 b2", {NF_TEXT_BAD_BRACKET, 2, "{good d4 b2"}},
    {"e5 d4 (f4 (h2) b2", {NF_TEXT_BAD_BRACKET, 3, "(f4 (h2) b2"}},
    {"e5 d4 threatens b2} a1", {NF_TEXT_BAD_BRACKET, 3, "} a1"}},
    {"[Game \"ultimate\"] {e5 d4 is usual}", {NF_TEXT_STRAY_MOVE, 1, "e5"}},
    {"{threatens b2}", {NF_TEXT_NO_GAME, 0, ""}},

    /* Other programs' moves and positions */
    {"[Game \"ultimate\"]\n1. ee ec", {NF_TEXT_UNKNOWN_NOTATION, 1, "ee"}},
    {"1. B2b2 B2c1", {NF_TEXT_UNKNOWN_NOTATION, 1, "B2b2"}},
    {"1. B2a1", {NF_TEXT_UNKNOWN_NOTATION, 1, "B2a1"}},
    {"b2-A1", {NF_TEXT_UNKNOWN_NOTATION, 1, "b2-A1"}},
    {"b2a1 a1c3", {NF_TEXT_UNKNOWN_NOTATION, 1, "b2a1"}},
    {"4 4\n3 5", {NF_TEXT_UNKNOWN_NOTATION, 1, "4"}},
    {"40, 38", {NF_TEXT_UNKNOWN_NOTATION, 1, "40"}},
    {"[Game \"ultimate\"] Moves: 40, 38", {NF_TEXT_UNKNOWN_NOTATION, 1, "40"}},
    {"[Game \"ultimate\"] (4,4) (3,5)", {NF_TEXT_UNKNOWN_NOTATION, 1, "4"}},
    {"[Game \"ultimate\"]\n5.5 5.1", {NF_TEXT_UNKNOWN_NOTATION, 1, "5.5"}},
    {"[Game \"ultimate\"]\nNW/SE SE/NE", {NF_TEXT_UNKNOWN_NOTATION, 1, "NW/SE"}},
    {"[Game \"ultimate\"]\n1. centre top", {NF_TEXT_UNKNOWN_NOTATION, 1, "centre"}},
    {"x8/9/9/9/9/9/9/9/9 o 1", {NF_TEXT_ONLY_A_POSITION, 0, ""}},
    {"xx1/3/3 o", {NF_POSITION_PIECE_COUNT, 0, "xx1/3/3 o"}},
    {"9/9/9/9/4x4/9/9/9/9 o 5 12", {NF_POSITION_EXTRA_TEXT, 0, "12"}},
    {"x2/3/3 o\n3/1x1/3 o", {NF_TEXT_STARTS_AGAIN, 0, "3/1x1/3 o"}},
    {"x2/3/3 o 1. b2 c3", {NF_TEXT_STRAY_POSITION, 0, "x2/3/3 o"}},
    {"x2/3/3 o\n1. b2 c3", {NF_TEXT_STRAY_POSITION, 0, "x2/3/3 o"}},
};

TEST_EACH(a_refusal_names_the_cause_and_changes_nothing, 2 * COUNT_OF(refusals))
{
    const char *text = refusals[_i / 2].text;
    const nf_error *expected = &refusals[_i / 2].error;
    nf_transcript transcript = transcript_of("[Red \"Ann\"] i9");
    const nf_error error = nf_transcript_read(text, strlen(text), (nf_game)(_i % 2), &transcript);
    ck_assert_str_eq(error.word, expected->word);
    ck_assert_int_eq(error.status, expected->status);
    ck_assert_uint_eq(error.move_number, expected->move_number);
    ck_assert_str_eq(transcript.red, "Ann");
    ck_assert_uint_eq(transcript.move_count, 1);
    ck_assert_uint_eq(transcript.moves[0], nf_move_at(8, 8));
}

TEST(a_refusal_becomes_a_whole_sentence)
{
    assert_outcome("e5 d4 e5", NF_ULTIMATE,
                   "Move 2, e5, cannot be played: that square is taken. Counting the moves one by "
                   "one, it is number 3.");
    assert_outcome("1. a1 b1\n3. c3 b2", NF_ULTIMATE,
                   "Move 2 is missing or incomplete: the text jumps to \"3. c3\". List both sides' "
                   "turns in order with no gaps, as in 1. e5 d4 2. b2.");
    assert_outcome("40, 38", NF_ULTIMATE,
                   "The text cannot be read at \"40\", in move 1: that notation is unknown. "
                   "Ninefold writes a column letter and a row number, such as 1. e5 d4.");
    assert_outcome("[Position \"3/3/3 q\"]", NF_ULTIMATE,
                   "The position cannot be used: the side to move must be x or o.");
    assert_outcome("[Game \"%s{1}\"]", NF_ULTIMATE,
                   "The text cannot be read at [Game \"%s{1}\"]: the line is cut short, or its "
                   "value is unknown or at odds with another.");
}

TEST(every_status_has_a_cause_of_its_own)
{
    for (nf_status status = NF_OK; status <= NF_TEXT_UNKNOWN_ORDER; status++) {
        ck_assert_str_ne(words_status(status), words(SAY_CAUSE_UNKNOWN));
        for (nf_status other = NF_OK; other < status; other++) {
            ck_assert_str_ne(words_status(status), words_status(other));
        }
    }
}

static sentence outcome_of_repeating(const char *start, const char *pattern, size_t length)
{
    char *text = malloc(length);
    ck_assert_ptr_nonnull(text);
    const size_t start_length = strlen(start);
    const size_t period = strlen(pattern);
    for (size_t index = 0; index < length; index++) {
        text[index] =
            *(index < start_length ? &start[index] : &pattern[(index - start_length) % period]);
    }
    const sentence outcome = outcome_of_bytes(text, length, NF_ULTIMATE);
    free(text);
    return outcome;
}

TEST(the_limit_is_one_mebibyte_exactly_and_is_named)
{
    const sentence within = outcome_of_repeating("e5", " ", NF_TRANSCRIPT_LIMIT);
    const sentence beyond = outcome_of_repeating("e5", " ", NF_TRANSCRIPT_LIMIT + 1);
    ck_assert_str_eq(within.text, "ultimate e5");
    ck_assert_ptr_nonnull(strstr(beyond.text, "limit of 1 MiB"));
}

TEST(a_move_is_not_lost_behind_more_results_than_a_game_has_moves)
{
    char text[512] = "";
    for (size_t length = 0; length < 400; length += strlen("1-0 ")) {
        memcpy(text + length, "1-0 e5", sizeof "1-0 e5");
    }
    nf_transcript transcript;
    ck_assert_int_ne(nf_transcript_read(text, strlen(text), NF_ULTIMATE, &transcript).status,
                     NF_OK);
}

TEST(brackets_nest_32_deep_and_the_limit_is_named)
{
    for (int depth = NF_TRANSCRIPT_DEPTH; depth <= NF_TRANSCRIPT_DEPTH + 1; depth++) {
        char text[128];
        (void)snprintf(text, sizeof text, "e5 %.*sa1 a2%.*s d4", depth,
                       "((((((((((((((((((((((((((((((((((", depth,
                       "))))))))))))))))))))))))))))))))))");
        const sentence outcome = outcome_of_bytes(text, strlen(text), NF_ULTIMATE);
        ck_assert_ptr_nonnull(strstr(outcome.text, depth == 32 ? "ultimate e5 d4" : "32 deep"));
    }
}

/* Any of these would take a reader that looks ahead again and again for hours. */
static const char *const hostile[] = {
    "[",  "[a ",    "[a \"", "[Game ",   "a",   "a ",   "e5",    "1",       "1-", "\\",
    "\"", " ",      "\x01",  "[a \"\"]", "(",   "{",    "{}",    "(1)",     ".",  "1.",
    "x/", "1/1/1a", "<a",    "1 ",       "1 .", "(a1)", "{(a)}", "1/1/1 \n"};

TEST_EACH(a_mebibyte_of_one_pattern_is_refused, 2 * COUNT_OF(hostile))
{
    const sentence outcome =
        outcome_of_repeating(_i % 2 == 0 ? "" : "[Red \"", hostile[_i / 2], NF_TRANSCRIPT_LIMIT);
    ck_assert_ptr_nonnull(strstr(outcome.text, "cannot be"));
}
