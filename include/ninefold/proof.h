/* A proof that can be read: what one move leads to, how play goes on, and what decides it. */
#ifndef NINEFOLD_PROOF_H
#define NINEFOLD_PROOF_H

#include <ninefold/engine.h>

/* Opaque, but a plain value: copy it by assignment, and never free it. All zeros, like NULL, is a
 * proof of nothing. */
typedef struct nf_proof {
    uint64_t opaque[32];
} nf_proof;

/* Proves the result of one move, as far as the limits allow (one second by default). Any time or
 * nodes left over go to finding the quickest win, and then the large rows that it needs. */
NF_API nf_status nf_engine_prove(nf_engine *engine, const nf_position *position, nf_move move,
                                 const nf_limits *limits, nf_proof *proof);

/* The result for the player who makes the move. If it is NF_UNPROVED, every function below returns
 * 0. */
NF_API nf_verdict nf_proof_verdict(const nf_proof *proof);

/* Lists the move, the reply that refutes it or holds the draw, and so on to the end of the game.
 * No move of the line changes the result. Returns its length. */
NF_API size_t nf_proof_line(const nf_proof *proof, nf_move line[NF_MAX_MOVES]);

/* The winner needs no more than this against any defence, counting both sides' moves and this one.
 * 0 for a draw. */
NF_API uint32_t nf_proof_moves_to_end(const nf_proof *proof);

/* Whether the line is the quickest win against the longest defence, and so has exactly
 * nf_proof_moves_to_end moves. */
NF_API bool nf_proof_is_quickest(const nf_proof *proof);

/* The large row that wins at the end of the line, as a set of boards. This and the next two
 * functions return 0 for a draw, and in Classic. */
NF_API uint16_t nf_proof_row(const nf_proof *proof);

/* The large rows that are proved to be enough: playing for these alone wins against any defence.
 * Bit i stands for nf_row(i). They include nf_proof_row, and are as few as the limits allowed. */
NF_API uint8_t nf_proof_rows(const nf_proof *proof);

/* The boards that decide the game: those of nf_proof_rows that were open before the move. */
NF_API uint16_t nf_proof_boards(const nf_proof *proof);

/* Which move of the line, counting from 1, makes nf_row(row) impossible for a side. 0 if none does,
 * as when that row was cut before. */
NF_API size_t nf_proof_cut(const nf_proof *proof, nf_side side, uint32_t row);

#endif
