/* Every grade and reason, against the oracle. */
#include "coach/truth.h"
#include "words/coach.h"

#include <string.h>

enum { ANALYSIS_NODES = 4000, ENDING_NODES = 20000 };

static move_grade grade_by_the_book(const nf_position *position, nf_move move)
{
    const nf_verdict best = best_verdict(position);
    const nf_verdict verdict = true_verdict(position, move);
    const nf_position next = position_with(*position, move);
    if (verdict != best) {
        return verdict == NF_PROVED_LOSS ? GRADE_BLUNDER : GRADE_MISTAKE;
    }
    if (verdict == NF_PROVED_DRAW) {
        return GRADE_BEST;
    }
    const bool wins = verdict == NF_PROVED_WIN;
    const nf_side winner = wins ? nf_position_mover(position) : waiting_side(position);
    if (!wins && moves_to_win(&next, winner) == 1 && moves_to_win(position, winner) > 1) {
        return GRADE_INACCURACY;
    }
    return moves_to_win(&next, winner) + wins == moves_to_win(position, winner) ? GRADE_BEST
                                                                                : GRADE_GOOD;
}

static void check_classic_position(const nf_position *position)
{
    const position_analysis analysis = analysis_of(position, 1);
    coach_budget budget = budget_open(test_engine(), NULL);
    for (EACH_MOVE(move, position)) {
        const move_judgement judgement = judge_explain(&budget, &analysis, move, NULL);
        EXPECT(budget.failure == NF_OK);
        EXPECT(judgement.proved && judgement.grade == grade_by_the_book(position, move));
        EXPECT(judgement.verdict_before == best_verdict(position));
        EXPECT(judgement.verdict_after == true_verdict(position, move));
        EXPECT(2 * judgement.chance_after == (float)(judgement.verdict_after - NF_PROVED_LOSS));
        EXPECT(grade_by_the_book(position, judgement.best.move) == GRADE_BEST);
        EXPECT(grade_is_good(judgement.grade) || (judgement.played.objective.row != NO_ROW &&
                                                  cause_is_tested(judgement.played.cause)));
        expect_true_judgement(position, &judgement);
    }
    move_reason hint;
    EXPECT(reason_hint(test_engine(), position, NULL, &hint) == NF_OK);
    EXPECT(true_verdict(position, hint.move) == best_verdict(position));
    expect_true_reason(position, &hint);
}

static uint32_t check_classic_from(const nf_position *position, bool seen[512][512])
{
    bool *known = &seen[nf_position_pieces(position, NF_FIRST, 0)]
                       [nf_position_pieces(position, NF_SECOND, 0)];
    if (*known || is_over(position)) {
        return 0;
    }
    *known = true;
    check_classic_position(position);
    uint32_t count = 1;
    for (EACH_MOVE(move, position)) {
        const nf_position next = position_with(*position, move);
        count += check_classic_from(&next, seen);
    }
    return count;
}

TEST(in_classic_every_grade_and_reason_agrees_with_perfect_play)
{
    static bool seen[512][512];
    const nf_position start = nf_position_start(NF_CLASSIC);
    ck_assert_uint_eq(check_classic_from(&start, seen), 4520);
}

TEST(in_ultimate_every_fact_that_a_reason_states_is_true)
{
    uint32_t given[REASON_KIND_COUNT] = {0};
    coach_budget budget = budget_open(test_engine(), &(nf_limits){.nodes = ANALYSIS_NODES});
    random_stream dice = {1};
    for (uint64_t seed = 0; seed < 200; seed++) {
        const nf_transcript game = seeded_game(seed, NF_MEDIUM);
        const uint32_t played = seed < 10 ? (uint32_t)seed : random_below(&dice, game.move_count);
        const nf_position position = position_at(&game, played);
        const position_analysis analysis = analysis_of(&position, ANALYSIS_NODES);
        const nf_move tested[] = {analysis.best.moves[0], any_move(&position, &dice)};
        for (EACH_MOVE(move, &position)) {
            move_judgement judgement = grade_judge(&analysis, move);
            if (memchr(tested, move, sizeof tested) != NULL) {
                judgement = judge_explain(&budget, &analysis, move, NULL);
                EXPECT(budget.failure == NF_OK);
            }
            expect_true_judgement(&position, &judgement);
            given[judgement.played.kind]++;
        }
    }
    for (reason_kind kind = 0; kind < REASON_KIND_COUNT; kind++) {
        const bool classic = kind == REASON_TWO_THREATS || kind == REASON_BLOCKS_ROW ||
                             kind == REASON_ALLOWS_TWO_THREATS || kind == REASON_MISSES_TWO_THREATS;
        /* A sample of this size has two or fewer of each of these. */
        const bool is_rare = kind == REASON_ONLY_LEGAL || kind == REASON_ONLY_MOVE ||
                             kind == REASON_AVOIDS_FREE_CHOICE ||
                             kind == REASON_LEAVES_NO_SAFE_SQUARE;
        ck_assert_msg((given[kind] == 0) == classic || is_rare, "%s was given %u times",
                      reason_name(kind), given[kind]);
    }
}

TEST(in_a_solved_ending_a_move_is_a_mistake_exactly_when_it_changes_the_result)
{
    uint32_t counts[2] = {0};
    for (uint64_t seed = 0; seed < 200; seed++) {
        const nf_transcript game = seeded_game(seed, NF_MEDIUM);
        const nf_position position = position_at(&game, game.move_count - 1u - seed % 6);
        const position_analysis analysis = analysis_of(&position, ENDING_NODES);
        for (EACH_MOVE(move, &position)) {
            const move_judgement judgement = grade_judge(&analysis, move);
            if (judgement.proved && analysis_count(&analysis, NF_UNPROVED) == 0) {
                const bool changes = checked_verdict(&position, move) !=
                                     checked_verdict(&position, analysis.best.moves[0]);
                EXPECT(changes ? judgement.grade >= GRADE_MISTAKE
                               : judgement.grade < GRADE_MISTAKE);
                counts[changes]++;
            }
        }
    }
    ck_assert_uint_gt(counts[false], 100);
    ck_assert_uint_gt(counts[true], 100);
}

TEST(an_estimate_is_graded_by_the_chance_that_it_gives_up)
{
    static const struct {
        float chance;
        move_grade grade;
    } cases[] = {{0.598f, GRADE_BEST},      {0.59f, GRADE_GOOD},       {0.56f, GRADE_GOOD},
                 {0.54f, GRADE_INACCURACY}, {0.51f, GRADE_INACCURACY}, {0.49f, GRADE_MISTAKE},
                 {0.41f, GRADE_MISTAKE},    {0.39f, GRADE_BLUNDER}};
    position_analysis analysis = {.position = position_after(NF_ULTIMATE, "d4"), .best = {1, {0}}};
    analysis.outlooks[0].chance = 0.6f;
    for (size_t index = 0; index < COUNT_OF(cases); index++) {
        analysis.outlooks[1].chance = cases[index].chance;
        ck_assert_int_eq(grade_of(&analysis, 1), cases[index].grade);
    }
}

TEST_EACH(a_hint_is_the_engines_move_with_a_true_reason, 4)
{
    const nf_transcript game = seeded_game((uint64_t)_i, NF_MEDIUM);
    const nf_position position = position_at(&game, 5 * (uint32_t)_i);
    const nf_limits limits = {.nodes = 20000};
    nf_report report;
    move_reason hint;
    ck_assert_int_eq(nf_engine_hint(test_engine(), &position, &limits, &report), NF_OK);
    ck_assert_int_eq(reason_hint(test_engine(), &position, &limits, &hint), NF_OK);
    ck_assert_uint_eq(hint.move, report.move);
    expect_true_reason(&position, &hint);
}

TEST(the_caption_of_any_move_is_true_and_tells_a_take)
{
    random_stream dice = {2};
    uint32_t claims = 0;
    for (uint32_t round = 0; round < 400; round++) {
        const nf_position position = any_position(NF_ULTIMATE, random_below(&dice, 70), &dice);
        const step_list list = {position, 1, {step_of(&position, any_move(&position, &dice))}};
        claims += expect_true_steps(&list);
    }
    ck_assert_uint_gt(claims, 500);
}

TEST(a_plain_move_gets_no_remark)
{
    const nf_position position = position_after(NF_ULTIMATE, "f5 g5 c5 g4 c3 h8 e5 d5 a5 c6 g7 b3");
    const position_analysis analysis = analysis_of(&position, ANALYSIS_NODES);
    ck_assert_int_eq(reason_for(&analysis, move_named(NF_ULTIMATE, "e9")).kind, REASON_NONE);
}

TEST(a_finished_game_has_no_hint)
{
    const nf_position position = position_after(NF_CLASSIC, "a1 a2 b1 b2 c1");
    move_reason hint;
    ck_assert_int_eq(reason_hint(test_engine(), &position, NULL, &hint), NF_GAME_OVER);
}

TEST(a_budget_remembers_its_first_failure)
{
    const nf_position start = nf_position_start(NF_ULTIMATE);
    const position_analysis analysis = analysis_of(&start, ANALYSIS_NODES);
    coach_budget budget = budget_open(NULL, &(nf_limits){.nodes = ANALYSIS_NODES});
    judge_explain(&budget, &analysis, move_named(NF_ULTIMATE, "b1"), NULL);
    ck_assert_int_eq(budget.failure, NF_OUT_OF_RANGE);
    ck_assert(!budget_check(&budget, NF_NO_MEMORY) && !budget_check(&budget, NF_OK));
    ck_assert_int_eq(budget.failure, NF_OUT_OF_RANGE);
}

TEST(a_sentence_calls_a_side_by_its_colour_or_you)
{
    const nf_position position = position_after(NF_CLASSIC, "a1 b2 b1");
    move_reason hint;
    ck_assert_int_eq(reason_hint(test_engine(), &position, NULL, &hint), NF_OK);
    const sentence red_first = words_merit(&hint, (audience){false, .you = NF_SECOND});
    const sentence white_first = words_merit(&hint, (audience){true, .you = NF_NOBODY});
    const sentence yours = words_merit(&hint, (audience){true, .you = NF_FIRST});
    ck_assert_str_eq(red_first.text, "c1 blocks Red's top row and threatens to win with a3. It "
                                     "keeps the draw. Every other move loses.");
    ck_assert_ptr_nonnull(strstr(white_first.text, "c1 blocks White's top row"));
    ck_assert_ptr_nonnull(strstr(yours.text, "c1 blocks your top row"));
}

TEST(a_first_move_of_classic_is_told_apart_by_the_trap_that_it_sets)
{
    const nf_position start = nf_position_start(NF_CLASSIC);
    move_judgement corner;
    ck_assert_int_eq(judge_move(test_engine(), &start, 0, GRADE_BEST, NULL, &corner), NF_OK);
    ck_assert_str_eq(paragraph_of(&corner, (audience){false, .you = NF_FIRST}),
                     "You play a1. It keeps the draw. It sets a trap: only 1 of the 8 replies can "
                     "hold.");
}

TEST(a_suspected_mistake_is_searched_deeper_before_it_is_called_one)
{
    const nf_transcript game = seeded_game(3, NF_EASY);
    coach_budget budget = budget_open(test_engine(), &(nf_limits){.nodes = ANALYSIS_NODES});
    uint32_t counts[2] = {0};
    for (uint32_t index = 0; index < 20; index++) {
        const nf_position position = position_at(&game, index);
        const position_analysis first = analysis_of(&position, ANALYSIS_NODES);
        position_analysis last;
        judge_analyse(&budget, &position, game.moves[index], &last);
        EXPECT(budget.failure == NF_OK);
        const bool suspected = !grade_is_good(grade_of(&first, game.moves[index]));
        ck_assert(suspected == last.is_deep);
        counts[suspected]++;
    }
    ck_assert(counts[false] > 0 && counts[true] > 0);
}

TEST(a_deeper_searchs_favourite_is_preferred_unless_another_move_is_proved_better)
{
    const nf_position start = nf_position_start(NF_ULTIMATE);
    position_analysis analysis = analysis_of(&start, ANALYSIS_NODES);
    const nf_move first = analysis.best.moves[0];
    const nf_move other = first == 0 ? 1 : 0;
    const nf_report favourite = {.move = other, .chance = 0.1, .line_length = 1, .line = {other}};
    position_analysis proved = analysis;
    proved.outlooks[first].verdict = NF_PROVED_WIN;
    analysis_prefer(&analysis, &favourite);
    ck_assert_uint_eq(analysis.best.moves[0], other);
    analysis_prefer(&proved, &favourite);
    ck_assert_uint_eq(proved.best.moves[0], first);
}
