/* The Universal Game Interface, from the runner's side. */
#include "tools/cli/match/player.h"

#include "base/clock.h"
#include "tools/cli/common/complain.h"
#include "tools/cli/common/parse.h"
#include "words/errors.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    MAX_COMMAND_WORDS = 64,
    DEFAULT_TIME_MS = 1000,
    SLOWEST_NODES_PER_MS = 100, /* only to tell a slow search from one that hangs */
    FAREWELL_MS = 1000,
    NOT_STARTED = 127, /* how POSIX may report, late, that there is no such program */
};

static uint64_t deadline_after(const player *self, uint64_t span_ms)
{
    return clock_milliseconds() + span_ms + self->who->patience_ms;
}

static sentence not_startable(const player *self, const char *cause)
{
    const sentence levels = level_list(self->who->game, ", ");
    return describe("it is neither a level (%s) nor a program that can be started: %s", levels.text,
                    cause);
}

/* A program that has failed is ended here, because how it ended is the best clue to why. */
static bool succeeded(player *self, process_status status, const char *awaited)
{
    if (status == PROCESS_OK) {
        return true;
    }
    const bool late = status == PROCESS_LATE;
    const process_end end =
        process_finish(self->program, late ? 0 : clock_milliseconds() + FAREWELL_MS);
    self->program = NULL;
    if (late) {
        self->problem = describe("it hung: %s was more than %" PRIu32 " ms late (see --patience)",
                                 awaited, self->who->patience_ms);
    } else if (!end.by_signal && end.code == NOT_STARTED && strcmp(awaited, "ugiok") == 0) {
        self->problem = not_startable(self, "exit status 127");
    } else {
        self->problem =
            describe("it ended %s %d before it sent %s",
                     end.by_signal ? "on signal" : "with exit status", end.code, awaited);
    }
    return false;
}

static void note_option(player *self, char *rest)
{
    (void)parse_word(&rest); /* "name" */
    const char *name = parse_word(&rest);
    self->has_game_option |= name != NULL && strcasecmp(name, "Game") == 0;
    self->has_seed_option |= name != NULL && strcasecmp(name, "Seed") == 0;
}

/* If the program is gone, the next question finds that out and knows what it was waiting for. */
static process_status tell(player *self, sentence order)
{
    char line[SENTENCE_SIZE + 1];
    (void)snprintf(line, sizeof line, "%s\n", order.text);
    return process_write(self->program, line, deadline_after(self, 0));
}

/* Sends a line, and reads until one begins with `awaited`. Its next word goes in `answer`. */
static bool ask(player *self, sentence question, const char *awaited, uint64_t deadline,
                sentence *answer)
{
    char line[PROCESS_LINE_SIZE];
    process_status status = tell(self, question);
    while (status == PROCESS_OK &&
           (status = process_read_line(self->program, line, deadline)) == PROCESS_OK) {
        char *rest = line;
        const char *word = parse_word(&rest);
        if (word != NULL && strcmp(word, awaited) == 0) {
            word = parse_word(&rest);
            *answer = words_plain(word != NULL ? word : "");
            break;
        }
        if (word != NULL && strcmp(word, "option") == 0) {
            note_option(self, rest);
        }
    }
    return succeeded(self, status, awaited);
}

static bool start_program(player *self)
{
    char *words[MAX_COMMAND_WORDS + 1];
    char *command = strdup(self->who->name);
    if (command == NULL) {
        self->problem = words_plain(words_status(NF_NO_MEMORY));
    } else if (parse_command(command, words, COUNT_OF(words), &self->problem)) {
        self->program = process_start(words);
        self->problem = not_startable(self, strerror(errno));
    }
    free(command);
    return self->program != NULL;
}

static bool open_program(player *self)
{
    const entrant *who = self->who;
    sentence unused;
    if (!start_program(self) ||
        !ask(self, describe("ugi"), "ugiok", deadline_after(self, 0), &unused)) {
        return false;
    }
    if (self->has_game_option) {
        tell(self, describe("setoption name Game value %s", nf_game_name(who->game)));
    }
    if (who->allowed.threads > 0) {
        tell(self, describe("setoption name Threads value %" PRIu32, who->allowed.threads));
    }
    return true;
}

static bool begin_game(player *self)
{
    if (self->has_seed_option) {
        tell(self, describe("setoption name Seed value %" PRIu64, self->stream.state));
    }
    tell(self, describe("uginewgame"));
    sentence unused;
    return ask(self, describe("isready"), "readyok", deadline_after(self, 0), &unused);
}

static sentence go_line(effort allowed)
{
    sentence line = describe("go");
    if (allowed.time_ms > 0) {
        line = describe("%s movetime %" PRIu32, line.text, allowed.time_ms);
    }
    if (allowed.nodes > 0) {
        line = describe("%s nodes %" PRIu64, line.text, allowed.nodes);
    }
    return line;
}

static bool choose(player *self, const played_game *game, nf_move *move)
{
    const effort allowed = effort_or(self->who->allowed, (effort){.time_ms = DEFAULT_TIME_MS});
    const sentence moves = move_list(game->moves, game->count);
    tell(self, describe("position startpos%s%s", game->count > 0 ? " moves" : "", moves.text));

    const uint64_t span_ms =
        allowed.time_ms > 0 ? allowed.time_ms : allowed.nodes / SLOWEST_NODES_PER_MS;
    sentence answer;
    if (!ask(self, go_line(allowed), "bestmove", deadline_after(self, span_ms), &answer)) {
        return false;
    }
    const nf_status status = nf_move_read(self->who->game, answer.text, move);
    self->problem = describe("it played '%s': %s", answer.text, words_status(status));
    return status == NF_OK;
}

static void close_program(player *self)
{
    if (self->program != NULL) {
        tell(self, describe("quit"));
        (void)process_finish(self->program, clock_milliseconds() + FAREWELL_MS);
    }
}

const player_kind PROGRAM_PLAYER = {open_program, begin_game, choose, close_program};
