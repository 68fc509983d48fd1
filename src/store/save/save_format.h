/* What the reader and the writer of the save agree on. docs/formats.md describes the whole. */
#ifndef STORE_SAVE_SAVE_FORMAT_H
#define STORE_SAVE_SAVE_FORMAT_H

#include "play/profile.h"

enum {
    SAVE_VERSION = 1,
    WINDOW_LIMIT = 1000000, /* beyond any desktop, and far from overflow */
};

static const char *const COLOUR_NAMES[] = {[RED] = "red", [WHITE] = "white"};

static const char *const SIDE_NAMES[] = {
    [NF_FIRST] = "first",
    [NF_SECOND] = "second",
    [NF_NOBODY] = "none",
};

static const char *const COUNTED_NAMES[] = {
    [NOT_COUNTED] = "no",
    [COUNTED_WON] = "won",
    [COUNTED_DRAWN] = "drawn",
    [COUNTED_LOST] = "lost",
    [COUNTED_ELSEWHERE] = "elsewhere",
};

static const char *const ROLE_NAMES[LEVEL_ROLE_COUNT] = {
    [LEVEL_OF_COMPUTER] = "computer",
    [LEVEL_OF_PRACTICE] = "practice",
    [LEVEL_OF_RED] = "watch_red",
    [LEVEL_OF_WHITE] = "watch_white",
};

#endif
