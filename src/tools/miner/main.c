/* ninefold-miner: finds puzzles, and prints one of the lists in assets/puzzles/. Every search has
 * a limit in nodes, so a seed gives the same list on any machine with the same engine. */
#include "base/common.h"
#include "base/number.h"
#include "base/random.h"
#include "tools/miner/shelf.h"

#include <ninefold/ninefold.h>

#include <getopt.h>
#include <inttypes.h>
#include <stdlib.h>

enum {
    PLAY_NODES = 2000,
    PROOF_NODES = 400000, /* what judging an attempt may cost, with every move proved exactly */
    RANDOM_OPENING = 4,
    FEWEST_CHOICES = 4, /* with fewer, guessing is as good as thinking */
    FEWEST_CLASSIC_CHOICES = 3,
    PER_SORT = 240, /* puzzles of each difficulty, of which a third are holds */
};

typedef struct miner {
    nf_engine *engine;
    random_stream dice;
    uint32_t hardest_wanted;
    puzzle_shelf shelf;
} miner;

static uint32_t choices_in(const nf_position *position)
{
    nf_move moves[NF_MAX_MOVES];
    return (uint32_t)nf_position_moves(position, moves);
}

static bool survey_exactly(miner *work, const nf_position *position, nf_analysis *survey)
{
    /* The hard sorts fill first, and the others are not worth as long a search. */
    const nf_limits limits = {.nodes = PROOF_NODES >> (PUZZLE_HARDEST - work->hardest_wanted)};
    if (nf_engine_analyse(work->engine, position, &limits, survey) != NF_OK) {
        return false;
    }
    for (uint32_t index = 0; index < survey->count; index++) {
        if (survey->moves[index].verdict == NF_UNPROVED) {
            return false;
        }
    }
    return survey->moves[0].nodes < limits.nodes;
}

/* How many moves of one side must be foreseen: to the win, or to the slowest of the losses. */
static uint32_t depth_of(const coach_puzzle *puzzle, const nf_analysis *survey)
{
    uint32_t depth = puzzle->moves;
    for (nf_move move = 0; puzzle->goal == PUZZLE_HOLD && move < survey->count; move++) {
        const uint32_t refutation = (survey->moves[move].moves_to_end + 1) / 2;
        depth = refutation > depth ? refutation : depth;
    }
    return depth;
}

static bool takes_a_board(const coach_puzzle *puzzle)
{
    const nf_side mover = nf_position_mover(&puzzle->position);
    nf_position next = puzzle->position;
    nf_position_play(&next, puzzle->solution);
    return nf_position_boards(&next, mover) != nf_position_boards(&puzzle->position, mover);
}

static uint32_t levels_that_miss(miner *work, const coach_puzzle *puzzle)
{
    uint32_t misses = 0;
    for (nf_level level = NF_EASY; level <= NF_HARD; level++) {
        nf_report report;
        nf_engine_choose(work->engine, &puzzle->position, level, NULL, &report);
        misses += report.move != puzzle->solution;
    }
    return misses;
}

static uint32_t rating_of(miner *work, const coach_puzzle *puzzle, uint32_t depth)
{
    const int32_t choices = smaller((int32_t)choices_in(&puzzle->position), 12);
    return 10 * depth + 4 * levels_that_miss(work, puzzle) + (takes_a_board(puzzle) ? 0 : 4) +
           (uint32_t)choices / 2;
}

static uint8_t difficulty_of(uint32_t depth)
{
    static const uint8_t BY_DEPTH[PUZZLE_MOST_MOVES + 1] = {0, 1, 2, 3, 4, 4, 5, 5, 5};
    return BY_DEPTH[depth];
}

static bool is_wanted(const miner *work, puzzle_goal goal, uint32_t difficulty)
{
    /* One-move puzzles are soon learnt, so half of their share goes to the next difficulty. */
    static const uint32_t HALF_SHARES[PUZZLE_HARDEST + 1] = {0, 1, 3, 2, 2, 2};
    const uint32_t share = PER_SORT / 2 * HALF_SHARES[difficulty];
    return shelf_count(&work->shelf, goal, difficulty) < share * (goal == PUZZLE_HOLD ? 1 : 2) / 3;
}

/* Shelves the position if it is a puzzle with one solution, of a sort that is still wanted. */
static bool consider(miner *work, const nf_position *position, const nf_analysis *survey)
{
    const bool classic = nf_position_game(position) == NF_CLASSIC;
    coach_puzzle puzzle;
    if (choices_in(position) < (classic ? FEWEST_CLASSIC_CHOICES : FEWEST_CHOICES) ||
        !puzzle_from_analysis(position, survey, &puzzle) ||
        survey->moves[1].verdict == survey->moves[0].verdict) {
        return false;
    }
    const uint32_t depth = depth_of(&puzzle, survey);
    /* In Classic, anyone can take a row or block one. */
    if (depth > PUZZLE_MOST_MOVES || (classic && depth == 1)) {
        return false;
    }
    puzzle.difficulty = difficulty_of(depth);
    return is_wanted(work, puzzle.goal, puzzle.difficulty) &&
           shelf_add(&work->shelf, &puzzle, rating_of(work, &puzzle, depth));
}

static void mine_classic(miner *work, const nf_position *position)
{
    nf_analysis survey;
    if (!survey_exactly(work, position, &survey)) {
        return;
    }
    consider(work, position, &survey);
    nf_move moves[NF_MAX_MOVES];
    const size_t count = nf_position_moves(position, moves);
    for (size_t index = 0; count > FEWEST_CLASSIC_CHOICES && index < count; index++) {
        nf_position next = *position;
        nf_position_play(&next, moves[index]);
        mine_classic(work, &next);
    }
}

/* Two levels drawn from Medium up play a game. Returns how many positions it went through. */
static uint32_t play_game(miner *work, nf_position positions[NF_MAX_MOVES])
{
    const uint32_t level_count = nf_level_strongest(NF_ULTIMATE) + 1 - NF_MEDIUM;
    nf_level levels[2];
    for (size_t side = 0; side < COUNT_OF(levels); side++) {
        levels[side] = NF_MEDIUM + random_below(&work->dice, level_count);
    }
    nf_position position = nf_position_start(NF_ULTIMATE);
    uint32_t count = 0;
    for (; nf_position_result(&position) == NF_UNFINISHED; count++) {
        positions[count] = position;
        nf_report report;
        if (count < RANDOM_OPENING) {
            nf_move moves[NF_MAX_MOVES];
            const size_t choices = nf_position_moves(&position, moves);
            report.move = moves[random_below(&work->dice, (uint32_t)choices)];
        } else {
            const nf_limits limits = {.seed = random_next(&work->dice), .nodes = PLAY_NODES};
            nf_engine_choose(work->engine, &position, levels[count % 2], &limits, &report);
        }
        nf_position_play(&position, report.move);
    }
    return count;
}

/* Works back from the end while proofs are cheap. A game gives one puzzle at most, the earliest
 * that is wanted, so that none is the tail of another. */
static void mine_game(miner *work)
{
    nf_position positions[NF_MAX_MOVES];
    static nf_analysis surveys[NF_MAX_MOVES];
    const uint32_t count = play_game(work, positions);
    uint32_t first = count;
    while (first > 0 && survey_exactly(work, &positions[first - 1], &surveys[first - 1])) {
        first--;
    }
    while (first < count && !consider(work, &positions[first], &surveys[first])) {
        first++;
    }
}

static void mine_ultimate(miner *work, uint64_t most_games)
{
    uint64_t games = 0;
    for (; games < most_games && work->hardest_wanted > 0; games++) {
        mine_game(work);
        while (work->hardest_wanted > 0 && !is_wanted(work, PUZZLE_WIN, work->hardest_wanted) &&
               !is_wanted(work, PUZZLE_HOLD, work->hardest_wanted)) {
            work->hardest_wanted--;
        }
        if (games % 100 == 0) {
            (void)fprintf(stderr, "%" PRIu64 " games, %" PRIu32 " puzzles\r", games,
                          work->shelf.count);
        }
    }
    (void)fprintf(stderr, "%" PRIu64 " games, %" PRIu32 " puzzles\n", games, work->shelf.count);
}

static const char USAGE[] = "Usage: ninefold-miner classic\n"
                            "       ninefold-miner ultimate SEED MOST_GAMES\n"
                            "Prints a list of puzzles for assets/puzzles/.\n";

int main(int count, char **arguments)
{
    static const struct option flags[] = {{"help", 0, NULL, 'h'}, {"version", 0, NULL, 'v'}, {0}};
    const int flag = getopt_long(count, arguments, "", flags, NULL);
    if (flag == 'h' || flag == 'v') {
        const char *text = flag == 'h' ? USAGE : "ninefold-miner " NINEFOLD_VERSION "\n";
        return fputs(text, stdout) < 0 ? EXIT_FAILED : EXIT_DONE;
    }
    static miner work;
    nf_game game;
    uint64_t most_games = 0;
    if (flag != -1 || count < 2 || !nf_game_read(arguments[1], &game) ||
        count != (game == NF_CLASSIC ? 2 : 4) ||
        (game == NF_ULTIMATE && !(number_read(arguments[2], 0, UINT64_MAX, &work.dice.state) &&
                                  number_read(arguments[3], 1, UINT64_MAX, &most_games)))) {
        (void)fputs(USAGE, stderr);
        return EXIT_WRONG_CALL;
    }
    work.hardest_wanted = PUZZLE_HARDEST;
    work.engine = nf_engine_create();
    if (work.engine == NULL) {
        (void)fputs("ninefold-miner: there is not enough memory\n", stderr);
        return EXIT_FAILED;
    }
    if (game == NF_CLASSIC) {
        const nf_position start = nf_position_start(NF_CLASSIC);
        mine_classic(&work, &start);
    } else {
        mine_ultimate(&work, most_games);
    }
    nf_engine_destroy(work.engine);
    shelf_write(&work.shelf, stdout);
    return fflush(stdout) == 0 && !ferror(stdout) ? EXIT_DONE : EXIT_FAILED;
}
