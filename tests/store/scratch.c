#define _DEFAULT_SOURCE
#define _DARWIN_C_SOURCE

#include "store/scratch.h"
#include "store/save/save.h"

#include <dirent.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

int (*disk_interfere)(const char *call);
bool scratch_on_real_disk;
size_t disk_write_limit;

static char folder[PATH_SIZE];

static int remove_below(const char *path, const struct stat *facts, int type, struct FTW *place)
{
    (void)facts;
    (void)type;
    return place->level > 0 ? remove(path) : 0;
}

void scratch_clear(void)
{
    nftw(scratch_folder(), remove_below, 8, FTW_DEPTH | FTW_PHYS);
}

static void remove_folder(void)
{
    scratch_clear();
    rmdir(folder);
}

const char *scratch_folder(void)
{
    if (folder[0] == '\0') {
        const bool in_memory = !scratch_on_real_disk && access("/dev/shm", W_OK) == 0;
        const char *place = in_memory ? "/dev/shm" : getenv("TMPDIR");
        snprintf(folder, sizeof folder, "%s/ninefold-test-XXXXXX", place != NULL ? place : "/tmp");
        ck_assert_ptr_nonnull(mkdtemp(folder));
        setenv("HOME", folder, true);
        unsetenv("XDG_CONFIG_HOME");
        unsetenv("XDG_DATA_HOME");
        atexit(remove_folder);
    }
    return folder;
}

file_path scratch_path(const char *name)
{
    file_path path;
    EXPECT(file_join(scratch_folder(), name, &path).status == STORE_OK);
    return path;
}

uint32_t scratch_file_count(void)
{
    DIR *listing = opendir(scratch_folder());
    uint32_t count = 0;
    for (const struct dirent *entry; listing != NULL && (entry = readdir(listing)) != NULL;) {
        count += entry->d_name[0] != '.';
    }
    ck_assert(listing != NULL && closedir(listing) == 0);
    return count;
}

void scratch_write(const char *name, const void *bytes, size_t length)
{
    const file_path path = scratch_path(name);
    FILE *file = fopen(path.text, "wb");
    ck_assert_ptr_nonnull(file);
    ck_assert_uint_eq(fwrite(bytes, 1, length, file), length);
    fclose(file);
}

void scratch_write_text(const char *name, const char *text)
{
    scratch_write(name, text, strlen(text));
}

const char *scratch_read(const char *name)
{
    static char text[2 * STORE_LIMIT];
    const file_path path = scratch_path(name);
    FILE *file = fopen(path.text, "rb");
    text[0] = '\0';
    if (file != NULL) {
        text[fread(text, 1, sizeof text - 1, file)] = '\0';
        fclose(file);
    }
    return text;
}

void scratch_save(const profile *player)
{
    OWNED profile loaded = {0};
    load_report report;
    data_folder *opened = folder_open(scratch_folder(), &loaded, &report);
    EXPECT(opened != NULL && folder_save(opened, player).status == STORE_OK);
    folder_close(opened);
}

bool scratch_holds(const profile *expected)
{
    OWNED profile loaded = {0};
    return folder_peek(scratch_folder(), &loaded).outcome == LOADED_SAVE &&
           same_profile(&loaded, expected);
}

bool scratch_file_holds(const char *name, const profile *expected)
{
    const char *text = scratch_read(name);
    OWNED profile loaded = {0};
    return save_read(text, strlen(text), &loaded).status == STORE_OK &&
           same_profile(&loaded, expected);
}

static bool fails(const char *call)
{
    const int error = disk_interfere != NULL ? disk_interfere(call) : 0;
    errno = error;
    return error != 0;
}

/* As on Linux, a close that fails has still closed. */
static int close_and_perhaps_fail(int descriptor)
{
    const int result = close(descriptor);
    return fails("close") ? -1 : result;
}

static size_t limited(size_t length)
{
    return disk_write_limit != 0 && length > disk_write_limit ? disk_write_limit : length;
}

#define close(descriptor) close_and_perhaps_fail(descriptor)
#define flock(...) (fails("flock") ? -1 : flock(__VA_ARGS__))
#define fstat(...) (fails("fstat") ? -1 : fstat(__VA_ARGS__))
#define fsync(...) (fails("fsync") ? -1 : fsync(__VA_ARGS__))
#define ftruncate(...) (fails("ftruncate") ? -1 : ftruncate(__VA_ARGS__))
#define lseek(...) (fails("lseek") ? -1 : lseek(__VA_ARGS__))
#define mkdir(...) (fails("mkdir") ? -1 : mkdir(__VA_ARGS__))
#define open(path, flags, mode)                                                                    \
    (fails(((flags)&O_CREAT) != 0 ? "create" : "open") ? -1 : open(path, flags, mode))
#define read(...) (fails("read") ? -1 : read(__VA_ARGS__))
#define rename(...) (fails("rename") ? -1 : rename(__VA_ARGS__))
#define unlink(...) (fails("unlink") ? -1 : unlink(__VA_ARGS__))
#define write(to, bytes, length) (fails("write") ? -1 : write(to, bytes, limited(length)))

/* The real code, compiled with the calls above. */
#undef _DEFAULT_SOURCE
#include "platform/files_posix.c" /* NOLINT(bugprone-suspicious-include) */
#include "store/disk/file.c"      /* NOLINT(bugprone-suspicious-include) */
