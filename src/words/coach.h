/* A review's moments, and the text of the lessons. */
#ifndef WORDS_COACH_H
#define WORDS_COACH_H

#include "coach/lesson.h"
#include "coach/review/skills.h"
#include "words/explanation.h"

typedef struct cause_words {
    const char *name;     /* of a moment: "A board given away" */
    const char *question; /* that helps with the try, and does not answer it */
    const char *advice;   /* the thing to remember */
} cause_words;

cause_words words_cause(cause_kind cause);

/* "On move 16, g7 throws away the win." */
sentence words_moment(const game_review *review, uint32_t index);

/* "Your best was move 13: f4 takes the centre board." */
sentence words_best_move(const game_review *review, uint32_t index, audience reader);

/* "Hands over no board", and "18 of 22". */
const char *words_skill(skill_kind skill);
sentence words_share(uint32_t some, uint32_t all);

const char *words_lesson_title(const coach_lesson *lesson);
const char *words_lesson_summary(const coach_lesson *lesson);

typedef struct step_words {
    const char *task;
    const char *right;
    const char *wrong;
} step_words;

step_words words_lesson_step(const coach_lesson *lesson, uint32_t step);

#endif
