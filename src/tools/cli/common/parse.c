#include "tools/cli/common/parse.h"

#include "base/number.h"
#include "tools/cli/common/complain.h"
#include "words/errors.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

static const char SPACES[] = " \t\r\n\v\f";

char *parse_word(char **rest)
{
    char *word = *rest + strspn(*rest, SPACES);
    char *end = word + strcspn(word, SPACES);
    *rest = *end == '\0' ? end : end + 1;
    *end = '\0';
    return word == end ? NULL : word;
}

/* Closes up the word at `line` as its quotes drop out. Returns what follows it, or NULL if a quote
 * is left open. */
static char *unquote_word(char *line)
{
    char *kept = line;
    char quote = '\0';
    for (; *line != '\0' && (quote != '\0' || strchr(SPACES, *line) == NULL); line++) {
        if (*line == quote) {
            quote = '\0';
        } else if (quote == '\0' && (*line == '"' || *line == '\'')) {
            quote = *line;
        } else {
            *kept++ = *line;
        }
    }
    char *rest = *line == '\0' ? line : line + 1;
    *kept = '\0';
    return quote == '\0' ? rest : NULL;
}

bool parse_command(char *line, char *words[], size_t room, sentence *problem)
{
    size_t count = 0;
    for (line += strspn(line, SPACES); *line != '\0'; line += strspn(line, SPACES)) {
        if (count + 1 == room) {
            *problem = describe("the command has more than %zu words", count);
            return false;
        }
        words[count++] = line;
        line = unquote_word(line);
        if (line == NULL) {
            *problem = describe("the command has a quote that is never closed");
            return false;
        }
    }
    words[count] = NULL;
    *problem = describe("the command is empty");
    return count > 0;
}

bool parse_number(const char *name, const char *text, number_range range, uint64_t *number,
                  sentence *problem)
{
    if (text != NULL && number_read(text, range.low, range.high, number)) {
        return true;
    }
    *problem = describe("%s needs a whole number from %" PRIu64 " to %" PRIu64, name, range.low,
                        range.high);
    if (text != NULL) {
        *problem = describe("%s, not '%s'", problem->text, text);
    }
    return false;
}

bool parse_game(const char *text, nf_game *game, sentence *problem)
{
    *problem = describe("there is no game '%s'; the games are classic and ultimate", text);
    return nf_game_read(text, game);
}

bool parse_level(const char *text, nf_game game, nf_level *level, sentence *problem)
{
    nf_level named;
    if (nf_level_read(text, &named) && named <= nf_level_strongest(game)) {
        *level = named;
        return true;
    }
    const sentence levels = level_list(game, ", ");
    *problem =
        describe("%s has no level '%s'; its levels are %s", nf_game_name(game), text, levels.text);
    if (strcasecmp(text, "even") == 0) {
        *problem = describe("Even match needs a rating, such as 1000, in place of a level");
    }
    return false;
}

bool parse_rating(const char *name, const char *text, nf_game game, uint32_t *rating,
                  sentence *problem)
{
    const number_range scale = {NF_LOWEST_RATING, nf_level_rating(NF_MASTER)};
    uint64_t number;
    *problem = describe("only ultimate has ratings");
    if (game != NF_ULTIMATE || !parse_number(name, text, scale, &number, problem)) {
        return false;
    }
    *rating = (uint32_t)number;
    return true;
}

bool parse_moves(char *text, nf_position *position, uint32_t *played, sentence *problem)
{
    for (const char *word = parse_word(&text); word != NULL; word = parse_word(&text)) {
        nf_move move;
        nf_error error = {nf_move_read(nf_position_game(position), word, &move), ++*played, ""};
        if (error.status == NF_OK) {
            error.status = nf_position_play(position, move);
        }
        if (error.status != NF_OK) {
            (void)snprintf(error.word, sizeof error.word, "%s", word);
            *problem = words_error(&error);
            return false;
        }
    }
    return true;
}

sentence level_list(nf_game game, const char *separator)
{
    sentence list = words_plain(nf_level_name(NF_BEGINNER));
    for (nf_level level = NF_EASY; level <= nf_level_strongest(game); level++) {
        list = describe("%s%s%s", list.text, separator, nf_level_name(level));
    }
    return list;
}
