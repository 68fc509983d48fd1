/* One move's proof, read from an analysis. */
#ifndef COACH_PROOF_H
#define COACH_PROOF_H

#include "coach/facts.h"

#include <ninefold/engine.h>

#include <string.h>

typedef struct nf_proof {
    nf_position position;
    nf_report report;
} nf_proof;

static inline nf_status nf_engine_prove(nf_engine *engine, const nf_position *position,
                                        nf_move move, const nf_limits *limits, nf_proof *proof)
{
    nf_analysis analysis;
    const nf_status status = nf_engine_analyse(engine, position, limits, &analysis);
    *proof = (nf_proof){.position = *position};
    for (uint32_t index = 0; index < analysis.count; index++) {
        if (analysis.moves[index].move == move && analysis.moves[index].verdict != NF_UNPROVED) {
            proof->report = analysis.moves[index];
        }
    }
    return status;
}

#define nf_proof_verdict(proof) ((proof)->report.verdict)
#define nf_proof_moves_to_end(proof) ((proof)->report.moves_to_end)
#define nf_proof_rows(proof) 0

static inline size_t nf_proof_line(const nf_proof *proof, nf_move line[NF_MAX_MOVES])
{
    memcpy(line, proof->report.line, proof->report.line_length);
    return proof->report.line_length;
}

static inline size_t nf_proof_cut(const nf_proof *proof, nf_side side, uint32_t row)
{
    nf_position position = proof->position;
    for (size_t index = 0; index < proof->report.line_length; index++) {
        nf_position_play(&position, proof->report.line[index]);
        if ((rows_alive(&position, side) & only(row)) == 0) {
            return index + 1;
        }
    }
    return 0;
}

#endif
