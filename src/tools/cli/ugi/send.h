/* UGI's answers. */
#ifndef TOOLS_CLI_UGI_SEND_H
#define TOOLS_CLI_UGI_SEND_H

#include "tools/cli/common/complain.h"

#include <stdio.h>

/* Writes and flushes one whole line, from either thread. */
PRINTF_LIKE(2) void ugi_send(FILE *output, const char *format, ...);
void ugi_send_error(FILE *output, const char *cause);

#endif
