#include "tools/miner/shelf.h"

#include "base/random.h"

#include <ninefold/notation.h>

#include <stdlib.h>

enum { SYMMETRIES = 8, FLIP_COLUMNS = 1, FLIP_ROWS = 2, TRANSPOSE = 4 };

static uint32_t turned(uint32_t place, uint32_t symmetry)
{
    const uint32_t column = symmetry & FLIP_COLUMNS ? 2 - place % 3 : place % 3;
    const uint32_t row = symmetry & FLIP_ROWS ? 2 - place / 3 : place / 3;
    return symmetry & TRANSPOSE ? column * 3 + row : row * 3 + column;
}

/* Sides count as mover and other, and a closed board by its owner alone: a player would take two
 * positions that differ only there for the same puzzle. */
static uint64_t key_when_turned(const nf_position *position, uint32_t symmetry)
{
    const bool classic = nf_position_game(position) == NF_CLASSIC;
    const uint32_t mover = nf_position_mover(position);
    const nf_move squares = classic ? 9 : NF_MAX_MOVES;
    uint64_t key = 0;
    for (nf_move move = 0; move < squares; move++) {
        const uint32_t board = nf_move_board(move);
        uint32_t content = nf_position_piece(position, move);
        for (uint32_t owner = NF_FIRST; owner <= NF_NOBODY; owner++) {
            content = nf_position_boards(position, owner) >> board & 1 ? 4 + owner : content;
        }
        content ^= content % 4 == NF_NOBODY ? 0 : mover;
        content += nf_position_playable(position) >> board & 1 ? 8 : 0;
        const nf_move place = nf_move_at(classic ? 0 : turned(board, symmetry),
                                         turned(nf_move_square(move), symmetry));
        key ^= random_mix(place * 16u + content + 1);
    }
    return key;
}

static uint64_t key_of(const nf_position *position)
{
    uint64_t least = UINT64_MAX;
    for (uint32_t symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
        const uint64_t key = key_when_turned(position, symmetry);
        least = key < least ? key : least;
    }
    return least;
}

bool shelf_add(puzzle_shelf *shelf, const coach_puzzle *puzzle, uint32_t rating)
{
    const uint64_t key = key_of(&puzzle->position);
    for (uint32_t index = 0; index < shelf->count; index++) {
        if (shelf->found[index].key == key) {
            return false;
        }
    }
    if (shelf->count == SHELF_SIZE) {
        return false;
    }
    shelf->found[shelf->count++] = (found_puzzle){*puzzle, rating, key};
    return true;
}

uint32_t shelf_count(const puzzle_shelf *shelf, puzzle_goal goal, uint32_t difficulty)
{
    uint32_t count = 0;
    for (uint32_t index = 0; index < shelf->count; index++) {
        const coach_puzzle *puzzle = &shelf->found[index].puzzle;
        count += puzzle->goal == goal && puzzle->difficulty == difficulty;
    }
    return count;
}

static int compare(uint64_t left, uint64_t right)
{
    return (left > right) - (left < right);
}

static int easier_first(const void *left, const void *right)
{
    const found_puzzle *one = left;
    const found_puzzle *other = right;
    return 4 * compare(one->puzzle.difficulty, other->puzzle.difficulty) +
           2 * compare(one->rating, other->rating) + compare(one->key, other->key);
}

void shelf_write(puzzle_shelf *shelf, FILE *output)
{
    qsort(shelf->found, shelf->count, sizeof shelf->found[0], easier_first);
    (void)fputs("/* Written by ninefold-miner. A puzzle's place is saved with a player's progress, "
                "so only append.\n * WIN(difficulty, moves, solution, position) or "
                "HOLD(difficulty, solution, position) */\n",
                output);
    for (uint32_t index = 0; index < shelf->count; index++) {
        const coach_puzzle *puzzle = &shelf->found[index].puzzle;
        const nf_move_name solution = nf_move_write(puzzle->solution);
        const nf_fen position = nf_position_write(&puzzle->position);
        if (puzzle->goal == PUZZLE_WIN) {
            (void)fprintf(output, "WIN(%d, %d, ", puzzle->difficulty, puzzle->moves);
        } else {
            (void)fprintf(output, "HOLD(%d, ", puzzle->difficulty);
        }
        (void)fprintf(output, "\"%s\", \"%s\")\n", solution.text, position.text);
    }
}
