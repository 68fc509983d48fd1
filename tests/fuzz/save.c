/* A save is refused in printable words, or is a profile that can be played on and saved again. */
#include "valid_profile.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    OWNED profile player = {.window.x = INT32_MAX};
    const store_error error = save_read(data, size, &player);
    if (error.status == STORE_OK) {
        require_valid(&player);
        return 0;
    }
    REQUIRE(player.window.x == INT32_MAX);
    for (const char *letter = error.detail; *letter != '\0'; letter++) {
        REQUIRE(*letter >= ' ' && *letter <= '~');
    }
    return 0;
}
