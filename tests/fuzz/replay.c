/* Stands in for libFuzzer under any compiler: feeds a target each file of the folder named last. */
#include "fuzz.h"

#include <dirent.h>

static void replay(const char *folder, const char *name)
{
    static uint8_t data[1 << 20];
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    fprintf(stderr, "%s\n", path);
    FILE *file = fopen(path, "rb");
    REQUIRE(file != NULL);
    const size_t size = fread(data, 1, sizeof data, file);
    REQUIRE(feof(file));
    fclose(file);
    LLVMFuzzerTestOneInput(data, size);
}

int main(int count, char **arguments)
{
    const char *folder = arguments[count - 1];
    DIR *listing = opendir(folder);
    REQUIRE(listing != NULL);
    size_t replayed = 0;
    for (const struct dirent *entry = readdir(listing); entry != NULL; entry = readdir(listing)) {
        if (entry->d_name[0] != '.') {
            replay(folder, entry->d_name);
            replayed++;
        }
    }
    closedir(listing);
    REQUIRE(replayed > 0);
    return EXIT_SUCCESS;
}
