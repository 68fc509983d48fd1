/* The proof cost network learns the answers to the solver's questions, and the sizes of its proofs.
 */
#ifndef TOOLS_TRAIN_SOLVER_SUBJECT_H
#define TOOLS_TRAIN_SOLVER_SUBJECT_H

#include "tools/train/learning/subject.h"

extern const subject COST_SUBJECT;

/* The finding must settle the question. */
sample sample_of_question(const question *asked, finding found);

#endif
