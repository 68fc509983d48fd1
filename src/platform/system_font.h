/* The system's fonts, for the letters of a name that ours lack. */
#ifndef PLATFORM_SYSTEM_FONT_H
#define PLATFORM_SYSTEM_FONT_H

#include <stdbool.h>
#include <stdint.h>

typedef struct font_file {
    char path[1024];
    int32_t index; /* of the face within the file */
} font_file;

/* The files that may have this character, from the likeliest at an `attempt` of 0. False when there
 * are no more. */
bool system_font_find(uint32_t character, uint32_t attempt, font_file *found);

#endif
