/* The Universal Game Interface, from the engine's side. */
#ifndef TOOLS_CLI_UGI_UGI_H
#define TOOLS_CLI_UGI_UGI_H

#include "tools/cli/common/complain.h"
#include "tools/cli/common/flags.h"

enum { UGI_LINE_LIMIT = 8192 }; /* bytes */

/* Answers each line of `input` until `quit` or its end. */
exit_status ugi_serve(const call *given, FILE *input, FILE *output);

/* Reads the words after `go`. Where several limits are given, the first to be reached ends the
 * search. After a wrong word the result is false, but `limits` still holds the good ones or, with
 * none, a depth of 1. `fixed_nodes`, unless it is 0, replaces `movetime` or the level's own time,
 * but never a clock. */
bool go_read(char *rest, nf_side mover, uint64_t fixed_nodes, nf_limits *limits, sentence *problem);

/* Writes and flushes one whole line, from either thread. */
PRINTF_LIKE(2) void ugi_send(FILE *output, const char *format, ...);
void ugi_send_error(FILE *output, const char *cause);

#endif
