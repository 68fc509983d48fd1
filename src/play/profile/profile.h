/* All that a player owns. The results grow without limit, so they lie apart, on the heap. An
 * assignment therefore only borrows them; profile_copy makes a snapshot. */
#ifndef PLAY_PROFILE_PROFILE_H
#define PLAY_PROFILE_PROFILE_H

#include "play/invitation.h"
#include "play/opponent.h"
#include "play/progress.h"
#include "play/recent.h"
#include "play/results.h"
#include "play/slot.h"

/* Everything that Classic and Ultimate keep apart. */
typedef struct variant_data {
    slot slots[OPPONENT_COUNT];
    nf_level levels[LEVEL_ROLE_COUNT]; /* for the next game; a game under way has its seats */
    record record;                     /* worked out from the results */
    scoreline tally;                   /* of watched games */
    recent_games recent;               /* like past games, they stay on this machine */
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
    result_set results;
    rating_history rating; /* worked out from the results */
    player_progress progress;
    person_name names[NAME_ROLE_COUNT];
    time_control time_control; /* of the next game between people */

    /* What is on show. It stays on this machine: a transfer code does not carry it. */
    nf_game kind;
    opponent opponent;
    opponent own_opponent; /* where "Back to my game" leads */
    bool watch_paused;
    window_place window;
    invitation invitation;
} profile;

/* A new profile holds no memory, and neither does one that is all zeros. */
void profile_init(profile *player, random_stream *ids);
void profile_free(profile *player);

/* `copy` must hold no memory. False if there is none to be had. */
bool profile_copy(const profile *player, profile *copy);

/* Call it when the results have changed. It works out the records and the rating, and marks the
 * games under way that the results show to have been finished or given up elsewhere. */
void profile_recount(profile *player);

const variant_data *profile_variant(const profile *player);
const slot *profile_slot(const profile *player);

/* The game on the board. */
const game *profile_game(const profile *player);

const opponent_rules *profile_rules(const profile *player);
/* The rating that Even match has in the game on the board, or would have in a new one. */
uint32_t profile_even_rating(const profile *player);

/* After three wins in a row at the level now chosen against the computer, if there is a next. */
bool profile_suggests_next_level(const profile *player);

/* Gives a game's seats the levels, and against the computer the colour, that the player chose. */
void profile_fill_seats(const profile *player, opponent against, game *current);

/* An empty board to follow the game in a slot, with the same kinds of seat. */
game profile_next_game(const profile *player, opponent against, const game *last,
                       random_stream *ids);

void profile_set_opponent(profile *player, opponent chosen);

/* The game on the board takes the level too, unless it is rated and under way. Choosing Even match
 * turns rated games on. */
void profile_set_level(profile *player, nf_game kind, level_role role, nf_level level);

/* It applies at once where it can do no harm, and otherwise from the next game. */
void profile_set(profile *player, setting_id setting, uint8_t value, random_stream *ids);

#endif
