#include "coach/oracle.h"

#include <string.h>

enum { OUT_OF_REACH = 100, MEMORY_SIZE = 1 << 18 };

static const uint8_t LINES[8][3] = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6},
                                    {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}};

nf_move legal_from(const nf_position *position, uint32_t first)
{
    for (uint32_t move = first; move < NF_MAX_MOVES; move++) {
        if (nf_position_check(position, (nf_move)move) == NF_OK) {
            return (nf_move)move;
        }
    }
    return NF_NO_MOVE;
}

uint32_t legal_count(const nf_position *position)
{
    nf_move moves[NF_MAX_MOVES];
    return (uint32_t)nf_position_moves(position, moves);
}

nf_side waiting_side(const nf_position *position)
{
    return nf_position_mover(position) == NF_FIRST ? NF_SECOND : NF_FIRST;
}

bool has_won(const nf_position *position, nf_side side)
{
    return nf_position_result(position) == (side == NF_FIRST ? NF_FIRST_WINS : NF_SECOND_WINS);
}

bool owns(const nf_position *position, nf_side side, uint32_t board)
{
    return nf_position_boards(position, side) >> board & 1;
}

bool is_open(const nf_position *position, uint32_t board)
{
    return !owns(position, NF_FIRST, board) && !owns(position, NF_SECOND, board) &&
           !owns(position, NF_NOBODY, board);
}

/* The fewest pieces that a side must add to own a board. */
static uint32_t pieces_needed(const nf_position *position, nf_side side, uint32_t board)
{
    if (!is_open(position, board)) {
        return owns(position, side, board) ? 0 : OUT_OF_REACH;
    }
    const uint32_t own = nf_position_pieces(position, side, board);
    const uint32_t others = nf_position_pieces(position, side ^ 1, board);
    uint32_t fewest = OUT_OF_REACH;
    for (size_t line = 0; line < COUNT_OF(LINES); line++) {
        uint32_t needed = 0;
        for (size_t place = 0; place < 3; place++) {
            const uint32_t square = LINES[line][place];
            needed += (others >> square & 1) * OUT_OF_REACH + (~own >> square & 1);
        }
        fewest = needed < fewest ? needed : fewest;
    }
    return fewest;
}

bool may_own(const nf_position *position, nf_side side, uint32_t board)
{
    return pieces_needed(position, side, board) < OUT_OF_REACH;
}

bool completes(const nf_position *position, nf_side side, nf_move square)
{
    const uint32_t board = nf_move_board(square);
    bool found = false;
    for (size_t line = 0; line < COUNT_OF(LINES); line++) {
        uint32_t own = 0;
        bool through = false;
        for (size_t place = 0; place < 3; place++) {
            const nf_move member = nf_move_at(board, LINES[line][place]);
            own += nf_position_piece(position, member) == side;
            through |= member == square;
        }
        found |= through && own == 2;
    }
    return found && is_open(position, board) && nf_position_piece(position, square) == NF_NOBODY;
}

uint32_t threat_count(const nf_position *position, nf_side side, uint32_t board)
{
    uint32_t count = 0;
    for (uint32_t square = 0; square < 9; square++) {
        count += completes(position, side, nf_move_at(board, square));
    }
    return count;
}

uint32_t live_rows(const nf_position *position, nf_side side, uint32_t board)
{
    uint32_t count = 0;
    for (size_t line = 0; line < COUNT_OF(LINES); line++) {
        const uint8_t *boards = LINES[line];
        count += memchr(boards, (int)board, 3) != NULL && may_own(position, side, boards[0]) &&
                 may_own(position, side, boards[1]) && may_own(position, side, boards[2]);
    }
    return count;
}

bool takes_board(const nf_position *position, nf_move move)
{
    const nf_position next = position_with(*position, move);
    return owns(&next, nf_position_mover(position), nf_move_board(move));
}

bool takes_game(const nf_position *position, nf_move move)
{
    const nf_position next = position_with(*position, move);
    return has_won(&next, nf_position_mover(position));
}

bool blocks(const nf_position *position, nf_move move)
{
    return completes(position, waiting_side(position), move);
}

bool hands_over_board(const nf_position *position, nf_move move)
{
    const nf_position next = position_with(*position, move);
    bool found = false;
    for (EACH_MOVE(reply, &next)) {
        found |= takes_board(&next, reply);
    }
    return found;
}

bool hands_over_game(const nf_position *position, nf_move move)
{
    const nf_position next = position_with(*position, move);
    return forces_win(&next, waiting_side(position), 1);
}

bool hands_over_choice(const nf_position *position, nf_move move)
{
    const nf_position next = position_with(*position, move);
    uint32_t open_boards = 0;
    for (uint32_t board = 0; board < 9; board++) {
        open_boards += is_open(&next, board);
    }
    return nf_position_game(position) == NF_ULTIMATE && !is_over(&next) && open_boards > 1 &&
           !is_open(&next, nf_move_square(move));
}

uint32_t new_threats(const nf_position *position, nf_move move)
{
    const nf_position next = position_with(*position, move);
    const nf_side mover = nf_position_mover(position);
    uint32_t count = 0;
    for (uint32_t place = 0; place < 9; place++) {
        const nf_move square = nf_move_at(nf_move_board(move), place);
        count += completes(&next, mover, square) && !completes(position, mover, square);
    }
    return count;
}

/* The moves that a side would need to win if the other did nothing at all. */
static uint32_t moves_needed(const nf_position *position, nf_side side)
{
    if (nf_position_game(position) == NF_CLASSIC) {
        return pieces_needed(position, side, 0);
    }
    uint32_t needs[9];
    for (uint32_t board = 0; board < 9; board++) {
        needs[board] = pieces_needed(position, side, board);
    }
    uint32_t fewest = OUT_OF_REACH;
    for (size_t line = 0; line < COUNT_OF(LINES); line++) {
        const uint32_t sum = needs[LINES[line][0]] + needs[LINES[line][1]] + needs[LINES[line][2]];
        fewest = sum < fewest ? sum : fewest;
    }
    return fewest;
}

typedef struct memory {
    nf_position position;
    uint8_t side;
    uint8_t moves;
    bool wins;
} memory;

static memory *memory_for(const nf_position *position, nf_side side)
{
    static memory memories[MEMORY_SIZE];
    uint64_t key = side;
    for (uint32_t board = 0; board < 9; board++) {
        key = random_mix(key + nf_position_pieces(position, NF_FIRST, board) * UINT64_C(512) +
                         nf_position_pieces(position, NF_SECOND, board));
    }
    return &memories[(key + nf_position_target(position)) % MEMORY_SIZE];
}

/* Only for speed: moves that win a board come first, and those that leave many replies last. */
static size_t children_in_order(const nf_position *position, nf_position children[NF_MAX_MOVES])
{
    const nf_side mover = nf_position_mover(position);
    nf_move moves[NF_MAX_MOVES];
    uint32_t costs[NF_MAX_MOVES];
    const size_t count = nf_position_moves(position, moves);
    for (size_t index = 0; index < count; index++) {
        const nf_position child = position_with(*position, moves[index]);
        const uint32_t cost =
            legal_count(&child) + (owns(&child, mover, nf_move_board(moves[index])) ? 0 : 20);
        size_t place = index;
        for (; place > 0 && costs[place - 1] > cost; place--) {
            costs[place] = costs[place - 1];
            children[place] = children[place - 1];
        }
        costs[place] = cost;
        children[place] = child;
    }
    return count;
}

bool forces_win(const nf_position *position, nf_side side, uint32_t moves)
{
    if (is_over(position) || moves_needed(position, side) > moves) {
        return has_won(position, side);
    }
    memory *known = memory_for(position, side);
    if (known->moves > 0 && known->side == side && nf_position_equal(&known->position, position) &&
        (known->wins ? known->moves <= moves : known->moves >= moves)) {
        return known->wins;
    }
    const bool to_move = nf_position_mover(position) == side;
    const uint32_t left = to_move && moves != ANY_LENGTH ? moves - 1 : moves;
    nf_position children[NF_MAX_MOVES];
    const size_t count = children_in_order(position, children);
    bool wins = !to_move;
    for (size_t index = 0; index < count && wins != to_move; index++) {
        wins = forces_win(&children[index], side, left);
    }
    *known = (memory){*position, (uint8_t)side, (uint8_t)moves, wins};
    return wins;
}

static nf_verdict verdict_for(const nf_position *position, nf_side side)
{
    if (forces_win(position, side, ANY_LENGTH)) {
        return NF_PROVED_WIN;
    }
    return forces_win(position, side ^ 1, ANY_LENGTH) ? NF_PROVED_LOSS : NF_PROVED_DRAW;
}

nf_verdict true_verdict(const nf_position *position, nf_move move)
{
    const nf_position next = position_with(*position, move);
    return verdict_for(&next, nf_position_mover(position));
}

nf_verdict best_verdict(const nf_position *position)
{
    return verdict_for(position, nf_position_mover(position));
}

uint32_t moves_to_win(const nf_position *position, nf_side side)
{
    uint32_t moves = 0;
    while (!forces_win(position, side, moves)) {
        EXPECT(++moves < ANY_LENGTH);
    }
    return moves;
}
