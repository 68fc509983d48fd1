#ifndef SDL_SYSTEM_LANGUAGE_H
#define SDL_SYSTEM_LANGUAGE_H

#include "words/language.h"

/* The language of the system, or English if we do not have it. It needs no display. */
const translation *system_language(void);

#endif
