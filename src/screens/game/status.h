/* What Play and Watch both say of the player's game. */
#ifndef SCREENS_GAME_STATUS_H
#define SCREENS_GAME_STATUS_H

#include "ui/frame/canvas.h"

/* What the side to move is to do, said of it by its colour. */
sentence status_of_mover(const profile *player);

/* After the game's name, for the ear: "Draw." alone would tell a program of a new result. */
sentence status_summary(const profile *player, sentence title, sentence line);

/* The score that goes with the game on the board. Against the computer `won` is the person's, and
 * otherwise red's. */
bool status_has_score(const profile *player);
scoreline status_score(const profile *player);

/* A card for each side: an engine above a person, and otherwise red above white. The cards that
 * stand for an opponent send `opens`, with their colour. */
void status_draw_players(canvas *surface, column *flow, action_kind opens);

#endif
