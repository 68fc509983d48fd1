/* How hard a search may work, according to the flags. */
#ifndef TOOLS_CLI_COMMON_EFFORT_H
#define TOOLS_CLI_COMMON_EFFORT_H

#include "tools/cli/common/flags.h"

/* Zero means that nothing was asked for. */
typedef struct effort {
    uint32_t time_ms;
    uint64_t nodes;
    uint32_t threads;
} effort;

/* In the order of the flags: --time, --time-a, --time-b. */
typedef enum effort_scope { FOR_ALL, FOR_A, FOR_B } effort_scope;

/* A side's own time or nodes replace both of the shared limits. */
effort effort_given(const call *given, effort_scope scope);

/* The usual time and nodes stand in where neither was asked for. */
static inline effort effort_or(effort asked, effort usual)
{
    const bool is_limited = asked.time_ms > 0 || asked.nodes > 0;
    return is_limited ? asked : (effort){usual.time_ms, usual.nodes, asked.threads};
}

static inline nf_limits effort_limits(effort allowed, uint64_t seed)
{
    return (nf_limits){.seed = seed, .nodes = allowed.nodes, .time_ms = allowed.time_ms};
}

/* NULL if out of memory. */
nf_engine *effort_create_engine(effort allowed);

/* The other levels search to a fixed depth, and ignore every limit. */
static inline bool level_is_timed(nf_game game, nf_level level)
{
    return game == NF_ULTIMATE && level >= NF_EXPERT;
}

#endif
