/* Reads a flag as every program here takes it: --name, --name=value or --name value. */
#ifndef BASE_FLAG_READER_H
#define BASE_FLAG_READER_H

#include <string.h>

/* A program's table has one row for each flag, and a row's first member is one of these. */
typedef struct flag_syntax {
    const char *name;  /* with its dashes */
    const char *value; /* what its value is called; NULL if it takes none */
} flag_syntax;

typedef enum flag_fault { FLAG_OK, FLAG_UNKNOWN, FLAG_LACKS_VALUE, FLAG_TAKES_NO_VALUE } flag_fault;

typedef struct flag_found {
    flag_fault fault;
    size_t row;
    const char *value; /* NULL if it was left out, and empty for a flag that takes none */
    size_t words_used;
} flag_found;

/* Reads the flag at the front of `words`, a list that ends with NULL. Abbreviations are refused,
 * because a new flag would break them. */
static inline flag_found flag_find(char *const words[], const void *rows, size_t size,
                                   size_t row_size)
{
    const char *word = strcmp(words[0], "-h") == 0 ? "--help" : words[0];
    const size_t length = strcspn(word, "=");
    for (size_t row = 0; row < size / row_size; row++) {
        const flag_syntax *known = (const void *)((const char *)rows + row * row_size);
        if (strlen(known->name) != length || strncmp(known->name, word, length) != 0) {
            continue;
        }
        if (word[length] == '=') {
            const flag_fault fault = known->value != NULL ? FLAG_OK : FLAG_TAKES_NO_VALUE;
            return (flag_found){fault, row, word + length + 1, 1};
        }
        if (known->value == NULL) {
            return (flag_found){FLAG_OK, row, "", 1};
        }
        return (flag_found){words[1] != NULL ? FLAG_OK : FLAG_LACKS_VALUE, row, words[1], 2};
    }
    return (flag_found){.fault = FLAG_UNKNOWN};
}

#define FLAG_FIND(words, table) flag_find(words, table, sizeof(table), sizeof((table)[0]))

#endif
