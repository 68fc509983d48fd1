/* Records, ratings and opening balances in the save and the status, in both directions as in
 * field.h. Versions 1 and 2 hold one balance, spread over the root of the save. */
#ifndef STORE_SAVE_TOTALS_H
#define STORE_SAVE_TOTALS_H

#include "play/balance.h"
#include "store/save/field.h"

void walk_score_by_colour(field object, scoreline *figures);

/* These three walk members of an object that has others too. */
void walk_record(field *parent, record *kept, nf_game kind);
void walk_rating_history(field *object, rating_history *own);

/* All of a balance but its records. */
void walk_counted_games(field *object, balance *totals);

void walk_intervals(field *parent, const char *key, interval_set *set, uint32_t most,
                    uint64_t (*walk_end)(field *object, const char *key, uint64_t end));

#endif
