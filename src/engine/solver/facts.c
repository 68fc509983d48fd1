#include "engine/solver/facts.h"

static void fill_rows(solver_facts *facts)
{
    for (uint32_t board = 0; board < 9; board++) {
        for (uint32_t row = 0; row < NF_ROWS; row++) {
            facts->rows_through[board] |= (uint8_t)(set_has(ROWS[row], board) << row);
            facts->row_bytes[board] |= (uint64_t)set_has(ROWS[row], board) << 8 * row;
        }
    }
    for (uint32_t set = 0; set < SET_COUNT; set++) {
        facts->sizes[set] = (uint8_t)set_size(set);
        for (uint32_t row = 0; row < NF_ROWS; row++) {
            facts->rows_lacking_one[set] |= (uint8_t)((set_size(ROWS[row] & set) == 2) << row);
        }
    }
    facts->of_rows[0] = (row_facts){.every = ALL_NINE, .crossing = ALL_ROWS};
    for (uint32_t rows = 1; rows <= ALL_ROWS; rows++) {
        const row_facts *rest = &facts->of_rows[rows & (rows - 1)];
        const uint16_t boards = ROWS[set_first(rows)];
        facts->of_rows[rows] = (row_facts){rest->any | boards, rest->every & boards,
                                           rest->crossing & rows_touching(facts, boards)};
    }
}

/* A side wins an open board by one of its winning squares, or by filling one of its longer rows.
 * A row through a winning square adds nothing to that. */
static void add_side(const solver_facts *facts, board_facts *board, solver_role role,
                     const uint32_t pieces[2])
{
    const uint16_t wins = completing_squares(pieces[role]) & board->empty;
    const uint8_t longer = (uint8_t)~rows_touching(facts, pieces[!role] | wins);
    const row_facts *rows = &facts->of_rows[longer];
    board->wins[role] = wins;
    board->longer[role] = longer;
    board->dead &= (uint16_t) ~(wins | rows->any);
    board->needs[role] = wins != 0 ? 1 : (rows->any & pieces[role]) != 0 ? 2 : longer != 0 ? 3 : 0;
    if (board->needs[role] != 0) {
        const uint32_t vital = wins == 0 ? board->empty : set_size(wins) == 1 ? wins : 0;
        const uint32_t winning = completing_squares(pieces[!role]) & board->empty;
        board->spoils[!role] = (uint16_t)((vital & rows->every) | winning);
    }
}

void nf_solver_facts_fill(solver_facts *facts)
{
    memset(facts, 0, sizeof *facts);
    fill_rows(facts);
    for (uint32_t own = 0; own < SET_COUNT; own++) {
        const uint32_t room = ALL_NINE ^ own;
        uint32_t other = room;
        do {
            if (!has_row(own) && !has_row(other)) {
                board_facts *board = &facts->of_board[pattern_of(own, other)];
                board->empty = board->dead = (uint16_t)(room ^ other);
                add_side(facts, board, ATTACKER, (const uint32_t[]){own, other});
                add_side(facts, board, DEFENDER, (const uint32_t[]){own, other});
            }
            other = (other - 1) & room;
        } while (other != room);
    }
}
