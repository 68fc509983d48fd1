#include "platform/process.h"

process_status process_read_line(process *child, char line[PROCESS_LINE_SIZE], uint64_t deadline)
{
    size_t length = 0;
    char byte = '\0';
    process_status status;
    while ((status = process_read_byte(child, &byte, deadline)) == PROCESS_OK && byte != '\n') {
        if (length + 1 < PROCESS_LINE_SIZE) {
            line[length++] = byte;
        }
    }
    line[length] = '\0';
    return status;
}
