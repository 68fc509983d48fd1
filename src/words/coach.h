/* The coach's findings as sentences. `white_first` is the colour of NF_FIRST. */
#ifndef WORDS_COACH_H
#define WORDS_COACH_H

#include "coach/lesson.h"
#include "coach/review.h"
#include "words/cause.h"

/* A merit, or the headline of a fault. */
sentence words_reason(const move_reason *reason, bool white_first);

/* "Red wins with best play.", about the position after the move. */
sentence words_outlook(const move_judgement *judgement, bool white_first);

/* "On move 16, g7 throws away the win. It sends White to…", or that no move turned the game. The
 * review must be done. */
sentence words_key_moment(const game_review *review, voice told);
sentence words_turning_point(const game_review *review, bool white_first);

const char *words_lesson_title(const coach_lesson *lesson);
const char *words_lesson_summary(const coach_lesson *lesson);

typedef struct step_words {
    const char *task;
    const char *right;
    const char *wrong;
} step_words;

step_words words_lesson_step(const coach_lesson *lesson, uint32_t step);

#endif
