/* What a good move achieves, in words. */
#ifndef WORDS_MERIT_H
#define WORDS_MERIT_H

#include "words/wording.h"

/* "d4 wins the centre board, and cuts White's left column." It can stand alone as a hint. */
sentence words_merit(const move_reason *merit, audience reader);

/* Whether the move is good only because the result is settled, so that praise would ring false. */
bool words_gives_ground(const move_reason *merit);

/* As verb phrases, which may be empty: the square or the send that sets the move apart, and the
 * result that it is proved to reach. */
sentence merit_means(const move_reason *merit, move_part part, audience reader);
sentence merit_end(const move_reason *merit);

#endif
