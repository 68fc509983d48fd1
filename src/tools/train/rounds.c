#include "tools/train/steps.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

enum {
    ROUNDS_REMEMBERED = 4,
    SEEDS_PER_ROUND = 100000,
    GAMES_PER_MATCH_GAME = 50,
    MATCH_NODES_PER_NODE = 2,
    WORTHWHILE_ELO = 10,
};

typedef struct training_run {
    const training_plan *plan;
    const char *folder;
    file_name best_name;
    uint8_t *best; /* NULL until there is one */
} training_run;

static file_name round_folder(const training_run *self, uint32_t round)
{
    return file_name_of("%s/round-%02" PRIu32, self->folder, round);
}

static void adopt(training_run *self, const file_name *name)
{
    const network_shape *shape = self->plan->recipe->shape;
    free(self->best);
    self->best_name = *name;
    self->best = disk_read_network(name->text, shape);
    const file_name copy = file_name_of("%s/best.network", self->folder);
    disk_write(copy.text, self->best, network_file_size(shape));
}

static void make_candidate(const training_run *self, uint32_t round, const file_name *candidate)
{
    file_name folders[ROUNDS_REMEMBERED];
    char *names[ROUNDS_REMEMBERED + 1] = {0};
    for (uint32_t age = 0; age < ROUNDS_REMEMBERED && age < round; age++) {
        folders[age] = round_folder(self, round - age);
        names[age] = folders[age].text;
    }
    training_plan plan = *self->plan;
    plan.seed += (uint64_t)round * SEEDS_PER_ROUND;
    generate_data(&plan, names[0], self->best);
    fit(&plan, candidate->text, self->best, plan.recipe->passes, names);
}

/* The candidate's lead over the best network. The match is played unless its file is there. */
static double gain_of(const training_run *self, uint32_t round, const file_name *candidate,
                      const file_name *name)
{
    if (!disk_has(name->text)) {
        training_plan plan = *self->plan;
        plan.games = 2 * (plan.games / GAMES_PER_MATCH_GAME / 2 + 1);
        plan.nodes *= MATCH_NODES_PER_NODE;
        plan.seed += round;
        const double lead = network_match(&plan, candidate->text, self->best_name.text);
        FILE *file = disk_begin(name->text);
        (void)fprintf(file, "%+.1f\n", lead);
        disk_finish(file, name->text);
    }
    char line[32] = "";
    char *end = line;
    FILE *file = disk_open(name->text);
    const double gain = fgets(line, sizeof line, file) != NULL ? strtod(line, &end) : 0;
    (void)fclose(file);
    if (end == line || *end != '\n') {
        train_fail(describe("%s does not hold a number: delete it", name->text));
    }
    return gain;
}

/* Returns the gain, which is infinite if there was no match to measure it. */
static double play_round(training_run *self, uint32_t round)
{
    const file_name folder = round_folder(self, round);
    const file_name candidate = file_name_of("%s/candidate.network", folder.text);
    const file_name gain_file = file_name_of("%s/gain.txt", folder.text);
    if (!disk_has(candidate.text)) {
        make_candidate(self, round, &candidate);
    }
    const bool has_match = self->best != NULL && self->plan->recipe == &MASTER_RECIPE;
    const double gain = has_match ? gain_of(self, round, &candidate, &gain_file) : INFINITY;
    printf("round %" PRIu32 ": %s\n", round, gain > 0 ? "kept" : "dropped");
    (void)fflush(stdout);
    if (gain > 0) {
        adopt(self, &candidate);
    }
    return gain;
}

void play_rounds(const training_plan *plan, const char *folder, uint32_t rounds)
{
    training_run self = {plan, .folder = folder};
    const file_name start = file_name_of("%s/start.network", folder);
    disk_make_folder(folder);
    if (disk_has(start.text)) {
        adopt(&self, &start);
    }
    uint32_t poor_rounds = 0;
    for (uint32_t round = 1; round <= rounds && poor_rounds < 2; round++) {
        poor_rounds = play_round(&self, round) < WORTHWHILE_ELO ? poor_rounds + 1 : 0;
    }
    free(self.best);
}
