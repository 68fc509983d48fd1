/* Reading another machine's profile into this one. Records are chosen, never added, and a known id
 * never counts again, so no game counts twice. */
#ifndef PLAY_MERGE_H
#define PLAY_MERGE_H

#include "play/profile.h"

/* In a profile from a code that is older than the setting. The local value stays. */
enum { SETTING_NOT_SENT = UINT8_MAX };

typedef enum game_fate {
    GAME_NOT_SENT,
    GAME_ALREADY_HERE,
    GAME_TAKEN,
    GAME_TURNED_AWAY, /* the board holds a game under way */
} game_fate;

/* A transfer code carries the games that are under way, but for the watched one. */
bool merge_carries(opponent against, const game *current);

game_fate merge_fate(const slot *local, opponent against, const game *incoming);

/* Of `incoming`, only what a code carries is read: settings, levels, records, progress, the newest
 * ids of the ledger, and the games above. */
void merge_profiles(profile *local, const profile *incoming, random_stream *ids);

#endif
