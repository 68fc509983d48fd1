#include "coach/review/ending.h"

#include "base/common.h"
#include "coach/facts.h"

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

static nf_status prove(const coach_budget *budget, uint32_t effort, const nf_position *position,
                       nf_move move, nf_proof *proof, move_line *line)
{
    const nf_limits limits = budget_times(budget, effort);
    const nf_status status = nf_engine_prove(budget->engine, position, move, &limits, proof);
    line->length = status == NF_OK ? (uint8_t)nf_proof_line(proof, line->moves) : 0;
    return status;
}

static nf_status try_to_prove(const coach_budget *budget, position_analysis *analysis, nf_move move)
{
    if (analysis->outlooks[move].verdict != NF_UNPROVED) {
        return NF_OK;
    }
    nf_proof proof;
    move_line line;
    const nf_status status =
        prove(budget, PROVING_EFFORT, &analysis->position, move, &proof, &line);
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
    return status;
}

nf_status ending_prove_mistake(const coach_budget *budget, position_analysis *analysis,
                               nf_move move)
{
    nf_status status = NF_OK;
    if (analysis_best(analysis)->chance >= 1 - NEARLY_SURE) {
        status = try_to_prove(budget, analysis, analysis->best.moves[0]);
    }
    if (status == NF_OK && (analysis_best(analysis)->verdict == NF_PROVED_WIN ||
                            analysis->outlooks[move].chance <= NEARLY_SURE)) {
        status = try_to_prove(budget, analysis, move);
    }
    return status;
}

nf_status ending_prove_draw(const coach_budget *budget, position_analysis *analysis, nf_move move)
{
    nf_status status = try_to_prove(budget, analysis, move);
    nf_move moves[NF_MAX_MOVES];
    const size_t count = nf_position_moves(&analysis->position, moves);
    bool is_in_reach = analysis->outlooks[move].verdict == NF_PROVED_DRAW;
    for (size_t index = 0; index < count && is_in_reach && status == NF_OK; index++) {
        const move_outlook *other = &analysis->outlooks[moves[index]];
        if (other->chance <= NEARLY_SURE) {
            status = try_to_prove(budget, analysis, moves[index]);
            is_in_reach = other->verdict != NF_UNPROVED;
        }
    }
    return status;
}

/* What a review backed up from later moves may be past proving from here, and then the row that
 * ends the analysis's line is all that there is. */
static void take_row(move_reason *fault, const nf_position *position, const nf_proof *proof,
                     const move_line *line)
{
    if (line->length > 0) {
        fault->objective.row = line_winning_row(position, line);
        fault->objective.row_suffices = nf_proof_rows(proof) == only(fault->objective.row);
    }
}

/* The proof starts from the reply that the steps show, so that both tell of the same win. "Within N
 * moves" must also be true of the line that is given, which need not be the quickest. */
static nf_status read_loss(const coach_budget *budget, move_reason *fault)
{
    const nf_position after = position_after_move(&fault->position, fault->move);
    nf_proof proof;
    move_line line;
    const nf_status status =
        prove(budget, READING_EFFORT, &after, fault->line.moves[1], &proof, &line);
    if (nf_proof_verdict(&proof) == NF_PROVED_WIN) {
        take_row(fault, &after, &proof, &line);
        if (memcmp(line.moves, fault->line.moves + 1, fault->step_count - 1u) == 0) {
            memcpy(fault->line.moves + 1, line.moves, line.length);
            fault->line.length = (uint8_t)(line.length + 1);
            fault->moves = (uint8_t)((nf_proof_moves_to_end(&proof) + 1) / 2);
        }
    }
    fault->moves = (uint8_t)larger(fault->moves, fault->line.length / 2);
    return status;
}

/* Of the rows that the better move wins with, it names the first that the draw cuts, and where. */
static nf_status read_lost_win(const coach_budget *budget, move_reason *fault)
{
    nf_proof win;
    nf_proof draw = {0};
    move_line line;
    nf_status status = prove(budget, READING_EFFORT, &fault->position, fault->rival, &win, &line);
    take_row(fault, &fault->position, &win, &line);
    if (status == NF_OK && fault->draws && fault->objective.row != NO_ROW) {
        status = prove(budget, READING_EFFORT, &fault->position, fault->move, &draw, &line);
    }
    size_t cut = nf_proof_cut(&draw, fault->mover, fault->objective.row);
    for (uint16_t rows = nf_proof_rows(&win); rows != 0; rows &= rows - 1) {
        const size_t other = nf_proof_cut(&draw, fault->mover, first_of(rows));
        if (other > 0 && (cut == 0 || other < cut)) {
            cut = other;
            fault->objective.row = first_of(rows);
        }
    }
    if (cut > 0) {
        fault->objective.blocked_in = (uint8_t)nf_move_board(line.moves[cut - 1]);
    }
    return status;
}

nf_status ending_read(const coach_budget *budget, move_reason *fault)
{
    if (fault->kind == REASON_ALLOWS_FORCED_WIN && fault->cause != CAUSE_ALLOWS_WIN) {
        return read_loss(budget, fault);
    }
    if (fault->kind == REASON_MISSES_FORCED_WIN && fault->cause != CAUSE_MISSED_WIN) {
        return read_lost_win(budget, fault);
    }
    return NF_OK;
}
