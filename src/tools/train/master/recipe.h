/* Master's network learns the chances that searches gave in self-play. */
#ifndef TOOLS_TRAIN_MASTER_RECIPE_H
#define TOOLS_TRAIN_MASTER_RECIPE_H

#include "tools/train/games/game_file.h"

extern const network_recipe MASTER_RECIPE;

/* With the boards as the mover sees them. */
sample sample_of(const game_state *state, float label);

/* False if out of memory. */
bool samples_add_game(sample_set *set, const training_game *game);

#endif
