/* Games in which a side fact once stood in for the cause, through ninefold-engine review at its
 * usual effort. */
#include "coach/truth.h"
#include "tools/cli/run.h"

#include <stdio.h>

/* The JSON for one move of a game in games/, counted from 1. The moves before it are left out,
 * since a review runs backwards and they cannot change it. */
static sentence reviewed(const char *name, uint32_t number, sentence *cause)
{
    static char text[NF_TRANSCRIPT_SIZE];
    const sentence path = describe("%s/%s.txt", GAMES_FOLDER, name);
    FILE *file = fopen(path.text, "r");
    ck_assert(file != NULL);
    const size_t length = fread(text, 1, sizeof text, file);
    (void)fclose(file);
    nf_transcript game;
    ck_assert_int_eq(nf_transcript_read(text, length, NF_CLASSIC, &game).status, NF_OK);
    game.start = position_at(&game, number - 1);
    game.move_count -= number - 1;
    memmove(game.moves, game.moves + number - 1, game.move_count);
    nf_transcript_write(&game, text);

    const char *entry = strchr(run_with_input("review - --json", text)->output, '\n') + 1;
    const char *end = strchr(entry, '\n');
    const char *split = strstr(entry, "\"cause\"");
    split = split != NULL && split < end ? split : end;
    *cause = describe("%.*s", (int)(end - split), split);
    return describe("%.*s", (int)(split - entry), entry);
}

static const struct {
    const char *game;
    uint32_t move;
    const char *says[3];
    const char *cause;
} EXAMPLES[] = {
    {"first-move", 1, {"the very centre", "Four lines of three"}, ""},
    {"side-fact", 20, {"i5 puts the bottom left board at risk"}, "\"board\": 7"},
    {"side-fact", 23, {"d9 gives away the bottom left board"}, "\"board\": 7"},
    {"gives-the-centre", 16, {"e8 puts the centre board at risk", "Four lines"}, "\"board\": 5"},
    {"gives-the-centre",
     18,
     {"b2 gives away the centre board", "takes it with d5"},
     "\"board\": 5"},
    {"square-not-send",
     43,
     {"the square itself, more than where it sends White"},
     "\"part\": \"square\""},
    {"square-then-take", 10, {"and sends Red to the top board. Red takes the top board"}, ""},
    {"keeps-the-draw",
     35,
     {"keeps the draw", "3 of the 6 moves lose", "White would win with the"},
     ""},
    /* Either square draws when it is given the other's send, so both parts are to blame. */
    {"throws-the-win",
     31,
     {"g7 throws away the win. It sends White to the top left board. White takes it with b3, and "
      "that cuts Red's diagonal. i7 sends White to the top right board, and wins by force."},
     "\"part\": \"both\", \"board\": 1, \"row\": [1, 5, 9], \"line\": [\"b3\""},
    {"lesson-move", 1, {"\"grade\": \"blunder\""}, "\"line\": [\""},
    {"gives-up-early", 25, {"gives up the longer fight", "d7 would have held out"}, ""},
    {"classic-missed-win", 5, {"c3 would have won at once"}, ""},
    {"ultimate-missed-win", 1, {"h4 would have won at once", "White's middle row"}, ""},
    {"sacrifice", 15, {"The price is the bottom left board: White can take it with c8."}, ""},
};

TEST_EACH(a_reason_names_what_is_at_stake, COUNT_OF(EXAMPLES))
{
    sentence cause;
    const sentence entry = reviewed(EXAMPLES[_i].game, EXAMPLES[_i].move, &cause);
    for (size_t index = 0; index < 3 && EXAMPLES[_i].says[index] != NULL; index++) {
        assert_holds(entry.text, EXAMPLES[_i].says[index]);
    }
    assert_holds(cause.text, EXAMPLES[_i].cause);
}
