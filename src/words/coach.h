/* The coach's findings as sentences. `white_first` is the colour of NF_FIRST. */
#ifndef WORDS_COACH_H
#define WORDS_COACH_H

#include "coach/lesson.h"
#include "coach/review.h"
#include "words/words.h"

/* "d4 wins the centre board." It names the move, so it can stand alone as a hint. */
sentence words_reason(const move_reason *reason, bool white_first);

/* "Blunder" */
const char *words_grade(move_grade grade);

/* "Proved: a win for Red." or "Estimate: 61% for Red.", about the position after the move. */
sentence words_outlook(const move_judgement *judgement, bool white_first);

/* "Move 31 turned a draw into a loss: it sent White to the top board.", or that no move did.
 * The review must be done. */
sentence words_turning_point(const game_review *review, bool white_first);

/* "e5 d4 b2": at most so many moves. */
sentence words_line(const move_line *line, uint32_t most);

const char *words_lesson_title(const coach_lesson *lesson);
const char *words_lesson_summary(const coach_lesson *lesson);

typedef struct step_words {
    const char *task;
    const char *right;
    const char *wrong;
} step_words;

step_words words_lesson_step(const coach_lesson *lesson, uint32_t step);

/* "the top left board", for a board from 0 to 8. */
const char *words_board(uint32_t board);

#endif
