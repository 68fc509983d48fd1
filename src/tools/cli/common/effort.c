#include "tools/cli/common/effort.h"

effort effort_given(const call *given, effort_scope scope)
{
    const uint64_t *own = given->number + scope;
    const uint64_t *limits = own[FLAG_TIME] > 0 || own[FLAG_NODES] > 0 ? own : given->number;
    const uint64_t *threads = own[FLAG_THREADS] > 0 ? own : given->number;
    return (effort){(uint32_t)limits[FLAG_TIME], limits[FLAG_NODES],
                    (uint32_t)threads[FLAG_THREADS]};
}

nf_engine *effort_create_engine(effort allowed)
{
    nf_engine *engine = nf_engine_create();
    if (engine != NULL && allowed.threads > 0 &&
        nf_engine_set_threads(engine, allowed.threads) != NF_OK) {
        nf_engine_destroy(engine);
        return NULL;
    }
    return engine;
}
