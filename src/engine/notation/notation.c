/* Moves and names as text. Positions are in fen.c. */
#include <ninefold/notation.h>

#include "base/common.h"
#include "engine/notation/ascii.h"

#include <string.h>

static const char GAME_NAMES[][9] = {"classic", "ultimate"};
static const char LEVEL_NAMES[][9] = {"beginner", "easy", "medium", "hard", "expert", "master"};

static bool is_game(nf_game game)
{
    return (size_t)game < COUNT_OF(GAME_NAMES);
}

uint32_t nf_move_column(nf_move move)
{
    return nf_move_board(move) % 3 * 3 + nf_move_square(move) % 3;
}

uint32_t nf_move_row(nf_move move)
{
    return nf_move_board(move) / 3 * 3 + nf_move_square(move) / 3;
}

nf_move nf_move_from_grid(nf_game game, uint32_t column, uint32_t row)
{
    const uint32_t size = game == NF_CLASSIC ? 3 : 9;
    if (!is_game(game) || column >= size || row >= size) {
        return NF_NO_MOVE;
    }
    return nf_move_at(row / 3 * 3 + column / 3, row % 3 * 3 + column % 3);
}

nf_move_name nf_move_write(nf_move move)
{
    if (move >= NF_MAX_MOVES) {
        return (nf_move_name){"none"};
    }
    return (nf_move_name){{(char)('a' + nf_move_column(move)), (char)('1' + nf_move_row(move))}};
}

nf_status nf_move_read(nf_game game, const char *text, nf_move *move)
{
    if (text == NULL || move == NULL || !is_game(game)) {
        return NF_OUT_OF_RANGE;
    }
    const int letter = ascii_lower(text[0]);
    if (letter < 'a' || letter > 'z' || text[1] == '\0' ||
        text[1 + strspn(text + 1, "0123456789")] != '\0') {
        return NF_NOT_A_MOVE;
    }
    /* Row 0 wraps round to a number that is off the board. */
    const nf_move found =
        nf_move_from_grid(game, (uint32_t)(letter - 'a'), (uint32_t)(text[1] - '1'));
    if (found == NF_NO_MOVE || text[2] != '\0') {
        return NF_OFF_THE_BOARD;
    }
    *move = found;
    return NF_OK;
}

const char *nf_game_name(nf_game game)
{
    return is_game(game) ? GAME_NAMES[game] : "";
}

const char *nf_level_name(nf_level level)
{
    return (size_t)level < COUNT_OF(LEVEL_NAMES) ? LEVEL_NAMES[level] : "";
}

bool nf_game_read(const char *text, nf_game *game)
{
    for (size_t i = 0; text != NULL && game != NULL && i < COUNT_OF(GAME_NAMES); i++) {
        if (ascii_word_is(text, GAME_NAMES[i])) {
            *game = (nf_game)i;
            return true;
        }
    }
    return false;
}

bool nf_level_read(const char *text, nf_level *level)
{
    for (size_t i = 0; text != NULL && level != NULL && i < COUNT_OF(LEVEL_NAMES); i++) {
        if (ascii_word_is(text, LEVEL_NAMES[i])) {
            *level = (nf_level)i;
            return true;
        }
    }
    return false;
}
