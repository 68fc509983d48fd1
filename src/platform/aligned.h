/* Memory for vector instructions. Windows has no aligned_alloc, and its own kind of free. */
#ifndef PLATFORM_ALIGNED_H
#define PLATFORM_ALIGNED_H

#include <stdlib.h>

#ifdef _WIN32
#include <malloc.h>
#endif

/* `size` must be a multiple of `alignment`, as that of any type is. */
static inline void *aligned_allocate(size_t alignment, size_t size)
{
#ifdef _WIN32
    return _aligned_malloc(size, alignment);
#else
    return aligned_alloc(alignment, size);
#endif
}

static inline void aligned_release(void *memory)
{
#ifdef _WIN32
    _aligned_free(memory);
#else
    free(memory);
#endif
}

#endif
