#include "store/disk/history.h"

#include "store/disk/file.h"
#include "store/save/history_line.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char HISTORY_NAME[] = "history.jsonl";

enum { RECENT_BYTES = 64 * 1024 /* about 200 games */ };

static size_t start_of_line(const char *bytes, size_t end)
{
    while (end > 0 && bytes[end - 1] != '\n' && bytes[end - 1] != '\r') {
        end--;
    }
    return end;
}

/* The start of the game's last line, or `length` if it has none. Only a line with the id's digits
 * in it is worth parsing. */
static size_t find_line(const file_content *text, uint64_t id, size_t *end)
{
    char digits[17];
    (void)snprintf(digits, sizeof digits, "%016" PRIx64, id);
    for (size_t place = text->length; place-- > 0;) {
        if (strncmp(text->bytes + place, digits, 16) == 0) {
            const size_t start = start_of_line(text->bytes, place);
            *end = place + strcspn(text->bytes + place, "\r\n");
            past_game found;
            if (history_line_read(text->bytes + start, *end - start, &found) == LINE_GAME &&
                found.id == id) {
                *end += strspn(text->bytes + *end, "\r\n");
                return start;
            }
        }
    }
    return text->length;
}

static bool has_recent_line(const char *path, uint64_t id)
{
    file_content recent = {0};
    bool has_older = false;
    size_t end = 0;
    const bool found = file_read_tail(path, RECENT_BYTES, &recent, &has_older).status == STORE_OK &&
                       find_line(&recent, id, &end) < recent.length;
    free(recent.bytes);
    return found;
}

/* Should this fail, the game has two lines, and the later stands. */
static void remove_line(const char *folder, const char *path, uint64_t id)
{
    file_content whole = {0};
    bool has_older = false;
    if (file_read_tail(path, HISTORY_LISTED_BYTES, &whole, &has_older).status == STORE_OK &&
        !has_older) {
        size_t end = whole.length;
        const size_t start = find_line(&whole, id, &end);
        if (start < whole.length) {
            memmove(whole.bytes + start, whole.bytes + end, whole.length - end);
            whole.length -= end - start;
            file_replace(folder, HISTORY_NAME, &whole);
        }
    }
    free(whole.bytes);
}

store_error history_append(const char *folder, const past_game *ended)
{
    char *line = history_line_write(ended);
    file_path path;
    store_error error =
        line == NULL ? store_system_error(ENOMEM) : file_join(folder, HISTORY_NAME, &path);
    if (error.status == STORE_OK) {
        /* A crash between a game's line and the save leaves that game to be finished again. */
        if (has_recent_line(path.text, ended->id)) {
            remove_line(folder, path.text, ended->id);
        }
        error = file_append_line(path.text, line);
    }
    free(line);
    /* Only a new file needs this, and the line is written, so a failure is not worth a retry. */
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
        return error.system_error == ENOENT ? store_error_of(STORE_OK) : error;
    }
    const size_t partial_line = has_older ? strcspn(tail.bytes, "\n") : 0;
    error = history_parse(tail.bytes + partial_line, tail.length - partial_line, list);
    list->has_older = has_older && error.status == STORE_OK;
    free(tail.bytes);
    return error;
}
