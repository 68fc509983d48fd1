/* Reads the English of a caption as a player would, and holds each event that it states against the
 * oracle. It knows nothing of how the coach chose them. */
#ifndef TESTS_COACH_CLAIMS_H
#define TESTS_COACH_CLAIMS_H

#include "coach/oracle.h"

/* The caption must call the first player Red. Every word of it must belong to a known claim, and a
 * take must be among them. Returns how many claims there were. */
uint32_t expect_true_caption(const nf_position *position, nf_move move, const char *caption);

void expect_take_is_said(nf_move move, const char *text);

/* The same for what the whole explanation of a mistake says of boards, beside its captions. */
uint32_t expect_true_remarks(const nf_position *position, nf_move move, nf_move better,
                             const char *text);

#endif
