#include "platform/aligned.h"
#include "tools/train/files/progress.h"
#include "tools/train/learning/model.h"
#include "tools/train/steps.h"

#include <dirent.h>
#include <errno.h>
#include <math.h>
#include <stdlib.h>

/* With too few steps, no weight would move far enough to change once it is rounded. */
enum { BATCH = 4096, FEWEST_BATCHES = 8, HELD_OUT_ONE_IN = 64, WARM_UP_STEPS = 100 };

static const double HIGHEST_RATE = 0.002;

typedef struct data_set {
    const network_recipe *recipe;
    sample_set training;
    sample_set held_out;
    size_t games;
} data_set;

static void read_games(data_set *all, const char *name)
{
    FILE *file = disk_open(name);
    read_status status;
    do {
        const bool is_held_out = all->games % HELD_OUT_ONE_IN == 0;
        status = all->recipe->read_game(file, is_held_out ? &all->held_out : &all->training);
        all->games += status == READ_DONE;
    } while (status == READ_DONE);
    (void)fclose(file);
    if (status == READ_DAMAGED) {
        train_fail(describe("%s is damaged: delete it", name));
    }
}

/* In the order of their names, so that the same files give the same network. */
static void read_folder(data_set *all, const char *folder)
{
    struct dirent **entries;
    const int count = scandir(folder, &entries, NULL, alphasort);
    if (count < 0) {
        train_fail(describe("cannot read %s: %s", folder, strerror(errno)));
    }
    for (int i = 0; i < count; i++) {
        const file_name name = file_name_of("%s/%s", folder, entries[i]->d_name);
        const char *dot = strrchr(name.text, '.');
        if (dot != NULL && strcmp(dot, all->recipe->extension) == 0) {
            read_games(all, name.text);
        }
        free(entries[i]);
    }
    free(entries);
}

static void shuffle(sample_set *set, random_stream *dice)
{
    for (size_t count = set->count; count > 1; count--) {
        sample *chosen = &set->samples[random_next(dice) % count];
        const sample last = set->samples[count - 1];
        set->samples[count - 1] = *chosen;
        *chosen = last;
    }
}

/* The rate rises quickly, and then falls evenly to nothing. */
static void train(model *net, sample_set *set, uint32_t passes, random_stream *dice)
{
    const size_t share = (set->count - 1) / FEWEST_BATCHES + 1;
    const size_t batch = share < BATCH ? share : BATCH;
    const size_t batches = set->count / batch;
    const size_t steps = passes * batches;
    const double warm_up = fmin(WARM_UP_STEPS, (double)steps / 2);
    progress shown = progress_start("training");
    for (size_t step = 0; step < steps; step++) {
        if (step % batches == 0) {
            shuffle(set, dice);
        }
        const double pace = fmin((double)(step + 1) / warm_up, 1 - (double)step / (double)steps);
        model_learn(net, set->samples + step % batches * batch, batch, (float)(HIGHEST_RATE * pace),
                    dice);
        progress_show(&shown, step + 1, steps);
    }
}

/* Both are root mean square errors. */
typedef struct model_error {
    double points;    /* of the chance */
    double doublings; /* of the size of a proof */
} model_error;

static model_error error_on(const model *net, const sample_set *set)
{
    model_error sums = {0};
    for (const sample *each = set->samples; each < set->samples + set->count; each++) {
        float errors[MOST_OUTPUTS];
        model_errors(net, each, errors);
        sums.points += pow(100 * errors[OUTPUT_ODDS], 2);
        sums.doublings +=
            pow(DOUBLINGS_PER_UNIT * (errors[OUTPUT_SUCCESS] + errors[OUTPUT_FAILURE]), 2);
    }
    const double count = fmax((double)set->count, 1);
    return (model_error){sqrt(sums.points / count), sqrt(sums.doublings / count)};
}

void fit(const training_plan *plan, const char *output, const uint8_t *start, uint32_t passes,
         char *const folders[])
{
    const network_shape *shape = plan->recipe->shape;
    data_set all = {.recipe = plan->recipe};
    for (char *const *folder = folders; *folder != NULL; folder++) {
        read_folder(&all, *folder);
    }
    if (all.training.count == 0) {
        train_fail(describe("there are too few games to learn from"));
    }
    random_stream dice = {plan->seed};
    model *net = model_create(plan->recipe, start, &dice);
    const model_error before = error_on(net, &all.held_out);
    train(net, &all.training, passes, &dice);
    const model_error after = error_on(net, &all.held_out);
    printf("%zu positions; the error on held-out games went from %.2f to %.2f points",
           all.training.count, before.points, after.points);
    if (shape->outputs == COST_OUTPUTS) {
        printf(", and from %.3f to %.3f doublings", before.doublings, after.doublings);
    }
    putchar('\n');
    uint8_t *file = require_memory(malloc(network_file_size(shape)));
    model_write(net, file);
    disk_write(output, file, network_file_size(shape));
    free(file);
    aligned_release(net);
    free(all.training.samples);
    free(all.held_out.samples);
}
