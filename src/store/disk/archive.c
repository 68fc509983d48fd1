#include "store/disk/archive.h"

#include "store/code/results.h"
#include "store/disk/file.h"

#include <errno.h>
#include <stdlib.h>

/* A save holds up to so many results itself. The latest stay there, since they may yet change. */
enum { MOST_IN_A_SAVE = 200, LEFT_IN_THE_SAVE = 10 };

enum { ARCHIVE_LIMIT = 64 * 1024 * 1024 /* bytes, which is millions of games */ };

static const char *const COPY_NAMES[ARCHIVE_COPIES] = {"results.bin", "results-backup.bin"};

static store_error read_copy(const char *folder, uint32_t copy, archive_mark mark,
                             result_set *older)
{
    file_path path;
    file_content content = {0};
    bool is_too_large = false;
    store_error error = file_join(folder, COPY_NAMES[copy], &path);
    if (error.status == STORE_OK) {
        error = file_read_tail(path.text, ARCHIVE_LIMIT, &content, &is_too_large);
    }
    if (error.status != STORE_OK) {
        return error.system_error == ENOENT ? store_error_of(STORE_ARCHIVE_MISSING) : error;
    }
    older->count = 0;
    const store_status status =
        results_unpack((const uint8_t *)content.bytes, content.length, older);
    free(content.bytes);
    const bool matches = status == STORE_OK && older->count == mark.count &&
                         results_hash(older, mark.count) == mark.hash;
    return status == STORE_SYSTEM ? store_system_error(ENOMEM)
                                  : store_error_of(matches ? STORE_OK : STORE_ARCHIVE_MISSING);
}

store_error archive_load(results_archive *archive, const char *folder, archive_mark mark,
                         profile *player)
{
    *archive = (results_archive){.mark = mark};
    if (mark.count == 0) {
        return store_error_of(STORE_OK);
    }
    result_set all = {0};
    store_error error = read_copy(folder, archive->needed_copy, mark, &all);
    if (error.status != STORE_OK) {
        error = read_copy(folder, ++archive->needed_copy, mark, &all);
    }
    result_set *newer = &player->results;
    if (error.status == STORE_OK && !results_reserve(&all, newer->count)) {
        error = store_system_error(ENOMEM);
    }
    if (error.status == STORE_OK) {
        for (size_t index = 0; index < newer->count; index++) {
            all.entries[all.count++] = newer->entries[index];
        }
        const result_set joined = {all.entries, all.count, all.capacity, newer->balances,
                                   newer->balance_count};
        all.entries = newer->entries;
        *newer = joined;
        archive->is_in[archive->needed_copy] = true;
        profile_recount(player);
    }
    results_free(&all);
    return error;
}

static store_error write_copy(results_archive *archive, const char *folder, uint32_t copy,
                              const result_set *results)
{
    file_content content = {0};
    content.bytes = (char *)results_pack(results, 0, archive->mark.count, &content.length);
    const store_error error = content.bytes == NULL
                                  ? store_system_error(ENOMEM)
                                  : file_replace(folder, COPY_NAMES[copy], &content);
    archive->is_in[copy] = error.status == STORE_OK;
    free(content.bytes);
    return error;
}

store_error archive_prepare(results_archive *archive, const char *folder, const result_set *results)
{
    const archive_mark had = archive->mark;
    const bool still_serves = had.count <= results->count &&
                              results->count - had.count <= MOST_IN_A_SAVE &&
                              results_hash(results, had.count) == had.hash;
    if (!still_serves) {
        const size_t count =
            results->count > MOST_IN_A_SAVE ? results->count - LEFT_IN_THE_SAVE : 0;
        archive->mark = (archive_mark){count, results_hash(results, count)};
    }
    for (uint32_t copy = 0; copy < ARCHIVE_COPIES; copy++) {
        file_path path;
        archive->is_in[copy] = archive->is_in[copy] && still_serves &&
                               file_join(folder, COPY_NAMES[copy], &path).status == STORE_OK &&
                               system_exists(path.text);
    }
    return archive->mark.count == 0 || archive->is_in[0] || archive->is_in[1]
               ? store_error_of(STORE_OK)
               : write_copy(archive, folder, 1 - archive->needed_copy, results);
}

void archive_back_up(results_archive *archive, const char *folder, const result_set *results)
{
    archive->needed_copy = archive->is_in[0] ? 0 : 1;
    if (archive->mark.count > 0 && !archive->is_in[1 - archive->needed_copy]) {
        write_copy(archive, folder, 1 - archive->needed_copy, results);
    }
}

void archive_set_aside(const char *folder)
{
    for (uint32_t copy = 0; copy < ARCHIVE_COPIES; copy++) {
        file_number(folder, COPY_NAMES[copy], "results-damaged", ".bin");
    }
}
