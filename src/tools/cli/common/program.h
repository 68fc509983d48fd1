/* A program of commands: finds the one that was called, checks the call, and runs it. */
#ifndef TOOLS_CLI_COMMON_PROGRAM_H
#define TOOLS_CLI_COMMON_PROGRAM_H

#include "base/common.h"
#include "tools/cli/common/flags.h"

typedef struct command {
    const char *name;
    const char *operands; /* as the help shows them */
    size_t fewest_operands;
    size_t most_operands;
    uint32_t flags;
    exit_status (*run)(const call *given);
    const char *help;
} command;

typedef struct program {
    const char *name;
    const command *commands;
    size_t command_count;
    const char *usual_command; /* NULL if one must be named */
    uint32_t shared_flags;     /* which every command takes */
    void (*print_help)(void);
} program;

exit_status program_run(const program *self, char **arguments);

#endif
