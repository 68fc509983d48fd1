#include "coach/review/ending.h"

#include <ninefold/proof.h>

#include <string.h>

enum { ENDING_PIECES = 28 };

/* Times the nodes of an analysis. */
enum { READING_EFFORT = 8, PROVING_EFFORT = 20 };

/* An estimate this near to a win or a loss is worth trying to prove. */
static const float NEARLY_SURE = 0.1f;

bool ending_is_near(const nf_position *position)
{
    return position_piece_count(position) >= ENDING_PIECES;
}

/* The line is empty if nothing was proved. */
static move_line prove(coach_budget *budget, uint32_t effort, const nf_position *position,
                       nf_move move, nf_proof *proof)
{
    const nf_limits limits = budget_times(budget, effort);
    move_line line = {0};
    if (budget_check(budget, nf_engine_prove(budget->engine, position, move, &limits, proof))) {
        line.length = (uint8_t)nf_proof_line(proof, line.moves);
    }
    return line;
}

static nf_verdict try_to_prove(coach_budget *budget, position_analysis *analysis, nf_move move)
{
    if (analysis->outlooks[move].verdict != NF_UNPROVED) {
        return analysis->outlooks[move].verdict;
    }
    nf_proof proof = {0};
    const move_line line = prove(budget, PROVING_EFFORT, &analysis->position, move, &proof);
    if (line.length > 0) {
        nf_report report = {
            .move = move,
            .verdict = nf_proof_verdict(&proof),
            .moves_to_end = nf_proof_moves_to_end(&proof),
            .chance = (double)(nf_proof_verdict(&proof) - NF_PROVED_LOSS) / 2,
            .line_length = line.length,
        };
        memcpy(report.line, line.moves, line.length);
        analysis_learn(analysis, &report);
    }
    return analysis->outlooks[move].verdict;
}

void ending_prove_mistake(coach_budget *budget, position_analysis *analysis, nf_move move)
{
    if (analysis_best(analysis)->chance >= 1 - NEARLY_SURE) {
        try_to_prove(budget, analysis, analysis->best.moves[0]);
    }
    if (analysis_best(analysis)->verdict == NF_PROVED_WIN ||
        analysis->outlooks[move].chance <= NEARLY_SURE) {
        try_to_prove(budget, analysis, move);
    }
}

void ending_prove_draw(coach_budget *budget, position_analysis *analysis, nf_move move)
{
    bool is_in_reach = try_to_prove(budget, analysis, move) == NF_PROVED_DRAW;
    FOR_EACH_MOVE (other, &analysis->position) {
        if (is_in_reach && analysis->outlooks[other].chance <= NEARLY_SURE) {
            is_in_reach = try_to_prove(budget, analysis, other) != NF_UNPROVED;
        }
    }
}

/* The line ends in one row, but the win may rest on a threat in another, and a reader looks first
 * at the one with the most boards. It must be one of `uncut`, since a row that the reader sees cut
 * would read as a contradiction. What a review backed up from later moves may be past proving
 * from here, and then the row that ends the analysis's line is all that there is. */
static void take_row(move_reason *fault, const nf_position *position, const nf_proof *proof,
                     const move_line *line, uint8_t uncut)
{
    if (line->length > 0) {
        const nf_side winner = nf_position_mover(position);
        const uint8_t last = line_winning_row(position, line);
        const int32_t fewest = uncut & only(last) ? boards_held(position, winner, last) + 1 : 0;
        const uint8_t further =
            furthest_row(position, winner, nf_proof_rows(proof) & uncut, fewest);
        fault->objective.row = further != NO_ROW ? further : last;
        fault->objective.row_suffices = nf_proof_rows(proof) == only(fault->objective.row);
    }
}

/* The proof starts from the reply that the steps show, so that both tell of the same win. "Within N
 * moves" must also be true of the line that is given, which need not be the quickest. */
static void read_loss(coach_budget *budget, move_reason *fault)
{
    const nf_position after = position_after_move(&fault->position, fault->move);
    nf_proof proof = {0};
    const move_line line = prove(budget, READING_EFFORT, &after, fault->line.moves[1], &proof);
    if (nf_proof_verdict(&proof) == NF_PROVED_WIN) {
        const nf_position end =
            position_after_line(&fault->position, &fault->line, fault->step_count);
        take_row(fault, &after, &proof, &line, rows_alive(&end, other_side(fault->mover)));
        if (memcmp(line.moves, fault->line.moves + 1, fault->step_count - 1u) == 0) {
            memcpy(fault->line.moves + 1, line.moves, line.length);
            fault->line.length = (uint8_t)(line.length + 1);
            fault->moves = (uint8_t)((nf_proof_moves_to_end(&proof) + 1) / 2);
        }
    }
    fault->moves = (uint8_t)larger(fault->moves, fault->line.length / 2);
}

/* Of the rows that the better move wins with, it names the first that the draw cuts, and where. */
static void read_lost_win(coach_budget *budget, move_reason *fault, nf_move price)
{
    const uint8_t uncut = (uint8_t) ~(price != NF_NO_MOVE ? rows_through(nf_move_board(price)) : 0);
    nf_proof win = {0};
    nf_proof draw = {0};
    move_line line = prove(budget, READING_EFFORT, &fault->position, fault->rival, &win);
    take_row(fault, &fault->position, &win, &line, uncut);
    if (fault->draws && fault->objective.row != NO_ROW) {
        line = prove(budget, READING_EFFORT, &fault->position, fault->move, &draw);
    }
    size_t cut = nf_proof_cut(&draw, fault->mover, fault->objective.row);
    for (uint16_t rows = nf_proof_rows(&win) & uncut; rows != 0; rows &= rows - 1) {
        const size_t other = nf_proof_cut(&draw, fault->mover, first_of(rows));
        if (other > 0 && (cut == 0 || other < cut)) {
            cut = other;
            fault->objective.row = first_of(rows);
        }
    }
    if (cut > 0) {
        fault->objective.blocked_in = (uint8_t)nf_move_board(line.moves[cut - 1]);
    }
}

void ending_read(coach_budget *budget, move_reason *fault, nf_move price)
{
    if (fault->kind == REASON_ALLOWS_FORCED_WIN && fault->cause != CAUSE_ALLOWS_WIN) {
        read_loss(budget, fault);
    } else if (fault->kind == REASON_MISSES_FORCED_WIN && fault->cause != CAUSE_MISSED_WIN) {
        read_lost_win(budget, fault, price);
    }
}
