/* The library's errors as sentences. */
#ifndef WORDS_ERRORS_H
#define WORDS_ERRORS_H

#include "words/words.h"

#include <ninefold/status.h>

/* The cause alone: "that square is taken". */
const char *words_status(nf_status status);

/* A whole sentence, with the details: "Move 1, e5, cannot be played: that square is taken." */
sentence words_error(const nf_error *error);

#endif
