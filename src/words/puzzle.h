/* What is said of a puzzle. */
#ifndef WORDS_PUZZLE_H
#define WORDS_PUZZLE_H

#include "coach/puzzle/puzzle.h"
#include "words/words.h"

/* The player of a puzzle is red. "Red to move and win in 3 moves." */
sentence words_puzzle_goal(const coach_puzzle *puzzle);
sentence words_puzzle_answer(const puzzle_answer *answer);
const char *words_difficulty(const coach_puzzle *puzzle);

#endif
