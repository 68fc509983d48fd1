#include "coach/truth.h"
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
    {"3/3/3 x", "a1 b1 b2 c3 a2 a3 c2",
     "Move 2 turned a draw into a loss: it let Red win by force in 3 moves."},
    {"3/3/3 x", "a1 b1 b2 c3 c1 a3 b3 a2 c2",
     "Move 5 turned a win into a draw: it missed a chance to make two threats at once."},
    {"3/3/3 x", "a1 b2 b1 a2 c3 c2",
     "Move 5 turned a win into a loss: it missed a move that won at once."},
    {"3/3/3 x", "a1 b2 c3 c1 a3 a2 b3",
     "Move 4 turned a draw into a loss: it let Red make two threats at once."},
    {"3/3/3 x", "b2 a1 c3 c1 b1 b3 a2 c2 a3", "No single move turned this game."},
    {"3/3/3 x", "", "No single move turned this game."},
    {"x2o1x1xo/o3oooxo/2x1oo2o/1x1oxo1x1/1x1oo3x/1x1xoxo2/1o2x3x/1o2x2x1/1o2x1x2 x -", "b2 f5",
     "Move 1 turned a draw into a loss: it sent White to the centre board."},
    {"x2o1x1xo/o3oooxo/2x1oo2o/1x1oxo1x1/1x1oo3x/1x1xoxo2/1o2x3x/1o2x2x1/1o2x1x2 x -", "b1 f5",
     "Move 1 turned a draw into a loss: it gave White a free choice."},
};

TEST_EACH(the_turning_point_is_the_last_change_of_result, COUNT_OF(TURNS))
{
    open_review(position_from(TURNS[_i].start), TURNS[_i].moves);
    finish_review();
    const sentence text = words_turning_point(&review, false);
    ck_assert_str_eq(text.text, TURNS[_i].turning_point);
}

TEST(with_no_proof_the_turning_point_is_the_costliest_mistake_and_says_about)
{
    open_review(nf_position_start(NF_ULTIMATE), "e5 d4 b2");
    finish_review();
    static const float chances[3][2] = {{0.6f, 0.45f}, {0.55f, 0.25f}, {0.75f, 0.6f}};
    for (uint32_t index = 0; index < 3; index++) {
        position_survey *survey = &review.surveys[index];
        const nf_move better = legal_from(&survey->position, review.moves[index] + 1u);
        survey->best = (move_line){1, {better}};
        survey->outlooks[better].chance = chances[index][0];
        survey->outlooks[review.moves[index]].chance = chances[index][1];
        survey->outlooks[review.moves[index]].line[1] = NF_NO_MOVE;
    }
    const sentence text = words_turning_point(&review, false);
    ck_assert_str_eq(text.text, "Move 2 cut the chance for White from about 55% to 25%: there is "
                                "no simple reason why.");
    const move_judgement judgement = review_judge(&review, 1);
    const sentence outlook = words_outlook(&judgement, false);
    ck_assert_str_eq(outlook.text, "Estimate: 25% for White.");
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

TEST_EACH(a_whole_game_gets_true_reasons_and_keeps_what_its_ending_proves, 6)
{
    const nf_transcript game = seeded_game((uint64_t)_i);
    ck_assert_int_eq(review_open(&review, &game.start, game.moves, game.move_count), NF_OK);
    finish_review();
    for (uint32_t index = 0; index < game.move_count; index++) {
        const nf_position position = position_at(&game, index);
        const move_judgement judgement = review_judge(&review, index);
        expect_true_reason(&position, &judgement.played);
        expect_true_reason(&position, &judgement.best);
        ck_assert(judgement.chance_after <= judgement.chance_before);
        const nf_verdict next =
            index + 1 < game.move_count ? survey_verdict(&review.surveys[index + 1]) : NF_UNPROVED;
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
