/* All that differs between the training of one network and of the other. */
#ifndef TOOLS_TRAIN_LEARNING_RECIPE_H
#define TOOLS_TRAIN_LEARNING_RECIPE_H

#include "tools/train/learning/games.h"
#include "tools/train/learning/samples.h"

typedef struct network_recipe {
    const network_shape *shape;
    const char *extension; /* of the names of its files */
    uint32_t games_per_file;
    uint32_t hash_mib;
    uint32_t passes; /* in each round */
    float weight_decay;

    /* Plays one game with this network, or with none yet, and writes its training data. */
    void (*write_game)(nf_engine *engine, const uint8_t *network, uint64_t nodes,
                       random_stream *dice, FILE *file);

    /* Adds the samples of the file's next game. */
    read_status (*read_game)(FILE *file, sample_set *set);

    void (*list_inputs)(const input_tables *tables, const sample *position, input_list *list);
} network_recipe;

/* Master's network learns the chances that searches gave in self-play. */
extern const network_recipe MASTER_RECIPE;

/* With the boards as the mover sees them. */
sample sample_of(const game_state *state, float label);
void samples_add_game(sample_set *set, const training_game *game);

/* The proof cost network learns the answers to the solver's queries, and the sizes of their proofs.
 */
extern const network_recipe COST_RECIPE;

/* The entry must settle the query. */
sample sample_of_query(const proof_query *query, proof_entry found);

#endif
