#include "tools/miner/miner.h"

#include "base/random.h"
#include "coach/puzzle/idea.h"

#include <ninefold/notation.h>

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
        const nf_move place = nf_move_at(classic ? 0 : place_turned(board, symmetry),
                                         place_turned(nf_move_square(move), symmetry));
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

void puzzle_list_load(puzzle_list *list, nf_game game)
{
    list->count = puzzle_count(game);
    for (uint32_t index = 0; index < list->count; index++) {
        const coach_puzzle puzzle = puzzle_get(game, index);
        list->rows[index] =
            (listed_puzzle){puzzle, puzzle_label_of(game, index).rating, key_of(&puzzle.position)};
    }
}

bool puzzle_list_add(puzzle_list *list, const coach_puzzle *puzzle)
{
    const uint64_t key = key_of(&puzzle->position);
    for (uint32_t index = 0; index < list->count; index++) {
        if (list->rows[index].key == key) {
            return false;
        }
    }
    if (list->count == MOST_PUZZLES) {
        return false;
    }
    list->rows[list->count++] = (listed_puzzle){*puzzle, .key = key};
    return true;
}

#define MOTIF_TEXT(name) #name,
static const char *const MOTIFS[] = {PUZZLE_MOTIFS(MOTIF_TEXT)};
static const char *const GOALS[] = {[PUZZLE_WIN] = "WIN",
                                    [PUZZLE_LONG_WIN] = "LONG_WIN",
                                    [PUZZLE_HOLD] = "HOLD",
                                    [PUZZLE_ESTIMATE] = "ESTIMATE"};

static void write_row(const listed_puzzle *row, FILE *output)
{
    const coach_puzzle *puzzle = &row->puzzle;
    const nf_move_name solution = nf_move_write(puzzle->solution);
    const nf_fen position = nf_position_write(&puzzle->position);
    const motif_set motifs = idea_motifs(puzzle);
    (void)fprintf(output, "PUZZLE(%s, %d, \"%s\", \"%s\", %d", GOALS[puzzle->goal], puzzle->moves,
                  solution.text, position.text, row->rating);
    const char *joint = ", ";
    for (puzzle_motif motif = 0; motif < MOTIF_COUNT; motif++) {
        if (motifs_have(motifs, motif)) {
            (void)fprintf(output, "%s%s", joint, MOTIFS[motif]);
            joint = " | ";
        }
    }
    (void)fputs(")\n", output);
}

void puzzle_list_write(const puzzle_list *list, FILE *output)
{
    (void)fputs("/* Written by ninefold-miner. A puzzle's place is saved with a player's progress, "
                "so only append.\n * PUZZLE(goal, moves, solution, position, rating, motifs) */\n",
                output);
    for (uint32_t index = 0; index < list->count; index++) {
        write_row(&list->rows[index], output);
    }
}
