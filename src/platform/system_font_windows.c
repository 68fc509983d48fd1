#include "platform/system_font.h"

#include "base/common.h"

#include <stdio.h>
#include <stdlib.h>

bool system_font_find(uint32_t character, uint32_t attempt, font_file *found)
{
    /* Every Windows has these, and between them they cover the living scripts. */
    static const char *const files[] = {"segoeui.ttf", "msyh.ttc",    "malgun.ttf",
                                        "YuGothR.ttc", "Nirmala.ttf", "LeelawUI.ttf",
                                        "ebrima.ttf",  "seguisym.ttf"};
    const char *folder = getenv("SystemRoot");
    (void)character;
    if (attempt >= COUNT_OF(files) || folder == NULL) {
        return false;
    }
    found->index = 0;
    (void)snprintf(found->path, sizeof found->path, "%s\\Fonts\\%s", folder, files[attempt]);
    return true;
}
