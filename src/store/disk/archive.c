#include "store/disk/archive.h"

#include "store/code/results.h"
#include "store/disk/file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* There is no archive until the save has too many results to hold, and after that it holds fewer.
 * The latest stay there, since they may yet change. */
enum { MOST_WITH_NO_ARCHIVE = 200, MOST_BESIDE_AN_ARCHIVE = 50, LEFT_IN_THE_SAVE = 10 };

enum { ARCHIVE_LIMIT = 64 * 1024 * 1024 /* bytes, which is millions of games */ };

static const char *const COPY_NAMES[ARCHIVE_COPIES] = {"results.bin", "results-backup.bin"};

static store_error read_bytes(const char *folder, uint32_t copy, file_content *content)
{
    file_path path;
    bool is_too_large = false;
    const store_error error = file_join(folder, COPY_NAMES[copy], &path);
    return error.status == STORE_OK
               ? file_read_tail(path.text, ARCHIVE_LIMIT, content, &is_too_large)
               : error;
}

static store_error read_copy(const char *folder, uint32_t copy, archive_mark mark,
                             result_set *older)
{
    file_content content = {0};
    const store_error error = read_bytes(folder, copy, &content);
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

/* This spares the first save of each run from writing the second copy again. */
static bool copies_are_alike(const char *folder)
{
    file_content copies[ARCHIVE_COPIES] = {{0}};
    const bool are_alike = read_bytes(folder, 0, &copies[0]).status == STORE_OK &&
                           read_bytes(folder, 1, &copies[1]).status == STORE_OK &&
                           copies[0].length == copies[1].length &&
                           memcmp(copies[0].bytes, copies[1].bytes, copies[0].length) == 0;
    free(copies[0].bytes);
    free(copies[1].bytes);
    return are_alike;
}

void archive_free(results_archive *archive)
{
    results_free(&archive->checked);
}

static void note_checked(results_archive *archive, const result_set *results)
{
    results_free(&archive->checked);
    (void)results_copy(results, &archive->checked); /* its entries are shared, which cannot fail */
}

store_error archive_load(results_archive *archive, const char *folder, archive_mark mark,
                         profile *player)
{
    *archive = (results_archive){0};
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
        const result_set joined = {all.entries, all.count, all.memory, newer->balances,
                                   newer->balance_count};
        all.memory = newer->memory;
        *newer = joined;
        archive->mark = mark;
        note_checked(archive, newer);
        archive->is_in[0] = archive->needed_copy == 0;
        archive->is_in[1] = archive->needed_copy == 1 || copies_are_alike(folder);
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
    /* It is read back, as a save is, so that a fault in the program cannot replace a good copy. */
    result_set read_back = {0};
    const store_status status =
        content.bytes == NULL
            ? STORE_SYSTEM
            : results_unpack((const uint8_t *)content.bytes, content.length, &read_back);
    results_free(&read_back);
    const store_error error = status == STORE_OK ? file_replace(folder, COPY_NAMES[copy], &content)
                              : status == STORE_SYSTEM ? store_system_error(ENOMEM)
                                                       : store_error_of(status);
    archive->is_in[copy] = error.status == STORE_OK;
    free(content.bytes);
    return error;
}

/* Comparing bytes is ten times as quick as hashing, but padding can make equal results differ. */
static bool begin_with_the_archived(const results_archive *archive, const result_set *results)
{
    const size_t count = archive->mark.count;
    const result_entry *known = archive->checked.entries;
    return count == 0 || results->entries == known ||
           memcmp(results->entries, known, count * sizeof *known) == 0 ||
           results_hash(results, count) == archive->mark.hash;
}

store_error archive_prepare(results_archive *archive, const char *folder, const result_set *results)
{
    const size_t archived = archive->mark.count;
    const size_t most = archived == 0 ? MOST_WITH_NO_ARCHIVE : MOST_BESIDE_AN_ARCHIVE;
    const bool still_serves = archived <= results->count && results->count - archived <= most &&
                              begin_with_the_archived(archive, results);
    note_checked(archive, results);
    if (!still_serves) {
        const size_t count =
            results->count > MOST_WITH_NO_ARCHIVE ? results->count - LEFT_IN_THE_SAVE : 0;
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

void archive_note_saved(results_archive *archive)
{
    archive->needed_copy = archive->is_in[0] ? 0 : 1;
}

void archive_back_up(results_archive *archive, const char *folder, const result_set *results)
{
    if (archive->mark.count > 0 && !archive->is_in[1 - archive->needed_copy]) {
        write_copy(archive, folder, 1 - archive->needed_copy, results);
    }
}

store_error archive_set_aside(const char *folder)
{
    for (uint32_t copy = 0; copy < ARCHIVE_COPIES; copy++) {
        const store_error error = file_number(folder, COPY_NAMES[copy], "results-damaged", ".bin");
        if (error.status != STORE_OK && error.system_error != ENOENT) {
            return error;
        }
    }
    return store_error_of(STORE_OK);
}
