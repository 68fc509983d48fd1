/* Comparing a save of format version 1 or 2 with today's, in which some members have moved. */
#ifndef TESTS_STORE_OLD_SAVES_H
#define TESTS_STORE_OLD_SAVES_H

#include "play/profile/profile.h"

#include <cjson/cJSON.h>

/* Moves each member to where a save now has it, and drops the few that have no successor. */
void move_to_todays_layout(cJSON *old_save);

/* A rating without games now starts at a lower deviation. This lowers each such one in the text. */
void lower_first_deviation(cJSON *value);

/* As save_write, but a profile without an opening balance is given a blank one, since an old save
 * always has totals. */
char *save_write_with_balance(const profile *player);

#endif
