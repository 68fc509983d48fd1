/* A code is refused, or merges into a profile that can be played on and saved, and that a second
 * import leaves as it is. */
#include "valid_profile.h"

#include "play/profile/merge.h"
#include "store/code/envelope.h"
#include "store/upgrade.h"

static void try_text(const void *text, size_t length)
{
    OWNED profile incoming = {.window.x = INT32_MAX};
    if (code_read(text, length, &incoming).status != STORE_OK) {
        REQUIRE(incoming.window.x == INT32_MAX);
        return;
    }
    random_stream ids = {1};
    OWNED profile empty = {0};
    profile_init(&empty, &ids);
    OWNED profile player = {0};
    OWNED profile again = {0};
    REQUIRE(merge_profiles(&empty, &incoming, &player));
    REQUIRE(merge_profiles(&player, &incoming, &again));
    char *saves[] = {save_write(&player), save_write(&again)};
    REQUIRE(strcmp(saves[0], saves[1]) == 0);
    free(saves[0]);
    free(saves[1]);
    require_valid(&player);
}

/* The input is tried as a text, and as a code's data, since no fuzzer would get past the CRC. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    try_text(data, size);
    uint8_t *copy = (uint8_t *)fuzz_string(data, size);
    for (uint32_t version = 1; version <= FORMAT_VERSION; version++) {
        char *code = envelope_write(&(envelope){(uint8_t)version, size, copy});
        try_text(code, strlen(code));
        free(code);
    }
    free(copy);
    return 0;
}
