/* What a player calls the things in a profile. */
#ifndef UI_KIT_NAMES_H
#define UI_KIT_NAMES_H

#include "ui/frame/view.h"

const char *name_of_game(nf_game kind);
const char *name_of_level(nf_level level);
const char *manner_of_level(nf_game kind, nf_level level);

/* "Medium", a person's name, "You" or "Red". It lasts only as long as `line`. */
const char *name_of_seat(const game *line, nf_side side);

const char *name_of_colour(colour one);
const char *name_of_setting(setting_id setting);
const char *name_of_value(setting_id setting, uint8_t value);

/* Its heading in Settings; SAY_NOTHING if it is set elsewhere. */
phrase_id section_of_setting(setting_id setting);

bool setting_is_a_switch(setting_id setting);

const char *name_of_verdict(nf_verdict verdict);

/* Only what is proved reaches 0 or 100. */
uint32_t name_percent(const move_outlook *outlook);

/* Adds to a list with commas. The second adds a PLURAL, unless its count is 0. */
void list_add(sentence *list, const char *item);
void list_add_count(sentence *list, phrase_id plural, uint64_t count);

/* "86%" */
sentence name_of_percent(uint32_t percent);

/* "4 won, 6 lost": what is none is left out. */
sentence name_of_score(const scoreline *figures);

/* "Red 4, White 6, 1 drawn" */
sentence name_of_tally(const scoreline *figures);

/* The same by the names in a game between people. */
sentence name_of_pairs_score(const game *line, const scoreline *figures);

enum { DAYS_IN_A_WEEK = 7 };

/* From 0 for Monday. The calendar's first day was a Thursday. */
static inline uint32_t weekday_of(uint32_t day)
{
    return (day + 3) % DAYS_IN_A_WEEK;
}

/* "Friday"; and "Today", "Friday" or "2026-03-01". */
sentence name_of_day(uint32_t day);
sentence name_of_date(uint32_t day, uint32_t today);

/* Moves are numbered in pairs, as in game text. */
uint32_t name_move_number(const game *line, uint32_t index);

/* "Red wins.", "White wins." or "Draw." */
const char *name_of_result(const game *ended);

#endif
