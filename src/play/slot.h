/* The game against one opponent, with the games that it has replaced. They stand in a row, along
 * which Undo and Redo move. */
#ifndef PLAY_SLOT_H
#define PLAY_SLOT_H

#include "play/game.h"

enum { MOST_SET_ASIDE = 8 };

typedef struct slot {
    game current;
    game aside[MOST_SET_ASIDE]; /* oldest first */
    uint8_t aside_count;
    uint8_t earlier_count; /* so many of them come before `current`, and the rest after it */
} slot;

/* The game that leaves the board is set aside, unless it is untouched. In a full slot the oldest
 * finished game gives way, or else the oldest. */
void slot_replace(slot *place, const game *fresh);

void slot_drop(slot *place, uint32_t index);

/* To the game before this one, which is dropped if it is untouched; and to the game after it. */
void slot_go_back(slot *place);
void slot_go_forward(slot *place);

/* Undo and Redo then lead to no other game. */
static inline void slot_forget_others(slot *place)
{
    place->aside_count = place->earlier_count = 0;
}

/* Each of its games in turn, from 0 to aside_count. The last is the one on the board. */
static inline game *slot_game(slot *place, uint32_t index)
{
    return index < place->aside_count ? &place->aside[index] : &place->current;
}

#endif
