#include "tools/cli/ugi/ugi.h"

#include "base/random.h"
#include "tools/cli/common/parse.h"
#include "tools/cli/ugi/search_queue.h"
#include "words/errors.h"

#include <inttypes.h>
#include <string.h>
#include <strings.h>

typedef struct session {
    const call *given;
    FILE *output;
    search_queue *queue;
    nf_position position;
    nf_level level;  /* as asked for; a game that lacks it plays its strongest */
    uint32_t rating; /* if not 0, Even match plays Ultimate in place of the level */
    uint32_t threads;
    uint32_t hash_mib;
    random_stream seeds;
    bool has_quit;
    sentence problem; /* why a handler returned false */
} session;

static bool word_is(const char *word, const char *keyword)
{
    return word != NULL && strcasecmp(word, keyword) == 0;
}

static bool refuse(session *state, sentence problem)
{
    state->problem = problem;
    return false;
}

static bool nothing_follows(session *state, char *rest)
{
    const char *word = parse_word(&rest);
    return word == NULL || refuse(state, describe("'%s' is one word too many", word));
}

static nf_game current_game(const session *state)
{
    return nf_position_game(&state->position);
}

static nf_level current_level(const session *state)
{
    const nf_level strongest = nf_level_strongest(current_game(state));
    return state->level < strongest ? state->level : strongest;
}

/* Options */

static void identify(session *state)
{
    const call *given = state->given;
    const sentence levels = level_list(NF_ULTIMATE, " var ");
    FILE *output = state->output;
    ugi_send(output, "id name Ninefold %s", nf_version());
    ugi_send(output, "option name Game type combo default %s var classic var ultimate",
             nf_game_name(given->game));
    ugi_send(output, "option name Level type combo default %s var %s", nf_level_name(given->level),
             levels.text);
    ugi_send(output, "option name Rating type spin default %" PRIu32 " min 0 max %" PRIu32,
             given->rating, nf_level_rating(NF_MASTER));
    ugi_send(output, "option name Threads type spin default %" PRIu64 " min 1 max %d",
             flag_number_or(given, FLAG_THREADS, 1), NF_MAX_THREADS);
    ugi_send(output, "option name Hash type spin default %d min 1 max %d", NF_DEFAULT_HASH_MIB,
             NF_MAX_HASH_MIB);
    ugi_send(output, "option name Seed type string default %s",
             flag_given(given, FLAG_SEED) ? given->text[FLAG_SEED] : "random");
    ugi_send(output, "ugiok");
}

static bool set_game(session *state, const char *value)
{
    nf_game game;
    if (!parse_game(value, &game, &state->problem)) {
        return false;
    }
    if (game != current_game(state)) {
        state->position = nf_position_start(game);
    }
    return true;
}

static bool set_count(session *state, const char *name, const char *value, uint32_t most,
                      uint32_t *count)
{
    uint64_t number = *count;
    const bool read = parse_number(name, value, (number_range){1, most}, &number, &state->problem);
    *count = (uint32_t)number;
    return read;
}

static bool set_seed(session *state, const char *value)
{
    if (word_is(value, "random")) {
        state->seeds.state = fresh_seed();
        return true;
    }
    return parse_number("Seed", value, (number_range){0, UINT64_MAX}, &state->seeds.state,
                        &state->problem);
}

static bool set_rating(session *state, const char *value)
{
    if (strcmp(value, "0") == 0) {
        state->rating = 0;
        return true;
    }
    return parse_rating("Rating, unless it is 0,", value, current_game(state), &state->rating,
                        &state->problem);
}

static bool set_option(session *state, char *rest)
{
    const char *name = word_is(parse_word(&rest), "name") ? parse_word(&rest) : NULL;
    const char *value = word_is(parse_word(&rest), "value") ? parse_word(&rest) : NULL;
    if (name == NULL || value == NULL) {
        return refuse(state, describe("setoption needs 'name N value V'"));
    }
    if (!nothing_follows(state, rest)) {
        return false;
    }
    if (word_is(name, "Game")) {
        return set_game(state, value);
    }
    if (word_is(name, "Level")) {
        return parse_level(value, current_game(state), &state->level, &state->problem);
    }
    if (word_is(name, "Rating")) {
        return set_rating(state, value);
    }
    if (word_is(name, "Threads")) {
        return set_count(state, "Threads", value, NF_MAX_THREADS, &state->threads);
    }
    if (word_is(name, "Hash")) {
        return set_count(state, "Hash", value, NF_MAX_HASH_MIB, &state->hash_mib);
    }
    return word_is(name, "Seed") ? set_seed(state, value)
                                 : refuse(state, describe("there is no option '%s'", name));
}

/* Positions */

/* Reads up to and including the word "moves". */
static bool read_fen(session *state, char **rest, nf_position *position)
{
    sentence fen = {""};
    for (const char *word = parse_word(rest); word != NULL && !word_is(word, "moves");
         word = parse_word(rest)) {
        fen = describe("%s%s%s", fen.text, fen.text[0] == '\0' ? "" : " ", word);
    }
    const nf_error error = {nf_position_read(fen.text, position), 0, ""};
    if (error.status != NF_OK) {
        return refuse(state, words_error(&error));
    }
    return nf_position_game(position) == current_game(state) ||
           refuse(state, describe("that position needs 'setoption name Game value %s'",
                                  nf_game_name(nf_position_game(position))));
}

static bool read_start(session *state, char **rest, nf_position *position)
{
    const char *kind = parse_word(rest);
    if (word_is(kind, "fen")) {
        return read_fen(state, rest, position);
    }
    if (!word_is(kind, "startpos")) {
        return refuse(state, describe("position needs 'startpos' or 'fen'"));
    }
    *position = nf_position_start(current_game(state));
    const char *word = parse_word(rest);
    return word == NULL || word_is(word, "moves") ||
           refuse(state, describe("'moves' must come before '%s'", word));
}

static bool set_position(session *state, char *rest)
{
    nf_position position;
    uint32_t played = 0;
    if (!read_start(state, &rest, &position) ||
        !parse_moves(rest, &position, &played, &state->problem)) {
        return false;
    }
    state->position = position;
    return true;
}

static bool answer_query(session *state, char *rest)
{
    static const char *const results[] = {
        [NF_UNFINISHED] = "none",
        [NF_FIRST_WINS] = "p1win",
        [NF_SECOND_WINS] = "p2win",
        [NF_DRAW] = "draw",
    };
    const nf_result result = nf_position_result(&state->position);
    const char *question = parse_word(&rest);
    const char *answer;
    if (word_is(question, "p1turn")) {
        answer = nf_position_mover(&state->position) == NF_FIRST ? "true" : "false";
    } else if (word_is(question, "gameover")) {
        answer = result != NF_UNFINISHED ? "true" : "false";
    } else if (word_is(question, "result")) {
        answer = results[result];
    } else {
        return refuse(state, describe("query needs 'p1turn', 'gameover' or 'result'"));
    }
    if (!nothing_follows(state, rest)) {
        return false;
    }
    ugi_send(state->output, "response %s", answer);
    return true;
}

/* Searching */

static void order_search(session *state, nf_limits limits)
{
    limits.seed = random_next(&state->seeds);
    const search_order order = {
        state->position, current_level(state),
        limits,          state->threads,
        state->hash_mib, current_game(state) == NF_ULTIMATE ? state->rating : 0};
    search_queue_submit(state->queue, &order);
}

static bool go(session *state, char *rest)
{
    nf_limits limits;
    const uint64_t fixed_nodes = flag_number_or(state->given, FLAG_NODES, 0);
    if (!go_read(rest, nf_position_mover(&state->position), fixed_nodes, &limits,
                 &state->problem)) {
        ugi_send_error(state->output, state->problem.text);
    }
    order_search(state, limits);
    return true;
}

static void confirm_ready(session *state)
{
    ugi_send(state->output, "readyok");
}

static void start_new_game(session *state)
{
    state->position = nf_position_start(current_game(state));
}

static void stop(session *state)
{
    search_queue_stop(state->queue);
}

static void quit(session *state)
{
    stop(state);
    state->has_quit = true;
}

/* Lines */

/* A command is either one word alone, or reads the rest of its line. */
static const struct {
    const char *name;
    void (*act)(session *state);
    bool (*read)(session *state, char *rest);
} COMMANDS[] = {
    {"ugi", identify, NULL},
    {"isready", confirm_ready, NULL},
    {"uginewgame", start_new_game, NULL},
    {"stop", stop, NULL},
    {"quit", quit, NULL},
    {"setoption", NULL, set_option},
    {"position", NULL, set_position},
    {"query", NULL, answer_query},
    {"go", NULL, go},
};

static bool obey(session *state, const char *name, char *rest)
{
    for (size_t index = 0; index < COUNT_OF(COMMANDS); index++) {
        if (!word_is(name, COMMANDS[index].name)) {
            continue;
        }
        if (COMMANDS[index].read != NULL) {
            return COMMANDS[index].read(state, rest);
        }
        if (!nothing_follows(state, rest)) {
            return false;
        }
        COMMANDS[index].act(state);
        return true;
    }
    return name == NULL || refuse(state, describe("there is no command '%s'", name));
}

static void handle_line(session *state, char *line, size_t length)
{
    static const char mark[] = "\xef\xbb\xbf"; /* which Windows puts before a script */
    char *rest = line + (strncmp(line, mark, strlen(mark)) == 0 ? strlen(mark) : 0);
    const bool whole = strlen(line) == length;
    const char *name = parse_word(&rest);
    if (!whole) {
        state->problem = length > UGI_LINE_LIMIT
                             ? describe("the line is longer than %d bytes", UGI_LINE_LIMIT)
                             : describe("the line holds a NUL byte");
    } else if (obey(state, name, rest)) {
        return;
    }
    ugi_send_error(state->output, state->problem.text);
    if (word_is(name, "go")) {
        /* The runner is waiting for a move all the same. */
        order_search(state, (nf_limits){.depth = 1});
    }
}

/* Keeps the first UGI_LINE_LIMIT bytes, and gives the full length. False at the end of input. */
static bool read_line(FILE *input, char line[UGI_LINE_LIMIT + 1], size_t *length)
{
    size_t kept = 0;
    int byte;
    for (*length = 0; (byte = getc(input)) != EOF && byte != '\n'; ++*length) {
        if (kept < UGI_LINE_LIMIT) {
            line[kept++] = (char)byte;
        }
    }
    line[kept] = '\0';
    return byte != EOF || *length > 0;
}

exit_status ugi_serve(const call *given, FILE *input, FILE *output)
{
    session state = {
        .given = given,
        .output = output,
        .queue = search_queue_start(output),
        .position = nf_position_start(given->game),
        .level = flag_given(given, FLAG_LEVEL) ? given->level : nf_level_strongest(NF_ULTIMATE),
        .rating = given->rating,
        .threads = (uint32_t)flag_number_or(given, FLAG_THREADS, 1),
        .hash_mib = NF_DEFAULT_HASH_MIB,
        .seeds = {flag_number_or(given, FLAG_SEED, fresh_seed())},
    };
    if (state.queue == NULL) {
        return complain(EXIT_FAILED, describe("the search thread could not be started"));
    }
    char line[UGI_LINE_LIMIT + 1];
    size_t length;
    while (!state.has_quit && read_line(input, line, &length)) {
        handle_line(&state, line, length);
    }
    search_queue_finish(state.queue);
    return ferror(input) ? complain(EXIT_FAILED, describe("standard input could not be read"))
                         : EXIT_DONE;
}
