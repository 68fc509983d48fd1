/* Reading another machine's profile into this one. */
#ifndef PLAY_PROFILE_MERGE_H
#define PLAY_PROFILE_MERGE_H

#include "play/profile/profile.h"

/* In a profile from a code that is older than the setting. The local value stays. */
enum { SETTING_NOT_SENT = UINT8_MAX };

/* A transfer code carries the games that are under way, but for the watched one. */
bool merge_carries(opponent against, const game *current);

/* Whether this is an unfinished copy of a game that either profile knows to be finished. A game
 * that was taken back after its end is not: its player knows, and plays on. */
bool merge_is_outdated(const profile *local, const profile *incoming, const game *copy);

/* Of `incoming`, only what a code carries is read: settings, levels, results, progress and the
 * games above. `merged` must hold no memory. False if there is none to be had. */
bool merge_profiles(const profile *local, const profile *incoming, profile *merged);

#endif
