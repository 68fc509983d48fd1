/* Lessons: a few steps each, played on the board. words/coach.h has their text. */
#ifndef COACH_LESSON_H
#define COACH_LESSON_H

#include "coach/marks.h"
#include "coach/motif.h"

typedef enum lesson_id {
#define LESSON(name, number, game, motifs) LESSON_##name = (number),
#define STEP(...)
#include "coach/lessons.def"
} lesson_id;

typedef struct coach_lesson {
    uint32_t id; /* below 32, and the same in every release */
    uint32_t step_count;
    uint32_t first_step; /* its place among the steps of all lessons */
    motif_set motifs;    /* of the puzzles that practise it. The rules have none */
} coach_lesson;

/* Each step brings its own position, which may go on from the step before. The learner is the side
 * to move and is shown as red, so white is the first player if that side is NF_SECOND. */
typedef struct lesson_step {
    nf_position position;
    chalk_marks marks;
    chalk_marks accepted; /* the right moves: ask marks_have */
    bool shows_chances;   /* the board is a picture of what each move is worth */
    nf_move reply;        /* white's answer to any of them, or NF_NO_MOVE */
} lesson_step;

/* In the order in which they are taught. Past the count, a lesson has no steps. */
uint32_t lesson_count(nf_game game);
coach_lesson lesson_get(nf_game game, uint32_t index);

/* So many of the first lessons teach the rules. */
static inline uint32_t lesson_count_rules(nf_game kind)
{
    return kind == NF_ULTIMATE ? 3 : 1;
}

lesson_step lesson_step_get(const coach_lesson *lesson, uint32_t step);

#endif
