/* The Universal Game Interface, from the engine's side. */
#ifndef TOOLS_CLI_UGI_UGI_H
#define TOOLS_CLI_UGI_UGI_H

#include "base/common.h"
#include "tools/cli/common/flags.h"

enum { UGI_LINE_LIMIT = 8192 }; /* bytes */

/* Answers each line of `input` until `quit` or its end. */
exit_status ugi_serve(const call *given, FILE *input, FILE *output);

#endif
