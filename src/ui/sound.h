#ifndef UI_SOUND_H
#define UI_SOUND_H

typedef enum sound_id {
    SOUND_PIECE,
    SOUND_LARGE_PIECE,
    SOUND_CHALK,
    SOUND_WIN,
    SOUND_LOSS,
    SOUND_DRAW,
    SOUND_TICK,
    SOUND_COUNT
} sound_id;

#endif
