/* Reading another machine's profile into this one. Records are chosen, never added, and a known id
 * never counts again, so no game counts twice. */
#ifndef PLAY_PROFILE_MERGE_H
#define PLAY_PROFILE_MERGE_H

#include "play/profile/profile.h"

/* In a profile from a code that is older than the setting. The local value stays. */
enum { SETTING_NOT_SENT = UINT8_MAX };

/* A transfer code carries the games that are under way, but for the watched one. */
bool merge_carries(opponent against, const game *current);

/* Whether they are one game, and the moves of `whole`, undone or not, begin with the moves that
 * `stage` has on the board. */
bool merge_passes_through(const game *whole, const game *stage);

/* A pure function. Of `incoming`, only what a code carries is read: settings, levels, records,
 * progress, the ledger, the rating, and the games above. */
profile merge_profiles(const profile *local, const profile *incoming);

#endif
