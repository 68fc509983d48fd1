/* All that a player owns, as one plain value: a copy is a snapshot. */
#ifndef PLAY_PROFILE_PROFILE_H
#define PLAY_PROFILE_PROFILE_H

#include "base/random.h"
#include "play/ledger.h"
#include "play/opponent.h"
#include "play/progress.h"
#include "play/rating.h"
#include "play/recent.h"
#include "play/record.h"

/* The game against one opponent, and the one that it replaced. */
typedef struct slot {
    game current;
    game previous; /* means nothing without `has_previous` */
    bool has_previous;
} slot;

/* Everything that Classic and Ultimate keep apart. */
typedef struct variant_data {
    slot slots[OPPONENT_COUNT];
    nf_level levels[LEVEL_ROLE_COUNT];
    record record;
    scoreline tally;     /* of watched games */
    recent_games recent; /* like past games, they stay on this machine */
} variant_data;

/* In the desktop's units. A width of 0 means that the window has never been open. */
typedef struct window_place {
    int32_t x;
    int32_t y;
    int32_t width;
    int32_t height;
    bool maximised;
    bool full_screen;
} window_place;

typedef struct profile {
    variant_data variants[GAME_COUNT];
    uint8_t settings[SETTING_COUNT];
    ledger counted;
    rating_history rating;
    player_progress progress;

    /* What is on show. It stays on this machine: a transfer code does not carry it. */
    nf_game kind;
    opponent opponent;
    opponent own_opponent; /* computer or friend: where "Back to my game" leads */
    bool watch_paused;
    window_place window;
} profile;

/* The game that goes becomes the previous one, unless it is untouched. */
void slot_replace(slot *place, const game *fresh);

/* `ids`, here and elsewhere, must not be seeded repeatably: a known id never counts. */
void profile_init(profile *player, random_stream *ids);

const variant_data *profile_variant(const profile *player);
const slot *profile_slot(const profile *player);

/* The game on the board. */
const game *profile_game(const profile *player);

const opponent_rules *profile_rules(const profile *player);
/* The rating that Even match has in the game on the board, or would have in a new one. */
uint32_t profile_even_rating(const profile *player);

/* Enters a game in the ledger. */
void profile_note_counted(profile *player, uint64_t id);

/* After three wins in a row at the level now chosen against the computer, if there is a next. */
bool profile_suggests_next_level(const profile *player);

/* Gives a game's seats the levels, and against the computer the colour, that the player chose. */
void profile_fill_seats(const profile *player, opponent against, game *current);

/* An empty board to follow the game in a slot, with the same kinds of seat. */
game profile_next_game(const profile *player, opponent against, const game *last,
                       random_stream *ids);

void profile_set_opponent(profile *player, opponent chosen);
void profile_set_level(profile *player, nf_game kind, level_role role, nf_level level);
void profile_set(profile *player, setting_id setting, uint8_t value, random_stream *ids);

#endif
