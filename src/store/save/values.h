/* The JSON values that the save and the history share, in both directions as in field.h. */
#ifndef STORE_SAVE_VALUES_H
#define STORE_SAVE_VALUES_H

#include "play/profile/profile.h"
#include "store/save/field.h"

/* Hexadecimal, in a string: a JSON number would lose the low bits. */
uint64_t value_id(field *parent, const char *key, uint64_t id);

/* Null stands for the empty board. */
nf_position value_position(field *object, const char *key, nf_position position, nf_game kind);

nf_game value_game(field *object, const char *key, nf_game kind);
nf_level value_level(field *object, const char *key, nf_level level, nf_game kind);
opponent value_opponent(field *object, const char *key, opponent against);
colour value_colour(field *object, const char *key, colour one);
nf_side value_side(field *object, const char *key, nf_side side);
uint32_t value_day(field *object, const char *key, uint32_t day);

/* A string of hexadecimal digits. When reading, `bytes` is allocated, and the caller frees it. */
void value_bytes(field *parent, const char *key, uint8_t **bytes, size_t *length);

/* A list of names. Returns its length. */
uint8_t value_moves(field *parent, const char *key, nf_move *moves, uint8_t count, nf_game kind);

#endif
