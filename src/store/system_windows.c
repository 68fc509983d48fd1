/* Every path goes to Windows as UTF-16, so names in any script work whatever the code page. */
#include "store/system.h"

#include "platform/wide.h"

#include <errno.h>
#include <shlobj.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { RENAME_TRIES = 50, RENAME_PAUSE_MS = 20, LARGEST_TRANSFER = 1 << 20 };

static store_error outcome_of(bool succeeded)
{
    return succeeded ? store_error_of(STORE_OK) : store_system_error(wide_last_errno());
}

/* free() may change the last error. */
static void release(wchar_t *path)
{
    const DWORD error = GetLastError();
    free(path);
    SetLastError(error);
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

typedef struct regular_file {
    HANDLE handle;
    int64_t size;
} regular_file;

static store_error open_regular(const char *path, DWORD access, DWORD creation, regular_file *file)
{
    const DWORD sharing = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
    wchar_t *wide = wide_from_utf8(path);
    *file = (regular_file){.handle = INVALID_HANDLE_VALUE};
    if (wide != NULL) {
        file->handle = CreateFileW(wide, access, sharing, NULL, creation, 0, NULL);
        release(wide);
    }
    store_error error = outcome_of(file->handle != INVALID_HANDLE_VALUE);
    if (error.status != STORE_OK && is_folder(path)) {
        return creation == CREATE_NEW ? store_system_error(EEXIST)
                                      : store_error_of(STORE_NOT_A_FILE);
    }
    if (error.status != STORE_OK) {
        return error;
    }
    LARGE_INTEGER size = {0};
    error = GetFileType(file->handle) == FILE_TYPE_DISK
                ? outcome_of(GetFileSizeEx(file->handle, &size))
                : store_error_of(STORE_NOT_A_FILE);
    if (error.status != STORE_OK) {
        CloseHandle(file->handle);
    }
    file->size = size.QuadPart;
    return error;
}

static DWORD next_transfer(size_t left)
{
    return left < LARGEST_TRANSFER ? (DWORD)left : LARGEST_TRANSFER;
}

static bool read_all(HANDLE handle, char *bytes, size_t capacity, size_t *length)
{
    DWORD count = 1;
    for (*length = 0; *length < capacity && count > 0; *length += count) {
        if (!ReadFile(handle, bytes + *length, next_transfer(capacity - *length), &count, NULL)) {
            return false;
        }
    }
    return true;
}

static bool write_all(HANDLE handle, const char *bytes, size_t length)
{
    DWORD count = 0;
    for (size_t done = 0; done < length; done += count) {
        if (!WriteFile(handle, bytes + done, next_transfer(length - done), &count, NULL)) {
            return false;
        }
    }
    return true;
}

/* Some file systems cannot sync, and on those there is nothing more to do. */
static bool sync_to_disk(HANDLE handle)
{
    return FlushFileBuffers(handle) || GetLastError() == ERROR_INVALID_FUNCTION ||
           GetLastError() == ERROR_NOT_SUPPORTED;
}

static bool seek(HANDLE handle, int64_t offset)
{
    return SetFilePointerEx(handle, (LARGE_INTEGER){.QuadPart = offset}, NULL, FILE_BEGIN);
}

store_error system_read_file(const char *path, char *bytes, size_t capacity, size_t *length)
{
    regular_file file;
    store_error error = open_regular(path, GENERIC_READ, OPEN_EXISTING, &file);
    if (error.status == STORE_OK) {
        error = outcome_of(read_all(file.handle, bytes, capacity, length));
        CloseHandle(file.handle);
    }
    return error;
}

store_error system_read_standard_input(char *bytes, size_t capacity, size_t *length)
{
    *length = fread(bytes, 1, capacity, stdin);
    return ferror(stdin) ? store_system_error(errno) : store_error_of(STORE_OK);
}

store_error system_read_tail(const char *path, size_t most, file_content *tail, bool *has_more)
{
    regular_file file;
    store_error error = open_regular(path, GENERIC_READ, OPEN_EXISTING, &file);
    if (error.status != STORE_OK) {
        return error;
    }
    *has_more = (uint64_t)file.size > most;
    const size_t wanted = *has_more ? most : (size_t)file.size;
    file_content content = {calloc(wanted + 1, 1), 0};
    error = content.bytes == NULL
                ? store_system_error(ENOMEM)
                : outcome_of(seek(file.handle, file.size - (int64_t)wanted) &&
                             read_all(file.handle, content.bytes, wanted, &content.length));
    CloseHandle(file.handle);
    if (error.status == STORE_OK) {
        *tail = content;
    } else {
        free(content.bytes);
    }
    return error;
}

/* Leaves the file's pointer at its end. */
static bool end_last_line(regular_file file)
{
    char last = '\n';
    size_t length = 0;
    const bool known = file.size == 0 || (seek(file.handle, file.size - 1) &&
                                          read_all(file.handle, &last, 1, &length));
    return known && (last == '\n' || write_all(file.handle, "\n", 1));
}

store_error system_append_line(const char *path, const char *line)
{
    regular_file file;
    store_error error = open_regular(path, GENERIC_READ | GENERIC_WRITE, OPEN_ALWAYS, &file);
    if (error.status != STORE_OK) {
        return error;
    }
    error = outcome_of(end_last_line(file) && write_all(file.handle, line, strlen(line)) &&
                       sync_to_disk(file.handle));
    if (error.status != STORE_OK && seek(file.handle, file.size)) {
        SetEndOfFile(file.handle);
    }
    CloseHandle(file.handle);
    return error;
}

store_error system_create_file(const char *path, const char *bytes, size_t length)
{
    regular_file file;
    store_error error = open_regular(path, GENERIC_WRITE, CREATE_NEW, &file);
    if (error.status != STORE_OK) {
        return error;
    }
    error = outcome_of(write_all(file.handle, bytes, length) && sync_to_disk(file.handle));
    CloseHandle(file.handle);
    if (error.status != STORE_OK) {
        system_remove(path);
    }
    return error;
}

/* A file cannot be replaced while it is open, as a virus scanner or --status has it for a moment.
 */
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

store_error system_rename(const char *from, const char *to)
{
    wchar_t *wide_from = wide_from_utf8(from);
    wchar_t *wide_to = wide_from == NULL ? NULL : wide_from_utf8(to);
    const store_error error = outcome_of(wide_to != NULL && move_when_free(wide_from, wide_to));
    free(wide_from);
    free(wide_to);
    return error;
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

static store_error make_one_folder(const char *path)
{
    wchar_t *wide = wide_from_utf8(path);
    const store_error error = outcome_of(wide != NULL && CreateDirectoryW(wide, NULL));
    free(wide);
    return error.system_error == EEXIST ? store_system_error(ENOTDIR) : error;
}

store_error system_make_folder(const file_path *path)
{
    /* The first parts may be a drive or a server, which cannot be made, so only the last counts. */
    for (size_t length = 1; path->text[length - 1] != '\0'; length++) {
        if (path->text[length] == '/' || path->text[length] == '\\') {
            file_path above = *path;
            above.text[length] = '\0';
            make_one_folder(above.text);
        }
    }
    return is_folder(path->text) ? store_error_of(STORE_OK) : make_one_folder(path->text);
}

store_error system_sync_folder(const char *path)
{
    (void)path; /* Windows has no such call; system_rename writes through instead */
    return store_error_of(STORE_OK);
}

/* A folder cannot be locked, so a file in it is. If there can be no such file or no locks, saving
 * is still better than not. */
store_error system_lock_folder(const char *path, folder_lock *lock)
{
    file_path name;
    regular_file file;
    lock->handle = (intptr_t)INVALID_HANDLE_VALUE;
    if (file_join(path, "lock", &name).status != STORE_OK ||
        open_regular(name.text, GENERIC_READ, OPEN_ALWAYS, &file).status != STORE_OK) {
        return store_error_of(STORE_OK);
    }
    const DWORD manner = LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY;
    if (!LockFileEx(file.handle, manner, 0, 1, 0, &(OVERLAPPED){0}) &&
        GetLastError() == ERROR_LOCK_VIOLATION) {
        CloseHandle(file.handle);
        return store_error_of(STORE_IN_USE);
    }
    lock->handle = (intptr_t)file.handle;
    return store_error_of(STORE_OK);
}

void system_unlock_folder(folder_lock lock)
{
    if ((HANDLE)lock.handle != INVALID_HANDLE_VALUE) {
        UnlockFile((HANDLE)lock.handle, 0, 0, 1, 0);
        CloseHandle((HANDLE)lock.handle);
    }
}

/* With forward slashes, which Windows takes too, to match those that file_join adds. */
static store_error path_under(const wchar_t *folder, const char *name, file_path *path)
{
    char *text = wide_to_utf8(folder);
    if (text == NULL) {
        return outcome_of(false);
    }
    for (char *slash = text; (slash = strchr(slash, '\\')) != NULL;) {
        *slash = '/';
    }
    const store_error error = file_join(text, name, path);
    free(text);
    return error;
}

static store_error known_path(const KNOWNFOLDERID *place, const char *name, file_path *path)
{
    wchar_t *folder = NULL;
    const store_error error = SUCCEEDED(SHGetKnownFolderPath(place, 0, NULL, &folder))
                                  ? path_under(folder, name, path)
                                  : store_error_of(STORE_NO_HOME);
    CoTaskMemFree(folder);
    return error;
}

static bool is_absolute(const wchar_t *path)
{
    return path[0] != L'\0' && (path[1] == L':' || (path[0] == L'\\' && path[1] == L'\\'));
}

/* As with XDG, an empty or relative value counts as unset. */
store_error system_data_folder(file_path *path)
{
    const wchar_t *folder = _wgetenv(L"APPDATA");
    return folder != NULL && is_absolute(folder)
               ? path_under(folder, "ninefold", path)
               : known_path(&FOLDERID_RoamingAppData, "ninefold", path);
}

store_error system_documents_folder(file_path *path)
{
    return known_path(&FOLDERID_Documents, "", path);
}

store_error system_home_folder(file_path *path)
{
    return known_path(&FOLDERID_Profile, "", path);
}
