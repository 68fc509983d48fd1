// Links a function of every public header from C++, which only works if each has C linkage.
#include <ninefold/ninefold.h>

#include <cstring>

int main()
{
    nf_transcript game;
    const char text[] = "a1 a2 b1 b2";
    if (nf_transcript_read(text, std::strlen(text), NF_CLASSIC, &game).status != NF_OK) {
        return 1;
    }
    nf_position position = game.start;
    for (size_t index = 0; index < game.move_count; index++) {
        nf_position_play(&position, game.moves[index]);
    }
    nf_engine *engine = nf_engine_create();
    nf_report report;
    const bool wins = nf_engine_hint(engine, &position, nullptr, &report) == NF_OK &&
                      std::strcmp(nf_move_write(report.move).text, "c1") == 0;
    nf_engine_destroy(engine);
    return wins && nf_version()[0] != '\0' ? 0 : 1;
}
