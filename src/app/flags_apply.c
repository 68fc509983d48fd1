/* Changes the profile as the command line asks. */
#include "app/flags.h"

#include "play/profile/people.h"

bool flags_apply(const flags *given, const incoming_text *file, profile *player, sentence *reason)
{
    nf_game kind = given->has_game ? given->kind : player->kind;
    bool opens_a_game = false;
    if (file != NULL && given->has_level) { /* the level is for the file's game */

        const bool suits = given->level <= nf_level_strongest(kind);
        const arrival came = arrival_read(file, suits ? kind : NF_ULTIMATE, NULL);
        opens_a_game = came.kind == ARRIVAL_GAME;
        kind = opens_a_game ? nf_position_game(&came.game.start) : kind;
    }
    if (given->has_level && !level_exists(kind, given->level, reason)) {
        return false;
    }
    player->kind = kind;
    if (given->has_clock) {
        profile_set_time_control(player, given->clock);
    }
    if (given->has_opponent) {
        profile_set_opponent(player, given->opponent);
        player->watch_paused &= given->opponent != OPPONENT_WATCH;
    }
    if (given->has_level && player->opponent == OPPONENT_WATCH &&
        (given->has_opponent || !opens_a_game)) {
        profile_set_level(player, kind, LEVEL_OF_RED, given->level);
        profile_set_level(player, kind, LEVEL_OF_WHITE, given->level);
    } else if (given->has_level) {
        const bool practising = player->opponent == OPPONENT_PRACTICE || opens_a_game;
        profile_set_level(player, kind, practising ? LEVEL_OF_PRACTICE : LEVEL_OF_COMPUTER,
                          given->level);
    }
    return true;
}
