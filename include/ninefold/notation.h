/* Moves, positions and names as text. Readers take any letter case, and change nothing on error.
 * NULL, or a value that is no game or position, gives NF_OUT_OF_RANGE, false or an empty text. */
#ifndef NINEFOLD_NOTATION_H
#define NINEFOLD_NOTATION_H

#include <ninefold/engine.h>

typedef struct nf_move_name {
    char text[8];
} nf_move_name;

typedef struct nf_fen {
    char text[104];
} nf_fen;

/* Columns count from the left and rows from the top, both from 0. */
NF_API uint32_t nf_move_column(nf_move move);
NF_API uint32_t nf_move_row(nf_move move);

/* NF_NO_MOVE if that is off this game's board. */
NF_API nf_move nf_move_from_grid(nf_game game, uint32_t column, uint32_t row);

/* "e5", or "none" for NF_NO_MOVE. */
NF_API nf_move_name nf_move_write(nf_move move);
NF_API nf_status nf_move_read(nf_game game, const char *text, nf_move *move);

/* "9/9/9/3o5/4x4/9/9/9/9 x 1". The number of rows tells the two games apart. A position with
 * dots for its empty squares lists the nine boards, not the rows. */
NF_API nf_fen nf_position_write(const nf_position *position);
NF_API nf_status nf_position_read(const char *text, nf_position *position);

/* Makes a position from its pieces, and refuses what nf_position_read would. `pieces` has the
 * nf_side on each of the game's squares, indexed by move. Classic ignores `target`. */
NF_API nf_status nf_position_set_up(nf_game game, const nf_side pieces[], nf_side mover,
                                    uint32_t target, nf_position *position);

/* Whether it is the empty board, or some last move leads to it. Other programs give our syntax
 * other meanings, and their positions often fail this. */
NF_API bool nf_position_could_arise(const nf_position *position);

/* Lower-case names, such as "ultimate" and "expert". */
NF_API const char *nf_game_name(nf_game game);
NF_API const char *nf_level_name(nf_level level);
NF_API bool nf_game_read(const char *text, nf_game *game);
NF_API bool nf_level_read(const char *text, nf_level *level);

#endif
