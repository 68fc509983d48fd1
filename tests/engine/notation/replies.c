/* A text that continues a game under way. */
#include "reading.h"

#include "base/common.h"
#include "support/positions.h"

static const struct {
    const char *played;
    const char *text;
    const char *moves; /* that are read, or else the word that is refused */
    nf_status status;
} replies[] = {
    {"e5", "d4", "d4", NF_OK},
    {"e5", "5-1", "d4", NF_OK},
    {"e5", "1... d4", "d4", NF_OK},
    {"e5", "1\u2026 d4 2. b2 f4", "d4 b2 f4", NF_OK},
    {"e5", "d4 2. b2", "d4 b2", NF_OK},
    {"e5", "[10:02 AM] Guest: d4 <3", "d4", NF_OK},
    {"e5", "Guest, [29.12.2026 10:02]\nd4", "d4", NF_OK},
    {"e5", "[Game \"ultimate\"] d4 {not f4}", "d4", NF_OK},
    {"e5 d4", "2. b2", "b2", NF_OK},
    {"e5 d4", "Host: 2. b2", "b2", NF_OK},
    {"e5 d4 b2", "I play f4", "f4", NF_OK},
    {"e5 d4 b2", "2... f4", "f4", NF_OK},
    {"e5", "go d4 B)", "d4", NF_OK},
    {"e5", "I play d4 (not f4)", "d4", NF_OK},
    {"", "1. e5 d4", "e5 d4", NF_OK},

    {"e5", "1. d4", "1. d4", NF_TEXT_STARTS_AGAIN},
    {"e5", "0. d4", "0. d4", NF_TEXT_BAD_NUMBER},
    {"e5", "2. d4", "2. d4", NF_TEXT_MOVE_MISSING},
    {"e5 d4", "1. b2 f4", "1. b2", NF_TEXT_STARTS_AGAIN},
    {"e5 d4", "1. e5 d4 2. b2", "1. e5", NF_TEXT_STARTS_AGAIN},
    {"e5 d4", "1... b2", "1... b2", NF_TEXT_BAD_NUMBER},
    {"e5 d4", "2... b2", "2... b2", NF_TEXT_MOVE_MISSING},
    {"e5 d4", "Host: 7. b2", "7. b2", NF_TEXT_MOVE_MISSING},
    {"e5", "[Game \"classic\"] d4", "", NF_TEXT_STARTS_AGAIN},
    {"e5", "[Position \"9/9/9/9/4x4/9/9/9/9 o 5\"] d4", "", NF_TEXT_STARTS_AGAIN},
    {"e5", "9/9/9/9/4x4/9/9/9/9 o 5", "", NF_TEXT_ONLY_A_POSITION},
    {"e5", "[Game \"ultimate\"]", "", NF_TEXT_NO_GAME},
    {"e5", "your turn", "", NF_TEXT_NO_GAME},
    {"e5", "why not d4?", "d4", NF_TEXT_STRAY_MOVE},
    {"e5", "(d4) b2", "(d4) b2", NF_TEXT_STRAY_MOVE},
    {"e5", "1... d4 ; (why) b2", "b2", NF_TEXT_STRAY_MOVE},
    {"e5", "a1", "a1", NF_WRONG_BOARD},
};

TEST_EACH(a_reply_gives_the_moves_that_follow_or_is_refused, COUNT_OF(replies))
{
    const nf_position position = position_after(NF_ULTIMATE, replies[_i].played);
    const uint32_t played = (uint32_t)((strlen(replies[_i].played) + 1) / strlen("e5 "));
    const char *text = replies[_i].text;
    nf_transcript reply = {.move_count = UINT8_MAX};
    const nf_error error = nf_transcript_read_reply(text, strlen(text), &position, played, &reply);
    ck_assert_msg(error.status == replies[_i].status, "<%s> gave %d", text, error.status);
    if (error.status != NF_OK) {
        ck_assert_str_eq(error.word, replies[_i].moves);
        ck_assert_uint_eq(reply.move_count, UINT8_MAX);
        return;
    }
    ck_assert(nf_position_equal(&reply.start, &position));
    ck_assert_uint_eq(reply.move_count, (strlen(replies[_i].moves) + 1) / strlen("e5 "));
    for (size_t index = 0; index < reply.move_count; index++) {
        const nf_move_name name = nf_move_write(reply.moves[index]);
        ck_assert_mem_eq(name.text, replies[_i].moves + index * strlen("e5 "), strlen("e5"));
    }
}

TEST(an_illegal_reply_is_counted_from_the_start_of_the_game)
{
    const nf_position position = position_after(NF_CLASSIC, "b2 a1");
    nf_transcript reply;
    const nf_error error = nf_transcript_read_reply("c3 b2", 5, &position, 2, &reply);
    ck_assert_int_eq(error.status, NF_SQUARE_TAKEN);
    ck_assert_uint_eq(error.move_number, 4);
}

TEST(the_reader_of_replies_refuses_bad_arguments)
{
    const nf_position start = nf_position_start(NF_CLASSIC);
    nf_transcript reply;
    ck_assert_int_eq(nf_transcript_read_reply(NULL, 2, &start, 0, &reply).status, NF_OUT_OF_RANGE);
    ck_assert_int_eq(nf_transcript_read_reply("a1", 2, NULL, 0, &reply).status, NF_OUT_OF_RANGE);
    ck_assert_int_eq(nf_transcript_read_reply("a1", 2, &start, 0, NULL).status, NF_OUT_OF_RANGE);
    ck_assert_int_eq(nf_transcript_read_reply("a1", 2, &start, 82, &reply).status, NF_OUT_OF_RANGE);
    const nf_position forged = {{0}};
    ck_assert_int_eq(nf_transcript_read_reply("a1", 2, &forged, 0, &reply).status, NF_OUT_OF_RANGE);
}
