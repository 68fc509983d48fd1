#include "words/wording.h"

#include "base/common.h"

#include <ninefold/notation.h>

#include <string.h>

const char *wording_colour(audience reader, nf_side side)
{
    if (side != NF_NOBODY && reader.names[side] != NULL && reader.names[side][0] != '\0') {
        return reader.names[side];
    }
    return words((side == NF_FIRST) == reader.white_first ? SAY_WHITE : SAY_RED);
}

const char *words_board(uint32_t board)
{
    static const phrase_id names[] = {
        SAY_TOP_LEFT_BOARD,    SAY_TOP_BOARD,    SAY_TOP_RIGHT_BOARD,
        SAY_LEFT_BOARD,        SAY_CENTRE_BOARD, SAY_RIGHT_BOARD,
        SAY_BOTTOM_LEFT_BOARD, SAY_BOTTOM_BOARD, SAY_BOTTOM_RIGHT_BOARD,
    };
    return words(board < COUNT_OF(names) ? names[board] : SAY_NOTHING);
}

const char *words_bare_board(uint32_t board)
{
    const char *name = words_board(board);
    const char *space = strchr(name, ' ');
    return space != NULL ? space + 1 : name;
}

const char *words_row(uint32_t row)
{
    static const phrase_id names[NF_ROWS] = {
        SAY_ROW_TOP,    SAY_ROW_MIDDLE, SAY_ROW_BOTTOM,  SAY_ROW_LEFT,
        SAY_ROW_CENTRE, SAY_ROW_RIGHT,  SAY_ROW_FALLING, SAY_ROW_RISING,
    };
    return words(names[row]);
}

sentence words_percent(double chance)
{
    return words_number((uint64_t)clamp((int32_t)(100 * chance + 0.5), 1, 99));
}

sentence words_line(const move_line *line, uint32_t most)
{
    _Static_assert(NF_MAX_MOVES * sizeof " e5" < SENTENCE_SIZE, "a whole game must fit");
    sentence list = {""};
    for (uint32_t index = 0; index < line->length && index < most; index++) {
        list = words_joined(list.text, nf_move_write(line->moves[index]).text);
    }
    return list;
}

sentence wording_row(audience reader, nf_side side, uint32_t row)
{
    return ABOUT(reader, side, SAY_OWNED_ROW, words_row(row));
}
