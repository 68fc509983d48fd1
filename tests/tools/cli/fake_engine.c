/* A UGI engine with a fault, which its argument names. With no fault it plays the first legal move,
 * and with "echo" it also copies what it is sent to standard error. */
#include "tools/cli/common/parse.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool starts_with(const char *line, const char *start)
{
    return strncmp(line, start, strlen(start)) == 0;
}

static void answer_go(const char *fault, const nf_position *position)
{
    if (strcmp(fault, "crash") == 0) {
        raise(SIGKILL);
    } else if (strcmp(fault, "leave") == 0) {
        exit(7);
    } else if (strcmp(fault, "hang") == 0) {
        pause();
    } else if (strcmp(fault, "babble") == 0) {
        while (fputs("info string thinking ", stdout) != EOF) {
        }
    }
    nf_move moves[NF_MAX_MOVES];
    nf_position_moves(position, moves);
    const nf_move_name name = nf_move_write(strcmp(fault, "cheat") == 0 ? 0 : moves[0]);
    printf("info string hello\n\nbestmove %s\r\n", strcmp(fault, "mumble") == 0 ? "%s" : name.text);
}

int main(int count, char **arguments)
{
    const char *fault = count > 1 ? arguments[1] : "";
    nf_position position = nf_position_start(NF_ULTIMATE);
    char line[1024];
    while (fgets(line, sizeof line, stdin) != NULL) {
        if (strcmp(fault, "echo") == 0) {
            fputs(starts_with(line, "position") && strlen(line) > 40 ? "" : line, stderr);
        }
        if (strcmp(line, "ugi\n") == 0) {
            puts("ugiok");
        } else if (starts_with(line, "isready")) {
            puts("readyok");
        } else if (starts_with(line, "position")) {
            char *moves = strstr(line, "moves");
            uint32_t played = 0;
            sentence problem;
            position = nf_position_start(NF_ULTIMATE);
            if (moves != NULL &&
                !parse_moves(moves + strlen("moves"), &position, &played, &problem)) {
                return EXIT_FAILURE;
            }
        } else if (starts_with(line, "go")) {
            answer_go(fault, &position);
        }
        fflush(stdout);
    }
    return EXIT_SUCCESS;
}
