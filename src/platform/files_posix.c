/* flock is not in POSIX, but its lock needs no file, so it also works in a read-only folder. */
#define _DEFAULT_SOURCE
#define _DARWIN_C_SOURCE

#include "platform/files.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

const char system_separators[] = "/";

static bool interrupted(int result)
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

static int close_and_fail(int descriptor, int cause)
{
    close(descriptor);
    errno = cause;
    return -1;
}

int system_open(const char *path, file_use use)
{
    if (use == FILE_TO_CREATE) {
        return open_path(path, O_WRONLY | O_CREAT | O_EXCL);
    }
    /* Without O_NONBLOCK, opening a pipe would wait for its other end. */
    const int flags = use == FILE_TO_READ ? O_RDONLY : O_RDWR | O_CREAT | O_APPEND;
    const int descriptor = open_path(path, flags | O_NONBLOCK);
    struct stat status;
    if (descriptor < 0) {
        return -1;
    }
    if (fstat(descriptor, &status) < 0) {
        return close_and_fail(descriptor, errno);
    }
    return S_ISREG(status.st_mode) ? descriptor : close_and_fail(descriptor, EISDIR);
}

int system_sync(int descriptor)
{
    int result;
    do {
        result = fsync(descriptor);
    } while (interrupted(result));
    /* Some file systems cannot sync, and on those there is nothing more to do. */
    return result < 0 && (errno == EINVAL || errno == ENOTSUP) ? 0 : result;
}

int system_sync_folder(const char *path)
{
    const int descriptor = open_path(path, O_RDONLY | O_DIRECTORY);
    if (descriptor < 0) {
        return -1;
    }
    if (system_sync(descriptor) < 0) {
        return close_and_fail(descriptor, errno);
    }
    close(descriptor);
    return 0;
}

int system_rename(const char *from, const char *to)
{
    int result;
    do {
        result = rename(from, to);
    } while (interrupted(result));
    return result;
}

void system_remove(const char *path)
{
    while (interrupted(unlink(path))) {
    }
}

bool system_exists(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0;
}

int system_follow_link(const char *path, char *target, size_t size)
{
    struct stat status;
    if (lstat(path, &status) < 0 || !S_ISLNK(status.st_mode)) {
        return 0;
    }
    char found[PATH_MAX];
    return realpath(path, found) == NULL ? -1 : snprintf(target, size, "%s", found);
}

int system_make_folder(const char *path)
{
    return system_exists(path) || mkdir(path, 0700) == 0 || errno == EEXIST ? 0 : -1;
}

int system_lock_folder(const char *path, int *lock)
{
    *lock = open_path(path, O_RDONLY | O_DIRECTORY);
    if (*lock >= 0 && flock(*lock, LOCK_EX | LOCK_NB) < 0 && errno == EWOULDBLOCK) {
        *lock = close_and_fail(*lock, EWOULDBLOCK);
    }
    return *lock < 0 ? -1 : 0;
}

void system_unlock_folder(int lock)
{
    if (lock >= 0) {
        close(lock);
    }
}

/* The device's number is left out, because it may change with a restart. */
uint64_t system_folder_identity(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 ? (uint64_t)status.st_ino : 0;
}

/* The XDG rule: an empty or relative value counts as unset. */
static int path_under(const char *variable, const char *name, char *path, size_t size)
{
    const char *folder = getenv(variable);
    if (folder == NULL || folder[0] != '/') {
        return -1;
    }
    return snprintf(path, size, "%s%s%s", folder, strrchr(folder, '/')[1] == '\0' ? "" : "/", name);
}

static int xdg_path(const char *variable, const char *name, const char *name_in_home, char *path,
                    size_t size)
{
    const int length = path_under(variable, name, path, size);
    return length >= 0 ? length : path_under("HOME", name_in_home, path, size);
}

/* Desktops name the folder in the player's language: XDG_DOCUMENTS_DIR="$HOME/Documentos". */
static int documents_folder(char *path, size_t size)
{
    char line[PATH_MAX];
    int length =
        xdg_path("XDG_CONFIG_HOME", "user-dirs.dirs", ".config/user-dirs.dirs", line, sizeof line);
    const int descriptor = length < 0 ? -1 : system_open(line, FILE_TO_READ);
    FILE *names = descriptor < 0 ? NULL : fdopen(descriptor, "r");
    length = -1;
    while (names != NULL && length < 0 && fgets(line, sizeof line, names) != NULL) {
        char value[sizeof line];
        if (sscanf(line, "XDG_DOCUMENTS_DIR=\"$HOME/%[^\"]", value) == 1) {
            length = path_under("HOME", value, path, size);
        } else if (sscanf(line, "XDG_DOCUMENTS_DIR=\"/%[^\"]", value) == 1) {
            length = snprintf(path, size, "/%s", value);
        }
    }
    if (names != NULL) {
        (void)fclose(names);
    }
    return length >= 0 ? length : path_under("HOME", "Documents", path, size);
}

int system_place(user_place place, char *path, size_t size)
{
#ifdef __APPLE__
    static const char data_in_home[] = "Library/Application Support/ninefold";
#else
    static const char data_in_home[] = ".local/share/ninefold";
#endif
    if (place == PLACE_OF_DATA) {
        return xdg_path("XDG_DATA_HOME", "ninefold", data_in_home, path, size);
    }
    return place == PLACE_OF_HOME ? path_under("HOME", "", path, size)
                                  : documents_folder(path, size);
}
