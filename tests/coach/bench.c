/* Times the review of 55-move games, on one thread. It also asks a far
 * longer search whether the review's grades were right about the result. */
#include "base/clock.h"
#include "base/common.h"
#include "base/random.h"
#include "coach/review/review.h"

#include <inttypes.h>
#include <stdio.h>

enum { GAMES = 5, GAME_LENGTH = 55, PLAY_NODES = 2000, LONG_SOLVE_MS = 1000 };

static double milliseconds_since(uint64_t start_us)
{
    return (double)(clock_microseconds() - start_us) / 1000;
}

static bool play_game(nf_engine *engine, random_stream *dice, nf_move moves[NF_MAX_MOVES])
{
    nf_position position = nf_position_start(NF_ULTIMATE);
    uint32_t count = 0;
    while (nf_position_result(&position) == NF_UNFINISHED) {
        const nf_limits limits = {.seed = random_next(dice), .nodes = PLAY_NODES};
        nf_report report;
        nf_engine_choose(engine, &position, count % 2 == 0 ? NF_MEDIUM : NF_HARD, &limits, &report);
        nf_position_play(&position, report.move);
        moves[count++] = report.move;
    }
    return count == GAME_LENGTH;
}

/* From the end, for as long as the solver proves every move. */
static void check_grades(nf_engine *engine, const game_review *review)
{
    uint32_t solved = 0;
    uint32_t proved = 0;
    uint32_t wrong = 0;
    for (uint32_t index = review->move_count; index-- > 0; solved++) {
        const nf_position *position = &review->analyses[index].position;
        nf_verdict verdicts[NF_MAX_MOVES];
        nf_engine_solve(engine, position, &(nf_limits){.time_ms = LONG_SOLVE_MS}, verdicts);
        nf_move moves[NF_MAX_MOVES];
        const size_t count = nf_position_moves(position, moves);
        bool unproved = false;
        bool changes = false;
        for (size_t choice = 0; choice < count; choice++) {
            unproved |= verdicts[moves[choice]] == NF_UNPROVED;
            changes |= verdicts[moves[choice]] > verdicts[review->moves[index]];
        }
        if (unproved) {
            break;
        }
        const move_judgement judgement = review_judge(review, index);
        proved += judgement.proved;
        wrong += changes != (judgement.grade >= GRADE_MISTAKE);
    }
    printf("; of the last %" PRIu32 " moves, %" PRIu32 " proved and %" PRIu32 " misjudged\n",
           solved, proved, wrong);
}

static bool time_review(const nf_move moves[NF_MAX_MOVES])
{
    static game_review review;
    const uint64_t start_us = clock_microseconds();
    const clock_t began = clock();
    nf_engine *engine = nf_engine_create();
    if (engine == NULL) {
        return false;
    }
    const nf_position start = nf_position_start(NF_ULTIMATE);
    review_open(&review, &start, moves, GAME_LENGTH);
    nf_status status = review_step(&review, engine, NULL);
    const double first_point_ms = milliseconds_since(start_us);
    while (status == NF_OK && !review_is_done(&review)) {
        status = review_step(&review, engine, NULL);
    }
    printf("review of %d moves: first point %.0f ms, all %.0f ms (%.0f of processor time)",
           GAME_LENGTH, first_point_ms, milliseconds_since(start_us),
           1000 * (double)(clock() - began) / CLOCKS_PER_SEC);
    check_grades(engine, &review);
    nf_engine_destroy(engine);
    return status == NF_OK;
}

int main(void)
{
    nf_engine *engine = nf_engine_create();
    bool going = engine != NULL;
    random_stream dice = {1};
    for (uint32_t games = 0; going && games < GAMES;) {
        nf_move moves[NF_MAX_MOVES];
        if (play_game(engine, &dice, moves)) {
            going = time_review(moves);
            games++;
        }
    }
    if (!going) {
        (void)fputs("bench-coach: there is not enough memory\n", stderr);
    }
    nf_engine_destroy(engine);
    return going ? EXIT_DONE : EXIT_FAILED;
}
