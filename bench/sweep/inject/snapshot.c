#include "sweep/inject/snapshot.h"

#include "sweep/inject/calls.h"
#include "sweep/inject/output.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

enum {
    /* A changed part begins and ends on these, so that it can be restored with wide accesses. */
    GRAIN_BYTES = 256,
};

static bool download(lb_snapshot *snapshot, uint64_t address, size_t bytes, lb_error *error) {
    return lb_driver_ok(lb_call.cuMemcpyDtoH(snapshot->now, address, bytes),
                        "reading device memory", error);
}

static bool append(lb_snapshot *snapshot, lb_capture_part part, int file, uint64_t address,
                   uint64_t bytes, lb_error *error) {
    lb_capture *const capture = snapshot->capture;
    for (uint64_t done = 0; done < bytes; done += LB_CAPTURE_CHUNK) {
        const size_t length = lb_next_chunk(bytes - done);
        const size_t padded = lb_padded(length);
        if (!download(snapshot, address + done, length, error)) {
            return false;
        }
        memset(snapshot->now + length, 0, padded - length);
        if (!lb_write_whole(file, snapshot->now, padded)) {
            return lb_output_failed(snapshot->folder.text, lb_capture_files[part], error);
        }
        capture->part_digests[part] =
            lb_capture_digest(capture->part_digests[part], snapshot->now, padded);
        capture->part_bytes[part] += padded;
    }
    return true;
}

bool lb_save_memory(lb_snapshot *snapshot, lb_capture_part part, lb_error *error) {
    const lb_capture *const capture = snapshot->capture;
    const int file = lb_output_create(snapshot->folder.text, lb_capture_files[part], error);
    if (file < 0) {
        return false;
    }
    bool ok = true;
    for (size_t i = 0; ok && i < capture->region_count; i++) {
        const lb_region *const region = &capture->regions[i];
        ok = append(snapshot, part, file, region->address + region->changed_from,
                    part == LB_BEFORE ? region->bytes : region->changed_bytes, error);
    }
    return (close(file) == 0 ||
            lb_output_failed(snapshot->folder.text, lb_capture_files[part], error)) &&
           ok;
}

/* Widens the region's changed part by the chunk at `start`. */
static void note_changes(const lb_snapshot *snapshot, uint64_t start, size_t length,
                         lb_region *region) {
    for (size_t at = 0; at < length; at += GRAIN_BYTES) {
        const size_t bytes = length - at < GRAIN_BYTES ? length - at : GRAIN_BYTES;
        if (memcmp(snapshot->now + at, snapshot->then + at, bytes) != 0) {
            region->changed_from = region->changed_bytes > 0 ? region->changed_from : start + at;
            region->changed_bytes = start + at + bytes - region->changed_from;
        }
    }
}

static bool find_changes(lb_snapshot *snapshot, int before, uint64_t *changed, lb_error *error) {
    const lb_capture *const capture = snapshot->capture;
    uint64_t place = 0;
    for (lb_region *region = capture->regions; region < capture->regions + capture->region_count;
         region++) {
        for (uint64_t done = 0; done < region->bytes; done += LB_CAPTURE_CHUNK) {
            const size_t length = lb_next_chunk(region->bytes - done);
            if (pread(before, snapshot->then, length, (off_t)(place + done)) != (ssize_t)length) {
                return LB_FAIL(error, "cannot read back %s", lb_capture_files[LB_BEFORE]);
            }
            if (!download(snapshot, region->address + done, length, error)) {
                return false;
            }
            note_changes(snapshot, done, length, region);
        }
        place += lb_padded(region->bytes);
        *changed += lb_padded(region->changed_bytes);
    }
    return true;
}

bool lb_find_changes(lb_snapshot *snapshot, uint64_t *changed_bytes, lb_error *error) {
    lb_path path;
    if (!lb_path_format(&path, error, "%s/%s", snapshot->folder.text,
                        lb_capture_files[LB_BEFORE])) {
        return false;
    }
    const int before = open(path.text, O_RDONLY | O_CLOEXEC);
    if (before < 0) {
        return LB_FAIL(error, "cannot read back %s: %s", path.text, strerror(errno));
    }
    const bool compared = find_changes(snapshot, before, changed_bytes, error);
    close(before);
    return compared;
}
