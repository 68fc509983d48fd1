/* Any bytes are either refused in printable words, or are a legal game that survives writing. */
#include "fuzz.h"

#include "words/errors.h"

#include <ninefold/ninefold.h>

static void require_printable(const char *text)
{
    const sentence cleaned = words_plain(text);
    REQUIRE(strcmp(cleaned.text, text) == 0);
}

static void require_round_trip(const nf_transcript *game, nf_game preferred)
{
    char text[NF_TRANSCRIPT_SIZE];
    const size_t length = nf_transcript_write(game, text);
    REQUIRE(length == strlen(text));
    nf_transcript copy;
    REQUIRE(nf_transcript_read(text, length, preferred, &copy).status == NF_OK);
    REQUIRE(nf_position_equal(&copy.start, &game->start));
    REQUIRE(copy.move_count == game->move_count);
    REQUIRE(memcmp(copy.moves, game->moves, game->move_count) == 0);
    REQUIRE(copy.white_first == game->white_first);
    REQUIRE(strcmp(copy.red, game->red) == 0);
    REQUIRE(strcmp(copy.white, game->white) == 0);
    REQUIRE(strcmp(copy.date, game->date) == 0);
}

static bool is_read_soundly(const uint8_t *data, size_t size, nf_game preferred)
{
    nf_transcript game = {.move_count = UINT8_MAX};
    const nf_error error = nf_transcript_read_any(data, size, preferred, &game);
    if (error.status != NF_OK) {
        REQUIRE(game.move_count == UINT8_MAX);
        require_printable(error.word);
        return false;
    }
    nf_position position = game.start;
    for (size_t index = 0; index < game.move_count; index++) {
        REQUIRE(nf_position_play(&position, game.moves[index]) == NF_OK);
    }
    require_printable(game.red);
    require_printable(game.white);
    require_round_trip(&game, preferred == NF_CLASSIC ? NF_ULTIMATE : NF_CLASSIC);
    return true;
}

/* The game so far is none, one or both of a1 b1, as the text's length chooses. */
static void require_sound_reply(const uint8_t *data, size_t size, nf_game game)
{
    static const nf_move opening[] = {0, 1};
    nf_position position = nf_position_start(game);
    const uint32_t played = (uint32_t)(size % 3);
    for (uint32_t index = 0; index < played; index++) {
        REQUIRE(nf_position_play(&position, opening[index]) == NF_OK);
    }
    nf_transcript reply = {.move_count = UINT8_MAX};
    const nf_error error = nf_transcript_read_reply(data, size, &position, played, &reply);
    if (error.status != NF_OK) {
        REQUIRE(reply.move_count == UINT8_MAX);
        require_printable(error.word);
        return;
    }
    REQUIRE(reply.move_count > 0 && nf_position_equal(&reply.start, &position));
    for (size_t index = 0; index < reply.move_count; index++) {
        REQUIRE(nf_position_play(&position, reply.moves[index]) == NF_OK);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    /* The game now chosen only breaks ties: it never decides whether a text is read. */
    REQUIRE(is_read_soundly(data, size, NF_CLASSIC) == is_read_soundly(data, size, NF_ULTIMATE));
    require_sound_reply(data, size, size % 2 == 0 ? NF_CLASSIC : NF_ULTIMATE);
    return 0;
}
