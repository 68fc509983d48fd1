/* flock is not in POSIX, but its lock needs no file, so it also works in a read-only folder. */
#define _DEFAULT_SOURCE
#define _DARWIN_C_SOURCE

#include "store/system.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

static store_error outcome_of(int result)
{
    return result < 0 ? store_system_error(errno) : store_error_of(STORE_OK);
}

static bool interrupted(ssize_t result)
{
    return result < 0 && errno == EINTR;
}

static int open_path(const char *path, int flags)
{
    int descriptor;
    do {
        descriptor = open(path, flags | O_CLOEXEC | O_NOCTTY, 0666);
    } while (interrupted(descriptor));
    return descriptor;
}

static store_error sync_to_disk(int descriptor)
{
    int result;
    do {
        result = fsync(descriptor);
    } while (interrupted(result));
    /* Some file systems cannot sync, and on those there is nothing more to do. */
    return outcome_of(result < 0 && (errno == EINVAL || errno == ENOTSUP) ? 0 : result);
}

static store_error read_all(int descriptor, char *bytes, size_t capacity, size_t *length)
{
    *length = 0;
    while (*length < capacity) {
        const ssize_t count = read(descriptor, bytes + *length, capacity - *length);
        if (count > 0) {
            *length += (size_t)count;
        } else if (!interrupted(count)) {
            return outcome_of((int)count);
        }
    }
    return store_error_of(STORE_OK);
}

static store_error write_all(int descriptor, const char *bytes, size_t length)
{
    for (size_t done = 0; done < length;) {
        const ssize_t count = write(descriptor, bytes + done, length - done);
        if (count > 0) {
            done += (size_t)count;
        } else if (!interrupted(count)) {
            return store_system_error(count == 0 ? ENOSPC : errno);
        }
    }
    return store_error_of(STORE_OK);
}

typedef struct regular_file {
    int descriptor;
    off_t size;
} regular_file;

static store_error open_regular(const char *path, int flags, regular_file *file)
{
    /* Without O_NONBLOCK, opening a pipe would wait for its other end. */
    *file = (regular_file){.descriptor = open_path(path, flags | O_NONBLOCK)};
    if (file->descriptor < 0) {
        return store_system_error(errno);
    }
    struct stat facts = {0};
    store_error error = outcome_of(fstat(file->descriptor, &facts));
    if (error.status == STORE_OK && !S_ISREG(facts.st_mode)) {
        error = store_error_of(STORE_NOT_A_FILE);
    }
    if (error.status != STORE_OK) {
        close(file->descriptor);
    }
    file->size = facts.st_size;
    return error;
}

static store_error read_from(regular_file file, off_t offset, char *bytes, size_t capacity,
                             size_t *length)
{
    return lseek(file.descriptor, offset, SEEK_SET) < 0
               ? store_system_error(errno)
               : read_all(file.descriptor, bytes, capacity, length);
}

store_error system_read_file(const char *path, char *bytes, size_t capacity, size_t *length)
{
    regular_file file;
    store_error error = open_regular(path, O_RDONLY, &file);
    if (error.status == STORE_OK) {
        error = read_all(file.descriptor, bytes, capacity, length);
        close(file.descriptor);
    }
    return error;
}

store_error system_read_tail(const char *path, size_t most, file_content *tail, bool *has_more)
{
    regular_file file;
    store_error error = open_regular(path, O_RDONLY, &file);
    if (error.status != STORE_OK) {
        return error;
    }
    *has_more = (uint64_t)file.size > most;
    const size_t wanted = *has_more ? most : (size_t)file.size;
    char *bytes = malloc(wanted + 1);
    size_t length = 0;
    error = bytes == NULL ? store_system_error(ENOMEM)
                          : read_from(file, file.size - (off_t)wanted, bytes, wanted, &length);
    close(file.descriptor);
    if (error.status != STORE_OK) {
        free(bytes);
        return error;
    }
    bytes[length] = '\0';
    *tail = (file_content){bytes, length};
    return error;
}

static store_error end_last_line(regular_file file)
{
    char last = '\n';
    size_t length = 0;
    const store_error error = file.size == 0 ? store_error_of(STORE_OK)
                                             : read_from(file, file.size - 1, &last, 1, &length);
    return error.status != STORE_OK || last == '\n' ? error : write_all(file.descriptor, "\n", 1);
}

store_error system_append_line(const char *path, const char *line)
{
    regular_file file;
    store_error error = open_regular(path, O_RDWR | O_CREAT | O_APPEND, &file);
    if (error.status != STORE_OK) {
        return error;
    }
    error = end_last_line(file);
    if (error.status == STORE_OK) {
        error = write_all(file.descriptor, line, strlen(line));
    }
    if (error.status == STORE_OK) {
        error = sync_to_disk(file.descriptor);
    }
    /* Should this fail too, readers pass over a torn line and list a repeated one once. */
    while (error.status != STORE_OK && interrupted(ftruncate(file.descriptor, file.size))) {
    }
    close(file.descriptor);
    return error;
}

store_error system_read_standard_input(char *bytes, size_t capacity, size_t *length)
{
    return read_all(STDIN_FILENO, bytes, capacity, length);
}

store_error system_create_file(const char *path, const char *bytes, size_t length)
{
    const int descriptor = open_path(path, O_WRONLY | O_CREAT | O_EXCL);
    if (descriptor < 0) {
        return store_system_error(errno);
    }
    store_error error = write_all(descriptor, bytes, length);
    if (error.status == STORE_OK) {
        error = sync_to_disk(descriptor);
    }
    /* A network disk may report a failed write only now. An interrupted close has still closed. */
    if (close(descriptor) < 0 && errno != EINTR && error.status == STORE_OK) {
        error = store_system_error(errno);
    }
    if (error.status != STORE_OK) {
        system_remove(path);
    }
    return error;
}

store_error system_rename(const char *from, const char *to)
{
    int result;
    do {
        result = rename(from, to);
    } while (interrupted(result));
    return outcome_of(result);
}

void system_remove(const char *path)
{
    while (interrupted(unlink(path))) {
    }
}

bool system_exists(const char *path)
{
    struct stat facts;
    return lstat(path, &facts) == 0;
}

static store_error make_one_folder(const char *path)
{
    const store_error error = outcome_of(mkdir(path, 0700));
    return system_exists(path) ? store_error_of(STORE_OK) : error;
}

store_error system_make_folder(const file_path *path)
{
    file_path above = *path;
    for (char *slash = above.text; *slash != '\0' && (slash = strchr(slash + 1, '/')) != NULL;) {
        *slash = '\0';
        const store_error error = make_one_folder(above.text);
        if (error.status != STORE_OK) {
            return error;
        }
        *slash = '/';
    }
    return make_one_folder(path->text);
}

store_error system_sync_folder(const char *path)
{
    const int descriptor = open_path(path, O_RDONLY | O_DIRECTORY);
    if (descriptor < 0) {
        return store_system_error(errno);
    }
    const store_error error = sync_to_disk(descriptor);
    close(descriptor);
    return error;
}

store_error system_lock_folder(const char *path, folder_lock *lock)
{
    const int descriptor = open_path(path, O_RDONLY | O_DIRECTORY);
    if (descriptor < 0) {
        return store_system_error(errno);
    }
    /* Any other failure means a file system without locks, where saving is still better than not.
     */
    if (flock(descriptor, LOCK_EX | LOCK_NB) < 0 && errno == EWOULDBLOCK) {
        close(descriptor);
        return store_error_of(STORE_IN_USE);
    }
    lock->handle = descriptor;
    return store_error_of(STORE_OK);
}

void system_unlock_folder(folder_lock lock)
{
    close((int)lock.handle);
}

/* The XDG rule: an empty or relative value counts as unset. */
static store_error path_under(const char *variable, const char *name, file_path *path)
{
    const char *folder = getenv(variable);
    if (folder == NULL || folder[0] != '/') {
        return store_error_of(STORE_NO_HOME);
    }
    return file_join(folder, name, path);
}

static store_error xdg_path(const char *variable, const char *name, const char *name_in_home,
                            file_path *path)
{
    const store_error error = path_under(variable, name, path);
    return error.status == STORE_NO_HOME ? path_under("HOME", name_in_home, path) : error;
}

store_error system_data_folder(file_path *path)
{
#ifdef __APPLE__
    return xdg_path("XDG_DATA_HOME", "ninefold", "Library/Application Support/ninefold", path);
#else
    return xdg_path("XDG_DATA_HOME", "ninefold", ".local/share/ninefold", path);
#endif
}

/* Desktops name the folder in the player's language: XDG_DOCUMENTS_DIR="$HOME/Documentos". */
static store_error documents_named_in(char *user_dirs, file_path *path)
{
    static const char key[] = "XDG_DOCUMENTS_DIR=\"";
    static const char home[] = "$HOME/";
    char *rest = NULL;
    for (char *line = strtok_r(user_dirs, "\n", &rest); line != NULL;
         line = strtok_r(NULL, "\n", &rest)) {
        if (strncmp(line, key, strlen(key)) != 0) {
            continue;
        }
        char *value = line + strlen(key);
        value[strcspn(value, "\"")] = '\0';
        if (strncmp(value, home, strlen(home)) == 0) {
            return path_under("HOME", value + strlen(home), path);
        }
        if (value[0] == '/') {
            return file_join("", value, path);
        }
    }
    return store_error_of(STORE_NO_HOME);
}

store_error system_documents_folder(file_path *path)
{
    file_content user_dirs = {0};
    store_error error =
        xdg_path("XDG_CONFIG_HOME", "user-dirs.dirs", ".config/user-dirs.dirs", path);
    if (error.status == STORE_OK) {
        error = file_read(path->text, &user_dirs);
    }
    if (error.status == STORE_OK) {
        error = documents_named_in(user_dirs.bytes, path);
    }
    free(user_dirs.bytes);
    return error.status == STORE_OK ? error : path_under("HOME", "Documents", path);
}

store_error system_home_folder(file_path *path)
{
    return path_under("HOME", "", path);
}
