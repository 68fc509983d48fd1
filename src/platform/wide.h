/* Between Windows and the rest of Ninefold, which knows only UTF-8 and errno. */
#ifndef PLATFORM_WIDE_H
#define PLATFORM_WIDE_H

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

/* The caller frees these. They are NULL on failure, with the cause in GetLastError(). */
wchar_t *wide_from_utf8(const char *text);
char *wide_to_utf8(const wchar_t *text);

/* The errno that is nearest in meaning to GetLastError(). */
int wide_last_errno(void);

#endif
