/* A person's name. It is only ever text, whoever typed it. */
#ifndef PLAY_NAME_H
#define PLAY_NAME_H

#include <ninefold/transcript.h>

enum { NAME_MOST_CHARACTERS = 24 };

/* Valid UTF-8 with zeros after it, so two names can be compared as bytes. It may be empty. */
typedef struct person_name {
    char text[NF_NAME_SIZE];
} person_name;

/* Each place where a name is given. Those of two friends at one screen are in the order of the
 * colours, and so are the other two, since a host plays red. */
typedef enum name_role {
    NAME_OF_RED,
    NAME_OF_WHITE,
    NAME_OF_HOST,
    NAME_OF_GUEST,
    NAME_ROLE_COUNT
} name_role;

/* Drops what cannot be seen, joins runs of spaces, trims both ends and cuts what does not fit. */
person_name name_from_text(const char *text);

/* Whether a reader may take this text for a name just as it is. */
bool name_is_tidy(const char *text);

/* The same for names that differ only in letter case, and 0 for the empty one. Results hold it, so
 * the recipe cannot change. */
uint32_t name_key(const person_name *name);

#endif
