#include "words/wording.h"

#include "base/common.h"
#include "coach/facts.h"

#include <ninefold/notation.h>

#include <stdio.h>
#include <string.h>

enum { FIRST_DIAGONAL = 6, MOVES_IN_A_SENTENCE = 3 };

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
    return words(names[board]);
}

const char *words_bare_board(uint32_t board)
{
    const char *name = words_board(board);
    const char *space = strchr(name, ' ');
    return space != NULL ? space + 1 : name;
}

const char *words_row(uint32_t row, uint32_t board)
{
    static const phrase_id names[NF_ROWS] = {
        SAY_ROW_TOP,    SAY_ROW_MIDDLE, SAY_ROW_BOTTOM,  SAY_ROW_LEFT,
        SAY_ROW_CENTRE, SAY_ROW_RIGHT,  SAY_ROW_FALLING, SAY_ROW_RISING,
    };
    const bool is_plain = row >= FIRST_DIAGONAL && row_has(row, board) && board != CENTRE;
    return words(is_plain ? SAY_ROW_DIAGONAL : names[row]);
}

sentence words_line(const move_line *line, uint32_t most)
{
    _Static_assert(NF_MAX_MOVES * sizeof " e5" < SENTENCE_SIZE, "a whole game must fit");
    sentence list = {""};
    size_t length = 0;
    for (uint32_t index = 0; index < line->length && index < most; index++) {
        const nf_move_name name = nf_move_write(line->moves[index]);
        length += (size_t)snprintf(list.text + length, sizeof list.text - length, "%s%s",
                                   index > 0 ? " " : "", name.text);
    }
    return list;
}

sentence wording_row(audience reader, const move_objective *objective)
{
    return ABOUT(reader, objective->row_side, SAY_OWNED_ROW,
                 words_row(objective->row, objective->board));
}

sentence wording_prize(const move_objective *objective)
{
    return objective->board != NOWHERE ? words_plain(words_board(objective->board))
                                       : WORDS(SAY_WITH_ROW, words_row(objective->row, NOWHERE));
}

sentence wording_odds(uint8_t percent)
{
    return words_number((uint64_t)clamp((percent + 2) / 5 * 5, 5, 95));
}

sentence wording_no_cause(const move_reason *reason)
{
    move_line replies = {(uint8_t)(reason->line.length - 1), {0}};
    memcpy(replies.moves, reason->line.moves + 1, replies.length);
    const sentence line = words_line(&replies, MOVES_IN_A_SENTENCE);
    return WORDS(replies.length > 0 ? SAY_NO_CAUSE : SAY_NO_CAUSE_OR_LINE, line.text);
}

const char *wording_fork_row(const move_reason *reason, bool second)
{
    const uint16_t rows = reason->marks.rows;
    return words_row(first_of(second ? rows & (rows - 1) : rows), NOWHERE);
}

sentence wording_send(audience reader, const move_reason *reason)
{
    static const phrase_id to[] = {
        SAY_TO_TOP_LEFT, SAY_TO_TOP,         SAY_TO_TOP_RIGHT, SAY_TO_LEFT,         SAY_TO_CENTRE,
        SAY_TO_RIGHT,    SAY_TO_BOTTOM_LEFT, SAY_TO_BOTTOM,    SAY_TO_BOTTOM_RIGHT,
    };
    const nf_side other = side_against(reason->mover);
    if (reason->target == NOWHERE) {
        return (sentence){""};
    }
    return reason->target == NF_ANY_BOARD
               ? ABOUT(reader, other, SAY_DOES_FREE, "")
               : ABOUT(reader, other, SAY_DOES_SEND, words(to[reason->target]));
}

sentence wording_deed(const move_reason *reason)
{
    static const phrase_id deeds[] = {
        [DEED_THREAT] = SAY_DOES_THREATEN,
        [DEED_TWO_THREATS] = SAY_DOES_THREATEN_TWICE,
        [DEED_BLOCK] = SAY_DOES_BLOCK,
        [DEED_TAKE] = SAY_DOES_TAKE,
    };
    return reason->deed == DEED_NONE
               ? (sentence){""}
               : WORDS(deeds[reason->deed], words_board(nf_move_board(reason->move)));
}

sentence wording_both(sentence first, sentence second)
{
    if (first.text[0] == '\0' || second.text[0] == '\0') {
        return first.text[0] == '\0' ? second : first;
    }
    return WORDS(SAY_DOES_AND, first.text, second.text);
}
