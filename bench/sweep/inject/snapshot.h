/* Copies a capture's regions to its files, a chunk at a time. */
#ifndef LB_SWEEP_INJECT_SNAPSHOT_H
#define LB_SWEEP_INJECT_SNAPSHOT_H

#include "sweep/common/capture.h"

typedef struct lb_snapshot {
    lb_capture *capture;
    lb_path folder;
    unsigned char now[LB_CAPTURE_CHUNK];
    unsigned char then[LB_CAPTURE_CHUNK];
} lb_snapshot;

/* Writes LB_BEFORE, or once the changes are known, LB_AFTER. */
bool lb_save_memory(lb_snapshot *snapshot, lb_capture_part part, lb_error *error);

/* Notes in the regions what has changed since, and gives the size of that. */
bool lb_find_changes(lb_snapshot *snapshot, uint64_t *changed_bytes, lb_error *error);

#endif
