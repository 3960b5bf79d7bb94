#include "sweep/inject/output.h"

#include "base/units.h"
#include "sweep/common/kernel_list.h"
#include "sweep/inject/order.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

/* The program may have files of its own to write. */
static const double share_of_free_disk = 0.9;

bool lb_write_whole(int file, const void *bytes, size_t length) {
    struct rlimit limit;
    struct stat status;
    if (getrlimit(RLIMIT_FSIZE, &limit) == 0 && fstat(file, &status) == 0 &&
        (rlim_t)status.st_size + length > limit.rlim_cur) {
        errno = EFBIG;
        return false;
    }
    return lb_write_all(file, bytes, length);
}

bool lb_output_failed(const char *folder, const char *name, lb_error *error) {
    return LB_FAIL(error, "cannot write %s/%s: %s; choose another place with --keep or TMPDIR",
                   folder, name, strerror(errno));
}

int lb_output_create(const char *folder, const char *name, lb_error *error) {
    lb_path path;
    if (!lb_path_format(&path, error, "%s/%s", folder, name)) {
        return -1;
    }
    const int file = open(path.text, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    if (file < 0) {
        lb_output_failed(folder, name, error);
    }
    return file;
}

bool lb_output_save(const char *folder, const char *name, const void *bytes, size_t length,
                    lb_error *error) {
    const int file = lb_output_create(folder, name, error);
    if (file < 0) {
        return false;
    }
    const bool written =
        lb_write_whole(file, bytes, length) || lb_output_failed(folder, name, error);
    return (close(file) == 0 || lb_output_failed(folder, name, error)) && written;
}

bool lb_output_fits(uint64_t bytes, lb_error *error) {
    return bytes <= lb_ordered.limit_bytes ||
           LB_FAIL(error, "capturing it needs at least %s, and the limit is %s; --limit raises it",
                   lb_show_bytes((double)bytes).text,
                   lb_show_bytes((double)lb_ordered.limit_bytes).text);
}

/* nftw() takes no context. */
static _Thread_local uint64_t counted_bytes;

static int count_file(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)path, (void)place;
    counted_bytes += kind == FTW_F ? (uint64_t)status->st_size : 0;
    return 0;
}

static bool has_room(uint64_t more, lb_error *error) {
    const char *const folder = lb_ordered.folder.text;
    counted_bytes = 0;
    (void)nftw(lb_ordered.work, count_file, 4, FTW_PHYS);
    if (!lb_starts_with(folder, lb_ordered.work)) {
        (void)nftw(folder, count_file, 4, FTW_PHYS);
    }
    struct statvfs disk;
    if (statvfs(folder, &disk) != 0) {
        return LB_FAIL(error, "cannot use the folder %s: %s", folder, strerror(errno));
    }
    const double free_bytes = (double)disk.f_bavail * (double)disk.f_frsize;
    return lb_output_fits(counted_bytes + more, error) &&
           ((double)more <= share_of_free_disk * free_bytes ||
            LB_FAIL(error,
                    "capturing it needs another %s, which would fill the disk of %s (%s free); "
                    "choose another place with --keep or TMPDIR",
                    lb_show_bytes((double)more).text, folder, lb_show_bytes(free_bytes).text));
}

bool lb_output_make_room(uint64_t more, bool (*drop_one)(void), lb_error *error) {
    while (!has_room(more, error)) {
        if (drop_one == NULL || more > lb_ordered.limit_bytes || !drop_one()) {
            return false;
        }
    }
    return true;
}

void lb_output_remove(const char *name) {
    lb_path path;
    lb_error too_long;
    if (name[0] != '\0' &&
        lb_path_format(&path, &too_long, "%s/%s", lb_ordered.folder.text, name)) {
        lb_remove_tree(path.text);
    }
}

void lb_output_list(const lb_text *list) {
    const char *const folder = lb_ordered.folder.text;
    lb_path name;
    lb_path draft;
    lb_path path;
    lb_error why;
    if (!lb_path_format(&name, &why, "draft-%s", lb_ordered.process) ||
        !lb_path_format(&draft, &why, "%s/%s", folder, name.text) ||
        !lb_path_format(&path, &why, "%s/" LB_LIST_PREFIX "%s.csv", folder, lb_ordered.process)) {
        lb_output_refuse(&why);
    } else if (!lb_output_save(folder, name.text, list->bytes, list->length, &why) ||
               (rename(draft.text, path.text) != 0 && !lb_output_failed(folder, name.text, &why))) {
        unlink(draft.text);
        lb_output_refuse(&why);
    }
}

/* In one write, so that processes do not mix their messages. If that fails, there is nobody to
 * tell.
 */
void lb_output_refuse(const lb_error *why) {
    lb_path path;
    lb_error too_long;
    const int file = lb_path_format(&path, &too_long, "%s/" LB_WORK_REFUSAL, lb_ordered.work)
                         ? open(path.text, O_WRONLY | O_CREAT | O_CLOEXEC | O_APPEND, 0600)
                         : -1;
    if (file >= 0) {
        (void)lb_write_whole(file, why->message, strlen(why->message) + 1);
        close(file);
    }
}
