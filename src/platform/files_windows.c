/* Every path goes to Windows as UTF-16, so names in any script work whatever the code page. */
#include "platform/files.h"

#include "platform/wide.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <shlobj.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { RENAME_TRIES = 50, RENAME_PAUSE_MS = 20, LONGEST_PATH = 4096 };

const char system_separators[] = "/\\";

static int fail_with(int cause)
{
    errno = cause;
    return -1;
}

static HANDLE handle_of(int descriptor)
{
    return (HANDLE)_get_osfhandle(descriptor);
}

static DWORD attributes_of(const char *path)
{
    wchar_t *wide = wide_from_utf8(path);
    const DWORD attributes = wide == NULL ? INVALID_FILE_ATTRIBUTES : GetFileAttributesW(wide);
    free(wide);
    return attributes;
}

static bool is_folder(const char *path)
{
    const DWORD attributes = attributes_of(path);
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
}

/* _wopen is not used, because its files cannot be replaced while they are open. */
static int open_file(const char *path, DWORD access, DWORD creation, int flags)
{
    const DWORD sharing = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
    wchar_t *wide = wide_from_utf8(path);
    HANDLE handle = wide == NULL ? INVALID_HANDLE_VALUE
                                 : CreateFileW(wide, access, sharing, NULL, creation, 0, NULL);
    const int cause = wide_last_errno();
    free(wide);
    if (handle == INVALID_HANDLE_VALUE) {
        return fail_with(!is_folder(path) ? cause : creation == CREATE_NEW ? EEXIST : EISDIR);
    }
    const int descriptor = GetFileType(handle) == FILE_TYPE_DISK
                               ? _open_osfhandle((intptr_t)handle, flags | _O_BINARY)
                               : fail_with(EISDIR);
    if (descriptor < 0) {
        CloseHandle(handle);
    }
    return descriptor;
}

int system_open(const char *path, file_use use)
{
    if (use == FILE_TO_READ) {
        return open_file(path, GENERIC_READ, OPEN_EXISTING, _O_RDONLY);
    }
    return open_file(path, GENERIC_READ | GENERIC_WRITE,
                     use == FILE_TO_CREATE ? CREATE_NEW : OPEN_ALWAYS, _O_APPEND);
}

/* Some file systems cannot sync, and on those there is nothing more to do. */
int system_sync(int descriptor)
{
    const bool done = FlushFileBuffers(handle_of(descriptor)) ||
                      GetLastError() == ERROR_INVALID_FUNCTION ||
                      GetLastError() == ERROR_NOT_SUPPORTED;
    return done ? 0 : fail_with(wide_last_errno());
}

int system_sync_folder(const char *path)
{
    (void)path; /* Windows has no such call; system_rename writes through instead */
    return 0;
}

/* A file cannot be replaced while a virus scanner or --status has it open for a moment. */
static bool move_when_free(const wchar_t *from, const wchar_t *to)
{
    for (int tries = 1; !MoveFileExW(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
         tries++) {
        const int cause = wide_last_errno();
        if (tries == RENAME_TRIES || (cause != EACCES && cause != EBUSY)) {
            return false;
        }
        Sleep(RENAME_PAUSE_MS);
    }
    return true;
}

int system_rename(const char *from, const char *to)
{
    wchar_t *wide_from = wide_from_utf8(from);
    wchar_t *wide_to = wide_from == NULL ? NULL : wide_from_utf8(to);
    const bool moved = wide_to != NULL && move_when_free(wide_from, wide_to);
    const int cause = wide_last_errno();
    free(wide_from);
    free(wide_to);
    return moved ? 0 : fail_with(cause);
}

void system_remove(const char *path)
{
    wchar_t *wide = wide_from_utf8(path);
    if (wide != NULL) {
        DeleteFileW(wide);
    }
    free(wide);
}

bool system_exists(const char *path)
{
    return attributes_of(path) != INVALID_FILE_ATTRIBUTES;
}

int system_follow_link(const char *path, char *target, size_t size)
{
    const DWORD attributes = attributes_of(path);
    if (attributes == INVALID_FILE_ATTRIBUTES || (attributes & FILE_ATTRIBUTE_REPARSE_POINT) == 0) {
        return 0;
    }
    const int descriptor = system_open(path, FILE_TO_READ);
    if (descriptor < 0) {
        return -1;
    }
    wchar_t wide[LONGEST_PATH];
    const DWORD count = GetFinalPathNameByHandleW(handle_of(descriptor), wide, LONGEST_PATH, 0);
    char *found = count > 0 && count < LONGEST_PATH ? wide_to_utf8(wide) : NULL;
    const int length = found == NULL ? -1 : snprintf(target, size, "%s", found);
    free(found);
    _close(descriptor);
    return length < 0 ? fail_with(EIO) : length;
}

int system_make_folder(const char *path)
{
    wchar_t *wide = wide_from_utf8(path);
    const bool made = wide != NULL && CreateDirectoryW(wide, NULL);
    const int cause = wide_last_errno();
    free(wide);
    return made || is_folder(path) ? 0 : fail_with(cause == EEXIST ? ENOTDIR : cause);
}

/* A folder cannot be locked, so a file in it is. */
static int open_lock_file(const char *folder, DWORD creation)
{
    char name[LONGEST_PATH];
    const bool fits = snprintf(name, sizeof name, "%s/lock", folder) < (int)sizeof name;
    return fits ? open_file(name, GENERIC_READ, creation, _O_RDONLY) : -1;
}

uint64_t system_folder_identity(const char *path)
{
    BY_HANDLE_FILE_INFORMATION facts = {0};
    const int descriptor = open_lock_file(path, OPEN_EXISTING);
    if (descriptor >= 0) {
        GetFileInformationByHandle(handle_of(descriptor), &facts);
        _close(descriptor);
    }
    return (uint64_t)facts.nFileIndexHigh << 32 | facts.nFileIndexLow;
}

int system_lock_folder(const char *path, int *lock)
{
    const DWORD manner = LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY;
    *lock = open_lock_file(path, OPEN_ALWAYS);
    if (*lock >= 0 && !LockFileEx(handle_of(*lock), manner, 0, 1, 0, &(OVERLAPPED){0}) &&
        GetLastError() == ERROR_LOCK_VIOLATION) {
        _close(*lock);
        return *lock = fail_with(EWOULDBLOCK);
    }
    return 0;
}

void system_unlock_folder(int lock)
{
    if (lock >= 0) {
        UnlockFile(handle_of(lock), 0, 0, 1, 0);
        _close(lock);
    }
}

/* With forward slashes, which Windows takes too, to match those that are added later. */
static int path_under(const wchar_t *folder, const char *name, char *path, size_t size)
{
    char *text = wide_to_utf8(folder);
    if (text == NULL) {
        return -1;
    }
    for (char *slash = text; (slash = strchr(slash, '\\')) != NULL;) {
        *slash = '/';
    }
    const int length = snprintf(path, size, "%s/%s", text, name);
    free(text);
    return length;
}

static bool is_absolute(const wchar_t *path)
{
    return path[0] != L'\0' && (path[1] == L':' || (path[0] == L'\\' && path[1] == L'\\'));
}

int system_place(user_place place, char *path, size_t size)
{
    const KNOWNFOLDERID *const known[] = {
        [PLACE_OF_DATA] = &FOLDERID_RoamingAppData,
        [PLACE_OF_DOCUMENTS] = &FOLDERID_Documents,
        [PLACE_OF_HOME] = &FOLDERID_Profile,
    };
    const char *name = place == PLACE_OF_DATA ? "ninefold" : "";
    /* As with XDG, an empty or relative value counts as unset. */
    const wchar_t *chosen = place == PLACE_OF_DATA ? _wgetenv(L"APPDATA") : NULL;
    if (chosen != NULL && is_absolute(chosen)) {
        return path_under(chosen, name, path, size);
    }
    wchar_t *folder = NULL;
    const bool found = SUCCEEDED(SHGetKnownFolderPath(known[place], 0, NULL, &folder));
    const int length = found ? path_under(folder, name, path, size) : -1;
    CoTaskMemFree(folder);
    return length;
}
