/* The measured strength of the levels, made at build time from assets/calibration.md. */
#ifndef SCREENS_HELP_CALIBRATION_H
#define SCREENS_HELP_CALIBRATION_H

#include <ninefold/engine.h>

enum { CALIBRATION_FIGURES = 4 };

typedef struct calibration_row {
    nf_level level;
    const char *figures[CALIBRATION_FIGURES]; /* won, drawn, lost and share of the points */
} calibration_row;

typedef struct calibration_table {
    const calibration_row *rows;
    size_t row_count;
    int32_t figure_count;
} calibration_table;

extern const calibration_table calibration_classic;
extern const calibration_table calibration_ultimate;

#endif
