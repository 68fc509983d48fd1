/* Moves that the coach once explained badly, at its usual effort. */
#include "coach/review/moments.h"
#include "coach/truth.h"
#include "tools/cli/run.h"
#include "words/coach.h"

static const audience ANYONE = {false, .you = NF_NOBODY};

/* The review of a game from one of its moves on, counted from 1, or from the last for 0. A review
 * runs backwards, so the moves before cannot change it. */
static const game_review *review_from(const char *moves, uint32_t number)
{
    nf_transcript game = game_of(NF_ULTIMATE, moves);
    const uint32_t skipped = (number > 0 ? number : game.move_count) - 1;
    game.start = position_at(&game, skipped);
    game.move_count -= skipped;
    memmove(game.moves, game.moves + skipped, game.move_count);
    const game_review *review = review_of(&game, 0);
    expect_true_judgement(&game.start, &review->judgements[0]);
    return review;
}

static const char THROWN_WIN[] = "e5 d5 a5 c5 i5 h6 e9 e7 e1 e3 d9 a8 a6 b8 d6 c8 i4 i1 h3 d7 a1 "
                                 "b1 d1 b2 f4 i3 h8 f7 i2 i6 g7";
static const char WIN_IN_THREE[] = "b1 e2 d5 c6 i9 g9 c8 h5 f6 h8 e5 e4 f2 g4 b3 e8 f4 h2 e6 e9 f7 "
                                   "i1 g3 b8 d6 a9 c7 h1 d3 c9 i7 g1 b2 e7";

static const struct {
    const char *moves;
    uint32_t number;
    const char *says[3]; /* in this order */
} EXAMPLES[] = {
    {"e5", 0, {"the very centre", "Four lines of three"}},
    {"e5 d5 b5 d6 b7 e2 d4 a3 a8 b4 f3 g8 a6 a9 c7 h3 e8",
     0,
     {"sends White to the centre board",
      "White plays f6, which blocks Red in the centre board and threatens e6."}},
    {"e5 e4 e2 d4 a3 a9 b8 f4 i1 i3 g7 c3 h8 a7 a1 a2 b4 f3 g8 c6 i8 i5 h5 a8 b5 g1 b1 f2 h6 d7 c1 "
     "h2",
     23,
     {"White plays a8, which takes the bottom left board"}},
    {"e5 e6 d9 b8 d6 a9 c7 i1 h2 f4 i2 g4 c2 i5 h6 e8 d4 b2",
     0,
     {"b2 gives away the centre board", "where Red has two in a row", "takes the centre board"}},
    {THROWN_WIN,
     0,
     {"g7 throws away the win. Red plays g7, which makes two in a row, but sends White to the top "
      "left",
      "White plays b3, which takes the top left board and cuts Red's falling diagonal.",
      "Better is h7"}},
    {"e5 d5 a5 c5 i5 h6 e9 e7 e1 e3 d9 a8 a6 b8 d6",
     0,
     {"d6 makes two in a row",
      "It lets White take the bottom left board with c8, but that is a price worth paying."}},
    {"e5 f5 h4 f2 g5 a4 c2 i6 h8 f6 g8 b4 f3 i8 g4 a3 b9 d9 a7 b3 d8 c4 g3 c7 h3 e9 f9 i7 h1 e1 e3 "
     "f7 i1 g1 c1",
     0,
     {"keeps the draw", "moves lose", "White would win with the"}},

    /* Both moves come to the same, in boards that differ. */
    {"e5 d4 b2 f4 h2 e4 d1 c1 h3 d9 c7 h1 d3 c9 h8 c3 i7 i3 g9 a9 b7 d2 b5",
     0,
     {"take the top left board",
      "is the bottom left board: unlike the top left board, it would be White's second"}},
    {"e5 d6 c8 g5 b5 f6 i9 g8 a5 c5 i5 h4 e3 e8",
     0,
     {"More open lines run through the centre board than through the top board."}},

    /* No cause is shown, or none that takes a reply. */
    {"f4 g1 a3 b7 e1 f2 h5 f5 h4 e2 d4 b3 e9 e8 e4 d2 b6 d9 b9 f7 i2 h6 c9",
     0,
     {"Watch the bottom right board, which would be White's second board", "The point is deep"}},
    {"b8 d6 b7 e2 e4 e1 d3 b9 d8 a5 c5 g5 b6 f8 h5 e6 d7 c1 i2 g4 a3 c9 g7 c3 i7 g1 a2",
     0,
     {"a2 leaves White's two in a row unblocked in the top left board.", "Red plays a2",
      "Watch the top left board"}},
    {"e5 f4 g2 b4 e2 d4 b1 e3 d9 c9 i7 i3 g7 a2 a6 b7 f3 h7 d1 a3 c7 i2 h6 e9 e8 e4 h9 f9 i8 i6 g8",
     0,
     {"g8 passes up the chance to take the bottom right board."}},
    {"e5 e6 d9 b8 d6 c7 g3 a9 f4 h2 e8 a4 a1 c3 g7 a3 c1 i3 i9 h7 f2 h6 d8 b6 d7 b3 g1 g2 c5 h5",
     0,
     {"Red could take the bottom right board with h8, but the coach prefers",
      "Red can force a win"}},

    /* The better move is only an estimate, but it does not lose. */
    {"e8 e5 d4 b3 f7 h3 e9 e7 e2 f4 h2 d6 a9 b9 d8 b6 f8 i4 g1 a3 b8 i7 i3 g9 c7 h8 c3 b2 e1 d2 a5 "
     "b4 f2 h4 e3 c1",
     23,
     {"i3 loses by force", "Better is", "It keeps the game alive."}},

    /* A long win is told by the row that the winner is nearest to. */
    {"f6 h8 e4 e1 f3 h7 f2 g5 a5 c5 g4 c3 h9 d7 c2 h5 d6 b8 e5 f5 i5 g6 a8 b5 e6 f7 i1 g1 a2 b6 e7 "
     "f1 i2 h6 f8 h4 d1 b2 i3 i9 g7 b1 e3 d8",
     0,
     {"Red needs only the bottom left board to win with the rising diagonal."}},

    /* It is never a row that the steps cut, or that the better move lets the other side cut. */
    {"e5 d6 c9 i8 g4 a2 b6 f8 h4 e3 d8 b5 d5 a6 a9 b9 e9 e7 e1 d1 b2 f5 i4 h1 f1 i3 h7 f3 h9 d9 a7 "
     "a3 a8 a5 c4 i1 g2 a4 b3 f9",
     0,
     {"White plays g1, which takes the top right board", "aiming for the falling diagonal"}},
    {"e5 e6 f7 i2 h6 e7 d3 b8 d4 a3 c7 i3 h8 f6 g9 c8 i6 i7 g1 b2 d6 a8 b5 f5 i5 g5 c6 g7 c2 g4 c1 "
     "g2 a5 b4 e1 d2",
     33,
     {"Better is c4", "It forces a win", "It lets White take the top right board"}},

    /* The best reply shows nothing, but the send puts a two in a row at risk. */
    {"e5 d4 c1 h2 d5 c4 g2 b5 f5 h5 g3 c8 i5 h6 e8 g1 c3 g9 a8 a6 a7 c2 h4",
     21,
     {"to the top left board, where Red's two in a row can be blocked"}},

    /* With no cause, the better move still has a point that can be seen. */
    {"e5 f5 h5 f4 h2 f6 h8 b8 i7 g3 a9 c8 h6 e8 h3 f9 g9 a8 c5 g4 b1 e2 h4 f1 h1",
     19,
     {"c5 loses a lot of ground", "It keeps White out of the middle right board."}},

    /* What a move leaves undone does not hide what it gives away. */
    {"e5 d6 b7 e1 f1 h1 f2 g5 b6 f8 h6 e9 d7 a2 c4 g2 a4 a3 c7 i1 g1 a1 f6 g9 a9 b8 d4 i3 i7 i2 g6 "
     "c9 i9 g8 c5 i6 i8 i5 i4 h5",
     0,
     {"h5 also gives Red a free choice"}},

    /* Both moves take the same board, so only the sends can tell them apart. */
    {"e5 f4 g3 c8 h5 f6 i8 i5 g4 a1 b3 d8 b5 f5 i6 g9 a8 c4 h2 a4 a3 c7 i3 i7 h1 f1 h3",
     0,
     {"Better is g1, which takes the top right board and sends White to the top left"}},

    /* The better move's price has its cause told, and is the board that is compared. */
    {"e5 f4 g3 c8 h5 f6 i8 i5 g4 a1 b3 d8 b5 f5 i6 g9 a8 c4 h2 a4 a3 c7 i3",
     0,
     {"but gives White a free choice", "It lets White take the bottom left board",
      "unlike the bottom left board"}},

    /* The better move allows the same reply. */
    {"e5 f4 g2 a4 b2 d4 a2 a6 a8 b6 d8 c5 g5 b4 e2 e4 d2 c4 h2 f2 h5 h8",
     0,
     {"Red could take the top left board with c2"}},
    {"e5 e4 e3 f7 h1 d3 b9 f8 i5 g5 c5 h6 f9 g8 b5 f4 g2 a5 a6 a8 c4 i3 i8 i6 i7 i2 g6 a7 a1 b3 e9 "
     "d7 b1 e1 f2 h4 d1 c1 g1 c3 g7 c2 h5 d4 g3 b7 e2 h7 f3",
     0,
     {"White plays h9, which threatens to win with h8", "White could still reply h9"}},
    {"e6 e9 d8 a5 a6 c9 h8 f6 h7 f2 h4 e1 d3 c7 g1 a3 c8 h6 f8 i4 g3 a8 b5 d4 a2 c4 g2 b4 e3 d9 a9 "
     "b9 e8 e5 g6 b7 d2 a4 b2 c3",
     0,
     {"Better is i6, which threatens to win with i5", "Red could still reply g9"}},

    /* A take that is passed up comes first, and a reply that shows nothing is left out. */
    {"e5 f6 h8 e6 e8 d6 b8 h2 b2 e2 g3 a7 c3 g7 a1 g9 c7 g1 g8",
     0,
     {"g8 leaves the bottom left board untaken.",
      "to the middle left board. Watch the bottom left"}},

    /* The better move sends the winner to the very board that it needs. */
    {"e5 d5 a6 b8 d6 a8 c6 g9 c9 g7 a2 b5 f4 g1 b2 c8 i6 g8 b6 d7 c2 h5 e2 h4 e1 e3",
     0,
     {"f2, which sends Red to the middle right board, where Red can take nothing"}},

    /* The square is half of the fault. */
    {"d4 c2 h5 f5 h6 d9 a9 b8 f4 h1 e1 e3 f7 g3 c9 h7 f1 i3 i7 h3 f8 g5 c6 h8 e4 f3 i8 g4 a2",
     0,
     {"It lies on more open lines in its board than a2."}},

    /* Both moves make two in a row in one board. */
    {"e5 d4 b1 d3 c9 i7 h2 f4 i2 i5 h5 e4 e2 g2 c6 i8 i4 g3 b9",
     0,
     {"Better is c7, which makes two in a row",
      "It lies on more open lines in its board than b9."}},

    /* Several pieces, two threats, and a board that is the game. */
    {"e5 f5 h5 f6 i8 g5 a6 a8 c6 h7 e2 f4 g1 a3 b9 e9 e8 f1 i1 h1 d2 b5 f2 g6 a9 b8 c9 i7 h3 f9 g7 "
     "a1 c1 h2 b6 f7 i3 h9 f8 h6 d8 h8 a2 c2 g4",
     0,
     {"where White has pieces to build on",
      "White needs only that board, so any move that sends White there loses at once.",
      "is the top left board: unlike the middle right board, it would win the game"}},
    {"e5 e4 e1 f1 i3 h9 e8 f4 h2 d4 b2 h5 g1 a2 a6 b8 a3 b9 f9 g9 c9 i9 c1 f2 i5 g6 c8 h6 f8 h4 e3 "
     "e9 d8 a5 b5 f3 c7 c4 b4",
     0,
     {"Better is c6, which makes two threats and sends"}},
};

TEST_EACH(an_explanation_tells_what_can_be_seen_and_the_nearest_first, COUNT_OF(EXAMPLES))
{
    const game_review *review = review_from(EXAMPLES[_i].moves, EXAMPLES[_i].number);
    const char *rest = paragraph_of(&review->judgements[0], ANYONE);
    for (size_t index = 0; index < 3 && EXAMPLES[_i].says[index] != NULL; index++) {
        assert_holds(rest, EXAMPLES[_i].says[index]);
        rest = strstr(rest, EXAMPLES[_i].says[index]);
    }
}

TEST(two_in_a_row_is_no_cause_where_the_better_move_allows_two_threats)
{
    const move_judgement *judged =
        review_from("f4 h1 d1 b2 f5 h6 e7 d2 a5 a4 c2 i4 g2 c5 g5 b6 d8 c4 h2 f6 g8 b4 e1 f2 g4 c3",
                    0)
            ->judgements;
    ck_assert_int_eq(judged->played.cause, CAUSE_UNCLEAR);
    ck_assert(!judged->is_teachable);
}

TEST(two_in_a_row_is_no_cause_in_a_board_that_could_already_be_taken)
{
    const move_judgement *judged =
        review_from("e5 d4 b2 d6 a7 a3 a9 a8 b6 e9 f8 g4 a1 c3 h8 d5 a6 b8 c6 i8 i5 i4 i2 h4 f1 i3 "
                    "i7 h3 f9 g9 b7 e1 e3 e8 f7",
                    0)
            ->judgements;
    ck_assert_int_eq(judged->played.cause, CAUSE_UNCLEAR);
    ck_assert(!judged->is_teachable);
}

TEST(a_deep_point_is_not_followed_through_moves_that_take_nothing)
{
    nf_position position;
    move_judgement judged;
    EXPECT(nf_position_read("4x4/xoxx5/4o1xxx/2oo4o/4x1x1o/1oox2x2/2ooo1xo1/2ox1x3/1oo1x1x2 o 4",
                            &position) == NF_OK);
    EXPECT(judge_move(test_engine(), &position, move_named(NF_ULTIMATE, "a5"), GRADE_BEST, NULL,
                      &judged) == NF_OK);
    ck_assert_int_eq(judged.played.cause, CAUSE_UNCLEAR);
    ck_assert_uint_eq(judged.played.step_count, 2);
}

TEST_EACH(a_true_cause_is_no_moment_where_it_does_not_show_what_to_play, 7)
{
    static const char *const games[] = {
        /* A missed take, before a loss that is many moves off. */
        "f5 h4 d3 a8 b4 f1 h2 f6 i7 g2 a5 c6 g7 a3 a7 b3 d7 c3 h7 f2 g5 c5 h5 e5 d4 b8 e4 e3 e8 f4 "
        "h3 e9 d8 b6 e7",
        /* Both moves allow two in a row, and neither board is the centre. */
        "e5 f6 h8 e6 e7 f2 h5 d6 b8 i7 g2 a5 a4 a3 a8 c5 g5 b5 g7",
        /* The better move hands over the other board of the same row. */
        "e5 f6 h8 e6 e8 d6 b8 a7 b2 c3 g8 b4 e1 e3 f7 h1 d1 c1 i1 h3 f9 i8 h5 c2 h6 d9 a8 c6 i9 g7 "
        "c8 i6 h7 d2 a5 c4 i3 h9 f8 i4 i2",
        /* The better move allows the same reply, after the same send or a free choice. */
        "e6 e9 d8 a5 a6 c9 h8 f6 h7 f2 h4 e1 d3 c7 g1 a3 c8 h6 f8 i4 g3 a8 b5 d4 a2 c4 g2 b4 e3 d9 "
        "a9 b9 e8 e5 g6 b7 d2 a4 b2 c3",
        "e5 e4 e3 f7 h1 d3 b9 f8 i5 g5 c5 h6 f9 g8 b5 f4 g2 a5 a6 a8 c4 i3 i8 i6 i7 i2 g6 a7 a1 b3 "
        "e9 d7 b1 e1 f2 h4 d1 c1 g1 c3 g7 c2 h5 d4 g3 b7 e2 h7 f3",
        /* The better move allows a block, which is more than the mistake allows. */
        "e5 e4 e3 f7 h1 d3 b9 f8 i5 g5 c5 h6 f9 g8 b5",
        /* The better move gives up a board, and a count of lines is all that explains a long win.
         */
        "e5 f6 g9 b8 d6 a7 c3 h8 f4 h2 e8 g8 a6 b9 d9 c9 i8 g4 c1 i2 h5 i9 g7 c2 g5 c4 g2 c6 h7 d1 "
        "b1 e2",
    };
    const game_review *review = review_from(games[_i], 0);
    coach_budget budget = budget_open(test_engine(), NULL);
    ck_assert(cause_is_tested(review->judgements[0].played.cause));
    ck_assert(!moment_is_teachable(&budget, review->analyses, 1700, review->judgements));
}

TEST(a_free_choice_keeps_every_open_board_bright)
{
    const move_reason *fault =
        &review_from("e5 f6 h8 e6 e8 d6 b8 h2 b2 e2 g3 a7 c3 g7 a1 g9 c7 g1", 0)
             ->judgements[0]
             .played;
    ck_assert_uint_eq(reason_steps(fault).steps[0].marks.lit, 0777 & ~only(0) & ~only(CENTRE));
}

TEST(the_board_that_is_said_to_matter_more_has_a_frame)
{
    const move_reason *better = &review_from("e5 f6 g7 b3 f8 i5 g5 c5 h6 d8 b5 d6 b9 e7 e3 f9 g9 "
                                             "a8 c6 g8 a4 a3 b8 e6 f7 i2 g6 b7 f1",
                                             0)
                                     ->judgements[0]
                                     .best;
    ck_assert_uint_eq(reason_steps(better).steps[0].marks.boards, only(2) | only(5));
}

TEST(a_deep_mistake_that_passes_up_a_board_gets_the_advice_for_that)
{
    const move_reason *fault =
        &review_from("h5 f6 i8 h4 f3 h7 d3 b8 d6 a8 b4 e3 e9 d8 a5 c4 i3 i7 i1 i2 i5 g5 a6 c8 g4 "
                     "c2 h6 f8 i4 g1 a2 c5 i6 g7 c1 g2 a4 a1 b1 d1 b2 d4 c3 e8",
                     27)
             ->judgements[0]
             .played;
    const step_list list = reason_steps(fault);
    ck_assert_int_eq(fault->cause, CAUSE_UNCLEAR);
    ck_assert_int_eq(reason_topic(fault), CAUSE_MISSED_BOARD);
    ck_assert(list.steps[list.count - 1].marks.boards & only(5));
}

TEST(a_hint_that_takes_a_board_says_so)
{
    const nf_position position =
        position_after(NF_ULTIMATE, "e2 e5 d6 c9 g7 b1 e1 e3 d7 c1 h2 e6 d9 b8 e4 d3 a7 c3 i7 g1 "
                                    "a2 b6 e8 d4 c2 h6 e9 f8 g6 b9");
    move_reason hint;
    EXPECT(reason_hint(test_engine(), &position, &(nf_limits){.nodes = 1000000}, &hint) == NF_OK);
    const sentence said = words_merit(&hint, ANYONE);
    assert_holds(said.text, "d8 takes the bottom board");
    ck_assert_ptr_null(strchr(said.text, '%'));
}

TEST(a_win_in_three_is_played_out_with_why_each_answer_is_forced)
{
    const move_reason *fault = &review_from(WIN_IN_THREE, 0)->judgements[0].played;
    const step_list list = reason_steps(fault);
    ck_assert_int_eq(fault->cause, CAUSE_ALLOWS_WIN);
    ck_assert_uint_eq(list.count, 6);
    for (uint32_t attack = 1; attack < 5; attack += 2) {
        const sentence caption = words_step(&list.steps[attack], ANYONE);
        ck_assert_msg(strstr(caption.text, "every square") || strstr(caption.text, "only"), "%s",
                      caption.text);
    }
    ck_assert_int_eq(list.steps[5].row_event, ROW_COMPLETED);
}

TEST(a_move_that_loses_at_once_where_another_holds_out_is_an_inaccuracy)
{
    const move_judgement *judged =
        review_from("e3 f9 g8 b6 d8 b4 d3 c7 g2 b5 f4 i3 g7 c1 i2 h4 f3 h8 d6 a8 h2 e5 d4 a2 g9 b9 "
                    "d7 a3 a7 a1 d9 c9",
                    0)
            ->judgements;
    ck_assert_int_eq(judged->grade, GRADE_INACCURACY);
    assert_holds(paragraph_of(judged, ANYONE), "c9 loses at once");
    assert_holds(paragraph_of(judged, ANYONE), "holds out longer");
}

TEST(a_first_move_is_at_worst_an_inaccuracy_with_plain_advice_and_the_graph_agrees)
{
    const game_review *review = review_from("e2", 0);
    ck_assert_int_eq(review_grade(review, 0), GRADE_INACCURACY);
    ck_assert(review_point(review, 0).chance - review_point(review, 1).chance < 0.1f);
    const move_judgement *judged = review_from("d9", 0)->judgements;
    ck_assert_int_eq(judged->grade, GRADE_INACCURACY);
    assert_holds(paragraph_of(judged, ANYONE), "counts for most in the centre board");
    ck_assert_ptr_null(strstr(paragraph_of(judged, ANYONE), "free choice"));
}

TEST(squares_that_are_alike_by_symmetry_get_the_same_figure)
{
    static const char *const twins[] = {"f4", "d6", "f6"};
    const nf_position position = position_after(NF_ULTIMATE, "e5");
    const position_analysis analysis = analysis_of(&position, 20000);
    const float corner = analysis.outlooks[move_named(NF_ULTIMATE, "d4")].chance;
    for (size_t index = 0; index < COUNT_OF(twins); index++) {
        const nf_move twin = move_named(NF_ULTIMATE, twins[index]);
        const move_reason merit = reason_for(&analysis, twin);
        ck_assert(analysis.outlooks[twin].chance == corner);
        expect_true_reason(&position, &merit);
    }
    ck_assert(analysis.outlooks[move_named(NF_ULTIMATE, "e4")].chance != corner);
}

TEST(a_long_win_with_no_cause_is_called_deep_and_gets_its_result_and_its_line)
{
    const move_judgement *judged =
        review_from("e5 e4 e3 f7 g3 a7 b3 f8 g5 a5 b4 e1 f2 g4 b1 f1 g2 a4 b2 f4 i3 i7 i1 h3 f9 i9 "
                    "i8 i6 g9 a9 a8 a6 c9 g8 f6 h9 d9",
                    0)
            ->judgements;
    const sentence said = words_outcome(judged, ANYONE);
    ck_assert_int_eq(judged->played.cause, CAUSE_UNCLEAR);
    assert_holds(said.text, "White can now hold the draw");
    assert_holds(said.text, "Red's top row");
    assert_holds(said.text, "The point is deep");
}

TEST(a_player_who_plays_out_a_lost_game_loses_no_later_than_the_solver_says)
{
    nf_position position = position_after(NF_ULTIMATE, WIN_IN_THREE);
    random_stream dice = {1};
    uint32_t moves_left = 3;
    while (!is_over(&position)) {
        nf_report reply;
        EXPECT(judge_reply(test_engine(), &position, NULL, &reply) == NF_OK);
        ck_assert(reply.verdict == NF_PROVED_WIN && reply.moves_to_end / 2 < moves_left);
        moves_left = reply.moves_to_end / 2;
        position = position_with(position, reply.move);
        position =
            is_over(&position) ? position : position_with(position, any_move(&position, &dice));
    }
    ck_assert(has_won(&position, NF_FIRST) && moves_left == 0);
}
