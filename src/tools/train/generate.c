#include "tools/cli/common/flags.h"
#include "tools/train/files/progress.h"
#include "tools/train/steps.h"

#include <inttypes.h>
#include <pthread.h>

typedef struct shared_work {
    const training_plan *plan;
    const char *folder;
    const uint8_t *weights;
    uint64_t files;
    _Atomic uint64_t begun;

    /* These are guarded by the lock of standard error. */
    uint64_t finished;
    progress shown;
} shared_work;

static void make_file(nf_engine *engine, const shared_work *shared, uint64_t index)
{
    const training_plan *plan = shared->plan;
    const uint64_t seed = plan->seed + index;
    const file_name name =
        file_name_of("%s/%06" PRIu64 "%s", shared->folder, seed, plan->recipe->extension);
    if (disk_has(name.text)) {
        return;
    }
    FILE *file = disk_begin(name.text);
    const uint32_t games = plan->recipe->games_per_file;
    const uint64_t games_left = plan->games - index * games;
    random_stream dice = {random_mix(seed)};
    for (uint32_t i = 0; i < games && i < games_left; i++) {
        plan->recipe->write_game(engine, shared->weights, plan->nodes, &dice, file);
    }
    disk_finish(file, name.text);
}

static void *run_job(void *context)
{
    shared_work *shared = context;
    nf_engine *engine = require_memory(nf_engine_create());
    require_ok(nf_engine_set_hash(engine, shared->plan->recipe->hash_mib));
    for (uint64_t index; (index = shared->begun++) < shared->files;) {
        make_file(engine, shared, index);
        flockfile(stderr);
        progress_show(&shared->shown, ++shared->finished, shared->files);
        funlockfile(stderr);
    }
    nf_engine_destroy(engine);
    return NULL;
}

void generate_data(const training_plan *plan, const char *folder, const uint8_t *weights)
{
    disk_make_folder(folder);
    const uint64_t files = (plan->games - 1) / plan->recipe->games_per_file + 1;
    shared_work shared = {plan, folder, weights, files, .shown = progress_start("self-play")};
    pthread_t others[MAX_JOBS];
    uint32_t started = 0;
    while (started + 1 < plan->jobs &&
           pthread_create(&others[started], NULL, run_job, &shared) == 0) {
        started++;
    }
    run_job(&shared);
    while (started > 0) {
        pthread_join(others[--started], NULL);
    }
}
