#include "array_rules.h"

#include <string.h>

array_game array_start(bool ultimate)
{
    array_game game = {.boards_across = ultimate ? 3 : 1, .mover = 'x', .last_row = ANYWHERE};
    memset(game.grid, EMPTY, sizeof game.grid);
    return game;
}

static char judge(const char cells[9])
{
    static const int rows[8][3] = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6},
                                   {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}};
    for (int index = 0; index < 8; index++) {
        const char first = cells[rows[index][0]];
        if (first != EMPTY && first != FULL && first == cells[rows[index][1]] &&
            first == cells[rows[index][2]]) {
            return first;
        }
    }
    return memchr(cells, EMPTY, 9) != NULL ? EMPTY : FULL;
}

char array_board(const array_game *game, int board_row, int board_column)
{
    char cells[9];
    for (int cell = 0; cell < 9; cell++) {
        cells[cell] = game->grid[board_row * 3 + cell / 3][board_column * 3 + cell % 3];
    }
    return judge(cells);
}

char array_result(const array_game *game)
{
    if (game->boards_across == 1) {
        return array_board(game, 0, 0);
    }
    char cells[9];
    for (int cell = 0; cell < 9; cell++) {
        cells[cell] = array_board(game, cell / 3, cell % 3);
    }
    return judge(cells);
}

static bool is_where_sent(const array_game *game, int row, int column)
{
    if (game->boards_across == 1 || game->last_row == ANYWHERE) {
        return true;
    }
    const int target_row = game->last_row % 3;
    const int target_column = game->last_column % 3;
    return (row / 3 == target_row && column / 3 == target_column) ||
           array_board(game, target_row, target_column) != EMPTY;
}

bool array_is_legal(const array_game *game, int row, int column)
{
    return row < game->boards_across * 3 && column < game->boards_across * 3 &&
           game->grid[row][column] == EMPTY && is_where_sent(game, row, column) &&
           array_board(game, row / 3, column / 3) == EMPTY && array_result(game) == EMPTY;
}

void array_play(array_game *game, int row, int column)
{
    game->grid[row][column] = game->mover;
    game->mover = game->mover == 'x' ? 'o' : 'x';
    game->last_row = row;
    game->last_column = column;
}
