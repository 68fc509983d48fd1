#ifndef PLATFORM_KEYBOARD_H
#define PLATFORM_KEYBOARD_H

/* Whether Cmd stands in for Ctrl. */
#ifdef __APPLE__
#define KEYBOARD_HAS_COMMAND 1
#else
#define KEYBOARD_HAS_COMMAND 0
#endif

#endif
