#include "tools/train/files/disk.h"

#include "words/errors.h"

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

file_name file_name_of(const char *format, ...)
{
    file_name made;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(made.text, sizeof made.text, format, arguments);
    va_end(arguments);
    return made;
}

/* Other jobs may still be running, and may fail too, so nothing is tidied up. */
void train_fail(sentence cause)
{
    complain(EXIT_FAILED, cause);
    (void)fflush(stdout);
    _Exit(EXIT_FAILED);
}

void require_ok(nf_status status)
{
    if (status != NF_OK) {
        train_fail(words_plain(words_status(status)));
    }
}

void *require_memory(void *memory)
{
    require_ok(memory != NULL ? NF_OK : NF_NO_MEMORY);
    return memory;
}

static void require_done(bool is_done, const char *verb, const char *name)
{
    if (!is_done) {
        train_fail(describe("cannot %s %s: %s", verb, name, strerror(errno)));
    }
}

bool disk_has(const char *name)
{
    return access(name, F_OK) == 0;
}

void disk_make_folder(const char *name)
{
    require_done(mkdir(name, 0777) == 0 || errno == EEXIST, "make the folder", name);
}

FILE *disk_open(const char *name)
{
    FILE *file = fopen(name, "rb");
    require_done(file != NULL, "read", name);
    return file;
}

FILE *disk_begin(const char *name)
{
    const file_name draft = file_name_of("%s.part", name);
    FILE *file = fopen(draft.text, "wb");
    require_done(file != NULL, "write", name);
    return file;
}

void disk_finish(FILE *file, const char *name)
{
    const file_name draft = file_name_of("%s.part", name);
    const bool written = fflush(file) == 0 && !ferror(file) && fsync(fileno(file)) == 0;
    require_done(written && fclose(file) == 0 && rename(draft.text, name) == 0, "write", name);
}

uint8_t *disk_read_network(const char *name, const network_shape *shape)
{
    FILE *source = disk_open(name);
    uint8_t *file = require_memory(malloc(network_file_size(shape)));
    const bool fits = fread(file, network_file_size(shape), 1, source) == 1 && fgetc(source) == EOF;
    require_done(!ferror(source), "read", name);
    (void)fclose(source);
    network unused;
    if (!fits || !nf_network_read(&unused, shape, file)) {
        train_fail(describe("%s is not a network of this kind, or is damaged", name));
    }
    return file;
}

void disk_write(const char *name, const void *bytes, size_t size)
{
    FILE *file = disk_begin(name);
    (void)fwrite(bytes, size, 1, file);
    disk_finish(file, name);
}
