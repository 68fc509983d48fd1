/* A code is refused, or merges into a profile that can be played on and saved, and that a second
 * import leaves as it is. */
#include "valid_profile.h"

#include "play/profile/merge.h"
#include "store/code/envelope.h"

static void try_text(const void *text, size_t length)
{
    profile incoming = {.window.x = INT32_MAX};
    if (code_read(text, length, &incoming).status != STORE_OK) {
        REQUIRE(incoming.window.x == INT32_MAX);
        return;
    }
    random_stream ids = {1};
    profile player;
    profile_init(&player, &ids);
    player = merge_profiles(&player, &incoming);
    const profile again = merge_profiles(&player, &incoming);
    REQUIRE(save_is_same(&again, &player));
    require_valid(&player);
}

/* The input is tried as a text, and as a code's data, since no fuzzer would get past the CRC. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    try_text(data, size);
    for (uint8_t version = 1; version <= 2 && size <= ENVELOPE_CAPACITY; version++) {
        envelope content = {.version = version, .length = (uint16_t)size};
        memcpy(content.data, data, size);
        transfer_code code;
        envelope_write(&content, &code);
        try_text(code.text, strlen(code.text));
    }
    return 0;
}
