/* What a player calls the things in a profile. */
#ifndef UI_KIT_NAMES_H
#define UI_KIT_NAMES_H

#include "ui/frame/view.h"

const char *name_of_game(nf_game kind);
const char *name_of_level(nf_level level);
const char *name_of_opponent(opponent one);
const char *name_of_colour(colour one);
const char *name_of_setting(setting_id setting);
const char *name_of_value(setting_id setting, uint8_t value);

/* Its heading in Settings; SAY_NOTHING if it is set elsewhere. */
phrase_id section_of_setting(setting_id setting);

const char *name_of_verdict(nf_verdict verdict);

/* Only what is proved reaches 0 or 100. */
uint32_t name_percent(const move_outlook *outlook);

/* "4 won, 1 drawn, 6 lost" */
sentence name_of_score(const score *figures);

/* "Red 4, drawn 1, White 6" */
sentence name_of_tally(const score *figures);

/* "Red wins.", "White wins." or "Draw." */
const char *name_of_result(colour starter, nf_result result);

#endif
