#include "coach/review/moments.h"
#include "coach/review/skills.h"
#include "coach/truth.h"
#include "tools/cli/run.h"
#include "words/coach.h"

static const review_order QUICK = {.limits.nodes = 5000};

static game_review review;

static void open_review(nf_position start, const char *text)
{
    nf_move moves[NF_MAX_MOVES];
    size_t count = 0;
    while (*text != '\0') {
        moves[count++] = next_move(nf_position_game(&start), &text);
    }
    ck_assert_int_eq(review_open(&review, &start, moves, count), NF_OK);
}

static void finish_review(void)
{
    EXPECT(review_run(&review, test_engine(), &QUICK) == NF_OK && review_is_done(&review));
}

static const struct {
    const char *moves;
    const char *key_moment; /* or NULL */
} TURNS[] = {
    {"a1 b1 b2 c3 a2 a3 c2", "On move 1, b1 loses by force."},
    {"a1 b2 b1 a2 c3 c2", "On move 3, c3 misses a win."},
    {"a1 b2 c3 c1 a3 a2 b3", "On move 2, c1 loses by force."},
    {"b2 a1 c3 c1 b1 b3 a2 c2 a3", NULL},
    {"", NULL},
};

TEST_EACH(the_key_moment_is_the_losers, COUNT_OF(TURNS))
{
    open_review(nf_position_start(NF_CLASSIC), TURNS[_i].moves);
    finish_review();
    uint32_t index;
    ck_assert(review_key_moment(&review, NF_NOBODY, &index) == (TURNS[_i].key_moment != NULL));
    if (TURNS[_i].key_moment != NULL) {
        const sentence said = words_moment(&review, index);
        ck_assert_str_eq(said.text, TURNS[_i].key_moment);
    }
}

/* Gives each move the chance that it had, and that it kept. */
static void set_chances(const float chances[][2])
{
    for (uint32_t index = 0; index < review.move_count; index++) {
        position_analysis *analysis = &review.analyses[index];
        const nf_move better = legal_from(&analysis->position, review.moves[index] + 1u);
        analysis->best = (move_line){1, {better}};
        for (EACH_MOVE(move, &analysis->position)) {
            analysis->outlooks[move].chance = chances[index][move != better];
        }
        review.judgements[index] = grade_judge(analysis, review.moves[index]);
    }
}

TEST(a_loser_with_no_mistake_to_teach_gets_the_turning_point_and_the_winner_nothing)
{
    open_review(nf_position_start(NF_ULTIMATE), "e5 d4 b2 e4");
    finish_review();
    set_chances((const float[][2]){{0.6f, 0.6f}, {0.55f, 0.25f}, {0.75f, 0.6f}, {0.3f, 0.1f}});
    const moment_list moments = review_moments(&review, NF_SECOND);
    ck_assert(moments.count == 1 && moments.moves[0] == 1);
    ck_assert_uint_eq(review_moments(&review, NF_FIRST).count, 0);
}

TEST(a_loser_who_was_still_ahead_after_each_moment_gets_the_turning_point_too_as_the_key)
{
    open_review(nf_position_start(NF_ULTIMATE), "e5 d4 b2 e4");
    finish_review();
    set_chances((const float[][2]){{0.3f, 0.3f}, {0.8f, 0.6f}, {0.4f, 0.4f}, {0.6f, 0.1f}});
    review.judgements[1].is_teachable = true;
    review.analyses[4].outlooks[review.analyses[4].best.moves[0]].chance = 0.9f;
    const moment_list moments = review_moments(&review, NF_SECOND);
    ck_assert(moments.count == 2 && moments.moves[0] == 1 && moments.moves[1] == 3);
    ck_assert_uint_eq(moments.key, 1);
}

TEST(the_moments_are_the_three_costliest_with_no_two_alike_in_the_order_of_the_game)
{
    static const cause_kind causes[] = {CAUSE_ALLOWS_TWO, CAUSE_GIVES_BOARD, CAUSE_ALLOWS_BLOCK,
                                        CAUSE_GIVES_BOARD, CAUSE_GREED};
    open_review(nf_position_start(NF_ULTIMATE), "e5 d4 b2 e4 e2 d5 a4 a1 b1 d1");
    finish_review();
    set_chances((const float[][2]){{0.5f, 0.5f},
                                   {0.5f, 0.3f},
                                   {0.5f, 0.5f},
                                   {0.5f, 0.2f},
                                   {0.5f, 0.5f},
                                   {0.5f, 0.38f},
                                   {0.5f, 0.5f},
                                   {0.5f, 0.1f},
                                   {0.5f, 0.5f},
                                   {0.5f, 0.35f}});
    for (uint32_t index = 1; index < 10; index += 2) {
        review.judgements[index].is_teachable = true;
        review.judgements[index].played.cause = causes[index / 2];
    }
    const moment_list moments = review_moments(&review, NF_SECOND);
    ck_assert_uint_eq(moments.count, 3);
    ck_assert_mem_eq(moments.moves, ((const uint8_t[]){1, 7, 9}), 3);
    ck_assert_uint_eq(moments.key, 1);
}

TEST(a_mistake_is_taught_only_to_a_player_who_could_have_avoided_it)
{
    const nf_position position =
        position_after(NF_ULTIMATE, "e5 d5 b5 d6 b7 e2 d4 a3 a8 b4 f3 g8 a6 a9 c7 h3");
    coach_budget budget = budget_open(test_engine(), NULL);
    position_analysis analysis = analysis_of(&position, USUAL_ANALYSIS_NODES);
    const move_judgement judged =
        judge_explain(&budget, &analysis, move_named(NF_ULTIMATE, "e8"), NULL);
    ck_assert(moment_is_teachable(&budget, &analysis, 1500, &judged));
    /* Were the one sound move a square that no player would choose, there is nothing to teach. */
    for (EACH_MOVE(move, &position)) {
        analysis.outlooks[move].chance = move == judged.played.move ? 1.0f : 0.0f;
    }
    analysis.best.moves[0] = judged.played.move;
    ck_assert(!moment_is_teachable(&budget, &analysis, 1500, &judged));
    ck_assert_int_eq(budget.failure, NF_OK);
}

TEST(a_skill_counts_the_chances_that_were_worth_taking_and_those_taken)
{
    /* Red's move hands over the centre board, where other squares give nothing away. */
    open_review(position_after(NF_ULTIMATE, "e5 e4 e2 d4 b1 e1 d3 c9 i7 g1"), "b2");
    finish_review();
    const skill_count boards = review_skill(&review, NF_FIRST, SKILL_KEEPS_BOARDS);
    ck_assert(boards.chances == 1 && boards.taken == 0);
    ck_assert_uint_eq(review_skill(&review, NF_FIRST, SKILL_KEEPS_CHOICE).chances, 0);
    ck_assert_uint_eq(review_skill(&review, NF_SECOND, SKILL_KEEPS_BOARDS).chances, 0);
    /* Red has a win in hand three times, and lets the third go. */
    open_review(nf_position_start(NF_CLASSIC), "a1 b1 b2 c3 a2 a3 b3");
    finish_review();
    const skill_count wins = review_skill(&review, NF_FIRST, SKILL_FINISHES);
    ck_assert(wins.chances == 3 && wins.taken == 2);
}

TEST(the_best_move_is_the_one_that_stood_furthest_above_the_others)
{
    open_review(nf_position_start(NF_CLASSIC), "a1 b2 b1 c1 a3 a2 c2 b3 c3");
    finish_review();
    uint32_t index;
    ck_assert(review_best_move(&review, NF_SECOND, &index));
    ck_assert_uint_eq(index, 3);
    open_review(nf_position_start(NF_CLASSIC), "a1");
    finish_review();
    ck_assert(!review_best_move(&review, NF_FIRST, &index));
}

TEST(a_mistake_that_the_other_side_let_pass_says_so)
{
    const audience red = {false, .you = NF_FIRST};
    open_review(nf_position_start(NF_CLASSIC), "a1 b2 b1 c1 c3 b3");
    finish_review();
    assert_holds(paragraph_of(&review.judgements[4], red), "In the game, White did not find ");
    open_review(nf_position_start(NF_CLASSIC), "a1 b2 c3 c1 a3");
    finish_review();
    ck_assert_ptr_null(strstr(paragraph_of(&review.judgements[3], red), "punish"));
}

TEST(accuracy_counts_what_is_given_up_where_a_move_could_go_wrong)
{
    open_review(nf_position_start(NF_ULTIMATE), "e5 d4 b2 e4 e2");
    finish_review();
    set_chances((const float[][2]){
        {0.625f, 0.5f}, {0.5f, 0.25f}, {0.5f, 0.4375f}, {0.5f, 0.5f}, {0.5f, 0.5f}});
    const side_summary first = review_summary(&review, NF_FIRST);
    const side_summary second = review_summary(&review, NF_SECOND);
    ck_assert_uint_eq(first.accuracy, (38 + 69 + 1) / 2);
    ck_assert_uint_eq(first.mistakes, 0); /* as a first move is never one */
    ck_assert_uint_eq(second.accuracy, 0);
    ck_assert_uint_eq(second.mistakes, 1);
}

TEST(a_review_is_the_same_on_any_threads_in_any_slices_whatever_the_engine_did_before)
{
    const nf_transcript game = seeded_game(7, NF_MEDIUM);
    const game_review *whole = review_of(&game, QUICK.limits.nodes);
    ck_assert_int_eq(nf_engine_set_threads(test_engine(), 2), NF_OK);
    analysis_of(&game.start, 50000);
    EXPECT(review_open(&review, &game.start, game.moves, game.move_count) == NF_OK);
    while (!review_is_done(&review)) {
        EXPECT(review_run(&review, test_engine(), &(review_order){QUICK.limits, 3, 17}) == NF_OK);
    }
    for (uint32_t index = 0; index < game.move_count; index++) {
        const explanation one = words_explain(&whole->judgements[index], (audience){0});
        const explanation other = words_explain(&review.judgements[index], (audience){0});
        ck_assert_uint_eq(one.count, other.count);
        for (uint32_t part = 0; part < one.count; part++) {
            ck_assert_str_eq(one.parts[part].text, other.parts[part].text);
        }
        ck_assert(review_point(whole, index).chance == review_point(&review, index).chance);
    }
}

TEST(every_grade_comes_before_the_first_explanation)
{
    const nf_transcript game = seeded_game(7, NF_MEDIUM);
    EXPECT(review_open(&review, &game.start, game.moves, game.move_count) == NF_OK);
    const review_order grades = {QUICK.limits, .most_tasks = 2 * game.move_count};
    EXPECT(review_run(&review, test_engine(), &grades) == NF_OK);
    ck_assert(review_is_graded(&review) && !review_is_done(&review));
}

TEST(the_graph_fills_from_the_end_and_is_the_first_players)
{
    static const float chances[] = {0.5f, 0.5f, 0.5f, 0.5f, 1, 0, 0};
    open_review(nf_position_start(NF_CLASSIC), "a1 b2 b1 a2 c3 c2");
    ck_assert(!review_point(&review, 6).known);
    ck_assert_int_eq(review_run(&review, test_engine(), &(review_order){.most_tasks = 2}), NF_OK);
    ck_assert(review_point(&review, 6).known && !review_point(&review, 5).known);
    finish_review();
    for (uint32_t played = 0; played <= 6; played++) {
        const graph_point point = review_point(&review, played);
        ck_assert(point.known && point.proved && point.chance == chances[played]);
    }
    ck_assert(!review_point(&review, 7).known);
}

TEST_EACH(
    a_whole_game_gets_true_reasons_and_grades_that_agree_with_the_graph_and_keeps_what_its_ending_proves,
    3)
{
    const nf_transcript game = seeded_game((uint64_t)_i, NF_MEDIUM);
    ck_assert_int_eq(review_open(&review, &game.start, game.moves, game.move_count), NF_OK);
    finish_review();
    for (uint32_t index = 0; index < game.move_count; index++) {
        const nf_position position = position_at(&game, index);
        const move_judgement judgement = review.judgements[index];
        expect_true_judgement(&position, &judgement);
        ck_assert(judgement.chance_after <= judgement.chance_before);
        const nf_side mover = nf_position_mover(&position);
        const float fall =
            review_chance(&review, index, mover) - review_chance(&review, index + 1, mover);
        ck_assert_msg((fall >= 0.1f) == (judgement.grade >= GRADE_MISTAKE) &&
                          (fall >= 0.2f) == (judgement.grade == GRADE_BLUNDER),
                      "move %u falls by %f, and is %s", index, fall, grade_name(judgement.grade));
        const nf_verdict next = index + 1 < game.move_count
                                    ? analysis_verdict(&review.analyses[index + 1])
                                    : NF_UNPROVED;
        ck_assert(next == NF_UNPROVED || judgement.verdict_after + next == 2 * NF_PROVED_DRAW);
    }
    ck_assert(review_point(&review, game.move_count).proved && !review_point(&review, 0).proved);
}

static bool always(void *context)
{
    (void)context;
    return true;
}

TEST(a_task_that_is_stopped_leaves_the_review_as_it_was)
{
    open_review(nf_position_start(NF_ULTIMATE), "e5 d4");
    const review_order stopped = {.limits.should_stop = always, .threads = 2};
    ck_assert_int_eq(review_run(&review, test_engine(), &stopped), NF_OK);
    ck_assert_uint_eq(review_progress(&review), 0);
}

TEST(an_illegal_move_is_refused)
{
    const nf_position start = nf_position_start(NF_CLASSIC);
    ck_assert_int_eq(review_open(&review, &start, (const nf_move[]){4, 4}, 2), NF_SQUARE_TAKEN);
    ck_assert_uint_eq(review.move_count, 0);
}
