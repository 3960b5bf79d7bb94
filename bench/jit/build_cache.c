#include "jit/build_cache.h"

#include "base/hash.h"
#include "base/memory.h"

#include <dirent.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* A file is named for its key, and holds a checksum and then the build. */
#define FILE_NAME "%016" PRIx64 ".build1"

bool lb_build_cache_open(lb_path *folder, lb_error *error) {
    static const char *const places[][2] = {{"LAUNCHBENCH_CACHE", ""},
                                            {"XDG_CACHE_HOME", "/launchbench"},
                                            {"HOME", "/.cache/launchbench"}};
    for (size_t i = 0; i < LB_COUNT(places); i++) {
        const char *const root = lb_or(getenv(places[i][0]), NULL);
        if (root != NULL) {
            return lb_path_format(folder, error, "%s%s", root, places[i][1]) &&
                   lb_make_folder(folder->text, error);
        }
    }
    return LB_FAIL(error, "HOME is not set");
}

static bool path_of(lb_path *path, const char *folder, uint64_t key) {
    lb_error ignored;
    return lb_path_format(path, &ignored, "%s/" FILE_NAME, folder, key);
}

bool lb_build_cache_get(const char *folder, uint64_t key, lb_text *bytes) {
    lb_path path;
    lb_text file = {0};
    lb_error ignored;
    uint64_t checksum = 0;
    bool found = path_of(&path, folder, key) && lb_read_file(path.text, &file, &ignored) &&
                 file.length > sizeof checksum;
    if (found) {
        memcpy(&checksum, file.bytes, sizeof checksum);
        lb_text_add_bytes(bytes, file.bytes + sizeof checksum, file.length - sizeof checksum);
        found = checksum == lb_hash(key, lb_text_string(bytes), bytes->length);
    }
    if (found) {
        (void)utimensat(AT_FDCWD, path.text, NULL, 0);
    } else {
        lb_text_free(bytes);
    }
    lb_text_free(&file);
    return found;
}

bool lb_build_cache_put(const char *folder, uint64_t key, const lb_text *bytes) {
    const uint64_t checksum = lb_hash(key, lb_text_string(bytes), bytes->length);
    lb_text file = {0};
    lb_text_add_bytes(&file, (const char *)&checksum, sizeof checksum);
    lb_text_add_bytes(&file, lb_text_string(bytes), bytes->length);
    lb_path path;
    lb_error ignored;
    const bool ok = path_of(&path, folder, key) && lb_replace_file(path.text, &file, &ignored);
    lb_text_free(&file);
    return ok;
}

typedef struct entry {
    uint64_t key;
    time_t used;
    double bytes;
} entry;

static int newest_first(const void *a, const void *b) {
    return LB_ORDER(((const entry *)b)->used, ((const entry *)a)->used);
}

void lb_build_cache_trim(const char *folder, double most_bytes) {
    DIR *const listing = opendir(folder);
    if (listing == NULL) {
        return;
    }
    entry *entries = NULL;
    size_t count = 0;
    size_t capacity = 0;
    lb_path path;
    for (const struct dirent *file; (file = readdir(listing)) != NULL;) {
        const uint64_t key = strtoull(file->d_name, NULL, 16);
        struct stat status;
        /* The folder may hold other files, which are not ours to remove. */
        if (path_of(&path, folder, key) && lb_same(path.text + strlen(folder) + 1, file->d_name) &&
            stat(path.text, &status) == 0) {
            LB_PUSH(entries, count, capacity,
                    ((entry){key, status.st_mtime, (double)status.st_size}));
        }
    }
    closedir(listing);
    if (count > 0) {
        qsort(entries, count, sizeof *entries, newest_first);
    }
    for (size_t i = 0; i < count; i++) {
        most_bytes -= entries[i].bytes;
        if (most_bytes < 0 && path_of(&path, folder, entries[i].key)) {
            (void)unlink(path.text);
        }
    }
    free(entries);
}
