/* What is said of a puzzle, whose player is red. */
#ifndef WORDS_PUZZLE_H
#define WORDS_PUZZLE_H

#include "coach/puzzle/idea.h"
#include "words/words.h"

/* "Red to play and win in 3." */
sentence words_puzzle_goal(const coach_puzzle *puzzle);

/* "You lose in 3 moves, whatever you try." Of any answer but a solved one. */
sentence words_puzzle_answer(const puzzle_answer *answer);

/* "d6 lets White take the middle left board, but then you take the centre board." */
sentence words_puzzle_idea(const puzzle_idea *idea);

/* "The sacrifice", and a line about it. */
const char *words_motif(puzzle_motif motif);
const char *words_about_motif(puzzle_motif motif);

#endif
