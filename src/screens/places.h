/* What ACTION_OPEN leads to. The shell knows the way. */
#ifndef SCREENS_PLACES_H
#define SCREENS_PLACES_H

typedef enum place { PLACE_LEARN, PLACE_RECORD, PLACE_SETTINGS, PLACE_HELP, PLACE_COUNT } place;

#endif
