#include "platform/terminal.h"

#include <signal.h>
#include <unistd.h>

char **terminal_open(int count, char **arguments)
{
    return arguments + (count > 0);
}

FILE *terminal_open_file(const char *path)
{
    return fopen(path, "rb");
}

bool terminal_shows_errors(void)
{
    return isatty(STDERR_FILENO) == 1;
}

void terminal_survive_failed_writes(void)
{
    (void)signal(SIGPIPE, SIG_IGN);
    (void)signal(SIGXFSZ, SIG_IGN);
}
