/* A game is solved backwards from its end until that takes too long. There are two kinds of sample:
 * - the interior nodes of those proofs, which cost nothing more;
 * - queries that are picked as df-pn first meets them, with some of their children, and are proved
 *   afterwards. df-pn abandons the queries that the network misjudged, so interior nodes alone
 *   would hide its mistakes.
 *
 * In a file, a game is its samples and then END_OF_GAME, in numbers of 16 bits with the low byte
 * first. A sample is the nine patterns, the two sets of rows, and the fields of the last word. */
#include "engine/internal.h"
#include "tools/train/learning/recipe.h"

#include <math.h>

enum { ROWS_WORD = 9, LAST_WORD, SAMPLE_WORDS };
enum { TARGET_MASK = 15, MOVER_SHIFT = 4, SUCCESS_SHIFT = 5, SIZE_SHIFT = 8 };

enum { END_OF_GAME = UINT16_MAX };

enum { PLAY_NODES = 2000, MOST_PICKS = 4096, CHILD_ONE_IN = 2 };

/* These divide the node limit. A game starts no earlier position once it has spent the first share.
 * A pick must be guessed to be smaller than the second, and gets the first. */
enum { EFFORT_DIVISOR = 4, PICK_DIVISOR = 16 };

/* Small proofs are so many that they are sampled in proportion to their size, up to this. */
enum { ALWAYS_SAMPLED = 500 * NODE_COST };

/* With no network yet, every query looks the same. */
static const uint8_t BLANK_NETWORK[COST_FILE_SIZE] = "NFCOST1\n";

typedef struct sampler {
    solver *own;
    random_stream *dice;
    FILE *file;
    uint64_t ceiling; /* only queries that are guessed to be cheaper than this are picked */
    uint32_t offered;
    proof_query picks[MOST_PICKS];
} sampler;

sample sample_of_query(const proof_query *query, proof_entry found)
{
    const solver_role winner = entry_winner(found, ANY_LENGTH);
    const double doublings = log2((double)found.costs[winner] / NODE_COST);
    sample made = {
        .target = query->target,
        .head = query->mover,
        .rows = {query->rows[ATTACKER], query->rows[DEFENDER]},
        .proof_size = (uint8_t)lrint(STEPS_PER_DOUBLING * doublings),
        .label = winner == query->mover ? 1 : 0,
    };
    memcpy(made.patterns, query->patterns, sizeof made.patterns);
    return made;
}

static void write_word(FILE *file, uint32_t word)
{
    (void)fputc((uint8_t)word, file);
    (void)fputc((uint8_t)(word >> 8), file);
}

static void write_sample(FILE *file, const proof_query *query, proof_entry found)
{
    const sample made = sample_of_query(query, found);
    for (uint32_t board = 0; board < 9; board++) {
        write_word(file, made.patterns[board]);
    }
    write_word(file, made.rows[ATTACKER] | (uint32_t)made.rows[DEFENDER] << 8);
    write_word(file, made.target | (uint32_t)made.head << MOVER_SHIFT |
                         (uint32_t)made.label << SUCCESS_SHIFT |
                         (uint32_t)made.proof_size << SIZE_SHIFT);
}

/* Reservoir sampling: each query that is offered has the same chance to be among the picks. */
static void offer(sampler *self, const proof_query *query)
{
    const uint32_t place =
        self->offered < MOST_PICKS ? self->offered : random_below(self->dice, self->offered + 1);
    self->offered++;
    if (place < MOST_PICKS) {
        self->picks[place] = *query;
    }
}

static void sample_visit(const proof_query *query, proof_entry before, proof_entry after,
                         void *context)
{
    sampler *self = context;
    const solver_role winner = entry_winner(after, ANY_LENGTH);
    if (winner != NEITHER && random_below(self->dice, ALWAYS_SAMPLED) < after.costs[winner]) {
        write_sample(self->file, query, after);
    }
    const uint32_t guess = entry_cheaper_cost(before);
    if (before.effort == 0 && guess < self->ceiling &&
        random_below(self->dice, ALWAYS_SAMPLED) < guess) {
        offer(self, query);
        if (random_below(self->dice, CHILD_ONE_IN) == 0) {
            proof_query children[NF_MAX_MOVES];
            const uint32_t count = nf_query_children(self->own->facts, query, children);
            offer(self, &children[random_below(self->dice, count)]);
        }
    }
}

/* A query that the next move decides takes no effort, and the network is never asked about it. */
static void prove_and_write(sampler *self, const proof_query *query, uint64_t nodes)
{
    proof_entry found = nf_solver_look_up(self->own, query);
    if (entry_winner(found, ANY_LENGTH) == NEITHER) {
        found = nf_solver_work(self->own, query, ANY_LENGTH, nodes);
    }
    if (entry_winner(found, ANY_LENGTH) != NEITHER && found.effort > 0) {
        write_sample(self->file, query, found);
    }
}

static void solve_backwards(sampler *self, const training_game *game, uint64_t nodes)
{
    game_state states[NF_MAX_MOVES + 1];
    game_replay(game, states);
    const search_budget *budget = self->own->budget;
    for (uint32_t i = game->count; i-- > 0;) {
        for (nf_side side = NF_FIRST; side <= NF_SECOND && budget->nodes < nodes / EFFORT_DIVISOR;
             side++) {
            const proof_query query = nf_query_of(self->own->facts, &states[i], side, ALL_ROWS);
            prove_and_write(self, &query, nodes);
        }
    }
}

/* The picks get as many nodes as the game took. Their order is random, so that those left out for
 * lack of nodes are like the rest. */
static void prove_picks(sampler *self, uint64_t nodes)
{
    const search_budget *budget = self->own->budget;
    const uint64_t last_node = 2 * budget->nodes;
    self->ceiling = 0;
    uint32_t left = self->offered < MOST_PICKS ? self->offered : MOST_PICKS;
    while (left > 0 && budget->nodes < last_node) {
        proof_query *drawn = &self->picks[random_below(self->dice, left)];
        prove_and_write(self, drawn, nodes / EFFORT_DIVISOR);
        *drawn = self->picks[--left];
    }
}

static void write_game(nf_engine *engine, const uint8_t *weights, uint64_t nodes,
                       random_stream *dice, FILE *file)
{
    nf_engine_use_cost_network(engine, weights != NULL ? weights : BLANK_NETWORK);
    const training_game game = selfplay_game(engine, NF_MASTER, PLAY_NODES, dice);
    sampler self = {require_memory(nf_engine_solver(engine)), dice, file,
                    .ceiling = nodes / PICK_DIVISOR * NODE_COST};
    search_budget budget = nf_budget_open(&(nf_limits){.infinite = true});
    nf_solver_begin(self.own, &budget, 0);
    self.own->on_visit = sample_visit;
    self.own->context = &self;
    solve_backwards(&self, &game, nodes);
    prove_picks(&self, nodes);
    self.own->on_visit = NULL;
    write_word(file, END_OF_GAME);
}

/* The first word has been read already. */
static bool read_sample(FILE *file, uint8_t bytes[SAMPLE_WORDS][2], sample *read)
{
    if (fread(bytes + 1, sizeof bytes[0], SAMPLE_WORDS - 1, file) != SAMPLE_WORDS - 1) {
        return false;
    }
    const uint8_t fields = bytes[LAST_WORD][0];
    *read = (sample){
        .target = fields & TARGET_MASK,
        .head = (fields >> MOVER_SHIFT) & 1,
        .rows = {bytes[ROWS_WORD][ATTACKER], bytes[ROWS_WORD][DEFENDER]},
        .proof_size = bytes[LAST_WORD][1],
        .label = (float)((fields >> SUCCESS_SHIFT) & 1),
    };
    bool is_valid = read->target <= NF_ANY_BOARD;
    for (uint32_t board = 0; board < 9; board++) {
        read->patterns[board] = (uint16_t)(bytes[board][0] | bytes[board][1] << 8);
        is_valid &= read->patterns[board] < PATTERN_COUNT;
    }
    return is_valid;
}

static read_status read_game(FILE *file, sample_set *set)
{
    const long start = ftell(file);
    uint8_t bytes[SAMPLE_WORDS][2];
    while (fread(bytes, sizeof bytes[0], 1, file) == 1) {
        if ((bytes[0][0] | bytes[0][1] << 8) == END_OF_GAME) {
            return READ_DONE;
        }
        sample read;
        if (!read_sample(file, bytes, &read)) {
            return READ_DAMAGED;
        }
        samples_add(set, read);
    }
    return ftell(file) == start && !ferror(file) ? READ_END : READ_DAMAGED;
}

static void list_inputs(const input_tables *tables, const sample *position, input_list *list)
{
    proof_query query = {.rows = {position->rows[ATTACKER], position->rows[DEFENDER]},
                         .target = position->target,
                         .mover = position->head};
    memcpy(query.patterns, position->patterns, sizeof query.patterns);
    nf_query_complete(&tables->facts, &query);
    list->count = nf_cost_extra_inputs(&tables->facts, &query, list->inputs);
    for (uint32_t board = 0; board < 9; board++) {
        inputs_add_board(list, tables, board, query.patterns[board]);
    }
    inputs_add_board(list, tables, cost_target_place(&query), cost_target_pattern(&query));
}

const network_recipe COST_RECIPE = {
    .shape = &COST_SHAPE,
    .extension = ".proofs",
    .games_per_file = 20,
    .hash_mib = NF_DEFAULT_HASH_MIB,
    .passes = 2,
    .weight_decay = 0.05f,
    .write_game = write_game,
    .read_game = read_game,
    .list_inputs = list_inputs,
};
