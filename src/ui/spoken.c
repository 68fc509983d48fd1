#include "ui/spoken.h"

#include "ui/names.h"
#include "words/coach.h"

sentence spoken_control(const control *item)
{
    static const phrase_id roles[] = {[ROLE_BUTTON] = SAY_SPOKEN_BUTTON,
                                      [ROLE_OPTION] = SAY_SPOKEN_OPTION,
                                      [ROLE_CHOSEN_OPTION] = SAY_SPOKEN_CHOSEN};
    const sentence itself =
        WORDS(item->enabled ? roles[item->role] : SAY_SPOKEN_DIMMED, item->label);
    return item->field == NULL ? itself : WORDS(SAY_SPOKEN_IN_FIELD, item->field, itself.text);
}

static phrase_id state_of_square(const view *shown, nf_move square)
{
    const uint8_t held = view_piece_at(shown, square);
    if (held != NO_PIECE) {
        return held == RED ? SAY_SQUARE_RED : SAY_SQUARE_WHITE;
    }
    const nf_position position = view_position(shown);
    return nf_position_check(&position, square) == NF_OK ? SAY_SQUARE_EMPTY : SAY_SQUARE_BARRED;
}

sentence spoken_square(const view *shown, nf_move square)
{
    const analysis_study *analysis = &shown->study->analysis;
    const nf_move_name name = nf_move_write(square);
    const phrase_id state = state_of_square(shown, square);
    if (shown->screen != SCREEN_ANALYSIS || analysis->looks == 0 || state != SAY_SQUARE_EMPTY) {
        return WORDS(state, name.text);
    }
    const move_outlook *outlook = &analysis->survey.outlooks[square];
    const sentence percent = words_number(name_percent(outlook));
    return outlook->verdict == NF_UNPROVED
               ? WORDS(SAY_SQUARE_CHANCE, name.text, percent.text)
               : WORDS(SAY_SQUARE_PROVED, name.text, name_of_verdict(outlook->verdict));
}

static void list_add(sentence *list, const char *item)
{
    *list = list->text[0] == '\0' ? words_plain(item) : WORDS(SAY_LISTED, list->text, item);
}

static const char *list_or_none(const sentence *list)
{
    return list->text[0] == '\0' ? words(SAY_NONE) : list->text;
}

sentence spoken_small_board(const view *shown)
{
    const nf_position position = view_position(shown);
    const uint32_t board = shown->marks.cursor != NF_NO_MOVE ? nf_move_board(shown->marks.cursor)
                                                             : nf_position_target(&position);
    if (board == NF_ANY_BOARD) {
        return words_plain(words(SAY_NO_BOARD_CHOSEN));
    }
    sentence lists[NO_PIECE + 1] = {0};
    for (uint32_t index = 0; index < 9; index++) {
        const nf_move_name name = nf_move_write(nf_move_at(board, index));
        list_add(&lists[view_piece_at(shown, nf_move_at(board, index))], name.text);
    }
    const sentence pieces = WORDS(SAY_SPOKEN_SQUARES, list_or_none(&lists[RED]),
                                  list_or_none(&lists[WHITE]), list_or_none(&lists[NO_PIECE]));
    return view_kind(shown) == NF_CLASSIC
               ? pieces
               : WORDS(SAY_SPOKEN_IN_BOARD, words_board(board), pieces.text);
}

sentence spoken_large_board(const view *shown)
{
    if (view_kind(shown) == NF_CLASSIC) {
        return spoken_small_board(shown);
    }
    enum { DRAWN = COLOUR_COUNT, OPEN, STATES };
    const nf_position position = view_position(shown);
    sentence lists[STATES] = {0};
    for (uint32_t board = 0; board < BOARD_COUNT; board++) {
        size_t state = OPEN;
        for (nf_side side = NF_FIRST; side <= NF_NOBODY; side++) {
            if ((nf_position_boards(&position, side) >> board & 1) != 0) {
                state = side == NF_NOBODY ? DRAWN : (size_t)view_colour_of(shown, side);
            }
        }
        list_add(&lists[state], words_board(board));
    }
    return WORDS(SAY_SPOKEN_BOARDS, list_or_none(&lists[RED]), list_or_none(&lists[WHITE]),
                 list_or_none(&lists[DRAWN]), list_or_none(&lists[OPEN]));
}
