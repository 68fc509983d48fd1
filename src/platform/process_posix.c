#include "platform/process.h"

#include "base/clock.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

enum { READ_END, WRITE_END };

struct process {
    pid_t id;
    int input; /* the program's, so we write to it; -1 once closed */
    int output;
    char unread[PROCESS_LINE_SIZE];
    size_t next;
    size_t end;
};

static void close_if_open(int *descriptor)
{
    if (*descriptor >= 0) {
        close(*descriptor);
        *descriptor = -1;
    }
}

static bool open_pipe(int ends[2])
{
    return pipe(ends) == 0 && fcntl(ends[READ_END], F_SETFD, FD_CLOEXEC) == 0 &&
           fcntl(ends[WRITE_END], F_SETFD, FD_CLOEXEC) == 0;
}

/* Returns an errno value, as posix_spawn does. */
static int spawn(pid_t *id, char *const arguments[], int input, int output)
{
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    sigset_t restored;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    posix_spawnattr_init(&attributes);
    sigemptyset(&restored);
    sigaddset(&restored, SIGPIPE);
    posix_spawnattr_setsigdefault(&attributes, &restored);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGDEF);
    const int error = posix_spawnp(id, arguments[0], &actions, &attributes, arguments, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

process *process_start(char *const arguments[])
{
    /* Writing to a program that has crashed must return an error, not kill this process. */
    (void)signal(SIGPIPE, SIG_IGN);

    int input[2] = {-1, -1};
    int output[2] = {-1, -1};
    process *child = calloc(1, sizeof *child);
    const bool ready = child != NULL && open_pipe(input) && open_pipe(output) &&
                       fcntl(input[WRITE_END], F_SETFL, O_NONBLOCK) == 0;
    const int error =
        ready ? spawn(&child->id, arguments, input[READ_END], output[WRITE_END]) : errno;
    close_if_open(&input[READ_END]);
    close_if_open(&output[WRITE_END]);
    if (!ready || error != 0) {
        close_if_open(&input[WRITE_END]);
        close_if_open(&output[READ_END]);
        free(child);
        errno = error;
        return NULL;
    }
    child->input = input[WRITE_END];
    child->output = output[READ_END];
    return child;
}

static bool wait_until_ready(int descriptor, short events, uint64_t deadline)
{
    for (uint64_t now = clock_milliseconds(); now < deadline; now = clock_milliseconds()) {
        struct pollfd watched = {descriptor, events, 0};
        if (poll(&watched, 1, deadline - now < INT_MAX ? (int)(deadline - now) : INT_MAX) > 0) {
            return true;
        }
    }
    return false;
}

process_status process_write(process *child, const char *text, uint64_t deadline)
{
    for (size_t left = strlen(text); left > 0;) {
        if (!wait_until_ready(child->input, POLLOUT, deadline)) {
            return PROCESS_LATE;
        }
        const ssize_t written = write(child->input, text, left);
        if (written >= 0) {
            text += written;
            left -= (size_t)written;
        } else if (errno != EINTR && errno != EAGAIN) {
            return PROCESS_GONE;
        }
    }
    return PROCESS_OK;
}

process_status process_read_byte(process *child, char *byte, uint64_t deadline)
{
    while (child->next == child->end) {
        if (!wait_until_ready(child->output, POLLIN, deadline)) {
            return PROCESS_LATE;
        }
        const ssize_t count = read(child->output, child->unread, sizeof child->unread);
        if (count > 0) {
            child->next = 0;
            child->end = (size_t)count;
        } else if (count == 0 || errno != EINTR) {
            return PROCESS_GONE;
        }
    }
    *byte = child->unread[child->next++];
    return PROCESS_OK;
}

void process_close_input(process *child)
{
    close_if_open(&child->input);
}

process_end process_finish(process *child, uint64_t deadline)
{
    static const struct timespec pause = {0, 1000000};
    process_close_input(child);
    int status = 0;
    while (waitpid(child->id, &status, WNOHANG) == 0) {
        if (clock_milliseconds() >= deadline) {
            kill(child->id, SIGKILL);
        }
        nanosleep(&pause, NULL);
    }
    close(child->output);
    free(child);
    return WIFSIGNALED(status) ? (process_end){.by_signal = true, .code = WTERMSIG(status)}
                               : (process_end){.code = WEXITSTATUS(status)};
}
