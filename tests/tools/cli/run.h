/* Runs the real ninefold-engine, and keeps what it prints. */
#ifndef TESTS_TOOLS_CLI_RUN_H
#define TESTS_TOOLS_CLI_RUN_H

#include "base/common.h"
#include "support/test.h"
#include "tools/cli/common/complain.h"

#include <string.h>

typedef struct run_result {
    int status;
    char output[1 << 16];
    char errors[1 << 12];
} run_result;

/* `arguments` is split into words. The result lasts until the next run. */
const run_result *run_with_bytes(const char *arguments, const char *input, size_t length);
const run_result *run_with_input(const char *arguments, const char *input);
const run_result *run(const char *arguments);

/* The output of a run that must succeed, without UGI's lines about the search's progress. */
sentence answers(const char *arguments, const char *input);

size_t count_of(const char *text, const char *part);

void assert_holds(const char *text, const char *part);

/* The number that follows `label` in the text. */
double number_after(const char *text, const char *label);

#endif
