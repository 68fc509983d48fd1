/* A position that is read survives writing, and so does every position of a game played on. */
#include "fuzz.h"

#include "base/random.h"

#include <ninefold/ninefold.h>

static void require_round_trip(const nf_position *position)
{
    const nf_fen fen = nf_position_write(position);
    nf_position copy;
    REQUIRE(nf_position_read(fen.text, &copy) == NF_OK);
    REQUIRE(nf_position_equal(&copy, position));
}

static void play_to_the_end(nf_position position, random_stream stream)
{
    for (;;) {
        require_round_trip(&position);
        nf_move moves[NF_MAX_MOVES];
        const size_t count = nf_position_moves(&position, moves);
        REQUIRE((count == 0) == (nf_position_result(&position) != NF_UNFINISHED));
        if (count == 0) {
            return;
        }
        const nf_move move = moves[random_below(&stream, (uint32_t)count)];
        REQUIRE(nf_position_play(&position, move) == NF_OK);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = fuzz_string(data, size);
    const nf_position start = nf_position_start(NF_CLASSIC);
    nf_position position = start;
    if (nf_position_read(text, &position) == NF_OK) {
        play_to_the_end(position, (random_stream){size});
    } else {
        REQUIRE(nf_position_equal(&position, &start));
    }
    free(text);
    return 0;
}
