#include "tools/train/learning/fit.h"

#include "platform/aligned.h"
#include "tools/train/files/progress.h"
#include "tools/train/learning/model.h"
#include "words/errors.h"

#include <dirent.h>
#include <errno.h>
#include <math.h>
#include <stdlib.h>

enum { BATCH = 4096, HELD_OUT_ONE_IN = 64, WARMING_STEPS = 100 };

static const double HIGHEST_RATE = 0.002;

typedef struct lessons {
    sample_set taught;
    sample_set held_out;
    size_t games;
} lessons;

static bool out_of_memory(void)
{
    return train_fail(words_plain(words_status(NF_NO_MEMORY)));
}

static bool read_games(lessons *all, const char *name)
{
    FILE *file = fopen(name, "rb");
    if (file == NULL) {
        return train_fail(describe("cannot read %s: %s", name, strerror(errno)));
    }
    training_game game;
    game_file_status status = GAME_FILE_READ;
    bool has_room = true;
    while (has_room && (status = game_file_read(file, &game)) == GAME_FILE_READ) {
        const bool is_held_out = all->games++ % HELD_OUT_ONE_IN == 0;
        has_room = samples_add_game(is_held_out ? &all->held_out : &all->taught, &game);
    }
    (void)fclose(file);
    if (!has_room) {
        return out_of_memory();
    }
    return status == GAME_FILE_END || train_fail(describe("%s is damaged: delete it", name));
}

static int holds_games(const struct dirent *entry)
{
    const char *ending = strrchr(entry->d_name, '.');
    return ending != NULL && strcmp(ending, ".games") == 0;
}

/* In the order of their names, so that the same files give the same network. */
static bool read_folder(lessons *all, const char *folder)
{
    struct dirent **entries;
    const int count = scandir(folder, &entries, holds_games, alphasort);
    if (count < 0) {
        return train_fail(describe("cannot read %s: %s", folder, strerror(errno)));
    }
    bool going = true;
    for (int i = 0; i < count; i++) {
        const file_name name = file_name_of("%s/%s", folder, entries[i]->d_name);
        going = going && read_games(all, name.text);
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
static void teach(model *pupil, sample_set *set, uint32_t passes, random_stream *dice)
{
    const size_t batch = set->count < BATCH ? set->count : BATCH;
    const size_t batches = set->count / batch;
    const size_t steps = passes * batches;
    progress shown = progress_start("training");
    for (size_t step = 0; step < steps; step++) {
        if (step % batches == 0) {
            shuffle(set, dice);
        }
        const double pace =
            fmin((double)(step + 1) / WARMING_STEPS, 1 - (double)step / (double)steps);
        model_learn(pupil, set->samples + step % batches * batch, batch,
                    (float)(HIGHEST_RATE * pace), dice);
        progress_show(&shown, step + 1, steps);
    }
}

/* The root of the mean squared error of the chance. */
static double error_on(const model *pupil, const sample_set *set)
{
    double sum = 0;
    for (const sample *each = set->samples; each < set->samples + set->count; each++) {
        sum += pow(1 / (1 + expf(-model_predict(pupil, each))) - each->label, 2);
    }
    return sqrt(sum / fmax((double)set->count, 1));
}

static bool fit_to(lessons *all, const fit_plan *plan)
{
    if (all->taught.count == 0) {
        return train_fail(describe("there are too few games to learn from"));
    }
    random_stream dice = {plan->seed};
    model *pupil = model_create(plan->start != NULL ? plan->start->bytes : NULL, &dice);
    network_file *file = malloc(sizeof *file);
    bool done = false;
    if (pupil == NULL || file == NULL) {
        out_of_memory();
    } else {
        const double before = error_on(pupil, &all->held_out);
        teach(pupil, &all->taught, plan->passes, &dice);
        printf("%zu positions; the error on held-out games went from %.2f to %.2f points\n",
               all->taught.count, 100 * before, 100 * error_on(pupil, &all->held_out));
        model_write(pupil, file->bytes);
        done = disk_write_network(plan->output, file);
    }
    free(file);
    aligned_release(pupil);
    return done;
}

bool fit(const fit_plan *plan)
{
    lessons all = {0};
    bool going = true;
    for (size_t i = 0; going && i < plan->folder_count; i++) {
        going = read_folder(&all, plan->folders[i]);
    }
    going = going && fit_to(&all, plan);
    free(all.taught.samples);
    free(all.held_out.samples);
    return going;
}
