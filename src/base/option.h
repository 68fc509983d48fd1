/* Long options, as every program here takes them: --name, --name=value or --name value. */
#ifndef BASE_OPTION_H
#define BASE_OPTION_H

#include <getopt.h>
#include <stddef.h>
#include <string.h>

/* A `struct option` has this plus its index as its `val`, so that none passes for a letter. */
enum { FIRST_OPTION = 256 };

typedef enum option_status {
    OPTION_OK,
    OPTION_UNKNOWN,
    OPTION_LACKS_VALUE,
    OPTION_TAKES_NO_VALUE,
} option_status;

/* Reads the option at the front of `words`, a list that ends with NULL. getopt_long is shown one
 * option at a time, so the caller decides what an operand is. Afterwards `optarg` is the value, and
 * `optind - 1` words were used. Abbreviations are refused: a new option would break them. */
static inline option_status option_read(char *const words[], const struct option known[],
                                        int *index)
{
    static char program[] = "";
    static char help[] = "--help";
    char *const shown[] = {program, strcmp(words[0], "-h") == 0 ? help : words[0], words[1], NULL};
    optind = 0;
    optopt = 0;
    const int found = getopt_long(words[1] != NULL ? 3 : 2, shown, "+:", known, NULL);
    *index = (found >= FIRST_OPTION ? found : optopt) - FIRST_OPTION;
    if (*index < 0 || strcspn(shown[1], "=") != strlen("--") + strlen(known[*index].name)) {
        return OPTION_UNKNOWN;
    }
    return found == ':' ? OPTION_LACKS_VALUE : found == '?' ? OPTION_TAKES_NO_VALUE : OPTION_OK;
}

#endif
