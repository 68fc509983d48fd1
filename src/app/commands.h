/* The calls of `ninefold` that need no display. */
#ifndef APP_COMMANDS_H
#define APP_COMMANDS_H

#include "app/flags.h"
#include "base/common.h"

exit_status commands_run(const flags *given, uint64_t entropy);

/* One line on standard error. Returns `status`. */
exit_status commands_complain(const char *text, exit_status status);

#endif
