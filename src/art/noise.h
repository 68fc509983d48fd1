/* Smooth random fields with a mean of 0 and a spread of about 1, computed a row at a time. */
#ifndef ART_NOISE_H
#define ART_NOISE_H

#include <stdint.h>

typedef struct noise {
    uint32_t seed;
    float across; /* bumps to a unit of x */
    float down;   /* and to a unit of y */
    float strength;
} noise;

/* Where a row's samples lie: `count` of them from (x, y), `step` apart. */
typedef struct sample_row {
    float x;
    float y;
    float step;
    int32_t count;
} sample_row;

void noise_add(noise field, sample_row row, float *values);

/* Sets every value to `base`, and then adds. */
void noise_fill(noise field, sample_row row, float base, float *values);

#endif
