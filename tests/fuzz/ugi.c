/* Whatever lines a session is sent, it answers in whole UGI lines, with a bestmove for each go. */
#include "fuzz.h"

#include "tools/cli/common/parse.h"
#include "tools/cli/ugi/ugi.h"

#include <strings.h>

/* Cuts off the next line, in place. NULL after the last. */
static char *next_line(char **rest, const char *end)
{
    char *line = *rest;
    char *line_end = memchr(line, '\n', (size_t)(end - line));
    if (line_end == NULL) {
        return NULL;
    }
    *line_end = '\0';
    *rest = line_end + 1;
    return line;
}

/* Of the lines before the first that is just "quit". */
static size_t count_searches(const char *script, size_t size)
{
    char *copy = fuzz_string((const uint8_t *)script, size);
    size_t searches = 0;
    for (char *rest = copy, *line; (line = next_line(&rest, copy + size)) != NULL;) {
        const bool is_text = line + strlen(line) + 1 == rest && rest - line <= UGI_LINE_LIMIT + 1;
        line += strncmp(line, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
        const char *word = parse_word(&line);
        if (word != NULL && strcasecmp(word, "quit") == 0 && is_text && !parse_word(&line)) {
            break;
        }
        searches += word != NULL && strcasecmp(word, "go") == 0;
    }
    free(copy);
    return searches;
}

static size_t count_best_moves(char *output, size_t size)
{
    static const char *const starts[] = {
        "bestmove ", "id name ",  "option name ", "ugiok",
        "readyok",   "response ", "info depth ",  "info string error: "};
    size_t best_moves = 0;
    char *rest = output;
    for (const char *line; (line = next_line(&rest, output + size)) != NULL;) {
        size_t kind = 0;
        while (strncmp(line, starts[kind], strlen(starts[kind])) != 0) {
            kind++;
            REQUIRE(kind < COUNT_OF(starts));
        }
        best_moves += kind == 0;
    }
    REQUIRE(rest == output + size);
    return best_moves;
}

/* Gigabytes of hash are a fair request, but would pass for a leak. */
static bool may_ask_for_much_memory(const char *script, size_t size)
{
    size_t digits = 0;
    bool after_hash = false;
    for (size_t index = 0; index < size && !(after_hash && digits > 2); index++) {
        after_hash = script[index] != '\n' &&
                     (after_hash || strncasecmp(script + index, "hash", strlen("hash")) == 0);
        digits = script[index] >= '0' && script[index] <= '9' ? digits + 1 : 0;
    }
    return after_hash && digits > 2;
}

static void serve(char *script, size_t size)
{
    call given;
    sentence problem;
    /* A timed level takes milliseconds to set up, so it plays only where the script asks. */
    REQUIRE(flags_read((char *[]){"--seed", "1", "--level", "beginner", NULL}, &given, &problem));
    char *answers = NULL;
    size_t answers_size = 0;
    FILE *input = fmemopen(script, size, "r");
    FILE *output = open_memstream(&answers, &answers_size);
    REQUIRE(input != NULL && output != NULL);
    REQUIRE(ugi_serve(&given, input, output) == EXIT_DONE);
    fclose(input);
    fclose(output);
    REQUIRE(count_best_moves(answers, answers_size) == count_searches(script, size));
    free(answers);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char ending[] = "\nquit\n"; /* which cuts long searches short */
    char *script = malloc(size + sizeof ending);
    REQUIRE(script != NULL);
    memcpy(script, data, size);
    memcpy(script + size, ending, sizeof ending);
    if (!may_ask_for_much_memory(script, size)) {
        serve(script, size + strlen(ending));
    }
    free(script);
    return 0;
}
