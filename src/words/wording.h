/* Who is spoken to, and the pieces that the coach's sentences are made of. */
#ifndef WORDS_WORDING_H
#define WORDS_WORDING_H

#include "coach/terms.h"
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

/* "the top left board". It is empty for NF_ANY_BOARD and NOWHERE. */
const char *words_board(uint32_t board);

/* "top left board": without its article, which Spanish runs into a preposition. */
const char *words_bare_board(uint32_t board);

/* "left column" */
const char *words_row(uint32_t row);

/* An estimate, which is never shown as 0 or 100. */
sentence words_percent(double chance);

/* "e5 d4 b2": at most so many moves. */
sentence words_line(const move_line *line, uint32_t most);

/* "your top row" or "White's left column" */
sentence wording_row(audience reader, nf_side side, uint32_t row);

#define NO_WORDS ((sentence){""})

/* Two sentences, of which either may be empty. */
static inline sentence sentences(sentence first, sentence second)
{
    return words_joined(first.text, second.text);
}

#endif
