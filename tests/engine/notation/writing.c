#include "reading.h"

#include "base/common.h"
#include "base/random.h"

static void assert_rewritten_as(const char *text, const char *expected)
{
    const nf_transcript transcript = transcript_of(text);
    char written[NF_TRANSCRIPT_SIZE];
    ck_assert_uint_eq(nf_transcript_write(&transcript, written), strlen(expected));
    ck_assert_str_eq(written, expected);
}

TEST(a_game_is_written_as_tags_and_numbered_moves)
{
    assert_rewritten_as("[Date \"2024-03-05\"][White \"Bo\"][Red \"Ann\"] E5,D4,B2",
                        "[Game \"ultimate\"]\n[First \"red\"]\n[Red \"Ann\"]\n[White \"Bo\"]\n"
                        "[Date \"2024-03-05\"]\n[Result \"*\"]\n\n1. e5 d4 2. b2\n");
}

TEST(the_moves_overrule_the_result_and_the_starter_gives_its_colour)
{
    assert_rewritten_as("[First \"white\"][Result \"draw\"] a1 a2 b1 b2 c1",
                        "[Game \"classic\"]\n[First \"white\"]\n[Result \"white\"]\n\n"
                        "1. a1 a2 2. b1 b2 3. c1\n");
    assert_rewritten_as("[First \"white\"][Position \"xx1/oo1/2x o\"] c2",
                        "[Game \"classic\"]\n[First \"white\"]\n[Position \"xx1/oo1/2x o\"]\n"
                        "[Result \"red\"]\n\n1. c2\n");
    assert_rewritten_as("[Position \"xox/xoo/ox1 x\"] c3",
                        "[Game \"classic\"]\n[First \"red\"]\n[Position \"xox/xoo/ox1 x\"]\n"
                        "[Result \"draw\"]\n\n1. c3\n");
}

static void assert_round_trip(const nf_transcript *original)
{
    char text[NF_TRANSCRIPT_SIZE];
    nf_transcript_write(original, text);
    const nf_transcript copy = transcript_of(text);
    ck_assert(nf_position_equal(&copy.start, &original->start));
    ck_assert_uint_eq(copy.move_count, original->move_count);
    ck_assert_int_eq(memcmp(copy.moves, original->moves, copy.move_count), 0);
    ck_assert_int_eq(copy.white_first, original->white_first);
    ck_assert_str_eq(copy.red, original->red);
    ck_assert_str_eq(copy.white, original->white);
}

TEST_EACH(random_games_from_random_starts_read_back_as_written, 2)
{
    random_stream stream = {7};
    for (uint32_t game = 0; game < 200; game++) {
        nf_position position = nf_position_start((nf_game)_i);
        nf_transcript transcript = {.start = position, .white_first = game % 2 == 0};
        memset(transcript.red, '"', sizeof transcript.red - 1); /* the longest when written */
        memset(transcript.white, '\\', sizeof transcript.white - 1);
        nf_move moves[NF_MAX_MOVES];
        for (size_t count; (count = nf_position_moves(&position, moves)) > 0;) {
            if (random_below(&stream, 60) == 0) {
                transcript.start = position;
                transcript.move_count = 0;
            }
            const nf_move move = moves[random_below(&stream, (uint32_t)count)];
            nf_position_play(&position, move);
            transcript.moves[transcript.move_count++] = move;
        }
        assert_round_trip(&transcript);
    }
}

static const char *const awkward_names[] = {
    "\"] e5 [Red \"", "'] e5", "\u201cAnn\u201d", "\u201d\uff3d e5", "back\\", "%s%n", "\u738b",
};

TEST_EACH(no_name_can_break_out_of_its_tag, COUNT_OF(awkward_names))
{
    nf_transcript transcript = transcript_of("a1 b2");
    (void)snprintf(transcript.red, sizeof transcript.red, "%s", awkward_names[_i]);
    assert_round_trip(&transcript);
}

TEST(a_line_break_in_a_name_is_written_as_a_space)
{
    nf_transcript transcript = transcript_of("e5");
    (void)snprintf(transcript.red, sizeof transcript.red, "Ann\n\033Lee");
    char text[NF_TRANSCRIPT_SIZE];
    nf_transcript_write(&transcript, text);
    ck_assert_ptr_nonnull(strstr(text, "[Red \"Ann Lee\"]\n"));
}
