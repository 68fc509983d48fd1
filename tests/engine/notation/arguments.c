/* The functions of notation.h and transcript.h refuse bad arguments. */
#include "reading.h"

static const nf_game NO_GAME = (nf_game)7;

static nf_position rubbish(void)
{
    nf_position position;
    memset(&position, 0xff, sizeof position);
    return position;
}

TEST(readers_refuse_null_and_a_game_that_is_none)
{
    nf_move move;
    ck_assert_int_eq(nf_move_read(NF_CLASSIC, NULL, &move), NF_OUT_OF_RANGE);
    ck_assert_int_eq(nf_move_read(NF_CLASSIC, "a1", NULL), NF_OUT_OF_RANGE);
    ck_assert_int_eq(nf_move_read(NO_GAME, "a1", &move), NF_OUT_OF_RANGE);
    ck_assert_uint_eq(nf_move_from_grid(NO_GAME, 0, 0), NF_NO_MOVE);

    nf_position position;
    ck_assert_int_eq(nf_position_read(NULL, &position), NF_OUT_OF_RANGE);
    ck_assert_int_eq(nf_position_read("3/3/3 x", NULL), NF_OUT_OF_RANGE);

    nf_game game;
    nf_level level;
    ck_assert(!nf_game_read(NULL, &game) && !nf_game_read("classic", NULL));
    ck_assert(!nf_level_read(NULL, &level) && !nf_level_read("easy", NULL));
}

TEST_EACH(game_readers_refuse_null_and_a_game_that_is_none, 2)
{
    nf_error (*const read)(const void *, size_t, nf_game, nf_transcript *) =
        _i == 0 ? nf_transcript_read : nf_transcript_read_any;
    nf_transcript transcript;
    ck_assert_int_eq(read(NULL, 2, NF_CLASSIC, &transcript).status, NF_OUT_OF_RANGE);
    ck_assert_int_eq(read("a1", 2, NF_CLASSIC, NULL).status, NF_OUT_OF_RANGE);
    ck_assert_int_eq(read("a1", 2, NO_GAME, &transcript).status, NF_OUT_OF_RANGE);
}

TEST(what_is_no_position_is_written_as_nothing)
{
    const nf_position position = rubbish();
    const nf_fen of_null = nf_position_write(NULL);
    const nf_fen of_rubbish = nf_position_write(&position);
    ck_assert_str_eq(of_null.text, "");
    ck_assert_str_eq(of_rubbish.text, "");
    ck_assert(!nf_position_could_arise(NULL) && !nf_position_could_arise(&position));
}

TEST(what_is_no_game_is_written_as_nothing)
{
    char text[NF_TRANSCRIPT_SIZE] = "old";
    nf_transcript transcript = transcript_of("e5");
    ck_assert_uint_eq(nf_transcript_write(&transcript, NULL), 0);
    ck_assert_uint_eq(nf_transcript_write(NULL, text), 0);
    ck_assert_str_eq(text, "");
    transcript.move_count = UINT8_MAX;
    ck_assert_uint_eq(nf_transcript_write(&transcript, text), 0);
    transcript = (nf_transcript){.start = rubbish()};
    ck_assert_uint_eq(nf_transcript_write(&transcript, text), 0);
}
