/* Reviews fresh games at the usual effort, and prints and holds the figures of docs/coach.md. Each
 * estimated cause is counted again by games that share no code or seed with the coach's. */
#include "coach/truth.h"

#include <stdio.h>
#include <time.h>

#ifndef FIRST_SEED /* the coach was tuned on seeds below 100 */
#define FIRST_SEED 2000
#endif
#ifndef GAMES
#define GAMES 40
#endif

enum { WITNESS_GAMES = 120, WITNESS_NODES = 400, BOARD_SHIFT = 20, ROW_SHIFT = 12 };

static const double WITNESS_NOISE = 0.05;

typedef struct figures {
    uint32_t moves, unexplained;
    uint32_t mistakes, mistakes_named;
    uint32_t inaccuracies, inaccuracies_named;
    uint32_t estimated, agreed, proved;
    double seconds;
} figures;

static nf_move noisy_move(const nf_position *position, random_stream *dice)
{
    static nf_analysis reports;
    const nf_limits limits = {.nodes = WITNESS_NODES};
    EXPECT(nf_engine_analyse(test_engine(), position, &limits, &reports) == NF_OK);
    nf_move chosen = NF_NO_MOVE;
    double highest = -2;
    for (const nf_report *each = reports.moves; each < reports.moves + reports.count; each++) {
        const bool is_decided = each->verdict == NF_PROVED_WIN || each->verdict == NF_PROVED_LOSS;
        const double worth = is_decided
                                 ? 3 * each->chance - 1
                                 : each->chance + WITNESS_NOISE * random_below(dice, 1000) / 1000;
        chosen = worth > highest ? each->move : chosen;
        highest = worth > highest ? worth : highest;
    }
    return chosen;
}

/* In how many games the named side gets the board, and the row. */
typedef struct outcomes {
    int32_t board, row;
} outcomes;

static outcomes play_on(const nf_position *position, nf_move move, const move_objective *objective,
                        random_stream *dice)
{
    outcomes won = {0};
    for (uint32_t game = 0; game < WITNESS_GAMES; game++) {
        nf_position end = position_with(*position, move);
        while (!is_over(&end)) {
            end = position_with(end, noisy_move(&end, dice));
        }
        won.board +=
            objective->board != NOWHERE && owns(&end, objective->odds_side, objective->board);
        won.row += objective->row != NO_ROW &&
                   (nf_row(objective->row) & ~nf_position_boards(&end, objective->row_side)) == 0;
    }
    return won;
}

/* The shift must be against the mover. */
static bool witness_agrees(const nf_position *position, const move_reason *fault, uint64_t seed)
{
    random_stream dice = {seed};
    const move_objective *objective = &fault->objective;
    const outcomes played = play_on(position, fault->move, objective, &dice);
    const outcomes better = play_on(position, fault->rival, objective, &dice);
    const int32_t board =
        (played.board - better.board) * (objective->odds_side == fault->mover ? -1 : 1);
    const int32_t row = (played.row - better.row) * (objective->row_side == fault->mover ? -1 : 1);
    return 100 * board >= BOARD_SHIFT * WITNESS_GAMES || 100 * row >= ROW_SHIFT * WITNESS_GAMES;
}

static void count_move(const nf_position *position, const move_judgement *judgement, figures *sum)
{
    const move_reason *reason = &judgement->played;
    const bool named = reason->objective.board != NOWHERE || reason->objective.row != NO_ROW;
    expect_true_judgement(position, judgement);
    sum->moves++;
    sum->unexplained += grade_is_good(judgement->grade) ? reason->kind == REASON_NONE : !named;
    if (grade_is_good(judgement->grade)) {
        return;
    }
    const bool is_mistake = judgement->grade >= GRADE_MISTAKE;
    *(is_mistake ? &sum->mistakes : &sum->inaccuracies) += 1;
    *(is_mistake ? &sum->mistakes_named : &sum->inaccuracies_named) += named;
    if (named && reason->objective.basis == BASIS_FORECAST) {
        sum->estimated++;
        sum->agreed += witness_agrees(position, reason, random_mix(sum->moves));
    } else {
        sum->proved += named;
    }
}

TEST(in_fresh_games_the_coach_names_causes_that_hold)
{
    figures sum = {0};
    for (uint64_t seed = FIRST_SEED; seed < FIRST_SEED + GAMES; seed++) {
        const nf_transcript game = seeded_game(seed, NF_HARD);
        const clock_t start = clock();
        const game_review *review = review_of(&game, 0);
        sum.seconds += (double)(clock() - start) / CLOCKS_PER_SEC;
        for (uint32_t index = 0; index < game.move_count; index++) {
            count_move(&review->analyses[index].position, &review->judgements[index], &sum);
        }
    }
    printf("%d games, %u moves, %.1f s of processor time a review\n", GAMES, sum.moves,
           sum.seconds / GAMES);
    printf("mistakes and blunders that name a board or row: %u of %u\n", sum.mistakes_named,
           sum.mistakes);
    printf("inaccuracies that do: %u of %u\n", sum.inaccuracies_named, sum.inaccuracies);
    printf("moves with no reason: %u\n", sum.unexplained);
    printf("estimated causes that other games bear out: %u of %u\n", sum.agreed, sum.estimated);
    printf("causes read from a proof, all checked: %u\n", sum.proved);
    (void)fflush(stdout);
    ck_assert(100 * sum.mistakes_named >= 90 * sum.mistakes);
    ck_assert(100 * sum.unexplained <= 5 * sum.moves);
    ck_assert(100 * sum.agreed >= 80 * sum.estimated);
}
