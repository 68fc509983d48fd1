/* ninefold-engine: its commands and its help. */
#include "platform/terminal.h"
#include "tools/cli/commands.h"
#include "tools/cli/common/complain.h"
#include "tools/cli/common/parse.h"
#include "tools/cli/common/program.h"
#include "tools/cli/ugi/ugi.h"

enum {
    ANY_COMMAND = FLAG_BIT(FLAG_GAME) | FLAG_BIT(FLAG_SEED),
    LIMITS = FLAG_BIT(FLAG_TIME) | FLAG_BIT(FLAG_NODES) | FLAG_BIT(FLAG_THREADS),
    STRENGTH = FLAG_BIT(FLAG_LEVEL) | FLAG_BIT(FLAG_RATING),
    SERIES = FLAG_BIT(FLAG_GAMES) | FLAG_BIT(FLAG_JOBS),
    MATCH = (FLAG_BIT(FLAG_COUNT) - 1) & ~(STRENGTH | FLAG_BIT(FLAG_JSON)),
};

static exit_status command_ugi(const call *given)
{
    return ugi_serve(given, stdin, stdout);
}

static const command COMMANDS[] = {
    {"ugi", "", 0, 0, STRENGTH | FLAG_BIT(FLAG_NODES) | FLAG_BIT(FLAG_THREADS), command_ugi,
     "speak UGI on standard input and output (the default)"},
    {"perft", "DEPTH [MOVES...]", 1, SIZE_MAX, 0, command_perft,
     "count the move sequences of that length"},
    {"solve", "[MOVES...]", 0, SIZE_MAX, LIMITS, command_solve,
     "prove the result of each legal move, in --time (10000)"},
    {"review", "FILE [--json]", 1, 1, LIMITS | FLAG_BIT(FLAG_JSON) | FLAG_BIT(FLAG_RATING),
     command_review, "grade each move of a game; - reads standard input"},
    {"match", "A B --games N", 2, 2, MATCH, command_match,
     "play a match of levels, ratings or UGI command lines"},
    {"calibrate", "", 0, 0, LIMITS | SERIES, command_calibrate,
     "measure every level, and print Markdown tables"},
    {"scale", "[LEVEL|even]", 0, 1, LIMITS | SERIES, command_scale,
     "measure the levels' ratings, and Even match"},
    {"bench", "", 0, 0, LIMITS | FLAG_BIT(FLAG_LEVEL), command_bench,
     "measure speed, and how soon a search stops"},
};

static void print_help(void)
{
    puts("Usage: ninefold-engine [COMMAND] [FLAGS]\n\n"
         "Classic and Ultimate tic-tac-toe without a window.\n\nCommands:");
    for (size_t index = 0; index < COUNT_OF(COMMANDS); index++) {
        const sentence use = describe("%s %s", COMMANDS[index].name, COMMANDS[index].operands);
        printf("  %-24s%s\n", use.text, COMMANDS[index].help);
    }
    puts("\nFlags:");
    flags_print_help(stdout);
    const sentence levels = level_list(NF_ULTIMATE, ", ");
    printf("\nLevels: %s.\n"
           "A move is a column letter and a row number, a1 at the top left.\n"
           "Exit status: 0 done, 1 bad data or a failure, 2 a wrong call.\n\nExamples:\n"
           "  ninefold-engine solve --game classic a1\n"
           "  ninefold-engine match expert hard --games 100 --time 20\n",
           levels.text);
}

int main(int count, char **arguments)
{
    const program engine = {"ninefold-engine", COMMANDS,  COUNT_OF(COMMANDS), "ugi",
                            ANY_COMMAND,       print_help};
    const exit_status status = program_run(&engine, terminal_open(count, arguments));
    if (fflush(stdout) != 0 || ferror(stdout)) {
        return (int)complain(EXIT_FAILED, describe("standard output could not be written"));
    }
    return (int)status;
}
