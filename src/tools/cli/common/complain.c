#include "tools/cli/common/complain.h"

#include <stdarg.h>
#include <stdio.h>

sentence describe(const char *format, ...)
{
    char text[SENTENCE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return words_plain(text);
}

exit_status complain(exit_status status, sentence cause)
{
    (void)fprintf(stderr, "ninefold-engine: %s\n", cause.text);
    if (status == EXIT_WRONG_CALL) {
        (void)fputs("See ninefold-engine --help.\n", stderr);
    }
    return status;
}
