/* review: the coach's verdict on each move of a game, for people or as JSON. */
#define _GNU_SOURCE

#include "coach/facts.h"
#include "coach/review/moments.h"
#include "platform/processors.h"
#include "platform/terminal.h"
#include "tools/cli/commands.h"
#include "tools/cli/common/complain.h"
#include "tools/cli/common/effort.h"
#include "words/coach.h"
#include "words/errors.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

/* One byte more than the limit is enough for the reader to refuse a longer text. */
typedef struct workspace {
    char text[NF_TRANSCRIPT_LIMIT + 1];
    nf_transcript game;
    game_review review;
} workspace;

/* More would mostly wait, since the grades are settled one after another. */
enum { USUAL_MOST_THREADS = 8 };

static const char NO_MOVES[] = "that is a position, so it has no moves to review";

static bool read_game(const call *given, workspace *work, sentence *problem)
{
    const char *path = given->operands[0];
    FILE *file = strcmp(path, "-") == 0 ? stdin : terminal_open_file(path);
    const size_t length = file != NULL ? fread(work->text, 1, sizeof work->text, file) : 0;
    const bool failed = file == NULL || ferror(file);
    if (failed) {
        *problem = describe("'%s' cannot be read: %s", path, strerror(errno));
    }
    if (file != NULL && file != stdin) {
        (void)fclose(file);
    }
    if (failed) {
        return false;
    }
    const nf_error error = nf_transcript_read(work->text, length, given->game, &work->game);
    *problem =
        error.status == NF_TEXT_ONLY_A_POSITION ? describe("%s", NO_MOVES) : words_error(&error);
    return error.status == NF_OK;
}

static nf_status review_game(const call *given, workspace *work)
{
    const effort allowed = effort_given(given, FOR_ALL);
    const uint32_t processors = processors_available();
    const uint32_t spare = processors < USUAL_MOST_THREADS ? processors : USUAL_MOST_THREADS;
    const review_order order = {effort_limits(allowed, given->number[FLAG_SEED]),
                                .threads = allowed.threads > 0 ? allowed.threads : spare};
    const nf_transcript *game = &work->game;
    nf_status status = review_open(&work->review, &game->start, game->moves, game->move_count);
    if (flag_given(given, FLAG_RATING)) {
        work->review.ratings[NF_FIRST] = work->review.ratings[NF_SECOND] = given->rating;
    }
    nf_engine *engine = nf_engine_create();
    if (status == NF_OK) {
        status = engine != NULL ? review_run(&work->review, engine, &order) : NF_NO_MEMORY;
    }
    nf_engine_destroy(engine);
    return status;
}

/* A sentence holds no control characters, so these two are all that JSON needs escaped. */
static void print_escaped(const sentence *words)
{
    for (const char *next = words->text; *next != '\0'; next++) {
        printf(*next == '"' || *next == '\\' ? "\\%c" : "%c", *next);
    }
}

static void print_plainly(const sentence *words)
{
    printf("%s", words->text);
}

static void print_reason(const move_judgement *judgement, audience reader,
                         void (*print)(const sentence *))
{
    const explanation said = words_explain(judgement, reader);
    for (uint32_t index = 0; index < said.count; index++) {
        printf("%s", index > 0 ? " " : "");
        print(&said.parts[index]);
    }
}

static void print_steps(const char *key, const move_reason *reason, audience reader)
{
    const step_list list = reason_steps(reason);
    printf(", \"%s\": [", key);
    for (uint32_t index = 0; index < list.count; index++) {
        const nf_move_name move = nf_move_write(list.steps[index].move);
        const sentence text = words_step(&list.steps[index], reader);
        printf("%s{\"move\": \"%s\", \"text\": \"", index > 0 ? ", " : "", move.text);
        print_escaped(&text);
        printf("\"}");
    }
    printf("]");
}

/* Boards count from 1, and in Classic the squares of its row do. */
static void print_cause(const move_judgement *judgement, audience reader)
{
    const move_reason *fault = &judgement->played;
    const move_objective objective = reason_objective(fault);
    printf(", \"cause\": {\"kind\": \"%s\", \"part\": \"%s\", \"board\": ",
           cause_name(fault->cause), part_name(fault->part));
    printf(objective.board != NOWHERE ? "%d, \"row\": " : "null, \"row\": ", objective.board + 1);
    const char *before = "[";
    for (uint32_t board = 0; board < 9; board++) {
        if (row_has(objective.row, board)) {
            printf("%s%" PRIu32, before, board + 1);
            before = ", ";
        }
    }
    printf("%s, \"line\": [", objective.row != NO_ROW ? "]" : "null");
    for (uint32_t index = 1; index < fault->line.length; index++) {
        const nf_move_name move = nf_move_write(fault->line.moves[index]);
        printf("%s\"%s\"", index > 1 ? ", " : "", move.text);
    }
    printf("], \"shown\": %s", cause_is_tested(fault->cause) ? "true" : "false");
    print_steps("steps", fault, reader);
    print_steps("better_steps", &judgement->best, reader);
    printf("}");
}

static void print_moments(const game_review *review, nf_side side)
{
    const moment_list moments = review_moments(review, side);
    for (uint32_t index = 0; index < moments.count; index++) {
        printf("%s%d", index > 0 ? ", " : "", moments.moves[index]);
    }
}

static double chance_after(const game_review *review, uint32_t index)
{
    return (double)review_chance(review, index + 1, review_mover(review, index));
}

static void print_json(const game_review *review, audience reader)
{
    printf("{\"moves\": [");
    for (uint32_t index = 0; index < review->move_count; index++) {
        const move_judgement *judgement = &review->judgements[index];
        const nf_move_name move = nf_move_write(judgement->played.move);
        const nf_move_name best = nf_move_write(judgement->best.move);
        printf("%s\n  {\"move\": \"%s\", \"grade\": \"%s\", \"best\": \"%s\", \"chance\": %.3g, "
               "\"proved\": %s, \"reason_kind\": \"%s\", \"reason\": \"",
               index > 0 ? "," : "", move.text, grade_name(judgement->grade), best.text,
               chance_after(review, index), judgement->proved ? "true" : "false",
               reason_name(judgement->played.kind));
        print_reason(judgement, reader, print_escaped);
        printf("\"");
        if (!grade_is_good(judgement->grade)) {
            print_cause(judgement, reader);
        }
        printf("}");
    }
    const nf_side red = reader.white_first ? NF_SECOND : NF_FIRST;
    printf("\n], \"accuracy\": {\"red\": %d, \"white\": %d}, \"moments\": {\"red\": [",
           review_summary(review, red).accuracy, review_summary(review, other_side(red)).accuracy);
    print_moments(review, red);
    printf("], \"white\": [");
    print_moments(review, other_side(red));
    printf("]}}\n");
}

static void print_lines(const game_review *review, audience reader)
{
    uint32_t key_moment;
    const bool has_key_moment = review_key_moment(review, NF_NOBODY, &key_moment);
    for (uint32_t index = 0; index < review->move_count; index++) {
        const move_judgement *judgement = &review->judgements[index];
        const nf_move_name move = nf_move_write(judgement->played.move);
        const nf_move_name best = nf_move_write(judgement->best.move);
        const sentence better =
            judgement->grade == GRADE_BEST ? (sentence){""} : describe("better %s", best.text);
        printf("%2" PRIu32 ". %-5s %s  %-10s %3.0f%% %-8s  %-9s  ",
               review_move_number(review, index), wording_colour(reader, judgement->played.mover),
               move.text, grade_name(judgement->grade), 100 * chance_after(review, index),
               judgement->proved ? "proved" : "estimate", better.text);
        if (judgement->played.kind != REASON_NONE) {
            print_reason(judgement, reader, print_plainly);
        }
        printf("%s\n", has_key_moment && index == key_moment ? " This is the key moment." : "");
    }
}

exit_status command_review(const call *given)
{
    static workspace work; /* too large for the stack */
    sentence problem;
    if (!read_game(given, &work, &problem)) {
        return complain(EXIT_FAILED, problem);
    }
    const nf_position empty = nf_position_start(nf_position_game(&work.game.start));
    if (work.game.move_count == 0 && !nf_position_equal(&work.game.start, &empty)) {
        complain(EXIT_DONE, describe("%s", NO_MOVES));
    } else if (!nf_position_could_arise(&work.game.start)) {
        complain(EXIT_DONE, words_whole(SAY_NO_LAST_MOVE));
    }
    const nf_status status = review_game(given, &work);
    if (status == NF_OK) {
        (flag_given(given, FLAG_JSON) ? print_json : print_lines)(
            &work.review, (audience){work.game.white_first, .you = NF_NOBODY});
    }
    return complain_unless_ok(status);
}
