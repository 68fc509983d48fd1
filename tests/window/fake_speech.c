/* Stands in for libspeechd, and writes what it is told to the file that $SPOKEN names.
 * With none it finds no server, and with a FIFO that nobody reads it stalls. */
#include <stdio.h>
#include <stdlib.h>

static const char *spoken_language = "";

FILE *spd_open(const char *client, const char *connection, const char *user, int mode)
{
    (void)client, (void)connection, (void)user, (void)mode;
    const char *path = getenv("SPOKEN");
    return path == NULL ? NULL : fopen(path, "a");
}

void spd_close(FILE *log)
{
    fclose(log);
}

int spd_set_language(FILE *log, const char *language)
{
    (void)log;
    spoken_language = language;
    return 0;
}

int spd_say(FILE *log, int priority, const char *text)
{
    (void)priority;
    fprintf(log, "%s: %s", spoken_language, text);
    return fflush(log);
}

int spd_cancel(FILE *log)
{
    return fputs("cancel\n", log);
}
