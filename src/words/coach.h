/* A review's key moment, and the text of the lessons. */
#ifndef WORDS_COACH_H
#define WORDS_COACH_H

#include "coach/lesson.h"
#include "coach/review/review.h"
#include "words/cause.h"

/* "On move 16, g7 throws away the win." and why; or that no move turned the game. The review must
 * be done. */
explanation words_key_moment(const game_review *review, audience reader);

const char *words_lesson_title(const coach_lesson *lesson);
const char *words_lesson_summary(const coach_lesson *lesson);

typedef struct step_words {
    const char *task;
    const char *right;
    const char *wrong;
} step_words;

step_words words_lesson_step(const coach_lesson *lesson, uint32_t step);

#endif
