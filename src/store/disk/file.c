#include "store/disk/file.h"

#include <assert.h>
#include <errno.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { NAME_SIZE = 64, MOST_NAMESAKES = 9999 };

static const char DRAFT_NAME[] = "draft.tmp";

static store_error file_outcome(int result)
{
    if (result >= 0) {
        return store_error_of(STORE_OK);
    }
    return errno == EISDIR ? store_error_of(STORE_NOT_A_FILE) : store_system_error(errno);
}

store_error file_outcome_at(const char *path, int result)
{
    const store_error error = file_outcome(result);
    const bool broken = error.system_error == ENOENT && system_exists(path);
    return broken ? store_error_of(STORE_BROKEN_LINK) : error;
}

static store_error outcome_of_path(int length)
{
    return length < PATH_SIZE ? store_error_of(STORE_OK) : store_system_error(ENAMETOOLONG);
}

store_error file_join(const char *folder, const char *name, file_path *path)
{
    const size_t length = strlen(folder);
    const char *slash = length == 0 || folder[length - 1] == '/' ? "" : "/";
    return outcome_of_path(snprintf(path->text, PATH_SIZE, "%s%s%s", folder, slash, name));
}

store_error file_place(user_place place, file_path *path)
{
    const int length = system_place(place, path->text, PATH_SIZE);
    return length < 0 ? store_error_of(STORE_NO_HOME) : outcome_of_path(length);
}

/* Empty if the path names none. */
static file_path folder_above(const file_path *path)
{
    file_path above = *path;
    size_t length = strlen(above.text);
    while (length > 0 && strchr(system_separators, above.text[--length]) == NULL) {
    }
    above.text[length] = '\0';
    return above;
}

store_error file_make_folder(const file_path *path)
{
    store_error error = file_outcome(system_make_folder(path->text));
    const file_path above = folder_above(path);
    if (error.system_error != ENOENT || above.text[0] == '\0') {
        return error;
    }
    error = file_make_folder(&above);
    if (error.status != STORE_OK) {
        return error;
    }
    /* What is there, and yet has no inside, is a link. */
    error = file_outcome(system_make_folder(path->text));
    return error.system_error == ENOENT ? store_error_of(STORE_BROKEN_LINK) : error;
}

/* Stops at the end, or after `most` bytes. The counts are unsigned for the sake of Windows. */
static store_error read_up_to(int descriptor, size_t most, file_content *content)
{
    char *bytes = malloc(most + 1);
    store_error error = bytes == NULL ? store_system_error(ENOMEM) : store_error_of(STORE_OK);
    size_t length = 0;
    for (ssize_t count = 1; count != 0 && length < most && error.status == STORE_OK;) {
        count = read(descriptor, bytes + length, (unsigned)(most - length));
        if (count >= 0) {
            length += (size_t)count;
        } else if (errno != EINTR) {
            error = store_system_error(errno);
        }
    }
    if (bytes == NULL || error.status != STORE_OK) {
        free(bytes);
        return error;
    }
    bytes[length] = '\0';
    *content = (file_content){bytes, length};
    return error;
}

/* One byte past the limit is enough to know that it is too large. */
static store_error read_within_limit(int descriptor, file_content *content)
{
    file_content found = {0};
    const store_error error = read_up_to(descriptor, STORE_LIMIT + 1, &found);
    if (found.length > STORE_LIMIT) {
        free(found.bytes);
        return store_error_of(STORE_TOO_LARGE);
    }
    *content = found;
    return error;
}

store_error file_read(const char *path, file_content *content)
{
    const int descriptor = system_open(path, FILE_TO_READ);
    if (descriptor < 0) {
        return file_outcome_at(path, descriptor);
    }
    const store_error error = read_within_limit(descriptor, content);
    close(descriptor);
    return error;
}

store_error file_read_standard_input(file_content *content)
{
    return read_within_limit(fileno(stdin), content);
}

static store_error read_tail(int descriptor, size_t most, file_content *tail, off_t *size)
{
    *size = lseek(descriptor, 0, SEEK_END);
    const off_t start = *size > (off_t)most ? *size - (off_t)most : 0;
    return *size < 0 || lseek(descriptor, start, SEEK_SET) < 0
               ? file_outcome(-1)
               : read_up_to(descriptor, (size_t)(*size - start), tail);
}

store_error file_read_tail(const char *path, size_t most, file_content *tail, bool *has_more)
{
    const int descriptor = system_open(path, FILE_TO_READ);
    if (descriptor < 0) {
        return file_outcome_at(path, descriptor);
    }
    off_t size = 0;
    const store_error error = read_tail(descriptor, most, tail, &size);
    *has_more = size > (off_t)most;
    close(descriptor);
    return error;
}

static int write_all(int descriptor, const char *bytes, size_t length)
{
    for (size_t done = 0; done < length;) {
        const ssize_t count = write(descriptor, bytes + done, (unsigned)(length - done));
        if (count > 0) {
            done += (size_t)count;
        } else if (count == 0 || errno != EINTR) {
            errno = count == 0 ? ENOSPC : errno;
            return -1;
        }
    }
    return 0;
}

static store_error write_and_sync(int descriptor, const char *bytes, size_t length)
{
    return file_outcome(write_all(descriptor, bytes, length) < 0 ? -1 : system_sync(descriptor));
}

/* Writes and syncs a new file, or leaves none. */
static store_error create(const char *path, const char *bytes, size_t length)
{
    const int descriptor = system_open(path, FILE_TO_CREATE);
    if (descriptor < 0) {
        return file_outcome(descriptor);
    }
    store_error error = write_and_sync(descriptor, bytes, length);
    /* A network disk may report a failed write only now. An interrupted close has still closed. */
    if (close(descriptor) < 0 && errno != EINTR && error.status == STORE_OK) {
        error = store_system_error(errno);
    }
    if (error.status != STORE_OK) {
        system_remove(path);
    }
    return error;
}

static store_error replace_by_draft(const char *path, const char *draft,
                                    const file_content *content)
{
    system_remove(draft); /* a crash may have left one */
    store_error error = create(draft, content->bytes, content->length);
    if (error.status == STORE_OK && system_rename(draft, path) < 0) {
        error = file_outcome(-1);
        system_remove(draft);
    }
    return error;
}

/* The draft must be on the target's disk, and there the folder is not ours to take any name in. */
static store_error replace_target(const file_path *target, const file_content *content)
{
    file_path draft;
    store_error error =
        outcome_of_path(snprintf(draft.text, PATH_SIZE, "%s.%s", target->text, DRAFT_NAME));
    if (error.status == STORE_OK) {
        error = replace_by_draft(target->text, draft.text, content);
    }
    const file_path above = folder_above(target);
    const char *folder = above.text[0] == '\0' ? "/" : above.text;
    return error.status == STORE_OK ? file_outcome(system_sync_folder(folder)) : error;
}

store_error file_replace(const char *folder, const char *name, const file_content *content)
{
    file_path path;
    file_path draft;
    store_error error = file_join(folder, name, &path);
    if (error.status == STORE_OK) {
        error = file_join(folder, DRAFT_NAME, &draft);
    }
    if (error.status != STORE_OK) {
        return error;
    }
    file_path target;
    const int length = system_follow_link(path.text, target.text, PATH_SIZE);
    if (length != 0) {
        error = length < 0 ? file_outcome_at(path.text, length) : outcome_of_path(length);
        return error.status == STORE_OK ? replace_target(&target, content) : error;
    }
    error = replace_by_draft(path.text, draft.text, content);
    return error.status == STORE_OK ? file_outcome(system_sync_folder(folder)) : error;
}

static store_error numbered_path(const char *folder, const char *stem, int number,
                                 const char *ending, file_path *path)
{
    assert(strlen(stem) + sizeof "-9999" + strlen(ending) <= NAME_SIZE);
    char name[NAME_SIZE];
    (void)snprintf(name, sizeof name, "%s-%d%s", stem, number, ending);
    return file_join(folder, name, path);
}

store_error file_add(const char *folder, const char *stem, const char *ending,
                     const file_content *content, file_path *written)
{
    store_error error = store_system_error(EEXIST);
    for (int number = 1; number <= MOST_NAMESAKES && error.system_error == EEXIST; number++) {
        error = numbered_path(folder, stem, number, ending, written);
        if (error.status == STORE_OK) {
            error = create(written->text, content->bytes, content->length);
        }
    }
    return error.status == STORE_OK ? file_outcome(system_sync_folder(folder)) : error;
}

store_error file_number(const char *folder, const char *name, const char *stem, const char *ending)
{
    file_path from;
    file_path to;
    store_error error = file_join(folder, name, &from);
    for (int number = 1; number <= MOST_NAMESAKES && error.status == STORE_OK; number++) {
        error = numbered_path(folder, stem, number, ending, &to);
        if (error.status == STORE_OK && !system_exists(to.text)) {
            return file_outcome(system_rename(from.text, to.text));
        }
    }
    return error.status == STORE_OK ? store_system_error(EEXIST) : error;
}

store_error file_append_line(const char *path, const char *line)
{
    const int descriptor = system_open(path, FILE_TO_EXTEND);
    if (descriptor < 0) {
        return file_outcome_at(path, descriptor);
    }
    file_content last = {0};
    off_t size = 0;
    store_error error = read_tail(descriptor, 1, &last, &size);
    if (error.status == STORE_OK) {
        const bool torn = last.length > 0 && last.bytes[0] != '\n';
        error = torn && write_all(descriptor, "\n", 1) < 0
                    ? file_outcome(-1)
                    : write_and_sync(descriptor, line, strlen(line));
        /* Should this fail too, readers pass over a torn line and list a repeated one once. */
        while (error.status != STORE_OK && ftruncate(descriptor, size) < 0 && errno == EINTR) {
        }
    }
    free(last.bytes);
    close(descriptor);
    return error;
}
