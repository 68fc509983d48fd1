#include "ui/board/spoken.h"

#include "ui/kit/names.h"
#include "words/coach.h"

sentence spoken_control(const control *item)
{
    static const phrase_id roles[] = {
        [ROLE_BUTTON] = SAY_SPOKEN_BUTTON,        [ROLE_OPTION] = SAY_SPOKEN_OPTION,
        [ROLE_CHOSEN_OPTION] = SAY_SPOKEN_CHOSEN, [ROLE_SWITCH_OFF] = SAY_SPOKEN_OFF,
        [ROLE_SWITCH_ON] = SAY_SPOKEN_ON,         [ROLE_TEXT_FIELD] = SAY_SPOKEN_TEXT_FIELD};
    const sentence itself =
        WORDS(item->enabled ? roles[item->role] : SAY_SPOKEN_DIMMED, item->label);
    return item->field == NULL ? itself : WORDS(SAY_SPOKEN_IN_FIELD, item->field, itself.text);
}

static phrase_id state_of_square(const board_scene *scene, nf_move square)
{
    const uint8_t held = scene_piece_at(scene, square);
    if (held != NO_PIECE) {
        return held == RED ? SAY_SQUARE_RED : SAY_SQUARE_WHITE;
    }
    return nf_position_check(&scene->position, square) == NF_OK ? SAY_SQUARE_EMPTY
                                                                : SAY_SQUARE_BARRED;
}

sentence spoken_square(const board_scene *scene, nf_move square)
{
    const nf_move_name name = nf_move_write(square);
    const phrase_id state = state_of_square(scene, square);
    if (scene->analysis == NULL || state != SAY_SQUARE_EMPTY) {
        return WORDS(state, name.text);
    }
    const move_outlook *outlook = &scene->analysis->outlooks[square];
    const sentence percent = words_number(name_percent(outlook));
    return outlook->verdict == NF_UNPROVED
               ? WORDS(SAY_SQUARE_CHANCE, name.text, percent.text)
               : WORDS(SAY_SQUARE_PROVED, name.text, name_of_verdict(outlook->verdict));
}

static const char *list_or_none(const sentence *list)
{
    return list->text[0] == '\0' ? words(SAY_NONE) : list->text;
}

sentence spoken_small_board(const board_scene *scene, nf_move cursor)
{
    const uint32_t board =
        cursor != NF_NO_MOVE ? nf_move_board(cursor) : nf_position_target(&scene->position);
    if (board == NF_ANY_BOARD) {
        return words_whole(SAY_NO_BOARD_CHOSEN);
    }
    sentence lists[NO_PIECE + 1] = {0};
    for (uint32_t index = 0; index < 9; index++) {
        const nf_move_name name = nf_move_write(nf_move_at(board, index));
        list_add(&lists[scene_piece_at(scene, nf_move_at(board, index))], name.text);
    }
    const sentence pieces = WORDS(SAY_SPOKEN_SQUARES, list_or_none(&lists[RED]),
                                  list_or_none(&lists[WHITE]), list_or_none(&lists[NO_PIECE]));
    return !variant_at(&scene->position).nested
               ? pieces
               : WORDS(SAY_SPOKEN_IN_BOARD, words_board(board), pieces.text);
}

sentence spoken_large_board(const board_scene *scene)
{
    if (!variant_at(&scene->position).nested) {
        return spoken_small_board(scene, NF_NO_MOVE);
    }
    enum { DRAWN = COLOUR_COUNT, OPEN, STATES };
    sentence lists[STATES] = {0};
    for (uint32_t board = 0; board < BOARD_COUNT; board++) {
        const nf_side owner = board_owner(&scene->position, board);
        size_t state =
            (nf_position_boards(&scene->position, NF_NOBODY) >> board & 1) != 0 ? DRAWN : OPEN;
        if (owner != NF_NOBODY) {
            state = game_colour(&scene->line, owner);
        }
        list_add(&lists[state], words_board(board));
    }
    return WORDS(SAY_SPOKEN_BOARDS, list_or_none(&lists[RED]), list_or_none(&lists[WHITE]),
                 list_or_none(&lists[DRAWN]), list_or_none(&lists[OPEN]));
}

sentence spoken_target(const board_scene *scene)
{
    const uint32_t target = nf_position_target(&scene->position);
    const char *mover = name_of_colour(scene_mover(scene));
    return target == NF_ANY_BOARD ? WORDS(SAY_IT_HAS_FREE_CHOICE, mover)
                                  : WORDS(SAY_IT_WAS_SENT, mover, words_board(target));
}
