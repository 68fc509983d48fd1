/* Positions as text. */
#include <ninefold/notation.h>

#include "base/variant.h"
#include "engine/notation/ascii.h"
#include "engine/rules/state.h"

#include <stdio.h>

static const char PIECE_LETTERS[] = "xo";
static const char TARGETS[] = "123456789-";

static bool is_position(const nf_position *position)
{
    if (position == NULL) {
        return false;
    }
    const game_state state = state_of(position);
    return state.game <= NF_ULTIMATE && state.mover <= NF_SECOND && state.target <= NF_ANY_BOARD;
}

static char *write_row(const nf_position *position, uint32_t row, char *text)
{
    const nf_game game = nf_position_game(position);
    bool in_run = false;
    for (uint32_t column = 0; column < variant_of(game).side; column++) {
        const nf_side side = nf_position_piece(position, nf_move_from_grid(game, column, row));
        if (side != NF_NOBODY) {
            *text++ = PIECE_LETTERS[side];
        } else if (in_run) {
            text[-1]++;
        } else {
            *text++ = '1';
        }
        in_run = side == NF_NOBODY;
    }
    return text;
}

nf_fen nf_position_write(const nf_position *position)
{
    nf_fen fen = {{0}};
    if (!is_position(position)) {
        return fen;
    }
    const nf_game game = nf_position_game(position);
    char *text = fen.text;
    for (uint32_t row = 0; row < variant_of(game).side; row++) {
        text = write_row(position, row, text);
        *text++ = row + 1 < variant_of(game).side ? '/' : ' ';
    }
    *text++ = PIECE_LETTERS[nf_position_mover(position)];
    if (game == NF_ULTIMATE) {
        *text++ = ' ';
        *text = TARGETS[nf_position_target(position)];
    }
    return fen;
}

static nf_side side_of_letter(char letter)
{
    const int lower = ascii_lower(letter);
    return lower == 'x' ? NF_FIRST : lower == 'o' ? NF_SECOND : NF_NOBODY;
}

static nf_game game_of_rows(const char *rows)
{
    size_t slashes = 0;
    for (; *rows != '\0'; rows++) {
        slashes += *rows == '/';
    }
    return slashes == 2 ? NF_CLASSIC : NF_ULTIMATE;
}

/* Other programs write a dot for each empty square, and list the boards in place of the rows. */
static bool read_boards(const char *boards, game_state *state)
{
    enum { WITH_SLASH = 10 };
    for (size_t i = 0; boards[i] != '\0'; i++) {
        const char letter = boards[i];
        const nf_side side = side_of_letter(letter);
        const bool at_slash = i % WITH_SLASH == WITH_SLASH - 1;
        if (strlen(boards) != 9 * WITH_SLASH - 1 ||
            (at_slash ? letter != '/' : side == NF_NOBODY && letter != '.')) {
            return false;
        }
        if (side != NF_NOBODY) {
            state->pieces[i / WITH_SLASH][side] |= set_of((uint32_t)(i % WITH_SLASH));
        }
    }
    return true;
}

static bool read_rows(const char *rows, game_state *state)
{
    const uint32_t size = variant_of(state->game).side;
    uint32_t row = 0;
    uint32_t column = 0;
    for (size_t i = 0; rows[i] != '\0'; i++) {
        const char letter = rows[i];
        const nf_side side = side_of_letter(letter);
        const nf_move square = nf_move_from_grid(state->game, column, row);
        if (letter == '/' && column == size) {
            row++;
            column = 0;
        } else if (square != NF_NO_MOVE && letter >= '1' && letter <= '9') {
            column += (uint32_t)(letter - '0');
        } else if (square != NF_NO_MOVE && letter == '.') {
            column++;
        } else if (square != NF_NO_MOVE && side != NF_NOBODY) {
            state->pieces[nf_move_board(square)][side] |= set_of(nf_move_square(square));
            column++;
        } else {
            return false;
        }
    }
    return row == size - 1 && column == size;
}

/* Each field has room for more than is right, so one that is too long is still refused. */
static nf_status read_fields(const char *text, game_state *state)
{
    char rows[100] = "";
    char mover[3] = "";
    char target[3] = "";
    char extra[2] = "";
    (void)sscanf(text, "%99s %2s %2s %1s", rows, mover, target, extra);
    *state = state_start(game_of_rows(rows));
    const bool by_boards = state->game == NF_ULTIMATE && strchr(rows, '.') != NULL;
    if (!(by_boards ? read_boards : read_rows)(rows, state)) {
        return NF_POSITION_BAD_ROWS;
    }
    state->mover = (uint8_t)side_of_letter(mover[0]);
    if (state->mover == NF_NOBODY || mover[1] != '\0') {
        return NF_POSITION_BAD_SIDE;
    }
    if (state->game == NF_CLASSIC) {
        return target[0] == '\0' ? NF_OK : NF_POSITION_EXTRA_TEXT;
    }
    if (strlen(target) != 1 || strchr(TARGETS, target[0]) == NULL) {
        return NF_POSITION_BAD_TARGET;
    }
    state->target = (uint8_t)strcspn(TARGETS, target);
    return extra[0] == '\0' ? NF_OK : NF_POSITION_EXTRA_TEXT;
}

/* Play stops at the first row, so one last member must have made all the rows that there are. */
static nf_status check_rows(const uint16_t sets[2])
{
    if (has_row(sets[NF_FIRST]) && has_row(sets[NF_SECOND])) {
        return NF_POSITION_TWO_WINNERS;
    }
    const uint16_t winner = sets[has_row(sets[NF_FIRST]) ? NF_FIRST : NF_SECOND];
    uint16_t in_every_row = ALL_NINE;
    for (uint32_t i = 0; i < NF_ROWS; i++) {
        if ((winner & ROWS[i]) == ROWS[i]) {
            in_every_row &= ROWS[i];
        }
    }
    return in_every_row != 0 ? NF_OK : NF_POSITION_PLAYED_ON;
}

static nf_status close_boards(game_state *state)
{
    for (uint32_t board = 0; board < 9; board++) {
        const nf_status status = check_rows(state->pieces[board]);
        if (status != NF_OK) {
            return status;
        }
        for (uint32_t side = NF_FIRST; side <= NF_SECOND; side++) {
            if (has_row(state->pieces[board][side])) {
                state->won[side] |= set_of(board);
                state->closed |= set_of(board);
            }
        }
        if (state_empty_squares(state, board) == 0) {
            state->closed |= set_of(board);
        }
    }
    return check_rows(state->won);
}

static bool has_won(const game_state *state, uint32_t side)
{
    return state->game == NF_CLASSIC ? state->won[side] != 0 : has_row(state->won[side]);
}

static nf_status settle_turn(game_state *state)
{
    const uint32_t last_mover = state->mover ^ 1u;
    if (has_won(state, state->mover)) {
        return NF_POSITION_PLAYED_ON;
    }
    if (state->target != NF_ANY_BOARD && set_has(state->closed, state->target)) {
        return NF_POSITION_TARGET_CLOSED;
    }
    if (has_won(state, last_mover)) {
        state_finish(state, win_for(last_mover));
    } else if (state->closed == ALL_NINE) {
        state_finish(state, NF_DRAW);
    } else if (state->target == NF_ANY_BOARD) {
        state->playable = ALL_NINE & (uint16_t)~state->closed;
    } else {
        state_send_to(state, state->target);
    }
    return NF_OK;
}

/* Works out the rest of a position from its pieces, mover and target, if they are possible. */
static nf_status complete(game_state *state, nf_position *position)
{
    if (state_piece_count(state, NF_FIRST) != state_piece_count(state, NF_SECOND) + state->mover) {
        return NF_POSITION_PIECE_COUNT;
    }
    nf_status status = close_boards(state);
    if (status == NF_OK) {
        status = settle_turn(state);
    }
    if (status == NF_OK) {
        *position = position_of(state);
    }
    return status;
}

nf_status nf_position_read(const char *text, nf_position *position)
{
    if (text == NULL || position == NULL) {
        return NF_OUT_OF_RANGE;
    }
    game_state state;
    const nf_status status = read_fields(text, &state);
    return status == NF_OK ? complete(&state, position) : status;
}

nf_status nf_position_set_up(nf_game game, const nf_side pieces[], nf_side mover, uint32_t target,
                             nf_position *position)
{
    if (pieces == NULL || position == NULL || (uint32_t)game > NF_ULTIMATE ||
        (uint32_t)mover > NF_SECOND || target > NF_ANY_BOARD) {
        return NF_OUT_OF_RANGE;
    }
    game_state state = state_start(game);
    state.mover = (uint8_t)mover;
    state.target = game == NF_ULTIMATE ? (uint8_t)target : state.target;
    for (uint32_t move = 0; move < 9 * variant_of(game).boards; move++) {
        if (pieces[move] == NF_FIRST || pieces[move] == NF_SECOND) {
            state.pieces[move / 9][pieces[move]] |= set_of(move % 9);
        }
    }
    return complete(&state, position);
}

/* Takes the piece off, and sees whether playing it again gives the same target. */
static bool could_be_last(const game_state *state, nf_move move)
{
    const uint32_t board = nf_move_board(move);
    const uint32_t side = state->mover ^ 1u;
    game_state before = *state;
    before.mover = (uint8_t)side;
    before.pieces[board][side] ^= set_of(nf_move_square(move));
    before.won[side] &= (uint16_t)~set_of(board);
    before.closed &= (uint16_t)~set_of(board);
    if (has_row(before.pieces[board][NF_FIRST]) || has_row(before.pieces[board][NF_SECOND]) ||
        has_won(&before, side)) {
        return false;
    }
    state_play(&before, move);
    return state->game == NF_CLASSIC || before.target == state->target;
}

bool nf_position_could_arise(const nf_position *position)
{
    if (!is_position(position)) {
        return false;
    }
    const game_state state = state_of(position);
    for (uint32_t move = 0; move < NF_MAX_MOVES; move++) {
        if (nf_position_piece(position, (nf_move)move) == (state.mover ^ 1u) &&
            could_be_last(&state, (nf_move)move)) {
            return true;
        }
    }
    const nf_position empty = nf_position_start(nf_position_game(position));
    return nf_position_equal(position, &empty);
}
