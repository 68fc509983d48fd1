#include "tools/cli/common/flags.h"

#include "base/clock.h"
#include "base/flag_reader.h"
#include "base/random.h"
#include "tools/cli/common/complain.h"
#include "tools/cli/common/parse.h"

#include <string.h>

typedef struct flag_row {
    flag_syntax syntax;
    number_range range; /* all zeros unless the value is a number */
    const char *help;
} flag_row;

static const flag_row FLAGS[FLAG_COUNT] = {
    [FLAG_GAME] = {{"--game", "G"}, {0}, "classic or ultimate (the default)"},
    [FLAG_LEVEL] = {{"--level", "L"}, {0}, "the level that plays; by default the strongest"},
    [FLAG_RATING] = {{"--rating", "N"},
                     {0},
                     "Even match plays at this rating; in review, the players'"},
    [FLAG_SEED] = {{"--seed", "N"}, {0, UINT64_MAX}, "makes a run repeatable, with --nodes"},
    [FLAG_TIME] = {{"--time", "MS"}, {1, UINT32_MAX}, "the time for each search"},
    [FLAG_TIME_A] = {{"--time-a", "MS"}, {1, UINT32_MAX}, "  for A alone"},
    [FLAG_TIME_B] = {{"--time-b", "MS"}, {1, UINT32_MAX}, "  for B alone"},
    [FLAG_NODES] = {{"--nodes", "N"}, {1, INT64_MAX}, "a number of nodes in place of a time"},
    [FLAG_NODES_A] = {{"--nodes-a", "N"}, {1, INT64_MAX}, "  for A alone"},
    [FLAG_NODES_B] = {{"--nodes-b", "N"}, {1, INT64_MAX}, "  for B alone"},
    [FLAG_THREADS] = {{"--threads", "N"},
                      {1, NF_MAX_THREADS},
                      "threads for each search (1; review uses up to 8)"},
    [FLAG_THREADS_A] = {{"--threads-a", "N"}, {1, NF_MAX_THREADS}, "  for A alone"},
    [FLAG_THREADS_B] = {{"--threads-b", "N"}, {1, NF_MAX_THREADS}, "  for B alone"},
    [FLAG_GAMES] = {{"--games", "N"}, {1, 10000000}, "how many games to play"},
    [FLAG_JOBS] = {{"--jobs", "N"}, {1, MAX_JOBS}, "how many games to play at once (1)"},
    [FLAG_EMPTY_BOARD] = {{"--empty-board", NULL}, {0}, "no random opening of 2 to 4 moves"},
    [FLAG_A_FIRST] = {{"--a-first", NULL}, {0}, "A is the first player in every game"},
    [FLAG_SPRT] = {{"--sprt", "LO,HI"}, {0}, "stop once it is clear which Elo lead fits A better"},
    [FLAG_PATIENCE] = {{"--patience", "MS"}, {1, UINT32_MAX}, "how late a program may be (10000)"},
    [FLAG_JSON] = {{"--json", NULL}, {0}, "print a review as JSON"},
    [FLAG_HELP] = {{"--help", NULL}, {0}, "print this help"},
    [FLAG_VERSION] = {{"--version", NULL}, {0}, "print the version"},
};

const char *flag_name(flag which)
{
    return FLAGS[which].syntax.name;
}

void flags_print_help(FILE *output)
{
    for (const flag_row *row = FLAGS; row < FLAGS + FLAG_COUNT; row++) {
        const char *value = row->syntax.value;
        const sentence use = describe("%s %s", row->syntax.name, value != NULL ? value : "");
        (void)fprintf(output, "  %-16s%s\n", use.text, row->help);
    }
}

/* Moves `rest` past the flag and its value. */
static bool read_flag(char ***rest, call *result, sentence *problem)
{
    const flag_found found = FLAG_FIND(*rest, FLAGS);
    if (found.fault == FLAG_UNKNOWN) {
        *problem = describe("there is no flag '%s'", **rest);
        return false;
    }
    const flag_row *row = &FLAGS[found.row];
    const char *name = row->syntax.name;
    *rest += found.words_used;
    result->text[found.row] = found.value;
    if (row->range.high > 0) {
        return parse_number(name, found.value, row->range, &result->number[found.row], problem);
    }
    *problem =
        describe(found.fault == FLAG_LACKS_VALUE ? "%s needs a value" : "%s takes no value", name);
    return found.fault == FLAG_OK;
}

static bool read_names(call *result, sentence *problem)
{
    if (flag_given(result, FLAG_GAME) &&
        !parse_game(result->text[FLAG_GAME], &result->game, problem)) {
        return false;
    }
    result->level = nf_level_strongest(result->game);
    if (flag_given(result, FLAG_RATING)) {
        *problem = describe("give --level or --rating, not both");
        return !flag_given(result, FLAG_LEVEL) &&
               parse_rating("--rating", result->text[FLAG_RATING], result->game, &result->rating,
                            problem);
    }
    return !flag_given(result, FLAG_LEVEL) ||
           parse_level(result->text[FLAG_LEVEL], result->game, &result->level, problem);
}

bool flags_read(char **arguments, call *result, sentence *problem)
{
    *result = (call){.game = NF_ULTIMATE, .operands = arguments};
    for (char **next = arguments; *next != NULL;) {
        /* "-1" is a bad number, which the command explains better than "no such flag" would. */
        if ((*next)[0] != '-' || strchr("0123456789", (*next)[1]) != NULL) {
            arguments[result->operand_count++] = *next++;
        } else if (!read_flag(&next, result, problem)) {
            return false;
        }
    }
    arguments[result->operand_count] = NULL;
    return read_names(result, problem);
}

uint64_t fresh_seed(void)
{
    /* Nine digits at most, since a match prints its seed for people to type. */
    return random_mix(clock_microseconds() ^ (uint64_t)time(NULL) << 32) % 1000000000;
}
