/* The JSON values that the save and the history share. Readers behave as those of field.h do. */
#ifndef STORE_SAVE_VALUES_H
#define STORE_SAVE_VALUES_H

#include "play/profile.h"
#include "store/save/branch.h"
#include "store/save/field.h"

/* Hexadecimal, in a string: a JSON number would lose the low bits. */
void value_write_id(branch parent, const char *key, uint64_t id);
uint64_t value_read_id(field *object, const char *key);

/* A position, or null for the empty board. */
void value_write_start(branch parent, const char *key, const nf_position *start);
nf_position value_read_start(field *object, const char *key, nf_game kind);

nf_game value_read_game(field *object, const char *key);
nf_level value_read_level(field *object, const char *key, nf_game kind);
opponent value_read_opponent(field *object, const char *key, opponent last);
colour value_read_colour(field *object, const char *key);
uint32_t value_read_day(field *object, const char *key);

#endif
