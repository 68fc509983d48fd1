#include "tools/cli/ugi/ugi.h"

#include "platform/terminal.h"

#include <stdarg.h>

void ugi_send(FILE *output, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    flockfile(output);
    (void)vfprintf(output, format, arguments);
    (void)fputc('\n', output);
    (void)fflush(output);
    funlockfile(output);
    va_end(arguments);
}

void ugi_send_error(FILE *output, const char *cause)
{
    ugi_send(output, "info string error: %s", cause);
}
