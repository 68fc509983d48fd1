#include "store/disk/history.h"

#include "store/disk/file.h"
#include "store/save/history_line.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static const char HISTORY_NAME[] = "history.jsonl";

store_error history_append(const char *folder, const past_game *ended)
{
    char *line = history_line_write(ended);
    file_path path;
    store_error error =
        line == NULL ? store_system_error(ENOMEM) : file_join(folder, HISTORY_NAME, &path);
    if (error.status == STORE_OK) {
        error = file_append_line(path.text, line);
    }
    free(line);
    /* Only a new file needs this, and a retry after a failure here would write the line twice. */
    if (error.status == STORE_OK) {
        system_sync_folder(folder);
    }
    return error;
}

/* Open addressing, with room for twice as many ids as the text could hold. */
typedef struct id_set {
    struct id_place {
        uint64_t id;
        bool taken;
    } * places;
    size_t size;
} id_set;

static bool is_new(id_set *seen, uint64_t id)
{
    size_t place = random_mix(id) % seen->size;
    while (seen->places[place].taken && seen->places[place].id != id) {
        place = (place + 1) % seen->size;
    }
    const bool was_free = !seen->places[place].taken;
    seen->places[place] = (struct id_place){id, true};
    return was_free;
}

static bool add_row(past_games *list, const past_game *ended)
{
    const nf_game kind = nf_position_game(&ended->start);
    const size_t count = list->counts[kind];
    if ((count & (count - 1)) == 0) { /* the room is always a power of two */
        past_game *rows = realloc(list->rows[kind], (count == 0 ? 1 : 2 * count) * sizeof *rows);
        if (rows == NULL) {
            return false;
        }
        list->rows[kind] = rows;
    }
    list->rows[kind][list->counts[kind]++] = *ended;
    return true;
}

static size_t start_of_line(const char *bytes, size_t end)
{
    while (end > 0 && bytes[end - 1] != '\n' && bytes[end - 1] != '\r') {
        end--;
    }
    return end;
}

static bool add_lines(const char *bytes, size_t length, id_set *seen, past_games *list)
{
    for (size_t next = length + 1; next > 0;) {
        const size_t end = next - 1;
        next = start_of_line(bytes, end);
        past_game ended;
        const line_reading found = history_line_read(bytes + next, end - next, &ended);
        if (found == LINE_GAME && is_new(seen, ended.id) && !add_row(list, &ended)) {
            return false;
        }
        list->unreadable += found == LINE_UNREADABLE;
    }
    return true;
}

store_error history_parse(const char *bytes, size_t length, past_games *list)
{
    *list = (past_games){0};
    id_set seen = {.size = length / HISTORY_SHORTEST_LINE * 2 + 1};
    seen.places = calloc(seen.size, sizeof *seen.places);
    const bool complete = seen.places != NULL && add_lines(bytes, length, &seen, list);
    free(seen.places);
    if (!complete) {
        past_games_free(list);
    }
    return complete ? store_error_of(STORE_OK) : store_system_error(ENOMEM);
}

store_error history_read(const char *folder, past_games *list)
{
    *list = (past_games){0};
    file_path path;
    file_content tail = {0};
    bool has_older = false;
    store_error error = file_join(folder, HISTORY_NAME, &path);
    if (error.status == STORE_OK) {
        error = file_read_tail(path.text, HISTORY_LISTED_BYTES, &tail, &has_older);
    }
    if (error.status != STORE_OK) {
        return file_is_absent(path.text, error) ? store_error_of(STORE_OK) : error;
    }
    const size_t partial_line = has_older ? strcspn(tail.bytes, "\n") : 0;
    error = history_parse(tail.bytes + partial_line, tail.length - partial_line, list);
    list->has_older = has_older && error.status == STORE_OK;
    free(tail.bytes);
    return error;
}
