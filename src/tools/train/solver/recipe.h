/* The proof cost network learns the answers to the solver's queries, and the sizes of its proofs.
 */
#ifndef TOOLS_TRAIN_SOLVER_RECIPE_H
#define TOOLS_TRAIN_SOLVER_RECIPE_H

#include "tools/train/learning/recipe.h"

extern const network_recipe COST_RECIPE;

/* The entry must settle the query. */
sample sample_of_query(const proof_query *query, proof_entry found);

#endif
