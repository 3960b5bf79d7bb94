/* The files of /proc that the harness reads. The tests are linked with --wrap on fopen(). */
#include "sim/card/inside.h"

#include <stdio.h>
#include <string.h>

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,misc-use-internal-linkage)
FILE *__real_fopen(const char *path, const char *mode);
FILE *__wrap_fopen(const char *path, const char *mode);

FILE *__wrap_fopen(const char *path, const char *mode) {
    static char text[80];
    if (strcmp(path, "/proc/meminfo") == 0) {
        snprintf(text, sizeof text, "MemFree: 1 kB\nMemAvailable:   %.0f kB\n",
                 (1e9 * sim.profile.memory_gb - sim.taken_bytes - sim.allocated_bytes) / 1024);
    } else if (strcmp(path, "/proc/self/maps") == 0) {
        snprintf(text, sizeof text, "%s\n",
                 sim.under_sanitizer ? "/lib/libsanitizer-collection.so" : "/lib/libc.so");
    } else {
        return __real_fopen(path, mode);
    }
    return fmemopen(text, strlen(text), mode);
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,misc-use-internal-linkage)
