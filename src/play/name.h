/* A person's name. It is only ever text, whoever typed it. */
#ifndef PLAY_NAME_H
#define PLAY_NAME_H

#include <ninefold/transcript.h>

enum { NAME_MOST_CHARACTERS = 24 };

/* Valid UTF-8 with zeros after it, so two names can be compared as bytes. It may be empty. */
typedef struct person_name {
    char text[NF_NAME_SIZE];
} person_name;

/* Drops what cannot be seen, joins runs of spaces, trims both ends and cuts what does not fit. */
person_name name_from_text(const char *text);

/* Whether the two differ at most in letter case. */
bool name_is_same(const person_name *one, const person_name *other);

#endif
