#include "tools/train/rounds.h"

#include "tools/train/generate.h"
#include "tools/train/learning/fit.h"
#include "tools/train/master/match.h"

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
    const rounds_plan *plan;
    file_name best_name;
    uint8_t *best; /* NULL until there is one */
} training_run;

static file_name round_folder(const training_run *self, uint32_t round)
{
    return file_name_of("%s/round-%02" PRIu32, self->plan->folder, round);
}

static bool adopt(training_run *self, const file_name *name)
{
    free(self->best);
    self->best_name = *name;
    self->best = disk_read_network(name->text, self->plan->recipe->shape);
    const file_name copy = file_name_of("%s/best.network", self->plan->folder);
    return self->best != NULL &&
           disk_write_network(copy.text, self->plan->recipe->shape, self->best);
}

static bool make_candidate(const training_run *self, uint32_t round, const file_name *candidate)
{
    const rounds_plan *plan = self->plan;
    file_name folders[ROUNDS_REMEMBERED];
    const char *names[ROUNDS_REMEMBERED] = {0};
    uint32_t count = 0;
    for (; count < ROUNDS_REMEMBERED && count < round; count++) {
        folders[count] = round_folder(self, round - count);
        names[count] = folders[count].text;
    }
    const uint64_t seed = plan->seed + (uint64_t)round * SEEDS_PER_ROUND;
    const generate_plan games = {plan->recipe, names[0],    self->best, seed,
                                 plan->games,  plan->nodes, plan->jobs};
    const fit_plan training = {plan->recipe, candidate->text,      self->best, names,
                               count,        plan->recipe->passes, seed};
    return generate_data(&games) && fit(&training);
}

static bool write_gain(const training_run *self, uint32_t round, const file_name *candidate,
                       const file_name *name)
{
    const rounds_plan *plan = self->plan;
    const network_match_plan match = {
        .networks = {candidate->text, self->best_name.text},
        .games = 2 * (uint32_t)(plan->games / GAMES_PER_MATCH_GAME / 2 + 1),
        .nodes = plan->nodes * MATCH_NODES_PER_NODE,
        .jobs = plan->jobs,
        .seed = plan->seed + round,
    };
    double gain;
    FILE *file = network_match(&match, &gain) ? disk_begin(name->text) : NULL;
    if (file == NULL) {
        return false;
    }
    (void)fprintf(file, "%+.1f\n", gain);
    return disk_finish(file, name->text);
}

static bool read_gain(const file_name *name, double *gain)
{
    char line[32] = "";
    FILE *file = fopen(name->text, "r");
    char *end = line;
    if (file != NULL) {
        *gain = fgets(line, sizeof line, file) != NULL ? strtod(line, &end) : 0;
        (void)fclose(file);
    }
    return (end != line && *end == '\n') ||
           train_fail(describe("%s does not hold a number: delete it", name->text));
}

static bool play_round(training_run *self, uint32_t round, double *gain)
{
    const file_name folder = round_folder(self, round);
    const file_name candidate = file_name_of("%s/candidate.network", folder.text);
    const file_name gain_file = file_name_of("%s/gain.txt", folder.text);
    if (!disk_has(candidate.text) && !make_candidate(self, round, &candidate)) {
        return false;
    }
    *gain = INFINITY;
    if (self->best != NULL && self->plan->with_matches &&
        !((disk_has(gain_file.text) || write_gain(self, round, &candidate, &gain_file)) &&
          read_gain(&gain_file, gain))) {
        return false;
    }
    printf("round %" PRIu32 ": %s\n", round, *gain > 0 ? "kept" : "dropped");
    (void)fflush(stdout);
    return *gain <= 0 || adopt(self, &candidate);
}

bool play_rounds(const rounds_plan *plan)
{
    training_run self = {.plan = plan};
    const file_name start = file_name_of("%s/start.network", plan->folder);
    bool going = disk_make_folder(plan->folder) && (!disk_has(start.text) || adopt(&self, &start));
    uint32_t poor_rounds = 0;
    for (uint32_t round = 1; going && round <= plan->rounds && poor_rounds < 2; round++) {
        double gain = 0;
        going = play_round(&self, round, &gain);
        poor_rounds = gain < WORTHWHILE_ELO ? poor_rounds + 1 : 0;
    }
    free(self.best);
    return going;
}
