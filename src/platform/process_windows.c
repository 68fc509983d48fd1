#include "platform/process.h"

#include "base/clock.h"
#include "platform/wide.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PIPE_SIZE = 65536 };

struct process {
    HANDLE handle;
    HANDLE input; /* the program's, so we write to it; NULL once closed */
    HANDLE output;
    OVERLAPPED transfer;
    char unread[PROCESS_LINE_SIZE];
    DWORD next;
    DWORD end;
};

static void close_if_open(HANDLE *handle)
{
    if (*handle != NULL && *handle != INVALID_HANDLE_VALUE) {
        CloseHandle(*handle);
    }
    *handle = NULL;
}

static void discard(process *child)
{
    close_if_open(&child->handle);
    close_if_open(&child->input);
    close_if_open(&child->output);
    close_if_open(&child->transfer.hEvent);
    free(child);
}

typedef enum pipe_direction { TO_CHILD, FROM_CHILD } pipe_direction;

/* Only a pipe with a name can be waited on until a deadline. */
static bool open_pipe(pipe_direction direction, HANDLE *ours, HANDLE *theirs)
{
    const bool we_write = direction == TO_CHILD;
    char name[96];
    (void)snprintf(name, sizeof name, "\\\\.\\pipe\\ninefold-%lu-%p-%llu", GetCurrentProcessId(),
                   (void *)ours, (unsigned long long)clock_microseconds());
    const DWORD manner = (we_write ? PIPE_ACCESS_OUTBOUND : PIPE_ACCESS_INBOUND) |
                         FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE;
    *ours = CreateNamedPipeA(name, manner, PIPE_REJECT_REMOTE_CLIENTS, 1, PIPE_SIZE, PIPE_SIZE, 0,
                             NULL);
    if (*ours == INVALID_HANDLE_VALUE) {
        return false;
    }
    SECURITY_ATTRIBUTES inherited = {.nLength = sizeof inherited, .bInheritHandle = TRUE};
    const DWORD access =
        we_write ? GENERIC_READ | FILE_WRITE_ATTRIBUTES : GENERIC_WRITE | FILE_READ_ATTRIBUTES;
    *theirs = CreateFileA(name, access, 0, &inherited, OPEN_EXISTING, 0, NULL);
    return *theirs != INVALID_HANDLE_VALUE;
}

/* Quotes a word as C programs expect: backslashes are doubled before a quote, and only there. */
static char *append_quoted(char *end, const char *word)
{
    *end++ = '"';
    for (size_t backslashes = 0;; word++) {
        if (*word == '"' || *word == '\0') {
            const size_t added = backslashes + (*word == '"');
            end = (char *)memset(end, '\\', added) + added;
        }
        if (*word == '\0') {
            break;
        }
        backslashes = *word == '\\' ? backslashes + 1 : 0;
        *end++ = *word;
    }
    *end++ = '"';
    return end;
}

/* Windows passes a program one line, not a list. */
static wchar_t *command_line_of(char *const arguments[])
{
    size_t size = 1;
    for (char *const *word = arguments; *word != NULL; word++) {
        size += 2 * strlen(*word) + strlen(" \"\"");
    }
    char *line = calloc(size, 1);
    if (line == NULL) {
        SetLastError(ERROR_NOT_ENOUGH_MEMORY);
        return NULL;
    }
    char *end = line;
    for (char *const *word = arguments; *word != NULL; word++) {
        end = append_quoted(end, *word);
        *end++ = word[1] != NULL ? ' ' : '\0';
    }
    wchar_t *wide = wide_from_utf8(line);
    free(line);
    return wide;
}

process *process_start(char *const arguments[])
{
    process *child = calloc(1, sizeof *child);
    if (child == NULL) {
        errno = ENOMEM;
        return NULL;
    }
    STARTUPINFOW streams = {
        .cb = sizeof streams,
        .dwFlags = STARTF_USESTDHANDLES,
        .hStdError = GetStdHandle(STD_ERROR_HANDLE),
    };
    PROCESS_INFORMATION started = {0};
    wchar_t *line = command_line_of(arguments);
    const bool running =
        line != NULL && (child->transfer.hEvent = CreateEventW(NULL, TRUE, FALSE, NULL)) != NULL &&
        open_pipe(TO_CHILD, &child->input, &streams.hStdInput) &&
        open_pipe(FROM_CHILD, &child->output, &streams.hStdOutput) &&
        CreateProcessW(NULL, line, NULL, NULL, TRUE, 0, NULL, NULL, &streams, &started);
    const int error = wide_last_errno();
    free(line);
    close_if_open(&streams.hStdInput);
    close_if_open(&streams.hStdOutput);
    close_if_open(&started.hThread);
    child->handle = started.hProcess;
    if (!running) {
        discard(child);
        errno = error;
        return NULL;
    }
    return child;
}

static bool wait_until(HANDLE handle, uint64_t deadline)
{
    const uint64_t now = clock_milliseconds();
    const uint64_t left = deadline > now ? deadline - now : 0;
    return WaitForSingleObject(handle, left < INFINITE ? (DWORD)left : INFINITE) == WAIT_OBJECT_0;
}

/* `accepted` is what ReadFile or WriteFile has just returned. */
static process_status finish_transfer(process *child, HANDLE pipe, BOOL accepted, uint64_t deadline,
                                      DWORD *count)
{
    if (!accepted && GetLastError() != ERROR_IO_PENDING) {
        return PROCESS_GONE;
    }
    const bool late = !wait_until(child->transfer.hEvent, deadline);
    if (late) {
        CancelIo(pipe);
    }
    if (GetOverlappedResult(pipe, &child->transfer, count, TRUE)) {
        return PROCESS_OK;
    }
    return late ? PROCESS_LATE : PROCESS_GONE;
}

process_status process_write(process *child, const char *text, uint64_t deadline)
{
    DWORD count = 0;
    const BOOL accepted =
        WriteFile(child->input, text, (DWORD)strlen(text), NULL, &child->transfer);
    return finish_transfer(child, child->input, accepted, deadline, &count);
}

process_status process_read_byte(process *child, char *byte, uint64_t deadline)
{
    while (child->next == child->end) {
        /* A program that never stops talking is late too. */
        if (clock_milliseconds() >= deadline) {
            return PROCESS_LATE;
        }
        DWORD count = 0;
        const BOOL accepted =
            ReadFile(child->output, child->unread, sizeof child->unread, NULL, &child->transfer);
        const process_status status =
            finish_transfer(child, child->output, accepted, deadline, &count);
        if (status != PROCESS_OK) {
            return status;
        }
        child->next = 0;
        child->end = count;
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
    process_close_input(child);
    if (!wait_until(child->handle, deadline) && TerminateProcess(child->handle, EXIT_FAILURE)) {
        WaitForSingleObject(child->handle, INFINITE);
    }
    DWORD code = EXIT_FAILURE;
    GetExitCodeProcess(child->handle, &code);
    discard(child);
    return (process_end){.code = (int)code};
}
