/* How many processors this thread may run on. A header, since the library links no platform code.
 * On Linux the file that includes it must begin by defining _GNU_SOURCE. */
#ifndef PLATFORM_PROCESSORS_H
#define PLATFORM_PROCESSORS_H

#include <pthread.h>
#include <sched.h>
#include <stdint.h>
#include <unistd.h>

static inline uint32_t processors_available(void)
{
#if defined(__linux__)
    cpu_set_t allowed;
    const long count =
        sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 0;
#elif defined(_WIN32)
    const long count = pthread_num_processors_np();
#elif defined(_SC_NPROCESSORS_ONLN)
    const long count = sysconf(_SC_NPROCESSORS_ONLN);
#else
    const long count = 0;
#endif
    return count > 0 ? (uint32_t)count : UINT32_MAX; /* unknown, so no limit */
}

#endif
