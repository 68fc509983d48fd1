/* Positions and moves. Boards, and the squares of a board, count 0 to 8 in reading order. Classic
 * is played on board 0 alone. A set of boards or squares is nine bits.
 *
 * NULL, or a position that the library did not make, is refused with NF_OUT_OF_RANGE. A function
 * that returns no status treats it as a finished, empty Classic game that is equal to no
 * position. */
#ifndef NINEFOLD_RULES_H
#define NINEFOLD_RULES_H

#include <ninefold/status.h>

typedef enum nf_game { NF_CLASSIC, NF_ULTIMATE } nf_game;
typedef enum nf_side { NF_FIRST, NF_SECOND, NF_NOBODY } nf_side;
typedef enum nf_result { NF_UNFINISHED, NF_FIRST_WINS, NF_SECOND_WINS, NF_DRAW } nf_result;

/* Nine times the board, plus the square. */
typedef uint8_t nf_move;

enum { NF_MAX_MOVES = 81, NF_NO_MOVE = 255, NF_ANY_BOARD = 9 };

/* Opaque, but a plain value: copy it by assignment, and never free it. */
typedef struct nf_position {
    uint64_t opaque[8];
} nf_position;

static inline nf_move nf_move_at(uint32_t board, uint32_t square)
{
    return (nf_move)(board * 9 + square);
}

static inline uint32_t nf_move_board(nf_move move)
{
    return move / 9u;
}

static inline uint32_t nf_move_square(nf_move move)
{
    return move % 9u;
}

NF_API nf_position nf_position_start(nf_game game);

/* Why the move may not be played, or NF_OK. */
NF_API nf_status nf_position_check(const nf_position *position, nf_move move);

/* A refused move leaves the position as it was. */
NF_API nf_status nf_position_play(nf_position *position, nf_move move);

/* Lists the legal moves in rising order, and returns how many there are. */
NF_API size_t nf_position_moves(const nf_position *position, nf_move moves[NF_MAX_MOVES]);

NF_API bool nf_position_equal(const nf_position *left, const nf_position *right);
NF_API nf_game nf_position_game(const nf_position *position);
NF_API nf_side nf_position_mover(const nf_position *position);
NF_API nf_result nf_position_result(const nf_position *position);

/* Whose piece is on a square. Won boards keep their pieces. */
NF_API nf_side nf_position_piece(const nf_position *position, nf_move square);

/* The squares of one board that hold a side's pieces. */
NF_API uint16_t nf_position_pieces(const nf_position *position, nf_side side, uint32_t board);

/* The boards that a side has won; for NF_NOBODY, those that are full with no row. */
NF_API uint16_t nf_position_boards(const nf_position *position, nf_side side);

/* The board that the mover was sent to, or NF_ANY_BOARD for a free choice. 0 in Classic. */
NF_API uint32_t nf_position_target(const nf_position *position);

/* The boards in which the mover may play; none once the game is over. */
NF_API uint16_t nf_position_playable(const nf_position *position);

enum { NF_ROWS = 8 };

/* One of the NF_ROWS rows of three, as a set of squares or boards. */
NF_API uint16_t nf_row(uint32_t index);

/* The number of move sequences of exactly this length. */
NF_API uint64_t nf_perft(const nf_position *position, uint32_t depth);

#endif
