/* What lies around and between the screens: banners, the way to each, and what all of them share.
 */
#ifndef SCREENS_SHELL_SHELL_H
#define SCREENS_SHELL_SHELL_H

#include "app/screen.h"

extern const shell ninefold_shell;

#endif
