/* What the trainer, the benchmark and the tests may do to an engine beyond the public interface. */
#ifndef ENGINE_INTERNAL_H
#define ENGINE_INTERNAL_H

#include "engine/solver/solver.h"

#include <ninefold/engine.h>

/* These replace the built-in networks. nf_network_read must accept the bytes, and they must outlive
 * their use. */
void nf_engine_use_network(nf_engine *engine, const uint8_t file[NETWORK_FILE_SIZE]);
void nf_engine_use_cost_network(nf_engine *engine, const uint8_t file[COST_FILE_SIZE]);

/* Replaces the vector path, which is otherwise the fastest that the processor has. */
void nf_engine_use_vectors(nf_engine *engine, const vector_path *path);

/* The calling thread's solver, with an empty table. Call nf_solver_begin before using it. NULL if
 * out of memory. */
solver *nf_engine_solver(nf_engine *engine);

#endif
