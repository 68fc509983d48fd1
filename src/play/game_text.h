/* A game as the text that people copy and paste. */
#ifndef PLAY_GAME_TEXT_H
#define PLAY_GAME_TEXT_H

#include "play/game.h"

#include <ninefold/transcript.h>

/* The moves that are on the board, under the names in its seats and its time control. */
void game_text_write(const game *line, char text[NF_TRANSCRIPT_SIZE]);

#endif
