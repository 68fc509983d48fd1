/* Reviews fresh games at the usual effort, checks all that is said of them, and prints and holds
 * the figures of docs/coach.md. It also prints each game and its mistakes, for scripts/grade-coach.
 */
#include "coach/review/moments.h"
#include "coach/review/skills.h"
#include "coach/truth.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The coach was tuned on other games. NINEFOLD_COACH_SEED chooses another set. */
enum { FIRST_SEED = 101000, GAMES = 40 };

typedef struct figures {
    uint32_t moves, claims, off_graph;
    uint32_t mistakes, mistakes_shown, proofs_with_no_row;
    uint32_t moments, moments_shown;
    uint32_t losers, losers_shown, losers_with_none;
    uint32_t skills_taken[SKILL_COUNT], skill_chances[SKILL_COUNT];
} figures;

/* The one exception is a move that loses at once in a game that was lost. */
static bool agrees_with_graph(const game_review *review, uint32_t index)
{
    const nf_side mover = review_mover(review, index);
    const float fall =
        review_chance(review, index, mover) - review_chance(review, index + 1, mover);
    const move_grade grade = review_grade(review, index);
    const move_grade least = grade_of_loss(fall - 0.001f);
    const move_grade most = grade_of_loss(fall + 0.001f);
    if (grade_is_good(grade) || review->judgements[index].played.kind == REASON_ALLOWS_WIN) {
        return grade_is_good(least) || least == grade;
    }
    return grade == least || grade == most;
}

static void count_moves(const game_review *review, figures *sum)
{
    for (uint32_t index = 0; index < review->move_count; index++) {
        const move_judgement *judgement = &review->judgements[index];
        const bool is_mistake = judgement->grade >= GRADE_MISTAKE;
        sum->moves++;
        sum->claims += expect_true_judgement(&review->analyses[index].position, judgement);
        sum->off_graph += !agrees_with_graph(review, index);
        sum->proofs_with_no_row +=
            judgement->played.moves > 0 && is_mistake && judgement->played.objective.row == NO_ROW;
        sum->mistakes += is_mistake;
        sum->mistakes_shown += is_mistake && cause_is_tested(judgement->played.cause);
    }
}

static void count_moments(const game_review *review, nf_side side, bool has_lost, figures *sum)
{
    const moment_list moments = review_moments(review, side);
    uint32_t shown = 0;
    for (uint32_t place = 0; place < moments.count; place++) {
        shown += review->judgements[moments.moves[place]].is_teachable;
    }
    for (skill_kind skill = 0; skill < SKILL_COUNT; skill++) {
        sum->skills_taken[skill] += review_skill(review, side, skill).taken;
        sum->skill_chances[skill] += review_skill(review, side, skill).chances;
    }
    sum->moments += moments.count;
    sum->moments_shown += shown;
    sum->losers += has_lost;
    sum->losers_shown += has_lost && shown > 0;
    sum->losers_with_none += has_lost && moments.count == 0;
}

/* A turning point may have a tested cause too, but it is no moment. */
static bool is_tested_moment(const game_review *review, uint32_t index)
{
    const moment_list moments = review_moments(review, review_mover(review, index));
    return memchr(moments.moves, (int)index, moments.count) != NULL &&
           review->judgements[index].is_teachable;
}

static void print_game(const game_review *review)
{
    move_line line = {.length = (uint8_t)review->move_count};
    memcpy(line.moves, review->moves, line.length);
    const sentence moves = words_line(&line, NF_MAX_MOVES);
    printf("game\t%u\t%u\t%s\n", review->ratings[NF_FIRST], review->ratings[NF_SECOND], moves.text);
    for (uint32_t index = 0; index < review->move_count; index++) {
        const move_judgement *judgement = &review->judgements[index];
        const nf_fen position = nf_position_write(&judgement->played.position);
        if (judgement->grade >= GRADE_MISTAKE) {
            printf("%s\t%u\t%d\t%d\t%s\t%s\n",
                   is_tested_moment(review, index) ? "moment" : "mistake", index,
                   judgement->played.step_count, judgement->best.step_count, position.text,
                   paragraph_of(judgement, (audience){false, .you = NF_NOBODY}));
        }
    }
}

TEST(in_fresh_games_most_losers_are_shown_a_tested_cause_and_every_event_is_true)
{
    static game_review review;
    const char *chosen = getenv("NINEFOLD_COACH_SEED");
    const uint64_t first_seed = chosen != NULL ? strtoull(chosen, NULL, 10) : FIRST_SEED;
    figures sum = {0};
    for (uint64_t seed = first_seed; seed < first_seed + GAMES; seed++) {
        uint32_t ratings[2];
        const nf_transcript game = even_game(seed, ratings);
        const nf_position end = position_at(&game, game.move_count);
        EXPECT(review_open(&review, &game.start, game.moves, game.move_count) == NF_OK);
        review.ratings[NF_FIRST] = ratings[NF_FIRST];
        review.ratings[NF_SECOND] = ratings[NF_SECOND];
        EXPECT(review_run(&review, test_engine(), &(review_order){.threads = 2}) == NF_OK);
        count_moves(&review, &sum);
        count_moments(&review, NF_FIRST, has_won(&end, NF_SECOND), &sum);
        count_moments(&review, NF_SECOND, has_won(&end, NF_FIRST), &sum);
        print_game(&review);
        (void)fflush(stdout);
    }
    printf("%d games, %u moves, %u events checked\n", GAMES, sum.moves, sum.claims);
    printf("losers with a moment whose cause is tested: %u of %u; with no moment: %u\n",
           sum.losers_shown, sum.losers, sum.losers_with_none);
    printf("moments with a tested cause: %u of %u\n", sum.moments_shown, sum.moments);
    printf("mistakes and blunders with one: %u of %u\n", sum.mistakes_shown, sum.mistakes);
    printf("proved wins that a mistake allows or misses, with no line of boards: %u\n",
           sum.proofs_with_no_row);
    printf("grades that are not that of the graph's fall: %u\n", sum.off_graph);
    for (skill_kind skill = 0; skill < SKILL_COUNT; skill++) {
        printf("skill %d: %u of %u\n", skill + 1, sum.skills_taken[skill],
               sum.skill_chances[skill]);
    }
    (void)fflush(stdout);
    ck_assert(10 * sum.losers_shown >= 6 * sum.losers);
    ck_assert_uint_eq(sum.losers_with_none, 0);
    ck_assert(200 * sum.off_graph <= sum.moves);
}
