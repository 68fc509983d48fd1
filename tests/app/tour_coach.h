/* The tour's stops where the coach explains a move. */
#ifndef TESTS_APP_TOUR_COACH_H
#define TESTS_APP_TOUR_COACH_H

#include "app/table.h"

void review(table *desk, int variant);
void review_opening(table *desk, int variant);
void guided_review(table *desk, int variant);
void forced_win(table *desk, int variant);
void opening_lesson(table *desk, int variant);
void guard(table *desk, int variant);
void wrong_answer(table *desk, int variant);
void analysis(table *desk, int variant);

#endif
