/* ninefold-engine review, run as a program. */
#include "coach/truth.h"
#include "tools/cli/run.h"
#include "words/coach.h"

#include <stdlib.h>

TEST(json_has_the_keys_that_programs_rely_on)
{
    const run_result *result = run_with_input("review - --json --game classic", "1. a1 b1");
    ck_assert_int_eq(result->status, EXIT_DONE);
    assert_holds(
        result->output,
        "{\"moves\": [\n"
        "  {\"move\": \"a1\", \"grade\": \"best\", \"best\": \"a1\", \"chance\": 0.5, "
        "\"proved\": true, \"reason_kind\": \"keeps_draw\", \"reason\": \"Red plays a1. It keeps "
        "the draw. It sets a trap: only 1 of the 8 replies can hold.\"},\n"
        "  {\"move\": \"b1\", \"grade\": \"blunder\", \"best\": \"b2\", \"chance\": 0, "
        "\"proved\": true, \"reason_kind\": \"allows_forced_win\", \"reason\": \"b1 loses by "
        "force. White plays b1. ");
    assert_holds(result->output,
                 "\"cause\": {\"kind\": \"allowed_fork\", \"part\": \"square\", \"board\": null, "
                 "\"row\": [");
    assert_holds(result->output, "], \"shown\": true, \"steps\": [{\"move\": \"b1\", \"text\": "
                                 "\"White plays b1.\"}, {\"move\": \"");
    assert_holds(result->output,
                 "\"better_steps\": [{\"move\": \"b2\", \"text\": \"White plays b2.\"}]}}\n"
                 "], \"accuracy\": {\"red\": 100, \"white\": 0}, "
                 "\"moments\": {\"red\": [], \"white\": [1]}}\n");
}

TEST(threads_change_nothing_in_a_review)
{
    static char text[NF_TRANSCRIPT_SIZE];
    const nf_transcript game = seeded_game(2, NF_MEDIUM);
    nf_transcript_write(&game, text);
    char *alone = strdup(run_with_input("review - --json --nodes 3000 --threads 1", text)->output);
    assert_holds(alone, "\"steps\"");
    ck_assert(strcmp(run_with_input("review - --json --nodes 3000 --threads 5", text)->output,
                     alone) == 0);
    free(alone);
}

TEST(a_game_of_no_moves_gives_an_empty_list)
{
    const run_result *result = run_with_input("review - --json", "[Game \"classic\"]\n");
    ck_assert_str_eq(result->output,
                     "{\"moves\": [\n], \"accuracy\": {\"red\": 100, \"white\": 100}, "
                     "\"moments\": {\"red\": [], \"white\": []}}\n");
}

TEST(a_position_tag_with_no_moves_or_no_last_move_is_remarked_on)
{
    const run_result *result = run_with_input("review - --json", "[Position \"x2/3/3 o\"]");
    ck_assert_str_eq(result->output,
                     "{\"moves\": [\n], \"accuracy\": {\"red\": 100, \"white\": 100}, "
                     "\"moments\": {\"red\": [], \"white\": []}}\n");
    assert_holds(result->errors, "no moves to review");
    result = run_with_input("review - --nodes 100", "[Position \"9/9/9/9/4x4/9/9/9/9 o 1\"] a1");
    ck_assert_int_eq(result->status, EXIT_DONE);
    assert_holds(result->errors, "No last move leads to this position.");
}

TEST(the_command_prints_a_line_a_move_with_what_the_window_would_say)
{
    nf_transcript game = seeded_game(1, NF_MEDIUM);
    game.white_first = true;
    char text[NF_TRANSCRIPT_SIZE];
    nf_transcript_write(&game, text);
    const run_result *result = run_with_input("review - --nodes 3000", text);
    ck_assert_uint_eq(count_of(result->output, "\n"), game.move_count);
    const game_review *review = review_of(&game, 3000);
    for (uint32_t index = 0; index < game.move_count; index++) {
        const move_judgement *judgement = &review->judgements[index];
        if (judgement->played.kind != REASON_NONE) {
            assert_holds(result->output,
                         paragraph_of(judgement, (audience){true, .you = NF_NOBODY}));
        }
    }
    ck_assert_uint_eq(count_of(result->output, "This is the key moment."), 1);
}

static const struct {
    const char *arguments;
    const char *input;
    exit_status status;
    const char *cause;
} REFUSALS[] = {
    {"review", "", EXIT_WRONG_CALL, "review needs FILE"},
    {"review - more", "", EXIT_WRONG_CALL, "does not take 'more'"},
    {"match easy hard --games 1 --json", "", EXIT_WRONG_CALL, "match does not take --json"},
    {"review no-such-%s-file", "", EXIT_FAILED, "'no-such-%s-file' cannot be read: No such file"},
    {"review .", "", EXIT_FAILED, "'.' cannot be read"},
    {"review -", "", EXIT_FAILED, "it holds no moves"},
    {"review - --json", "e5 d4 e5", EXIT_FAILED, "Move 2, e5, cannot be played"},
    {"review -", "x8/9/9/9/9/9/9/9/9 o 1\n", EXIT_FAILED,
     "a position, so it has no moves to review"},
};

TEST_EACH(a_refusal_names_its_cause_and_prints_no_result, COUNT_OF(REFUSALS))
{
    const run_result *result = run_with_input(REFUSALS[_i].arguments, REFUSALS[_i].input);
    ck_assert_int_eq(result->status, REFUSALS[_i].status);
    assert_holds(result->errors, REFUSALS[_i].cause);
    ck_assert_str_eq(result->output, "");
}

TEST(a_text_past_the_limit_is_refused_by_naming_the_limit)
{
    static char text[NF_TRANSCRIPT_LIMIT + 1];
    memset(text, ' ', sizeof text);
    const run_result *result = run_with_bytes("review -", text, sizeof text);
    ck_assert_int_eq(result->status, EXIT_FAILED);
    assert_holds(result->errors, "1 MiB");
}
