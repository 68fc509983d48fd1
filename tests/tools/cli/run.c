#include "run.h"

#include "tools/cli/common/parse.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

static void read_and_close(FILE *file, char *text, size_t size)
{
    rewind(file);
    text[fread(text, 1, size - 1, file)] = '\0';
    ck_assert_int_eq(getc(file), EOF);
    fclose(file);
}

const run_result *run_with_bytes(const char *arguments, const char *input, size_t length)
{
    char line[4096];
    char *words[32];
    sentence problem;
    snprintf(line, sizeof line, "ninefold-engine %s", arguments);
    ck_assert(parse_command(line, words, COUNT_OF(words), &problem));

    FILE *streams[] = {tmpfile(), tmpfile(), tmpfile()};
    ck_assert(streams[0] != NULL && streams[1] != NULL && streams[2] != NULL);
    ck_assert_uint_eq(fwrite(input, 1, length, streams[0]), length);
    rewind(streams[0]);
    const pid_t child = fork();
    if (child == 0) {
        for (int number = 0; number < 3; number++) {
            dup2(fileno(streams[number]), number);
        }
        execv(ENGINE_PROGRAM, words);
        _exit(127);
    }
    int status;
    ck_assert_int_eq(waitpid(child, &status, 0), child);

    static run_result result;
    fclose(streams[0]);
    read_and_close(streams[1], result.output, sizeof result.output);
    read_and_close(streams[2], result.errors, sizeof result.errors);
    ck_assert_msg(WIFEXITED(status), "killed by signal %d: %s", WTERMSIG(status), result.errors);
    result.status = WEXITSTATUS(status);
    return &result;
}

const run_result *run_with_input(const char *arguments, const char *input)
{
    return run_with_bytes(arguments, input, strlen(input));
}

const run_result *run(const char *arguments)
{
    return run_with_input(arguments, "");
}

sentence answers(const char *arguments, const char *input)
{
    const run_result *result = run_with_input(arguments, input);
    ck_assert_msg(result->status == EXIT_DONE, "status %d: %s", result->status, result->errors);
    sentence kept = {""};
    size_t length = 0;
    bool skipping = false;
    for (const char *next = result->output; *next != '\0'; next++) {
        if (next == result->output || next[-1] == '\n') {
            skipping = strncmp(next, "info depth ", strlen("info depth ")) == 0;
        }
        if (!skipping) {
            ck_assert_uint_lt(length + 1, sizeof kept.text);
            kept.text[length++] = *next;
        }
    }
    return kept;
}

size_t count_of(const char *text, const char *part)
{
    size_t count = 0;
    for (const char *found = strstr(text, part); found != NULL; found = strstr(found + 1, part)) {
        count++;
    }
    return count;
}

void assert_holds(const char *text, const char *part)
{
    ck_assert_msg(strstr(text, part) != NULL, "<%s> is not in <%.1000s>", part, text);
}

double number_after(const char *text, const char *label)
{
    assert_holds(text, label);
    const char *start = strstr(text, label) + strlen(label);
    char *end;
    const double number = strtod(start, &end);
    ck_assert_ptr_ne(end, start);
    return number;
}
