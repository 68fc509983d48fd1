/* Holds a reason, with its marks and its sentence, against the oracle. */
#ifndef TESTS_COACH_TRUTH_H
#define TESTS_COACH_TRUTH_H

#include "coach/oracle.h"
#include "coach/reason.h"

void expect_true_reason(const nf_position *position, const move_reason *reason);

/* One engine for the whole of a test. */
nf_engine *test_engine(void);

position_survey survey_of(const nf_position *position, uint64_t nodes);

/* A game between weak levels, which make every kind of mistake. */
nf_transcript seeded_game(uint64_t seed);
nf_position position_at(const nf_transcript *game, uint32_t moves_played);

#endif
