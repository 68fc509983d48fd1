/* Errors for people, on standard error. */
#ifndef TOOLS_CLI_COMMON_COMPLAIN_H
#define TOOLS_CLI_COMMON_COMPLAIN_H

#include "base/common.h"
#include "words/words.h"

#include <ninefold/status.h>

#if defined(__MINGW32__) && !defined(__clang__) /* whose plain "printf" is Microsoft's old one */
#define PRINTF_LIKE(format_at) __attribute__((format(gnu_printf, format_at, (format_at) + 1)))
#elif defined(__GNUC__)
#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))
#else
#define PRINTF_LIKE(format_at)
#endif

/* One printable line, whatever the arguments hold. What does not fit is cut. */
PRINTF_LIKE(1) sentence describe(const char *format, ...);

/* `name` is ASCII, and not empty. */
sentence capitalised(const char *name);

void complain_as(const char *program);

/* Prints the cause, and returns `status` for the caller to pass on. */
exit_status complain(exit_status status, sentence cause);
exit_status complain_unless_ok(nf_status status);

#endif
