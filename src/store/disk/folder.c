#include "store/disk/folder.h"

#include "store/code/code.h"
#include "store/save/save.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef enum save_copy { THE_SAVE, THE_BACKUP, COPY_COUNT } save_copy;

static const char *const COPY_NAMES[COPY_COUNT] = {"save.json", "backup.json"};
static const char *const DAMAGED_STEMS[COPY_COUNT] = {"save-damaged", "backup-damaged"};

struct data_folder {
    file_path path;
    int lock;
    file_content damaged[COPY_COUNT]; /* not yet set aside: until then, nothing may be saved */
};

store_error folder_locate(const char *chosen, file_path *path)
{
    if (chosen == NULL) {
        return file_place(PLACE_OF_DATA, path);
    }
    return chosen[0] == '\0' ? store_system_error(ENOENT) : file_join("", chosen, path);
}

typedef enum copy_state { COPY_GOOD, COPY_ABSENT, COPY_DAMAGED, COPY_UNUSABLE } copy_state;

static copy_state load_copy(data_folder *folder, save_copy copy, profile *player,
                            store_error *cause)
{
    file_path path;
    file_content content;
    *cause = file_join(folder->path.text, COPY_NAMES[copy], &path);
    if (cause->status == STORE_OK) {
        *cause = file_read(path.text, &content);
    }
    if (cause->status != STORE_OK) {
        return file_is_absent(path.text, *cause) ? COPY_ABSENT : COPY_UNUSABLE;
    }
    *cause = save_read(content.bytes, content.length, player);
    if (cause->status == STORE_SAVE_DAMAGED) {
        folder->damaged[copy] = content;
        return COPY_DAMAGED;
    }
    free(content.bytes);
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

static void drop_damaged(data_folder *folder, save_copy copy)
{
    free(folder->damaged[copy].bytes);
    folder->damaged[copy] = (file_content){0};
}

load_report folder_peek(const char *path, profile *player)
{
    data_folder folder = {0};
    const store_error error = folder_locate(path, &folder.path);
    if (error.status != STORE_OK) {
        return (load_report){LOAD_HANDS_OFF, error, ""};
    }
    const load_report report = load(&folder, player);
    drop_damaged(&folder, THE_SAVE);
    drop_damaged(&folder, THE_BACKUP);
    return report;
}

/* By copying, not renaming, so that save.json exists at every instant. `report` may be NULL. */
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
        drop_damaged(folder, copy);
        if (report != NULL && report->set_aside[0] == '\0') {
            (void)snprintf(report->set_aside, sizeof report->set_aside, "%s",
                           strrchr(written.text, '/') + 1);
        }
    }
    return store_error_of(STORE_OK);
}

static store_error claim(const char *path, data_folder *folder)
{
    store_error error = folder_locate(path, &folder->path);
    if (error.status == STORE_OK) {
        error = file_make_folder(&folder->path);
    }
    if (error.status == STORE_OK) {
        error = file_outcome(system_lock_folder(folder->path.text, &folder->lock));
    }
    return error.system_error == EWOULDBLOCK ? store_error_of(STORE_IN_USE) : error;
}

data_folder *folder_open(const char *path, profile *player, load_report *report)
{
    data_folder *folder = calloc(1, sizeof *folder);
    const store_error error = folder == NULL ? store_system_error(ENOMEM) : claim(path, folder);
    if (folder == NULL || error.status != STORE_OK) {
        free(folder);
        folder_peek(path, player);
        const bool busy = error.status == STORE_IN_USE;
        *report = (load_report){busy ? LOAD_FOLDER_BUSY : LOAD_HANDS_OFF, error, ""};
        return NULL;
    }
    *report = load(folder, player);
    if (report->outcome == LOAD_HANDS_OFF) {
        folder_close(folder);
        return NULL;
    }
    /* Repaired now, or each start would set the same save aside again. The next save retries. */
    const bool needs_repair = report->outcome == LOADED_BACKUP || report->outcome == LOADED_AFRESH;
    if (needs_repair && set_aside(folder, report).status == STORE_OK) {
        folder_save(folder, player);
    }
    return folder;
}

void folder_close(data_folder *folder)
{
    if (folder != NULL) {
        drop_damaged(folder, THE_SAVE);
        drop_damaged(folder, THE_BACKUP);
        system_unlock_folder(folder->lock);
        free(folder);
    }
}

const char *folder_path(const data_folder *folder)
{
    return folder->path.text;
}

/* Read back first: a fault in the program must not put a save that will not open over a good one.
 */
static store_error write_profile(const data_folder *folder, const profile *player, const char *name,
                                 const char *backup_name)
{
    char *text = save_write(player);
    if (text == NULL) {
        return store_system_error(ENOMEM);
    }
    profile read_back;
    store_error error = save_read(text, strlen(text), &read_back);
    if (error.status == STORE_OK) {
        error = file_replace(folder->path.text, name, text);
    }
    /* The save is safe by now, so a backup that fails just stays as it was until the next one. */
    if (error.status == STORE_OK && backup_name != NULL) {
        file_replace(folder->path.text, backup_name, text);
    }
    free(text);
    return error;
}

store_error folder_save(data_folder *folder, const profile *player)
{
    const store_error error = set_aside(folder, NULL);
    if (error.status != STORE_OK) {
        return error;
    }
    return write_profile(folder, player, COPY_NAMES[THE_SAVE], COPY_NAMES[THE_BACKUP]);
}

store_error folder_save_import(data_folder *folder, const profile *before, const profile *after)
{
    const store_error error = write_profile(folder, before, "before-import.json", NULL);
    return error.status == STORE_OK ? folder_save(folder, after) : error;
}

static store_error add_code_file(const file_path *place, const profile *player, file_path *written)
{
    transfer_code code;
    code_write(player, &code);
    file_content line = {code.text, strlen(code.text)};
    line.bytes[line.length++] = '\n';
    return file_add(place->text, "ninefold-code", ".txt", &line, written);
}

store_error folder_export_code(const data_folder *folder, const profile *player, file_path *written)
{
    file_path place;
    store_error error = file_place(PLACE_OF_DOCUMENTS, &place);
    if (error.status == STORE_OK) {
        error = add_code_file(&place, player, written);
    }
    if (error.status != STORE_OK && file_place(PLACE_OF_HOME, &place).status == STORE_OK) {
        error = add_code_file(&place, player, written);
    }
    if (error.status != STORE_OK && folder != NULL) {
        error = add_code_file(&folder->path, player, written);
    }
    return error;
}
