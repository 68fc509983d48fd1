/* Reads a line of play out of what the solver has proved. */
#include "engine/solver/solver.h"

static nf_move any_move(const game_state *state)
{
    const uint32_t board = set_first(state->playable);
    return nf_move_at(board, set_first(state_empty_squares(state, board)));
}

/* Every move loses, so any will do. This is the one that the proof takes longest to beat. */
static nf_move longest_defence(solver *self, const proof_query *query, uint32_t *length)
{
    const uint32_t count = nf_query_children(self->facts, query, self->children);
    nf_move move = NF_NO_MOVE;
    uint32_t longest = 0;
    for (const proof_query *child = self->children; child < self->children + count; child++) {
        const uint32_t known = nf_proof_table_probe(self->table, query_key(child)).won_within;
        const uint32_t within = known < *length ? known : *length - 1;
        move = within > longest ? child->last_move : move;
        longest = within > longest ? within : longest;
    }
    *length = count > 0 ? longest + 1 : 2;
    return move;
}

/* The winner's move must win in time. In a draw, a move must stop the other side's win. The longest
 * defence against a quickest win is one that stops every quicker win. */
static bool next_move(solver *self, proved_line *line, uint64_t nodes, nf_move *move)
{
    proved_result *result = &line->result;
    const nf_side mover = line->end.mover;
    const nf_side attacker = result->winner != NF_NOBODY ? result->winner : !mover;
    const proof_query query = nf_query_of(self->facts, &line->end, attacker, ALL_ROWS);
    uint32_t length = result->winner == NF_NOBODY ? ANY_LENGTH : result->length;
    *move = NF_NO_MOVE;
    if (result->winner == (nf_side)!mover) {
        if (query.safe_moves == 0) {
            return true;
        }
        if (!result->is_quickest) {
            *move = longest_defence(self, &query, &result->length);
            return true;
        }
        length -= 2;
    }
    const proof_entry found = nf_solver_work(self, &query, length, nodes);
    *move = self->last_success;
    return entry_winner(found, length) == query.mover;
}

void nf_line_extend(solver *self, proved_line *line, uint64_t nodes)
{
    nf_move move;
    while (line->end.result == NF_UNFINISHED && next_move(self, line, nodes, &move)) {
        move = move != NF_NO_MOVE ? move : any_move(&line->end);
        line->moves[line->count++] = move;
        line->result.length -= line->result.winner != NF_NOBODY;
        state_play(&line->end, move);
    }
}
