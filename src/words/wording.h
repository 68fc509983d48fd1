/* Who is spoken to, and the pieces that the coach's sentences are made of. */
#ifndef WORDS_WORDING_H
#define WORDS_WORDING_H

#include "coach/reason.h"
#include "words/words.h"

typedef struct audience {
    bool white_first;     /* the colour of NF_FIRST */
    nf_side you;          /* the reader's side; NF_NOBODY calls both by their colours */
    const char *names[2]; /* by side, in place of its colour; NULL or empty for none */
} audience;

/* "Red", or the name of whoever plays it. */
const char *wording_colour(audience reader, nf_side side);

/* A phrase about a side, or its twin that says "you". The side fills the first gap. */
#define ABOUT(reader, side, phrase, ...)                                                           \
    WORDS((reader).you == (side) ? phrase##_YOU : (phrase), wording_colour(reader, side),          \
          __VA_ARGS__)

/* "the top left board", for a board from 0 to 8. */
const char *words_board(uint32_t board);

/* "top left board": without its article, which Spanish runs into a preposition. */
const char *words_bare_board(uint32_t board);

/* "left column". A diagonal needs no more of a name if `board` is one of its corners. */
const char *words_row(uint32_t row, uint32_t board);

/* "e5 d4 b2": at most so many moves. */
sentence words_line(const move_line *line, uint32_t most);

/* "your diagonal" or "White's left column". The objective must have a row. */
sentence wording_row(audience reader, const move_objective *objective);

/* What the odds of an objective are to win: "the centre board", or "with the left column". */
sentence wording_prize(const move_objective *objective);

/* To the nearest five and never certain, which is all that a hundred games can tell. */
sentence wording_odds(uint8_t percent);

/* That no cause passed its test, and the moves that may follow. */
sentence wording_no_cause(const move_reason *reason);

/* The names of the two rows of a fork. */
const char *wording_fork_row(const move_reason *reason, bool second);

/* These give verb phrases, or nothing: "sends White to the top board", "wins the left board". */
sentence wording_send(audience reader, const move_reason *reason);
sentence wording_deed(const move_reason *reason);
sentence wording_both(sentence first, sentence second);

#endif
