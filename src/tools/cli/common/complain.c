#include "tools/cli/common/complain.h"

#include "words/errors.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>

static const char *program_name = "";

sentence describe(const char *format, ...)
{
    char text[SENTENCE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return words_plain(text);
}

void complain_as(const char *program)
{
    program_name = program;
}

exit_status complain(exit_status status, sentence cause)
{
    (void)fprintf(stderr, "%s: %s\n", program_name, cause.text);
    if (status == EXIT_WRONG_CALL) {
        (void)fprintf(stderr, "See %s --help.\n", program_name);
    }
    return status;
}

exit_status complain_unless_ok(nf_status status)
{
    return status == NF_OK ? EXIT_DONE : complain(EXIT_FAILED, words_plain(words_status(status)));
}

sentence capitalised(const char *name)
{
    return describe("%c%s", toupper((unsigned char)name[0]), name + 1);
}
