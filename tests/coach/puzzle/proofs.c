/* Proves shipped puzzles again, and plays them through. ULTIMATE_SAMPLE says how many; 0 is all. */
#include "coach/puzzle/puzzle.h"
#include "coach/truth.h"

static const nf_limits AMPLE = {.nodes = 100000000};

static puzzle_answer attempt(const coach_puzzle *puzzle, const nf_position *position, nf_move move)
{
    puzzle_answer answer;
    EXPECT(puzzle_attempt(test_engine(), puzzle, position, move, &AMPLE, &answer) == NF_OK);
    return answer;
}

static void expect_one_solution(const coach_puzzle *puzzle)
{
    const nf_verdict goal = puzzle->goal == PUZZLE_WIN ? NF_PROVED_WIN : NF_PROVED_DRAW;
    nf_verdict verdicts[NF_MAX_MOVES];
    EXPECT(nf_engine_solve(test_engine(), &puzzle->position, &AMPLE, verdicts) == NF_OK);
    EXPECT(verdicts[puzzle->solution] == goal);
    for (EACH_MOVE(move, &puzzle->position)) {
        EXPECT(move == puzzle->solution ||
               (verdicts[move] != NF_UNPROVED && verdicts[move] < goal));
    }
}

/* Against the longest defence, the win takes exactly as many moves as the puzzle says. */
static void play_through(const coach_puzzle *puzzle)
{
    nf_position position = puzzle->position;
    nf_move move = puzzle->solution;
    for (uint32_t left = puzzle->moves - 1u; left > 0; left--) {
        const puzzle_answer answer = attempt(puzzle, &position, move);
        EXPECT(answer.outcome == ATTEMPT_RIGHT && answer.moves_left == left);
        position = position_with(position_with(position, move), answer.reply);
        nf_report best;
        EXPECT(nf_engine_hint(test_engine(), &position, &AMPLE, &best) == NF_OK);
        move = best.move;
    }
    EXPECT(attempt(puzzle, &position, move).outcome == ATTEMPT_SOLVED);
    EXPECT(takes_game(&position, move) == (puzzle->goal == PUZZLE_WIN));
}

static void prove(nf_game game, uint32_t index)
{
    coach_puzzle puzzle;
    ck_assert(puzzle_get(game, index, &puzzle));
    expect_one_solution(&puzzle);
    play_through(&puzzle);
    if (puzzle.goal == PUZZLE_WIN) {
        const nf_side mover = nf_position_mover(&puzzle.position);
        ck_assert_uint_eq(moves_to_win(&puzzle.position, mover), puzzle.moves);
    }
    const nf_move first = legal_from(&puzzle.position, 0);
    const nf_move wrong =
        first != puzzle.solution ? first : legal_from(&puzzle.position, first + 1u);
    const puzzle_answer answer = attempt(&puzzle, &puzzle.position, wrong);
    ck_assert_int_eq(answer.outcome, ATTEMPT_WRONG);
}

TEST(every_classic_puzzle_has_one_solution_and_can_be_played_through)
{
    for (uint32_t index = 0; index < puzzle_count(NF_CLASSIC); index++) {
        prove(NF_CLASSIC, index);
    }
}

TEST_EACH(ultimate_puzzles_have_one_solution_and_can_be_played_through, 10)
{
    const uint32_t count = puzzle_count(NF_ULTIMATE);
    const uint32_t sample = ULTIMATE_SAMPLE > 0 ? ULTIMATE_SAMPLE : count;
    for (uint32_t turn = (uint32_t)_i; turn < sample; turn += 10) {
        prove(NF_ULTIMATE, turn * count / sample);
    }
}
