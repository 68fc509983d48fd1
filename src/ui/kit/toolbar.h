/* Icons with their words: a row of tools, and the rail. Where the words do not fit, tooltips serve.
 */
#ifndef UI_KIT_TOOLBAR_H
#define UI_KIT_TOOLBAR_H

#include "ui/kit/control.h"

int32_t toolbar_height(const canvas *surface);
void toolbar_draw(canvas *surface, rect area, const button tools[], size_t count);

/* Down the left of `area`, or along its foot; the last `apart` places stand at the far end, and the
 * lit one is where the player is. Returns the room that is left. */
rect rail_draw(canvas *surface, rect area, const button places[], size_t count, size_t apart);

#endif
