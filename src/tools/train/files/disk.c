#include "tools/train/files/disk.h"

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

bool train_fail(sentence cause)
{
    (void)fprintf(stderr, "ninefold-train: %s\n", cause.text);
    return false;
}

static bool cannot(const char *verb, const char *name)
{
    return train_fail(describe("cannot %s %s: %s", verb, name, strerror(errno)));
}

bool disk_has(const char *name)
{
    return access(name, F_OK) == 0;
}

bool disk_make_folder(const char *name)
{
    return mkdir(name, 0777) == 0 || errno == EEXIST || cannot("make the folder", name);
}

FILE *disk_begin(const char *name)
{
    const file_name draft = file_name_of("%s.part", name);
    FILE *file = fopen(draft.text, "wb");
    if (file == NULL) {
        cannot("write", name);
    }
    return file;
}

bool disk_finish(FILE *file, const char *name)
{
    const file_name draft = file_name_of("%s.part", name);
    const bool written = fflush(file) == 0 && !ferror(file) && fsync(fileno(file)) == 0;
    return (fclose(file) == 0 && written && rename(draft.text, name) == 0) || cannot("write", name);
}

static bool read_network(FILE *source, const char *name, const network_shape *shape, uint8_t file[])
{
    const bool fits = fread(file, network_file_size(shape), 1, source) == 1 && fgetc(source) == EOF;
    if (ferror(source)) {
        return cannot("read", name);
    }
    network unused;
    return (fits && nf_network_read(&unused, shape, file)) ||
           train_fail(describe("%s is not a network of this kind, or is damaged", name));
}

uint8_t *disk_read_network(const char *name, const network_shape *shape)
{
    FILE *source = fopen(name, "rb");
    uint8_t *file = source != NULL ? malloc(network_file_size(shape)) : NULL;
    if (file == NULL) {
        cannot("read", name);
    } else if (!read_network(source, name, shape, file)) {
        free(file);
        file = NULL;
    }
    if (source != NULL) {
        (void)fclose(source);
    }
    return file;
}

bool disk_write_network(const char *name, const network_shape *shape, const uint8_t file[])
{
    FILE *target = disk_begin(name);
    if (target == NULL) {
        return false;
    }
    (void)fwrite(file, network_file_size(shape), 1, target);
    return disk_finish(target, name);
}
