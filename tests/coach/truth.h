/* Holds a reason, with its marks and its sentences, against the oracle. */
#ifndef TESTS_COACH_TRUTH_H
#define TESTS_COACH_TRUTH_H

#include "coach/oracle.h"
#include "coach/review/review.h"
#include "words/wording.h"

/* Each returns how many events it checked in the captions of the steps. */
uint32_t expect_true_steps(const step_list *list);

/* Everything in it but its estimates. */
uint32_t expect_true_reason(const nf_position *position, const move_reason *reason);

/* Both of its reasons, and its words in every language and audience. */
uint32_t expect_true_judgement(const nf_position *position, const move_judgement *judgement);

/* All that is said of a move. It is good until the next call. */
const char *paragraph_of(const move_judgement *judgement, audience reader);

/* The oracle's or, beyond its reach, that of a fresh proof with all the nodes that it takes. */
nf_verdict checked_verdict(const nf_position *position, nf_move move);

/* One engine for the whole of a test. */
nf_engine *test_engine(void);

position_analysis analysis_of(const nf_position *position, uint64_t nodes);

/* 0 nodes is the usual effort. The review is good until the next call. */
const game_review *review_of(const nf_transcript *game, uint64_t nodes);

/* A game between two of the levels from Beginner to `strongest`, which err much as people do. */
nf_transcript seeded_game(uint64_t seed, nf_level strongest);

/* A game between two ratings of Even match from 600 to 1,500, which it also gives. */
nf_transcript even_game(uint64_t seed, uint32_t ratings[2]);

nf_transcript game_of(nf_game kind, const char *moves);
nf_position position_at(const nf_transcript *game, uint32_t moves_played);

#endif
