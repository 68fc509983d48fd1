/* The commands of ninefold-engine. Each is given its own operands, their number already checked. */
#ifndef TOOLS_CLI_COMMANDS_H
#define TOOLS_CLI_COMMANDS_H

#include "base/common.h"
#include "tools/cli/common/flags.h"

exit_status command_perft(const call *given);
exit_status command_solve(const call *given);
exit_status command_review(const call *given);
exit_status command_match(const call *given);
exit_status command_calibrate(const call *given);
exit_status command_scale(const call *given);
exit_status command_bench(const call *given);

#endif
