#include "platform/system_font.h"

#include <fontconfig/fontconfig.h>
#include <stdio.h>

bool system_font_find(uint32_t character, uint32_t attempt, font_file *found)
{
    /* Fontconfig's best match has the character if any font has. */
    FcConfig *config = attempt == 0 ? FcInitLoadConfigAndFonts() : NULL;
    if (config == NULL) {
        return false;
    }
    FcCharSet *wanted = FcCharSetCreate();
    FcCharSetAddChar(wanted, character);
    FcPattern *pattern = FcPatternBuild(NULL, FC_CHARSET, FcTypeCharSet, wanted, FC_SCALABLE,
                                        FcTypeBool, FcTrue, FC_COLOR, FcTypeBool, FcFalse, NULL);
    FcConfigSubstitute(config, pattern, FcMatchPattern);
    FcDefaultSubstitute(pattern);
    FcResult result;
    FcPattern *match = FcFontMatch(config, pattern, &result);
    FcChar8 *path;
    const bool is_found = match != NULL &&
                          FcPatternGetString(match, FC_FILE, 0, &path) == FcResultMatch &&
                          FcPatternGetInteger(match, FC_INDEX, 0, &found->index) == FcResultMatch;
    if (is_found) {
        (void)snprintf(found->path, sizeof found->path, "%s", (const char *)path);
    }
    FcPatternDestroy(match);
    FcPatternDestroy(pattern);
    FcCharSetDestroy(wanted);
    FcConfigDestroy(config);
    return is_found;
}
