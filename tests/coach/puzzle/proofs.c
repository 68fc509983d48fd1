/* Checks shipped puzzles again, and plays them through. ULTIMATE_SAMPLE says how many; 0 is all. */
#include "coach/puzzle/collection.h"
#include "coach/truth.h"

static const nf_limits AMPLE = {.nodes = 100000000};

static puzzle_answer attempt(const coach_puzzle *puzzle, const nf_position *position, nf_move move,
                             const nf_limits *limits)
{
    puzzle_answer answer;
    EXPECT(puzzle_attempt(test_engine(), puzzle, position, move, limits, &answer) == NF_OK);
    return answer;
}

static void expect_one_solution(const coach_puzzle *puzzle)
{
    const nf_verdict goal = puzzle->goal == PUZZLE_HOLD ? NF_PROVED_DRAW : NF_PROVED_WIN;
    nf_verdict verdicts[NF_MAX_MOVES];
    EXPECT(nf_engine_solve(test_engine(), &puzzle->position, &AMPLE, verdicts) == NF_OK);
    EXPECT(verdicts[puzzle->solution] == goal);
    for (EACH_MOVE(move, &puzzle->position)) {
        EXPECT(move == puzzle->solution ||
               (verdicts[move] != NF_UNPROVED && verdicts[move] < goal));
    }
}

/* By a search of another length than the miner's two, so its lead may be smaller. */
static void expect_clear_lead(const coach_puzzle *puzzle)
{
    static nf_analysis analysis;
    const nf_limits limits = {.nodes = 800000};
    EXPECT(nf_engine_analyse(test_engine(), &puzzle->position, &limits, &analysis) == NF_OK);
    const nf_fen fen = nf_position_write(&puzzle->position);
    ck_assert_msg(analysis.moves[0].move == puzzle->solution &&
                      analysis.moves[0].chance - analysis.moves[1].chance >= 0.08,
                  "no clear lead in %s", fen.text);
}

/* Against the longest defence, the win takes exactly as many moves as the puzzle says. */
static void play_through(const coach_puzzle *puzzle)
{
    nf_position position = puzzle->position;
    nf_move move = puzzle->solution;
    for (uint32_t left = puzzle->moves - 1u; left > 0; left--) {
        const puzzle_answer answer = attempt(puzzle, &position, move, NULL);
        EXPECT(answer.outcome == ATTEMPT_RIGHT && answer.played.moves_to_end / 2 == left &&
               answer.played.line_length >= 3);
        position = position_with(position_with(position, move), answer.played.line[1]);
        move = answer.played.line[2];
    }
    EXPECT(attempt(puzzle, &position, move, NULL).outcome == ATTEMPT_SOLVED);
    EXPECT(takes_game(&position, move) == (puzzle->goal == PUZZLE_WIN));
}

static void expect_refutation(const coach_puzzle *puzzle)
{
    const nf_move first = legal_from(&puzzle->position, 0);
    const nf_move wrong =
        first != puzzle->solution ? first : legal_from(&puzzle->position, first + 1u);
    const puzzle_answer answer =
        attempt(puzzle, &puzzle->position, wrong, &(nf_limits){.nodes = 20000});
    nf_position position = position_with(puzzle->position, wrong);
    EXPECT(answer.outcome == ATTEMPT_WRONG &&
           (answer.played.line_length > 1 || is_over(&position)));
    for (uint32_t step = 1; step < answer.played.line_length; step++) {
        position = position_with(position, answer.played.line[step]);
    }
}

static void check(nf_game game, uint32_t index)
{
    const coach_puzzle puzzle = puzzle_get(game, index);
    if (puzzle.goal == PUZZLE_ESTIMATE) {
        expect_clear_lead(&puzzle);
    } else {
        expect_one_solution(&puzzle);
    }
    play_through(&puzzle);
    expect_refutation(&puzzle);
    if (puzzle.goal == PUZZLE_WIN) {
        const nf_side mover = nf_position_mover(&puzzle.position);
        ck_assert_uint_eq(moves_to_win(&puzzle.position, mover), puzzle.moves);
    }
}

TEST(every_classic_puzzle_has_one_solution_and_can_be_played_through)
{
    for (uint32_t index = 0; index < puzzle_count(NF_CLASSIC); index++) {
        check(NF_CLASSIC, index);
    }
}

TEST_EACH(ultimate_puzzles_have_one_solution_and_can_be_played_through, 10)
{
    const uint32_t count = puzzle_count(NF_ULTIMATE);
    const uint32_t sample = ULTIMATE_SAMPLE > 0 ? ULTIMATE_SAMPLE : count;
    for (uint32_t turn = (uint32_t)_i; turn < sample; turn += 10) {
        check(NF_ULTIMATE, turn * count / sample);
    }
}
