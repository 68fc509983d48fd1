/* Whatever the file holds, each game in the list is finished, and is read again once written. */
#include "fuzz.h"

#include "store/disk/history.h"
#include "store/save/history_line.h"

static void require_round_trip(const past_game *ended)
{
    const game loaded = past_game_load(ended);
    REQUIRE(game_is_over(&loaded));
    char *line = history_line_write(ended);
    past_game copy;
    REQUIRE(history_line_read(line, strlen(line) - 1, &copy) == LINE_GAME);
    char *again = history_line_write(&copy);
    REQUIRE(strcmp(again, line) == 0);
    free(again);
    free(line);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    past_games list;
    REQUIRE(history_parse((const char *)data, size, &list).status == STORE_OK);
    for (size_t kind = 0; kind < GAME_COUNT; kind++) {
        for (size_t row = 0; row < list.counts[kind]; row++) {
            require_round_trip(&list.rows[kind][row]);
        }
    }
    past_games_free(&list);
    return 0;
}
