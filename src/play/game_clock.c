#include "play/game_clock.h"

#include "base/number.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

bool time_control_read(const char *text, time_control *control)
{
    if (strcasecmp(text, "none") == 0) {
        *control = (time_control){0};
        return true;
    }
    const char *plus = text + strspn(text, "0123456789.");
    char *end;
    const double seconds = strtod(text, &end) * 60 + 0.5;
    uint64_t increment;
    if (*plus != '+' || end != plus || seconds < 1 || seconds >= CLOCK_MOST_SECONDS + 1 ||
        !number_read(plus + 1, 0, CLOCK_MOST_INCREMENT, &increment)) {
        return false;
    }
    *control = (time_control){(uint16_t)seconds, (uint16_t)increment};
    return true;
}

clock_text time_control_write(time_control control)
{
    clock_text written;
    (void)snprintf(written.text, sizeof written.text, "%.3g + %d", control.seconds / 60.0,
                   control.increment);
    return written;
}

game_clock game_clock_new(time_control control)
{
    return (game_clock){control, {control.seconds * 1000u, control.seconds * 1000u}};
}

void game_clock_spend(game_clock *clock, nf_side side, int64_t milliseconds)
{
    uint32_t *left = &clock->left_ms[side];
    *left = milliseconds >= *left ? 0 : (uint32_t)(*left - milliseconds);
}

void game_clock_add_increment(game_clock *clock, nf_side side)
{
    const uint32_t left = clock->left_ms[side] + clock->control.increment * 1000u;
    clock->left_ms[side] = left < CLOCK_MOST_MS ? left : CLOCK_MOST_MS;
}

void game_clock_remove_increment(game_clock *clock, nf_side side)
{
    const uint32_t increment = clock->control.increment * 1000u;
    clock->left_ms[side] -= clock->left_ms[side] > increment ? increment : 0;
}

clock_text game_clock_write(uint32_t left_ms)
{
    const unsigned seconds = (left_ms + 999) / 1000;
    clock_text written;
    (void)snprintf(written.text, sizeof written.text, "%u:%02u", seconds / 60, seconds % 60);
    return written;
}
