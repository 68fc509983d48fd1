/* Whatever lines a session is sent, it answers in whole UGI lines, with a bestmove for each go,
 * and orders only searches that the engine takes. */
#include "fuzz.h"

#include "tools/cli/common/parse.h"
#include "tools/cli/ugi/search_queue.h"
#include "tools/cli/ugi/ugi.h"

#include <strings.h>

/* A new thread and engine for each input would take a hundred times as long as reading it, so this
 * queue is linked in place of the real one. It answers at once, with the first legal move. */
struct search_queue {
    FILE *output;
};

search_queue *search_queue_start(FILE *output)
{
    static search_queue queue;
    queue.output = output;
    return &queue;
}

void search_queue_submit(search_queue *queue, const search_order *order)
{
    const nf_limits *limits = &order->limits;
    REQUIRE(order->level <= nf_level_strongest(nf_position_game(&order->position)));
    REQUIRE(order->threads >= 1 && order->threads <= NF_MAX_THREADS);
    REQUIRE(order->hash_mib >= 1 && order->hash_mib <= NF_MAX_HASH_MIB);
    REQUIRE(limits->depth <= NF_MAX_MOVES);
    REQUIRE(!limits->infinite ||
            (limits->depth == 0 && limits->nodes == 0 && limits->time_ms == 0));
    nf_move moves[NF_MAX_MOVES] = {NF_NO_MOVE};
    nf_position_moves(&order->position, moves);
    const nf_move_name best = nf_move_write(moves[0]);
    ugi_send(queue->output, "bestmove %s", best.text);
}

void search_queue_stop(search_queue *queue)
{
    REQUIRE(queue->output != NULL);
}

void search_queue_finish(search_queue *queue)
{
    queue->output = NULL;
}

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
    static const char *const starts[] = {"bestmove ", "id name ",  "option name ",       "ugiok",
                                         "readyok",   "response ", "info string error: "};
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

static void serve(char *script, size_t size)
{
    call given;
    sentence problem;
    REQUIRE(flags_read((char *[]){"--seed", "1", NULL}, &given, &problem));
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
    static const char ending[] = "\n";
    char *script = malloc(size + sizeof ending);
    REQUIRE(script != NULL);
    memcpy(script, data, size);
    memcpy(script + size, ending, sizeof ending);
    serve(script, size + strlen(ending));
    free(script);
    return 0;
}
