#include "tools/miner/miner.h"

#include "base/common.h"
#include "base/random.h"
#include "coach/facts.h"
#include "coach/puzzle/idea.h"

#include <ninefold/rating.h>

#include <inttypes.h>

enum {
    RANDOM_OPENING = 4,
    WEAKEST_PLAYER = 700,
    STRONGEST_PLAYER = 1800,
    FEWEST_CHOICES = 4, /* with fewer, guessing is as good as thinking */
    FEWEST_CLASSIC_CHOICES = 3,
    MOST_GAMES_EACH = 200,
    LARGEST_SHARE = 5, /* no motif gets more than one in so many */
    FEWEST_PIECES_TO_PROVE = 22,
};

enum {
    PROOF_NODES = 30000000,
    PLAY_OUT_NODES = 400000, /* every move and its distance: what judging an attempt may cost */
};

/* Searches in which one move must lead all others by so much winning chance. */
typedef struct sieve {
    uint64_t nodes;
    double lead;
} sieve;

static const sieve QUICK_SIEVES[] = {{4000, 0.10}, {40000, 0.15}};
static const sieve DEEP_SIEVES[] = {{400000, 0.15}, {1600000, 0.15}};
static const double LEAST_CHANCE = 0.45;

typedef struct miner {
    nf_engine *engine;
    mining_order order;
    random_stream dice;
    uint32_t found[MOTIF_COUNT];
} miner;

/* A win that can be judged quickly is played out; a hold is left as it is. */
static bool find_distance(nf_engine *engine, coach_puzzle *puzzle)
{
    const nf_limits limits = {.nodes = PLAY_OUT_NODES};
    nf_analysis analysis;
    if (nf_engine_analyse(engine, &puzzle->position, &limits, &analysis) != NF_OK) {
        return false;
    }
    const coach_puzzle exact = puzzle_from_analysis(&puzzle->position, &analysis);
    if (analysis.moves[0].nodes < limits.nodes && exact.goal == PUZZLE_WIN) {
        *puzzle = exact;
    }
    return true;
}

typedef enum finding { FOUND_NOTHING, FOUND_PUZZLE, FOUND_NO_PROOF } finding;

/* Whether exactly one move wins, or one draws and all others lose. */
static finding prove(nf_engine *engine, coach_puzzle *puzzle)
{
    nf_verdict verdicts[NF_MAX_MOVES];
    nf_move moves[NF_MAX_MOVES];
    uint32_t counts[NF_PROVED_WIN + 1] = {0};
    const size_t choices = nf_position_moves(&puzzle->position, moves);
    if (nf_engine_solve(engine, &puzzle->position, &(nf_limits){.nodes = PROOF_NODES}, verdicts) !=
        NF_OK) {
        return FOUND_NOTHING;
    }
    nf_move best = moves[0];
    for (size_t index = 0; index < choices; index++) {
        counts[verdicts[moves[index]]]++;
        best = verdicts[moves[index]] > verdicts[best] ? moves[index] : best;
    }
    if (counts[NF_UNPROVED] > 0) {
        const bool refuted =
            verdicts[puzzle->solution] == NF_PROVED_LOSS ||
            counts[NF_PROVED_WIN] > (verdicts[puzzle->solution] == NF_PROVED_WIN) ||
            (verdicts[puzzle->solution] == NF_PROVED_DRAW && counts[NF_PROVED_DRAW] > 1);
        return refuted ? FOUND_NOTHING : FOUND_NO_PROOF;
    }
    puzzle->solution = best;
    puzzle->goal = verdicts[best] == NF_PROVED_WIN ? PUZZLE_LONG_WIN : PUZZLE_HOLD;
    return counts[verdicts[best]] == 1 &&
                   (puzzle->goal == PUZZLE_HOLD || find_distance(engine, puzzle))
               ? FOUND_PUZZLE
               : FOUND_NOTHING;
}

/* Anyone can take a line of three, or block one. */
static void mine_classic_from(nf_engine *engine, const nf_position *position, puzzle_list *list)
{
    nf_move moves[NF_MAX_MOVES];
    const size_t count = nf_position_moves(position, moves);
    if (count < FEWEST_CLASSIC_CHOICES) {
        return;
    }
    coach_puzzle puzzle = {*position, .moves = 1};
    if (prove(engine, &puzzle) == FOUND_PUZZLE &&
        (puzzle.moves > 1 ||
         (puzzle.goal == PUZZLE_HOLD && effect_of(position, puzzle.solution) != EFFECT_BLOCK))) {
        puzzle_list_add(list, &puzzle);
    }
    for (size_t index = 0; index < count; index++) {
        const nf_position next = position_after_move(position, moves[index]);
        mine_classic_from(engine, &next, list);
    }
}

void mine_classic(nf_engine *engine, puzzle_list *list)
{
    const nf_position start = nf_position_start(NF_CLASSIC);
    mine_classic_from(engine, &start, list);
}

/* The first search of all names the solution, and the others must agree. */
static bool sift(nf_engine *engine, const sieve sieves[], size_t count, coach_puzzle *puzzle)
{
    for (const sieve *each = sieves; each < sieves + count; each++) {
        nf_analysis analysis;
        const nf_report *best = analysis.moves;
        if (nf_engine_analyse(engine, &puzzle->position, &(nf_limits){.nodes = each->nodes},
                              &analysis) != NF_OK ||
            (puzzle->solution != NF_NO_MOVE && puzzle->solution != best->move) ||
            best->chance < LEAST_CHANCE || best[0].chance - best[1].chance < each->lead) {
            return false;
        }
        puzzle->solution = best->move;
    }
    return true;
}

/* A quiet move that cannot be played out would teach nothing. */
static bool is_wanted(const miner *work, const coach_puzzle *puzzle)
{
    const puzzle_idea idea = idea_of(&puzzle->position, puzzle->solution);
    return idea.kind != IDEA_QUIET && work->found[idea.motif] * LARGEST_SHARE < work->order.wanted;
}

/* The cheapest tests come first. */
static bool consider(miner *work, const nf_position *position, puzzle_list *list)
{
    coach_puzzle puzzle = {*position, PUZZLE_ESTIMATE, NF_NO_MOVE, .moves = 1};
    if (position_choices(position) < FEWEST_CHOICES ||
        !sift(work->engine, QUICK_SIEVES, COUNT_OF(QUICK_SIEVES), &puzzle) ||
        !is_wanted(work, &puzzle)) {
        return false;
    }
    const finding proof = position_piece_count(position) < FEWEST_PIECES_TO_PROVE
                              ? FOUND_NO_PROOF
                              : prove(work->engine, &puzzle);
    const bool fair =
        proof == FOUND_PUZZLE || (proof == FOUND_NO_PROOF && puzzle_is_middle_game(position) &&
                                  sift(work->engine, DEEP_SIEVES, COUNT_OF(DEEP_SIEVES), &puzzle));
    if (!fair || !is_wanted(work, &puzzle) || !puzzle_list_add(list, &puzzle)) {
        return false;
    }
    work->found[idea_of(position, puzzle.solution).motif]++;
    return true;
}

static nf_move next_move(miner *work, const nf_position *position, uint32_t rating)
{
    nf_move moves[NF_MAX_MOVES];
    const size_t choices = nf_position_moves(position, moves);
    nf_report report = {.move = moves[random_below(&work->dice, (uint32_t)choices)]};
    if (position_piece_count(position) >= RANDOM_OPENING) {
        const nf_limits limits = {.seed = random_next(&work->dice)};
        nf_engine_choose_rated(work->engine, position, rating, &limits, &report);
    }
    return report.move;
}

/* Even match plays itself at two ratings, and the search starts at a random move. A game gives one
 * puzzle at most, so that none is the tail of another. */
static void mine_game(miner *work, puzzle_list *list)
{
    const mining_order *order = &work->order;
    uint32_t ratings[2];
    for (size_t side = 0; side < COUNT_OF(ratings); side++) {
        ratings[side] =
            WEAKEST_PLAYER + random_below(&work->dice, STRONGEST_PLAYER - WEAKEST_PLAYER);
    }
    const uint32_t first = order->fewest_pieces +
                           random_below(&work->dice, order->most_pieces + 1 - order->fewest_pieces);
    nf_position position = nf_position_start(NF_ULTIMATE);
    for (uint32_t pieces = 0;
         pieces <= order->most_pieces && nf_position_result(&position) == NF_UNFINISHED; pieces++) {
        if (pieces >= first && consider(work, &position, list)) {
            return;
        }
        nf_position_play(&position, next_move(work, &position, ratings[pieces % 2]));
    }
}

void mine_ultimate(nf_engine *engine, mining_order order, puzzle_list *list)
{
    miner work = {engine, order, .dice = {order.seed}};
    const uint32_t before = list->count;
    for (uint32_t games = 1;
         games <= order.wanted * MOST_GAMES_EACH && list->count - before < order.wanted; games++) {
        mine_game(&work, list);
        (void)fprintf(stderr, "\r%" PRIu32 " games, %" PRIu32 " puzzles", games,
                      list->count - before);
    }
    (void)fputc('\n', stderr);
}
