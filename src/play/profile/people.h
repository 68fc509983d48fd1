/* What a profile keeps for games between people: their names, their clock and their scores. */
#ifndef PLAY_PROFILE_PEOPLE_H
#define PLAY_PROFILE_PEOPLE_H

#include "play/profile/profile.h"

static inline bool is_between_people(opponent against)
{
    return rules_against[against].counts == COUNTS_BETWEEN_FRIENDS;
}

/* Gives a new game the chosen names and clock. */
void profile_seat_people(const profile *player, opponent against, game *fresh);

/* The game that is on show takes the name too, unless it has been counted. Friends may have another
 * game under way by other names, and that keeps them. */
void profile_set_name(profile *player, name_role role, const person_name *name);

/* A game takes it at once until its clock would have started. */
void profile_set_time_control(profile *player, time_control control);

/* Of the two names in this game's seats. `won` is for the one who plays red in it. */
scoreline profile_score_of_pair(const profile *player, const game *line);

#endif
