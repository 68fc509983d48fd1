/* A game is solved backwards from its end until that takes too long. Queries are picked as df-pn
 * first meets them, with some of their children, and only then proved. Taking those that it
 * happened to finish would hide just the ones on which the network was wrong.
 *
 * In a file, a game is its number of samples and then each of them, in numbers of 16 bits with the
 * low byte first: the nine patterns, the two sets of rows, and the fields of the last word below.
 */
#include "tools/train/solver/recipe.h"

#include "engine/internal.h"
#include "tools/train/games/selfplay.h"

#include <math.h>
#include <stdlib.h>

enum { ROWS_WORD = 9, LAST_WORD, SAMPLE_WORDS };
enum { TARGET_MASK = 15, MOVER_SHIFT = 4, SUCCESS_SHIFT = 5, SIZE_SHIFT = 8 };

enum {
    PLAY_NODES = 1000,
    MOST_PICKS = 4096,
    MOST_SAMPLES = 16384,
    CHILD_ONE_IN = 2,
    EFFORT_PER_GAME = 4,
    CEILING_DIVISOR = 4
};

/* Small proofs are so many that they are picked in proportion to their size, up to this. */
enum { ALWAYS_PICKED = 200 * NODE_COST };

/* With no network yet, every query looks the same. */
static const uint8_t BLANK_NETWORK[COST_FILE_SIZE] = "NFCOST1\n";

typedef struct picking {
    solver *own;
    random_stream *dice;
    uint64_t nodes;   /* the most for one query */
    uint64_t ceiling; /* only queries that look cheaper than this are picked */
    uint32_t waiting;
    uint32_t answered;
    proof_query picked[MOST_PICKS];
    sample samples[MOST_SAMPLES];
} picking;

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

static void keep(picking *self, const proof_query *query)
{
    if (self->waiting < MOST_PICKS && query->safe_moves > 0) {
        self->picked[self->waiting++] = *query;
    }
}

static void pick(const proof_query *query, proof_entry guess, void *context)
{
    picking *self = context;
    const uint32_t cheaper = entry_cheaper_cost(guess);
    const uint32_t drawn = random_below(self->dice, ALWAYS_PICKED);
    if (drawn < cheaper && cheaper < self->ceiling) {
        keep(self, query);
        if (random_below(self->dice, CHILD_ONE_IN) == 0) {
            proof_query children[NF_MAX_MOVES];
            const uint32_t count = nf_query_children(self->own->facts, query, children);
            keep(self, &children[random_below(self->dice, count)]);
        }
    }
}

static proof_entry answer(solver *own, const proof_query *query, uint64_t nodes)
{
    const proof_entry known = nf_solver_look_up(own, query);
    nf_move unused;
    return entry_winner(known, ANY_LENGTH) != NEITHER
               ? known
               : nf_solver_work(own, query, ANY_LENGTH, nodes, &unused);
}

static void solve_backwards(solver *own, const training_game *game, uint64_t nodes)
{
    game_state states[NF_MAX_MOVES + 1] = {state_start(NF_ULTIMATE)};
    for (uint32_t i = 0; i < game->count; i++) {
        states[i + 1] = state_after(&states[i], game->turns[i].move);
    }
    for (uint32_t i = game->count; i-- > 0;) {
        for (nf_side side = NF_FIRST; side <= NF_SECOND && own->budget->nodes < nodes; side++) {
            const proof_query query = nf_query_of(own->facts, &states[i], side, ALL_ROWS);
            answer(own, &query, nodes);
        }
    }
}

static void write_word(FILE *file, uint32_t word)
{
    (void)fputc((uint8_t)word, file);
    (void)fputc((uint8_t)(word >> 8), file);
}

static void write_sample(FILE *file, const sample *made)
{
    for (uint32_t board = 0; board < 9; board++) {
        write_word(file, made->patterns[board]);
    }
    write_word(file, made->rows[ATTACKER] | (uint32_t)made->rows[DEFENDER] << 8);
    write_word(file, made->target | (uint32_t)made->head << MOVER_SHIFT |
                         (uint32_t)made->label << SUCCESS_SHIFT |
                         (uint32_t)made->proof_size << SIZE_SHIFT);
}

/* Proves the picks from `first` on. Each proof yields smaller picks of its own. The order is
 * random, so that those left out for lack of nodes are like the rest. */
static void label_picks(picking *self, uint32_t first)
{
    while (self->waiting > first && self->answered < MOST_SAMPLES &&
           (first > 0 || self->own->budget->nodes / EFFORT_PER_GAME < self->nodes)) {
        proof_query *drawn = &self->picked[first + random_below(self->dice, self->waiting - first)];
        const proof_query query = *drawn;
        *drawn = self->picked[self->waiting - 1];
        self->ceiling = entry_cheaper_cost(nf_solver_look_up(self->own, &query)) / CEILING_DIVISOR;
        const uint32_t mark = self->waiting;
        const proof_entry found = answer(self->own, &query, self->nodes);
        if (entry_winner(found, ANY_LENGTH) != NEITHER) {
            self->samples[self->answered++] = sample_of_query(&query, found);
        }
        label_picks(self, mark);
        self->waiting = mark - 1;
    }
}

static nf_status write_game(nf_engine *engine, const uint8_t *weights, uint64_t nodes,
                            random_stream *dice, FILE *file)
{
    nf_engine_use_cost_network(engine, weights != NULL ? weights : BLANK_NETWORK);
    training_game game;
    const nf_status status = selfplay_game(engine, NF_MASTER, PLAY_NODES, dice, &game);
    picking chosen = {.own = nf_engine_solver(engine),
                      .dice = dice,
                      .nodes = nodes,
                      .ceiling = nodes * NODE_COST};
    if (status != NF_OK || chosen.own == NULL) {
        return status != NF_OK ? status : NF_NO_MEMORY;
    }
    search_budget budget = nf_budget_open(&(nf_limits){.infinite = true});
    nf_solver_begin(chosen.own, &budget, 0);
    chosen.own->on_visit = pick;
    chosen.own->context = &chosen;
    solve_backwards(chosen.own, &game, nodes);
    label_picks(&chosen, 0);
    chosen.own->on_visit = NULL;
    write_word(file, chosen.answered);
    for (uint32_t i = 0; i < chosen.answered; i++) {
        write_sample(file, &chosen.samples[i]);
    }
    return NF_OK;
}

static bool read_sample(FILE *file, sample *read)
{
    uint8_t bytes[SAMPLE_WORDS][2];
    if (fread(bytes, sizeof bytes, 1, file) != 1) {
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
    uint8_t bytes[2];
    const size_t got = fread(bytes, 1, sizeof bytes, file);
    if (got < sizeof bytes) {
        return got == 0 && !ferror(file) ? READ_END : READ_DAMAGED;
    }
    const uint32_t count = bytes[0] | (uint32_t)bytes[1] << 8;
    if (!samples_reserve(set, count)) {
        return READ_NO_MEMORY;
    }
    for (uint32_t i = 0; i < count; i++) {
        if (!read_sample(file, &set->samples[set->count++])) {
            return READ_DAMAGED;
        }
    }
    return READ_DONE;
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
    .games_per_file = 100,
    .hash_mib = NF_DEFAULT_HASH_MIB,
    .passes = 2,
    .weight_decay = 0.05f,
    .write_game = write_game,
    .read_game = read_game,
    .list_inputs = list_inputs,
};
