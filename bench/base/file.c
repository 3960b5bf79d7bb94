#include "base/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool lb_path_format(lb_path *path, lb_error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(path->text, sizeof path->text, format, arguments);
    va_end(arguments);
    if (length < 0 || (size_t)length >= sizeof path->text) {
        return LB_FAIL(error, "the path %.60s... is too long", path->text);
    }
    return true;
}

int lb_folder_length(const char *path) {
    const char *const slash = strrchr(path, '/');
    return slash != NULL ? (int)(slash + 1 - path) : 0;
}

bool lb_resolve_folder(const char *folder, lb_path *whole, lb_error *error) {
    char *const real = realpath(folder, NULL);
    const bool ok = real != NULL
                        ? lb_path_format(whole, error, "%s", real)
                        : LB_FAIL(error, "cannot use the folder %s: %s", folder, strerror(errno));
    free(real);
    return ok;
}

bool lb_own_folder(lb_path *folder, lb_error *error) {
    lb_path own = {""};
    if (readlink("/proc/self/exe", own.text, sizeof own.text - 1) <= 0) {
        return LB_FAIL(error, "cannot tell where launchbench is installed: /proc/self/exe: %s",
                       strerror(errno));
    }
    return lb_path_format(folder, error, "%.*s", lb_folder_length(own.text) - 1, own.text);
}

bool lb_is_file(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool lb_is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool lb_holds_bytes(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode) && status.st_size > 0;
}

bool lb_same_file(const char *a, const char *b) {
    struct stat first;
    struct stat second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

/* A pipe has no size to ask for, so the limit is checked while reading. */
static bool load_stream(FILE *stream, const char *path, lb_text *contents, lb_error *error) {
    char block[64 * 1024];
    size_t length = sizeof block;
    while (length == sizeof block) {
        length = fread(block, 1, sizeof block, stream);
        if (ferror(stream) != 0) {
            return LB_FAIL(error, "cannot read %s: %s", path, strerror(errno));
        }
        if (contents->length + length > LB_MAX_FILE_BYTES) {
            return LB_FAIL(error, "%s: the file is larger than the limit of %d MiB", path,
                           LB_MAX_FILE_BYTES / (1024 * 1024));
        }
        lb_text_add_bytes(contents, block, length);
    }
    return true;
}

bool lb_read_file(const char *path, lb_text *contents, lb_error *error) {
    FILE *const stream = fopen(path, "rb");
    if (stream == NULL) {
        return LB_FAIL(error, "cannot read %s: %s", path, strerror(errno));
    }
    const bool loaded = load_stream(stream, path, contents, error);
    fclose(stream);
    return loaded;
}

bool lb_make_folder(const char *folder, lb_error *error) {
    lb_path path;
    if (folder[0] == '\0') {
        return LB_FAIL(error, "a folder's name cannot be empty");
    }
    if (!lb_path_format(&path, error, "%s/", folder)) {
        return false;
    }
    for (char *slash = strchr(path.text + 1, '/'); slash != NULL; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        const int cause = mkdir(path.text, 0777) == 0 ? 0 : errno;
        if (cause != 0 && !lb_is_folder(path.text)) {
            return LB_FAIL(error, "cannot create the folder %s: %s", path.text,
                           cause == EEXIST ? "a file has that name" : strerror(cause));
        }
        *slash = '/';
    }
    if (access(folder, W_OK | X_OK) != 0) {
        return LB_FAIL(error, "cannot write to the folder %s: %s", folder, strerror(errno));
    }
    return true;
}

bool lb_write_all(int file, const void *bytes, size_t length) {
    for (const char *next = bytes; length > 0;) {
        const ssize_t written = write(file, next, length);
        if (written < 0 && errno != EINTR) {
            return false;
        }
        if (written > 0) {
            next += written;
            length -= (size_t)written;
        }
    }
    return true;
}

/* 0, or the errno of the failure. The draft is gone either way. */
static int write_and_rename(const char *draft, const char *path, const lb_text *contents) {
    const int file = open(draft, O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC, 0666);
    if (file < 0) {
        return errno;
    }
    const bool is_stored = lb_write_all(file, lb_text_string(contents), contents->length) &&
                           (fsync(file) == 0 || errno == EINVAL);
    int cause = is_stored ? 0 : errno;
    if (close(file) != 0 && cause == 0) {
        cause = errno;
    }
    if (cause == 0 && rename(draft, path) != 0) {
        cause = errno;
    }
    if (cause != 0) {
        unlink(draft);
    }
    return cause;
}

bool lb_replace_file(const char *path, const lb_text *contents, lb_error *error) {
    const char *const name = path + lb_folder_length(path);
    lb_path draft;
    if (!lb_path_format(&draft, error, "%.*s.%.200s.%ld.tmp", (int)(name - path), path, name,
                        (long)getpid())) {
        return false;
    }
    sigset_t all;
    sigset_t usual;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &usual);
    const int cause = write_and_rename(draft.text, path, contents);
    sigprocmask(SIG_SETMASK, &usual, NULL);
    return cause == 0 || LB_FAIL(error, "cannot write %s: %s", path, strerror(cause));
}

void lb_remove_csv_drafts(const char *folder) {
    DIR *const listing = opendir(folder);
    if (listing == NULL) {
        return;
    }
    for (const struct dirent *entry = readdir(listing); entry != NULL; entry = readdir(listing)) {
        lb_path draft;
        lb_error too_long;
        if (fnmatch(".*.csv.[0-9]*.tmp", entry->d_name, 0) == 0 &&
            lb_path_format(&draft, &too_long, "%s/%s", folder, entry->d_name)) {
            unlink(draft.text);
        }
    }
    closedir(listing);
}

bool lb_file_equals(const char *path, const lb_text *contents) {
    lb_text found = {0};
    lb_error unreadable;
    const bool same = lb_is_file(path) && lb_read_file(path, &found, &unreadable) &&
                      lb_text_equals(&found, contents);
    lb_text_free(&found);
    return same;
}

bool lb_find_line(const char *path, const char *needle, char *line, int line_bytes) {
    FILE *const file = fopen(path, "r");
    if (file == NULL) {
        return false;
    }
    bool found = false;
    while (!found && fgets(line, line_bytes, file) != NULL) {
        found = strstr(line, needle) != NULL;
    }
    fclose(file);
    return found;
}
