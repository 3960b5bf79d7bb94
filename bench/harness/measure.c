#include "harness/measure.h"

#include "harness/prepare.h"
#include "harness/schedule.h"
#include "harness/verify.h"

#include <math.h>

static double known(double amount) {
    return amount > 0 ? amount : (double)NAN;
}

static void complete_row(const lb_rig *rig, lb_point *point) {
    lb_row *const row = &point->row;
    row->device = rig->device.name;
    row->reason = point->reason;
    if (lb_ok(point)) {
        row->bytes = known(point->cost.bytes_read + point->cost.bytes_written);
        row->work = known(point->cost.work);
        row->work_unit = lb_or(point->cost.work_unit, "");
        row->gb_per_s = row->bytes / known(row->median_us) / 1e3;
    }
    if (point->why_undescribed != NULL) {
        lb_point_note(point, point->why_undescribed);
    }
}

bool lb_measure_batch(lb_rig *rig, lb_batch *batch, lb_text *samples, lb_error *error) {
    if (batch->count == 0) {
        return true;
    }
    if (batch->workspaces == NULL && !lb_prepare_what_fits(rig, batch, error)) {
        return false;
    }
    if (rig->device.tool != NULL) {
        lb_verify_batch(rig, batch);
        lb_error why;
        lb_error_set(&why, "verified, and not timed: %s is attached", rig->device.tool);
        lb_batch_end(batch, LB_STATUS_SKIPPED, why.message);
    } else if (!lb_time_batch(rig, batch, samples, error)) {
        return false;
    }
    for (size_t i = 0; i < batch->count; i++) {
        complete_row(rig, &batch->points[i]);
    }
    return true;
}
