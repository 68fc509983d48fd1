#include "coach/short_win.h"

#include "coach/facts.h"

enum { TOO_FAR = SHORT_WIN_MOVES + 1 };

/* The pieces that a side lacks for a board, up to TOO_FAR. */
static int32_t pieces_lacking(const nf_position *position, nf_side side, uint32_t board)
{
    if ((boards_open(position) & only(board)) == 0) {
        return (nf_position_boards(position, side) & only(board)) != 0 ? 0 : TOO_FAR;
    }
    const uint16_t own = nf_position_pieces(position, side, board);
    const uint16_t others = nf_position_pieces(position, other_side(side), board);
    int32_t fewest = TOO_FAR;
    for (uint32_t row = 0; row < NF_ROWS; row++) {
        if ((nf_row(row) & others) == 0) {
            fewest = smaller(fewest, member_count(nf_row(row) & (uint16_t)~own));
        }
    }
    return fewest;
}

/* The moves that a side would need if the other never got in its way. It prunes most lines. */
static int32_t moves_unopposed(const nf_position *position, nf_side side)
{
    if (nf_position_game(position) == NF_CLASSIC) {
        return pieces_lacking(position, side, 0);
    }
    int32_t sums[NF_ROWS] = {0};
    for (uint32_t board = 0; board < 9; board++) {
        const int32_t lacking = pieces_lacking(position, side, board);
        for (uint32_t row = 0; row < NF_ROWS; row++) {
            sums[row] += row_has(row, board) ? lacking : 0;
        }
    }
    int32_t fewest = TOO_FAR;
    for (uint32_t row = 0; row < NF_ROWS; row++) {
        fewest = smaller(fewest, sums[row]);
    }
    return fewest;
}

static bool wins_within(const nf_position *position, nf_side winner, int32_t moves_left)
{
    if (nf_position_result(position) != NF_UNFINISHED) {
        return rows_made(position, winner) != 0;
    }
    if (moves_unopposed(position, winner) > moves_left) {
        return false;
    }
    const bool attacks = nf_position_mover(position) == winner;
    FOR_EACH_MOVE (move, position) {
        const nf_position next = position_after_move(position, move);
        if (wins_within(&next, winner, moves_left - attacks) == attacks) {
            return attacks;
        }
    }
    return !attacks;
}

/* The moves that the winner needs after this one, or `most` + 1. */
static int32_t distance_after(const nf_position *position, nf_move move, nf_side winner,
                              int32_t most)
{
    const nf_position next = position_after_move(position, move);
    int32_t distance = 0;
    while (distance <= most && !wins_within(&next, winner, distance)) {
        distance++;
    }
    return distance;
}

/* Among equally quick wins, the one that leaves the fewest replies is the easiest to follow. Among
 * equally long defences, a person would try a block or a safe square. */
static nf_move next_move(const nf_position *position, nf_side winner, int32_t moves_left)
{
    enum { PER_MOVE = 2 * NF_MAX_MOVES };
    const bool attacks = nf_position_mover(position) == winner;
    nf_move chosen = NF_NO_MOVE;
    int32_t highest = INT32_MIN;
    FOR_EACH_MOVE (move, position) {
        const nf_position next = position_after_move(position, move);
        const int32_t distance =
            PER_MOVE * distance_after(position, move, winner, moves_left - attacks);
        const int32_t score = attacks ? -distance - (int32_t)position_choices(&next)
                                      : distance + 2 * move_is_safe(position, move) +
                                            (effect_of(position, move) == EFFECT_BLOCK);
        if (score > highest) {
            highest = score;
            chosen = move;
        }
    }
    return chosen;
}

move_line short_win_after(const nf_position *position, nf_move move, nf_side winner)
{
    const int32_t most = SHORT_WIN_MOVES - (nf_position_mover(position) == winner);
    int32_t moves_left = distance_after(position, move, winner, most);
    if (moves_left > most) {
        return (move_line){0};
    }
    move_line line = {1, {move}};
    nf_position reached = position_after_move(position, move);
    while (nf_position_result(&reached) == NF_UNFINISHED) {
        const nf_move next = next_move(&reached, winner, moves_left);
        moves_left -= nf_position_mover(&reached) == winner;
        line.moves[line.length++] = next;
        reached = position_after_move(&reached, next);
    }
    return line;
}
