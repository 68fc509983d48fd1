#include "tools/train/learning/fit.h"

#include "platform/aligned.h"
#include "tools/train/files/progress.h"
#include "tools/train/learning/model.h"
#include "words/errors.h"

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

static bool out_of_memory(void)
{
    return train_fail(words_plain(words_status(NF_NO_MEMORY)));
}

static bool read_games(data_set *all, const char *name)
{
    FILE *file = fopen(name, "rb");
    if (file == NULL) {
        return train_fail(describe("cannot read %s: %s", name, strerror(errno)));
    }
    read_status status;
    do {
        const bool is_held_out = all->games % HELD_OUT_ONE_IN == 0;
        status = all->recipe->read_game(file, is_held_out ? &all->held_out : &all->training);
        all->games += status == READ_DONE;
    } while (status == READ_DONE);
    (void)fclose(file);
    if (status == READ_NO_MEMORY) {
        return out_of_memory();
    }
    return status == READ_END || train_fail(describe("%s is damaged: delete it", name));
}

static bool has_extension(const char *name, const char *extension)
{
    const char *dot = strrchr(name, '.');
    return dot != NULL && strcmp(dot, extension) == 0;
}

/* In the order of their names, so that the same files give the same network. */
static bool read_folder(data_set *all, const char *folder)
{
    struct dirent **entries;
    const int count = scandir(folder, &entries, NULL, alphasort);
    if (count < 0) {
        return train_fail(describe("cannot read %s: %s", folder, strerror(errno)));
    }
    bool going = true;
    for (int i = 0; i < count; i++) {
        const file_name name = file_name_of("%s/%s", folder, entries[i]->d_name);
        going = going &&
                (!has_extension(name.text, all->recipe->extension) || read_games(all, name.text));
        free(entries[i]);
    }
    free(entries);
    return going;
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

static bool fit_to(data_set *all, const fit_plan *plan)
{
    if (all->training.count == 0) {
        return train_fail(describe("there are too few games to learn from"));
    }
    random_stream dice = {plan->seed};
    model *net = model_create(plan->recipe, plan->start, &dice);
    uint8_t *file = malloc(network_file_size(plan->recipe->shape));
    bool done = false;
    if (net == NULL || file == NULL) {
        out_of_memory();
    } else {
        const model_error before = error_on(net, &all->held_out);
        train(net, &all->training, plan->passes, &dice);
        const model_error after = error_on(net, &all->held_out);
        printf("%zu positions; the error on held-out games went from %.2f to %.2f points",
               all->training.count, before.points, after.points);
        if (plan->recipe->shape->outputs == COST_OUTPUTS) {
            printf(", and from %.3f to %.3f doublings", before.doublings, after.doublings);
        }
        putchar('\n');
        model_write(net, file);
        done = disk_write_network(plan->output, plan->recipe->shape, file);
    }
    free(file);
    aligned_release(net);
    return done;
}

bool fit(const fit_plan *plan)
{
    data_set all = {.recipe = plan->recipe};
    bool going = true;
    for (size_t i = 0; going && i < plan->folder_count; i++) {
        going = read_folder(&all, plan->folders[i]);
    }
    going = going && fit_to(&all, plan);
    free(all.training.samples);
    free(all.held_out.samples);
    return going;
}
