#include "coach/truth.h"
#include "tools/cli/run.h"
#include "words/coach.h"

static const nf_limits QUICK = {.nodes = 5000};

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
    while (!review_is_done(&review)) {
        EXPECT(review_step(&review, test_engine(), &QUICK) == NF_OK);
    }
}

static const struct {
    const char *start;
    const char *moves;
    const char *turning_point;
} TURNS[] = {
    {"3/3/3 x", "a1 b1 b2 c3 a2 a3 c2", "On move 1, b1 loses by force. It lets Red play"},
    {"3/3/3 x", "a1 b1 b2 c3 c1 a3 b3 a2 c2",
     "On move 3, c1 throws away the win. It passes up two threats at once"},
    {"3/3/3 x", "a1 b2 b1 a2 c3 c2",
     "On move 3, c3 misses a win. One move would have completed Red's top row."},
    {"3/3/3 x", "a1 b2 c3 c1 a3 a2 b3",
     "On move 2, c1 loses by force. It lets Red make two threats at once with a3, on the bottom "
     "row "
     "and the left column."},
    {"3/3/3 x", "b2 a1 c3 c1 b1 b3 a2 c2 a3", "No single move turned this game."},
    {"3/3/3 x", "", "No single move turned this game."},
    {"x2o1x1xo/o3oooxo/2x1oo2o/1x1oxo1x1/1x1oo3x/1x1xoxo2/1o2x3x/1o2x2x1/1o2x1x2 x -", "b2 f5",
     "White takes it with f5, and that completes White's"},
    {"x2o1x1xo/o3oooxo/2x1oo2o/1x1oxo1x1/1x1oo3x/1x1xoxo2/1o2x3x/1o2x2x1/1o2x1x2 x -", "b1 f5",
     "White takes the centre board with f5, and that completes White's"},
};

TEST_EACH(the_turning_point_is_the_last_change_of_result, COUNT_OF(TURNS))
{
    open_review(position_from(TURNS[_i].start), TURNS[_i].moves);
    finish_review();
    const explanation said = words_key_moment(&review, (audience){false, .you = NF_NOBODY});
    const sentence text = words_joined(said.title.text, said.why.text);
    assert_holds(text.text, TURNS[_i].turning_point);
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

TEST(with_no_proof_the_turning_point_is_the_costliest_mistake)
{
    open_review(nf_position_start(NF_ULTIMATE), "e5 d4 b2");
    finish_review();
    set_chances((const float[][2]){{0.6f, 0.45f}, {0.55f, 0.25f}, {0.75f, 0.6f}});
    uint32_t index;
    ck_assert(review_turning_point(&review, &index));
    ck_assert_uint_eq(index, 1);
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
    ck_assert_uint_eq(first.mistakes, 1);
    ck_assert_uint_eq(second.accuracy, 0);
    ck_assert_uint_eq(second.causes[CAUSE_UNCLEAR], 1);
}

TEST(a_review_is_the_same_whatever_the_engine_did_before_and_however_many_threads_it_has)
{
    static game_review first;
    const nf_transcript game = seeded_game(7, NF_MEDIUM);
    first = *review_of(&game, QUICK.nodes);
    ck_assert_int_eq(nf_engine_set_threads(test_engine(), 2), NF_OK);
    analysis_of(&game.start, 50000);
    const game_review *second = review_of(&game, QUICK.nodes);
    for (uint32_t index = 0; index < game.move_count; index++) {
        const audience reader = {false, .you = NF_NOBODY};
        const sentence one = words_explain_whole(&first.judgements[index], reader);
        const sentence other = words_explain_whole(&second->judgements[index], reader);
        ck_assert_str_eq(one.text, other.text);
        ck_assert(first.judgements[index].chance_after == second->judgements[index].chance_after);
    }
}

TEST(the_graph_fills_from_the_end_and_is_the_first_players)
{
    static const float chances[] = {0.5f, 0.5f, 0.5f, 0.5f, 1, 0, 0};
    open_review(nf_position_start(NF_CLASSIC), "a1 b2 b1 a2 c3 c2");
    ck_assert(!review_point(&review, 6).known);
    ck_assert_int_eq(review_step(&review, test_engine(), NULL), NF_OK);
    ck_assert(review_point(&review, 6).known && !review_point(&review, 5).known);
    finish_review();
    for (uint32_t played = 0; played <= 6; played++) {
        const graph_point point = review_point(&review, played);
        ck_assert(point.known && point.proved && point.chance == chances[played]);
    }
    ck_assert(!review_point(&review, 7).known);
}

TEST_EACH(a_whole_game_gets_true_reasons_and_keeps_what_its_ending_proves, 3)
{
    const nf_transcript game = seeded_game((uint64_t)_i, NF_MEDIUM);
    ck_assert_int_eq(review_open(&review, &game.start, game.moves, game.move_count), NF_OK);
    finish_review();
    for (uint32_t index = 0; index < game.move_count; index++) {
        const nf_position position = position_at(&game, index);
        const move_judgement judgement = review_judge(&review, index);
        expect_true_judgement(&position, &judgement);
        ck_assert(judgement.chance_after <= judgement.chance_before);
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

TEST(a_step_that_is_stopped_leaves_the_review_as_it_was)
{
    open_review(nf_position_start(NF_ULTIMATE), "e5 d4");
    ck_assert_int_eq(review_step(&review, test_engine(), &(nf_limits){.should_stop = always}),
                     NF_OK);
    ck_assert(!review_has(&review, 1));
}

TEST(an_illegal_move_is_refused)
{
    const nf_position start = nf_position_start(NF_CLASSIC);
    ck_assert_int_eq(review_open(&review, &start, (const nf_move[]){4, 4}, 2), NF_SQUARE_TAKEN);
    ck_assert_uint_eq(review.move_count, 0);
}
