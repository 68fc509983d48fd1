/* A save is refused in printable words, or is a profile that can be played on and saved again. */
#include "valid_profile.h"

#include "store/code/results.h"

/* As the archive holds them. A fuzzer would seldom get far through the save's hexadecimal. */
static void try_packed_results(const uint8_t *data, size_t size)
{
    OWNED profile player = {0};
    profile_init(&player, &(random_stream){1});
    if (results_unpack(data, size, &player.results) != STORE_OK) {
        return;
    }
    profile_recount(&player);
    size_t length = 0;
    uint8_t *packed = results_pack(&player.results, 0, player.results.count, &length);
    OWNED profile copy = {0};
    REQUIRE(results_unpack(packed, length, &copy.results) == STORE_OK);
    REQUIRE(results_hash(&copy.results, copy.results.count) ==
            results_hash(&player.results, player.results.count));
    free(packed);
    require_valid(&player);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    try_packed_results(data, size);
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
