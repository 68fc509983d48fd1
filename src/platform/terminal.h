/* A program's arguments and standard streams, made alike on every platform. */
#ifndef PLATFORM_TERMINAL_H
#define PLATFORM_TERMINAL_H

#include <stdbool.h>
#include <stdio.h>

/* The first thing that main() calls. From then on the streams carry UTF-8 and bare line feeds,
 * and even standard error must be flushed to be seen before the program ends.
 * Returns the arguments after the program's name, in UTF-8 and ending with NULL. */
char **terminal_open(int count, char **arguments);

/* Opens a file that an argument names, to read its bytes. NULL, with errno set, on failure. */
FILE *terminal_open_file(const char *path);

/* So that a line stays whole when two threads write. */
#ifdef _WIN32
#define flockfile _lock_file
#define funlockfile _unlock_file
#endif

/* Whether standard error is shown to a person as it is written. */
bool terminal_shows_errors(void);

/* Makes a closed pipe or a file-size limit an error to report, not the end of the program. */
void terminal_survive_failed_writes(void);

#endif
