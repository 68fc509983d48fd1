/* Words, numbers, names and moves, as both the command line and UGI give them. A reader that
 * returns false has put the cause in `problem`. */
#ifndef TOOLS_CLI_COMMON_PARSE_H
#define TOOLS_CLI_COMMON_PARSE_H

#include "words/words.h"

#include <ninefold/ninefold.h>

/* Cuts the next word off the text at `rest`, in place. NULL when none is left. */
char *parse_word(char **rest);

/* Cuts a command line into words, in place; quotes keep spaces in. `words` ends with NULL. */
bool parse_command(char *line, char *words[], size_t room, sentence *problem);

typedef struct number_range {
    uint64_t low;
    uint64_t high;
} number_range;

/* `text` is NULL where the value was left out. `name` is the flag or option that takes it. */
bool parse_number(const char *name, const char *text, number_range range, uint64_t *number,
                  sentence *problem);
bool parse_game(const char *text, nf_game *game, sentence *problem);
bool parse_level(const char *text, nf_game game, nf_level *level, sentence *problem);
bool parse_rating(const char *name, const char *text, nf_game game, uint32_t *rating,
                  sentence *problem);

/* Plays each word of `text`. `played` counts the moves, so that an error can give its number. */
bool parse_moves(char *text, nf_position *position, uint32_t *played, sentence *problem);

/* The game's levels from the weakest, with `separator` before all but the first. */
sentence level_list(nf_game game, const char *separator);

#endif
