#include "store/disk/folder.h"

#include "base/hash.h"
#include "store/disk/archive.h"
#include "store/disk/history.h"
#include "store/upgrade.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SAVES_REMEMBERED = 256 };

typedef enum save_copy { THE_SAVE, THE_BACKUP, COPY_COUNT } save_copy;

static const char *const COPY_NAMES[COPY_COUNT] = {"save.json", "backup.json"};
static const char *const DAMAGED_STEMS[COPY_COUNT] = {"save-damaged", "backup-damaged"};

struct data_folder {
    file_path path;
    int lock;          /* -1 while it is not held */
    uint64_t identity; /* of the folder that was locked */
    /* Hashes of the latest texts of save.json that were read or written here, newest first. */
    uint64_t own_saves[SAVES_REMEMBERED];
    file_content damaged[COPY_COUNT]; /* not yet set aside: until then, nothing may be saved */
    file_content older; /* likewise: a save of an earlier version, which is to be kept as it is */
    results_archive archive;
    bool has_stray_archive; /* that of a damaged save, which is likewise to be set aside */
};

store_error folder_locate(const char *chosen, file_path *path)
{
    if (chosen == NULL) {
        return file_place(PLACE_OF_DATA, path);
    }
    return chosen[0] == '\0' ? store_system_error(ENOENT) : file_join("", chosen, path);
}

typedef enum copy_state { COPY_GOOD, COPY_ABSENT, COPY_DAMAGED, COPY_UNUSABLE } copy_state;

static uint64_t hash_of(const file_content *content)
{
    return hash_bytes(HASH_START, content->bytes, content->length);
}

static void note_own_save(data_folder *folder, const file_content *text)
{
    const uint64_t hash = hash_of(text);
    if (hash != folder->own_saves[0]) {
        memmove(folder->own_saves + 1, folder->own_saves, sizeof folder->own_saves - sizeof hash);
        folder->own_saves[0] = hash;
    }
}

static bool is_own_save(const data_folder *folder, const file_content *text)
{
    const uint64_t hash = hash_of(text);
    size_t age = 0;
    while (age < SAVES_REMEMBERED && folder->own_saves[age] != hash) {
        age++;
    }
    return age < SAVES_REMEMBERED;
}

static store_error read_named(const data_folder *folder, const char *name, file_content *content)
{
    file_path path;
    const store_error error = file_join(folder->path.text, name, &path);
    return error.status == STORE_OK ? file_read(path.text, content) : error;
}

static copy_state load_copy(data_folder *folder, save_copy copy, profile *player,
                            store_error *cause)
{
    file_content content = {0};
    *cause = read_named(folder, COPY_NAMES[copy], &content);
    if (cause->status != STORE_OK) {
        return cause->system_error == ENOENT ? COPY_ABSENT : COPY_UNUSABLE;
    }
    if (copy == THE_SAVE) {
        note_own_save(folder, &content);
    }
    profile loaded = {0};
    save_header header = {0};
    *cause = save_read_without(content.bytes, content.length, &loaded, &header);
    if (cause->status == STORE_SAVE_DAMAGED) {
        folder->damaged[copy] = content;
        return COPY_DAMAGED;
    }
    if (cause->status == STORE_OK) {
        *cause = archive_load(&folder->archive, folder->path.text, header.archived, &loaded);
    }
    if (cause->status == STORE_OK && header.version < FORMAT_VERSION) {
        folder->older = content;
    } else {
        free(content.bytes);
    }
    profile_free(cause->status == STORE_OK ? player : &loaded);
    if (cause->status == STORE_OK) {
        *player = loaded;
    }
    return cause->status == STORE_OK ? COPY_GOOD : COPY_UNUSABLE;
}

static load_report load(data_folder *folder, profile *player)
{
    store_error cause;
    const copy_state save = load_copy(folder, THE_SAVE, player, &cause);
    if (save == COPY_GOOD || save == COPY_UNUSABLE) {
        return (load_report){save == COPY_GOOD ? LOADED_SAVE : LOAD_HANDS_OFF, cause, ""};
    }
    store_error backup_cause;
    const copy_state backup = load_copy(folder, THE_BACKUP, player, &backup_cause);
    if (backup == COPY_GOOD) {
        return (load_report){LOADED_BACKUP, cause, ""};
    }
    if (backup == COPY_UNUSABLE) {
        return (load_report){LOAD_HANDS_OFF, backup_cause, ""};
    }
    if (save == COPY_ABSENT && backup == COPY_ABSENT) {
        return (load_report){.outcome = LOADED_NOTHING};
    }
    return (load_report){LOADED_AFRESH, save == COPY_DAMAGED ? cause : backup_cause, ""};
}

static void drop(file_content *content)
{
    free(content->bytes);
    *content = (file_content){0};
}

static void free_contents(data_folder *folder)
{
    archive_free(&folder->archive);
    drop(&folder->damaged[THE_SAVE]);
    drop(&folder->damaged[THE_BACKUP]);
    drop(&folder->older);
}

load_report folder_peek(const char *path, profile *player)
{
    data_folder folder = {0};
    const store_error error = folder_locate(path, &folder.path);
    if (error.status != STORE_OK) {
        return (load_report){LOAD_HANDS_OFF, error, ""};
    }
    const load_report report = load(&folder, player);
    free_contents(&folder);
    return report;
}

/* Keeps each damaged file under a new name. It copies, so that save.json exists at every instant.
 * `report` may be NULL. */
static store_error set_aside(data_folder *folder, load_report *report)
{
    for (save_copy copy = THE_SAVE; copy < COPY_COUNT; copy++) {
        if (folder->damaged[copy].bytes == NULL) {
            continue;
        }
        file_path written;
        const store_error error = file_add(folder->path.text, DAMAGED_STEMS[copy], ".json",
                                           &folder->damaged[copy], &written);
        if (error.status != STORE_OK) {
            return error;
        }
        drop(&folder->damaged[copy]);
        if (report != NULL && report->set_aside[0] == '\0') {
            (void)snprintf(report->set_aside, sizeof report->set_aside, "%s",
                           strrchr(written.text, '/') + 1);
        }
    }
    const store_error error =
        folder->has_stray_archive ? archive_set_aside(folder->path.text) : store_error_of(STORE_OK);
    folder->has_stray_archive = error.status != STORE_OK;
    return error;
}

static void unlock(data_folder *folder)
{
    system_unlock_folder(folder->lock);
    folder->lock = -1;
}

static store_error claim(data_folder *folder)
{
    const char *path = folder->path.text;
    unlock(folder);
    store_error error = file_make_folder(&folder->path);
    if (error.status == STORE_OK) {
        error = file_outcome_at(path, system_lock_folder(path, &folder->lock));
    }
    folder->identity = system_folder_identity(path);
    memset(folder->archive.is_in, 0, sizeof folder->archive.is_in);
    return error.system_error == EWOULDBLOCK ? store_error_of(STORE_IN_USE) : error;
}

data_folder *folder_open(const char *path, profile *player, load_report *report)
{
    data_folder *folder = calloc(1, sizeof *folder);
    store_error error =
        folder == NULL ? store_system_error(ENOMEM) : folder_locate(path, &folder->path);
    if (folder == NULL || error.status != STORE_OK) {
        free(folder);
        *report = (load_report){LOAD_HANDS_OFF, error, ""};
        return NULL;
    }
    folder->lock = -1;
    error = claim(folder);
    *report = load(folder, player);
    if (error.status != STORE_OK) {
        const bool busy = error.status == STORE_IN_USE;
        *report = (load_report){busy ? LOAD_FOLDER_BUSY : LOAD_NO_FOLDER, error, ""};
    }
    if (report->outcome == LOAD_HANDS_OFF || report->outcome == LOAD_FOLDER_BUSY) {
        folder_close(folder);
        return NULL;
    }
    /* Repaired now, or each start would set the same save aside again. The next save retries. */
    const bool needs_repair = report->outcome == LOADED_BACKUP || report->outcome == LOADED_AFRESH;
    folder->has_stray_archive = report->outcome == LOADED_AFRESH;
    if (needs_repair && set_aside(folder, report).status == STORE_OK) {
        folder_save(folder, player);
    }
    return folder;
}

void folder_close(data_folder *folder)
{
    if (folder != NULL) {
        free_contents(folder);
        unlock(folder);
        free(folder);
    }
}

const char *folder_path(const data_folder *folder)
{
    return folder->path.text;
}

bool folder_holds_save(const data_folder *folder)
{
    file_content found = {0};
    const bool holds = read_named(folder, COPY_NAMES[THE_SAVE], &found).status == STORE_OK &&
                       hash_of(&found) == folder->own_saves[0];
    free(found.bytes);
    return holds;
}

/* Looks at the save that is about to be overwritten. One that this run neither read nor wrote is
 * left alone, and a damaged one is set aside. */
static store_error check_save(data_folder *folder)
{
    file_content found = {0};
    const store_error error = read_named(folder, COPY_NAMES[THE_SAVE], &found);
    if (error.status != STORE_OK) {
        return error.system_error == ENOENT ? store_error_of(STORE_OK) : error;
    }
    const bool own = is_own_save(folder, &found);
    profile other = {0};
    const bool is_anothers =
        !own && save_read(found.bytes, found.length, &other).status != STORE_SAVE_DAMAGED;
    profile_free(&other);
    if (is_anothers) {
        free(found.bytes);
        unlock(folder); /* so that a new window can have that save */
        return store_error_of(STORE_SAVE_REPLACED);
    }
    note_own_save(folder, &found);
    if (own) {
        free(found.bytes);
    } else {
        folder->damaged[THE_SAVE] = found;
    }
    return set_aside(folder, NULL);
}

static store_error prepare_to_write(data_folder *folder)
{
    store_error error = store_error_of(STORE_OK);
    if (folder->lock < 0 || system_folder_identity(folder->path.text) != folder->identity) {
        error = claim(folder);
    }
    if (error.status == STORE_OK) {
        error = set_aside(folder, NULL);
    }
    if (error.status == STORE_OK) {
        error = check_save(folder);
    }
    return error.status == STORE_IN_USE ? store_error_of(STORE_LOCK_LOST) : error;
}

/* It is read back, so that a fault in the program cannot put a bad save over a good one. */
static store_error text_of(const profile *player, archive_mark archived, file_content *text)
{
    text->bytes = save_write_without(player, archived);
    if (text->bytes == NULL) {
        return store_system_error(ENOMEM);
    }
    text->length = strlen(text->bytes);
    profile read_back = {0};
    const store_error error =
        save_read_without(text->bytes, text->length, &read_back, &(save_header){0});
    profile_free(&read_back);
    return error;
}

/* Writes `stem`.json. A different file of that name is given a number first. One with the same text
 * is not, so that a second try after a crash keeps no second copy. */
static store_error keep_copy(const data_folder *folder, const char *stem, const file_content *text)
{
    char name[32];
    (void)snprintf(name, sizeof name, "%s.json", stem);
    file_content earlier = {0};
    const store_error found = read_named(folder, name, &earlier);
    const bool same = found.status == STORE_OK && hash_of(&earlier) == hash_of(text);
    free(earlier.bytes);
    const store_error error = same || found.system_error == ENOENT
                                  ? store_error_of(STORE_OK)
                                  : file_number(folder->path.text, name, stem, ".json");
    return error.status == STORE_OK ? file_replace(folder->path.text, name, text) : error;
}

store_error folder_save(data_folder *folder, const profile *player)
{
    const char *path = folder->path.text;
    file_content text = {0};
    store_error error = prepare_to_write(folder);
    if (error.status == STORE_OK && folder->older.bytes != NULL) {
        error = keep_copy(folder, "before-upgrade", &folder->older);
    }
    if (error.status == STORE_OK) {
        drop(&folder->older);
        error = archive_prepare(&folder->archive, path, &player->results);
    }
    if (error.status == STORE_OK) {
        error = text_of(player, folder->archive.mark, &text);
    }
    if (error.status == STORE_OK) {
        note_own_save(folder, &text); /* now, because a write that fails may still have landed */
        error = file_replace(path, COPY_NAMES[THE_SAVE], &text);
    }
    /* The save is safe by now, so a backup that fails just stays as it was until the next one. */
    if (error.status == STORE_OK) {
        archive_note_saved(&folder->archive);
        if (file_replace(path, COPY_NAMES[THE_BACKUP], &text).status == STORE_OK) {
            archive_back_up(&folder->archive, path, &player->results);
        }
    }
    free(text.bytes);
    return error;
}

store_error folder_keep_game(data_folder *folder, const past_game *ended)
{
    const store_error error = prepare_to_write(folder);
    return error.status == STORE_OK ? history_append(folder->path.text, ended) : error;
}

store_error folder_keep_way_back(data_folder *folder, const profile *before_import)
{
    file_content text = {0};
    store_error error = prepare_to_write(folder);
    if (error.status == STORE_OK) {
        error = text_of(before_import, (archive_mark){0}, &text);
    }
    if (error.status == STORE_OK) {
        error = keep_copy(folder, "before-import", &text);
    }
    free(text.bytes);
    return error;
}

void folder_save_aside(const data_folder *folder, const profile *player, store_error *cause)
{
    file_content text = {0};
    file_path written;
    text_of(player, (archive_mark){0}, &text); /* one that is too large to open is still kept */
    if (text.bytes != NULL &&
        file_add(folder->path.text, "unsaved", ".json", &text, &written).status == STORE_OK) {
        (void)snprintf(cause->detail, sizeof cause->detail, "%s", strrchr(written.text, '/') + 1);
    }
    free(text.bytes);
}
