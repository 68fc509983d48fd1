/* Paints sprites from their recipes. There are no picture files: all of it is formulas. */
#ifndef ART_ART_H
#define ART_ART_H

#include "ui/frame/sprite.h"

#include <stdbool.h>

/* Fills width x height pixels of 0xAARRGGBB. Clear pixels keep the colour of their neighbours, so
 * that stretching leaves no dark fringe. False if out of memory. */
bool art_paint(const sprite *recipe, uint32_t *pixels);

#endif
