#ifndef PLATFORM_KEYBOARD_H
#define PLATFORM_KEYBOARD_H

/* On a Mac, Cmd stands in for Ctrl, and the number pad always types digits. */
#ifdef __APPLE__
enum { KEYBOARD_HAS_COMMAND = 1, KEYBOARD_HAS_NUM_LOCK = 0 };
#else
enum { KEYBOARD_HAS_COMMAND = 0, KEYBOARD_HAS_NUM_LOCK = 1 };
#endif

#endif
