/* The rules once more, as plainly as they can be put: a grid of letters, and no bits. */
#ifndef TESTS_ENGINE_RULES_ARRAY_RULES_H
#define TESTS_ENGINE_RULES_ARRAY_RULES_H

#include <stdbool.h>

enum { EMPTY = '.', FULL = '=', ANYWHERE = -1 };

typedef struct array_game {
    int boards_across; /* 1 or 3 */
    char grid[9][9];   /* by row, then column: 'x', 'o' or EMPTY */
    char mover;
    int last_row; /* ANYWHERE before the first move */
    int last_column;
} array_game;

array_game array_start(bool ultimate);

/* These give the winner, FULL if it is closed with none, or EMPTY while it is open. */
char array_board(const array_game *game, int board_row, int board_column);
char array_result(const array_game *game);

bool array_is_legal(const array_game *game, int row, int column);
void array_play(array_game *game, int row, int column);

#endif
