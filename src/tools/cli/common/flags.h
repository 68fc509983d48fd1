/* The command line: one table of flags, read into one value. */
#ifndef TOOLS_CLI_COMMON_FLAGS_H
#define TOOLS_CLI_COMMON_FLAGS_H

#include "words/words.h"

#include <ninefold/ninefold.h>

#include <stdio.h>

/* A flag for both sides of a match is followed by its forms for A and for B. */
typedef enum flag {
    FLAG_GAME,
    FLAG_LEVEL,
    FLAG_RATING,
    FLAG_SEED,
    FLAG_TIME,
    FLAG_TIME_A,
    FLAG_TIME_B,
    FLAG_NODES,
    FLAG_NODES_A,
    FLAG_NODES_B,
    FLAG_THREADS,
    FLAG_THREADS_A,
    FLAG_THREADS_B,
    FLAG_GAMES,
    FLAG_JOBS,
    FLAG_EMPTY_BOARD,
    FLAG_A_FIRST,
    FLAG_SPRT,
    FLAG_PATIENCE,
    FLAG_JSON,
    FLAG_HELP,
    FLAG_VERSION,
    FLAG_COUNT
} flag;

#define FLAG_BIT(flag) (UINT32_C(1) << (flag))

enum { MAX_JOBS = 256 };

typedef struct call {
    const char *text[FLAG_COUNT]; /* NULL for a flag that was not given */
    uint64_t number[FLAG_COUNT];  /* 0 likewise */
    nf_game game;
    nf_level level;
    uint32_t rating; /* of Even match; 0 for the level */
    char **operands; /* the words that are not flags, and then NULL */
    size_t operand_count;
} call;

/* Moves the operands to the front of `arguments`, which ends with NULL. */
bool flags_read(char **arguments, call *result, sentence *problem);

static inline bool flag_given(const call *given, flag which)
{
    return given->text[which] != NULL;
}

static inline uint64_t flag_number_or(const call *given, flag which, uint64_t otherwise)
{
    return flag_given(given, which) ? given->number[which] : otherwise;
}

const char *flag_name(flag which);
void flags_print_help(FILE *output);

/* A seed that differs from run to run, for when none is given. */
uint64_t fresh_seed(void);

#endif
