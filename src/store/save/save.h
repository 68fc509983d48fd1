/* The profile as the JSON of save.json, and as the JSON of `ninefold --status`. */
#ifndef STORE_SAVE_SAVE_H
#define STORE_SAVE_SAVE_H

#include "play/profile/profile.h"
#include "store/error.h"

/* The first so many results, which a save leaves to the archive beside it. All zeros for none. */
typedef struct archive_mark {
    size_t count;
    uint64_t hash; /* by results_hash */
} archive_mark;

/* The caller frees these texts. NULL if out of memory. */
char *save_write(const profile *player);
char *save_write_without(const profile *player, archive_mark archived);
char *save_write_status(const profile *player, uint32_t today);

/* Checks every field and replays every game. `player` must be zeros or a profile, which is freed;
 * on error it is unchanged. A save that leaves results to an archive is STORE_ARCHIVE_MISSING. */
store_error save_read(const void *bytes, size_t length, profile *player);

typedef struct save_header {
    uint32_t version;
    archive_mark archived;
} save_header;

/* The same for any save. The profile lacks the archived results, and so do its totals. */
store_error save_read_without(const void *bytes, size_t length, profile *player,
                              save_header *header);

#endif
