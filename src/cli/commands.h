/* The commands of ninefold-engine. Each is given its own operands, their number already checked. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "base/common.h"
#include "cli/flags.h"

exit_status command_ugi(const call *given);
exit_status command_perft(const call *given);
exit_status command_solve(const call *given);
exit_status command_review(const call *given);
exit_status command_match(const call *given);
exit_status command_calibrate(const call *given);
exit_status command_bench(const call *given);

#endif
