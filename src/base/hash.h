/* FNV-1a, for the keys of caches. Saves hold such hashes too, so the recipe cannot change. */
#ifndef BASE_HASH_H
#define BASE_HASH_H

#include <stddef.h>
#include <stdint.h>

#define HASH_START UINT64_C(0xcbf29ce484222325)

static inline uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t length)
{
    for (size_t index = 0; index < length; index++) {
        hash = (hash ^ ((const uint8_t *)bytes)[index]) * UINT64_C(0x100000001b3);
    }
    return hash;
}

#endif
