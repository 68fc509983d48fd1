/* Errors are values: a code and its details. The library prints nothing. */
#ifndef NINEFOLD_STATUS_H
#define NINEFOLD_STATUS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
#define NF_LINKAGE extern "C"
#else
#define NF_LINKAGE extern
#endif

#if defined(__GNUC__) && !defined(_WIN32)
#define NF_API NF_LINKAGE __attribute__((visibility("default")))
#else
#define NF_API NF_LINKAGE
#endif

/* A code keeps its number in every release; new ones are added at the end. */
typedef enum nf_status {
    NF_OK,
    NF_NO_MEMORY,
    NF_OUT_OF_RANGE,
    NF_NO_SUCH_LEVEL,

    NF_NOT_A_MOVE,
    NF_OFF_THE_BOARD,
    NF_GAME_OVER,
    NF_BOARD_CLOSED,
    NF_SQUARE_TAKEN,
    NF_WRONG_BOARD,

    NF_POSITION_BAD_ROWS,
    NF_POSITION_BAD_SIDE,
    NF_POSITION_BAD_TARGET,
    NF_POSITION_EXTRA_TEXT,
    NF_POSITION_PIECE_COUNT,
    NF_POSITION_TWO_WINNERS,
    NF_POSITION_PLAYED_ON,
    NF_POSITION_TARGET_CLOSED,

    NF_TEXT_TOO_LONG,
    NF_TEXT_NO_GAME,
    NF_TEXT_BAD_TAG,
    NF_TEXT_STARTS_AGAIN,
    NF_TEXT_UNKNOWN_NOTATION,
    NF_TEXT_MIXED_NOTATION,
    NF_TEXT_MOVE_MISSING, /* `move_number` is the missing one, as the text itself counts */
    NF_TEXT_BAD_NUMBER,
    NF_TEXT_STRAY_MOVE,
    NF_TEXT_BAD_BRACKET,
    NF_TEXT_TOO_DEEP,
    NF_TEXT_ONLY_A_POSITION,
    NF_TEXT_STRAY_POSITION,
    NF_TEXT_UNKNOWN_ORDER, /* either column of a table could have moved first */
} nf_status;

enum { NF_ERROR_WORD_SIZE = 48 };

typedef struct nf_error {
    nf_status status;
    uint32_t move_number;          /* counts both sides' moves from 1; 0 if no move is at fault */
    char word[NF_ERROR_WORD_SIZE]; /* the text at fault as printable UTF-8, or empty */
} nf_error;

/* The library's version, such as "0.2.0". */
NF_API const char *nf_version(void);

#endif
