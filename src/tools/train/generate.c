#include "tools/train/generate.h"

#include "tools/cli/common/flags.h"
#include "tools/train/files/disk.h"
#include "tools/train/files/progress.h"
#include "words/errors.h"

#include <inttypes.h>
#include <pthread.h>

/* What the jobs share. Everything below the lock is guarded by it. */
typedef struct shared_work {
    const generate_plan *plan;
    uint64_t files;

    pthread_mutex_t lock;
    uint64_t begun;
    uint64_t finished;
    bool failed;
    progress shown;
} shared_work;

static bool make_file(nf_engine *engine, const generate_plan *plan, uint64_t index)
{
    const uint64_t seed = plan->first_seed + index;
    const file_name name =
        file_name_of("%s/%06" PRIu64 "%s", plan->folder, seed, plan->recipe->extension);
    if (disk_has(name.text)) {
        return true;
    }
    FILE *file = disk_begin(name.text);
    if (file == NULL) {
        return false;
    }
    const uint32_t games = plan->recipe->games_per_file;
    const uint64_t games_left = plan->games - index * games;
    random_stream dice = {random_mix(seed)};
    for (uint32_t i = 0; i < games && i < games_left; i++) {
        const nf_status status =
            plan->recipe->write_game(engine, plan->network, plan->nodes, &dice, file);
        if (status != NF_OK) {
            (void)fclose(file);
            return train_fail(words_plain(words_status(status)));
        }
    }
    return disk_finish(file, name.text);
}

static void *run_job(void *context)
{
    shared_work *shared = context;
    nf_engine *engine = nf_engine_create();
    const bool ready =
        (engine != NULL && nf_engine_set_hash(engine, shared->plan->recipe->hash_mib) == NF_OK) ||
        train_fail(words_plain(words_status(NF_NO_MEMORY)));
    pthread_mutex_lock(&shared->lock);
    shared->failed |= !ready;
    while (!shared->failed && shared->begun < shared->files) {
        const uint64_t index = shared->begun++;
        pthread_mutex_unlock(&shared->lock);
        const bool made = make_file(engine, shared->plan, index);
        pthread_mutex_lock(&shared->lock);
        shared->failed |= !made;
        if (made) {
            progress_show(&shared->shown, ++shared->finished, shared->files);
        }
    }
    pthread_mutex_unlock(&shared->lock);
    nf_engine_destroy(engine);
    return NULL;
}

bool generate_data(const generate_plan *plan)
{
    if (!disk_make_folder(plan->folder)) {
        return false;
    }
    shared_work shared = {
        .plan = plan,
        .files = (plan->games - 1) / plan->recipe->games_per_file + 1,
        .shown = progress_start("self-play"),
    };
    pthread_mutex_init(&shared.lock, NULL);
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
    pthread_mutex_destroy(&shared.lock);
    return !shared.failed;
}
