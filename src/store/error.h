/* What can go wrong between a profile and its bytes. */
#ifndef STORE_ERROR_H
#define STORE_ERROR_H

#include <stdbool.h>
#include <stddef.h>

enum { STORE_LIMIT = 1024 * 1024 /* bytes, for a save, a code or any other file */ };

typedef enum store_status {
    STORE_OK,
    STORE_SYSTEM, /* see `system_error` */
    STORE_TOO_LARGE,
    STORE_NO_HOME,       /* no folder was given, and the environment names none */
    STORE_IN_USE,        /* another Ninefold has the folder open */
    STORE_LOCK_LOST,     /* the folder was replaced, and another Ninefold has the new one */
    STORE_SAVE_REPLACED, /* by one that this Ninefold neither read nor wrote */
    STORE_BROKEN_LINK,
    STORE_SAVE_DAMAGED,
    STORE_SAVE_NEWER,
    STORE_ARCHIVE_MISSING, /* the file with the save's older results is gone, or is another save's
                            */
    STORE_TOO_MANY_GAMES,  /* for a code, or for a save that holds all its results */
    STORE_CODE_MISSING,
    STORE_CODE_DAMAGED,
    STORE_CODE_CUT,
    STORE_CODE_NEWER,
    STORE_CODE_SEVERAL,
    STORE_NOT_A_FILE, /* a folder, a pipe or a device */
} store_status;

typedef struct store_error {
    store_status status;
    int system_error; /* an errno */
    char detail[96];  /* for a damaged save, the field at fault: "classic.record.easy.won" */
} store_error;

static inline store_error store_error_of(store_status status)
{
    return (store_error){.status = status};
}

static inline store_error store_system_error(int number)
{
    return (store_error){.status = STORE_SYSTEM, .system_error = number};
}

/* Whether another Ninefold, or another save, has taken this one's place in the folder. */
static inline bool is_displacement(const store_error *error)
{
    return error->status == STORE_LOCK_LOST || error->status == STORE_SAVE_REPLACED;
}

#endif
