#include "store/disk/file.h"

#include "store/system.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { NAME_SIZE = 64, MOST_NAMESAKES = 9999 };

static const char DRAFT_NAME[] = "draft.tmp";

/* A NULL path is standard input. One byte past the limit is enough to know that it is too large. */
static store_error read_within_limit(const char *path, file_content *content)
{
    const size_t capacity = STORE_LIMIT + 1;
    char *bytes = malloc(capacity);
    if (bytes == NULL) {
        return store_system_error(ENOMEM);
    }
    size_t length = 0;
    const store_error error = path == NULL ? system_read_standard_input(bytes, capacity, &length)
                                           : system_read_file(path, bytes, capacity, &length);
    if (error.status != STORE_OK || length == capacity) {
        free(bytes);
        return error.status != STORE_OK ? error : store_error_of(STORE_TOO_LARGE);
    }
    bytes[length] = '\0';
    *content = (file_content){bytes, length};
    return error;
}

store_error file_read(const char *path, file_content *content)
{
    return read_within_limit(path, content);
}

store_error file_read_standard_input(file_content *content)
{
    return read_within_limit(NULL, content);
}

store_error file_join(const char *folder, const char *name, file_path *path)
{
    const size_t length = strlen(folder);
    const char *slash = length == 0 || folder[length - 1] == '/' ? "" : "/";
    if (snprintf(path->text, PATH_SIZE, "%s%s%s", folder, slash, name) >= PATH_SIZE) {
        return store_system_error(ENAMETOOLONG);
    }
    return store_error_of(STORE_OK);
}

static store_error replace_by_draft(const char *path, const char *draft, const char *text)
{
    system_remove(draft); /* a crash may have left one */
    store_error error = system_create_file(draft, text, strlen(text));
    if (error.status == STORE_OK) {
        error = system_rename(draft, path);
        if (error.status != STORE_OK) {
            system_remove(draft);
        }
    }
    return error;
}

store_error file_replace(const char *folder, const char *name, const char *text)
{
    file_path path;
    file_path draft;
    store_error error = file_join(folder, name, &path);
    if (error.status == STORE_OK) {
        error = file_join(folder, DRAFT_NAME, &draft);
    }
    if (error.status == STORE_OK) {
        error = replace_by_draft(path.text, draft.text, text);
    }
    return error.status == STORE_OK ? system_sync_folder(folder) : error;
}

store_error file_add(const char *folder, const char *stem, const char *ending,
                     const file_content *content, file_path *written)
{
    store_error error = store_system_error(EEXIST);
    for (int number = 1; number <= MOST_NAMESAKES && error.system_error == EEXIST; number++) {
        char name[NAME_SIZE];
        (void)snprintf(name, sizeof name, "%s-%d%s", stem, number, ending);
        error = file_join(folder, name, written);
        if (error.status == STORE_OK) {
            error = system_create_file(written->text, content->bytes, content->length);
        }
    }
    return error.status == STORE_OK ? system_sync_folder(folder) : error;
}
