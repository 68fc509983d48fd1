/* One side of a game: its colour, and who sits there. */
#ifndef PLAY_SEAT_H
#define PLAY_SEAT_H

#include "base/common.h"
#include "play/level.h"
#include "play/name.h"

typedef enum colour { RED, WHITE } colour;

enum { COLOUR_COUNT = 2, SIDE_COUNT = 2 };

/* The session asks an engine for its move. A person here and a guest elsewhere move by a command.
 */
typedef enum seat_kind { SEAT_PERSON, SEAT_ENGINE, SEAT_GUEST, SEAT_KIND_COUNT } seat_kind;

typedef struct seat {
    colour colour;
    seat_kind kind;
    nf_level level; /* of an engine; NF_BEGINNER in any other seat */
    person_name name;
} seat;

static inline colour other_colour(colour one)
{
    return one == RED ? WHITE : RED;
}

#endif
