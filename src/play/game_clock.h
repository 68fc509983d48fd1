/* A game's clock, as a plain value. The session decides when it runs. */
#ifndef PLAY_GAME_CLOCK_H
#define PLAY_GAME_CLOCK_H

#include "play/seat.h"

enum {
    CLOCK_MOST_SECONDS = 180 * 60,
    CLOCK_MOST_INCREMENT = 180,
    CLOCK_MOST_MS = 24 * 60 * 60 * 1000,
    CLOCK_LOW_MS = 10000, /* from here down, the seconds are seen and heard */
};

/* All zeros means that there is no clock. */
typedef struct time_control {
    uint16_t seconds;   /* that each side starts with */
    uint16_t increment; /* in seconds, after each timed move */
} time_control;

typedef struct game_clock {
    time_control control;
    uint32_t left_ms[SIDE_COUNT];
} game_clock;

typedef struct clock_text {
    char text[24];
} clock_text;

static inline bool time_control_equal(time_control one, time_control other)
{
    return one.seconds == other.seconds && one.increment == other.increment;
}

static inline bool time_control_is_valid(time_control control)
{
    return control.seconds <= CLOCK_MOST_SECONDS &&
           control.increment <= (control.seconds > 0 ? CLOCK_MOST_INCREMENT : 0);
}

/* Reads "none", or minutes and seconds such as "5+3" and "0.5+0". */
bool time_control_read(const char *text, time_control *control);

/* "5 + 3" */
clock_text time_control_write(time_control control);

game_clock game_clock_new(time_control control);

static inline bool game_clock_is_on(const game_clock *clock)
{
    return clock->control.seconds > 0;
}

/* A side's time stops at zero. */
void game_clock_spend(game_clock *clock, nf_side side, int64_t milliseconds);
void game_clock_add_increment(game_clock *clock, nf_side side);

/* A side keeps an increment that is all the time it has. */
void game_clock_remove_increment(game_clock *clock, nf_side side);

/* "2:58". It rounds up, so "0:00" means that the time has run out. */
clock_text game_clock_write(uint32_t left_ms);

#endif
