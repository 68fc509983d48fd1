/* Another program, spoken to a line at a time. Each platform has one file that knows how to start
 * one. Deadlines are on the clock of clock_milliseconds(). */
#ifndef PLATFORM_PROCESS_H
#define PLATFORM_PROCESS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct process process;

typedef enum process_status { PROCESS_OK, PROCESS_LATE, PROCESS_GONE } process_status;

enum { PROCESS_LINE_SIZE = 4096 };

/* Looks for `arguments[0]` on the PATH; no shell is involved. NULL, with errno set, on failure.
 * Only one thread at a time may start programs, or one could inherit another's pipes. */
process *process_start(char *const arguments[]);

process_status process_write(process *child, const char *text, uint64_t deadline);

process_status process_read_byte(process *child, char *byte, uint64_t deadline);

/* A line without its end. Of a longer one, only the start is kept. */
process_status process_read_line(process *child, char line[PROCESS_LINE_SIZE], uint64_t deadline);

void process_close_input(process *child);

typedef struct process_end {
    bool by_signal;
    int code; /* the exit status, or the number of the signal */
} process_end;

/* Closes the program's input, kills it if it outlasts the deadline, and frees `child`. */
process_end process_finish(process *child, uint64_t deadline);

#endif
