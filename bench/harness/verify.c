#include "harness/verify.h"

#include "base/stop.h"
#include "harness/price.h"

#include <math.h>

void lb_verify_begin(lb_point *point) {
    lb_workspace *const workspace = point->workspace;
    if (point->problem->expect != NULL && !lb_same(workspace->expected_job, point->row.job)) {
        point->problem->expect(point);
        workspace->expected_job = lb_ok(point) ? point->row.job : NULL;
    }
    lb_workspace_poison(point);
}

void lb_verify_end(lb_point *point) {
    if (!lb_ok(point)) {
        return;
    }
    const double error = point->problem->check(point);
    const double tolerance = point->problem->tolerance;
    point->row.max_error = lb_ok(point) && isfinite(error) ? error : (double)NAN;
    if (!isfinite(error)) {
        lb_point_end(point, LB_STATUS_WRONG, "the output is not finite, or was not all written");
    } else if (error > tolerance) {
        lb_point_end(point, LB_STATUS_WRONG, "the error is %.3g, and the tolerance %.3g", error,
                     tolerance);
    }
}

bool lb_verify_card(const lb_rig *rig, lb_batch *batch) {
    const bool alive = rig->device.engine->finish() == cudaSuccess;
    if (!alive) {
        lb_batch_end(batch, LB_STATUS_SKIPPED,
                     "not timed: another point's fault left the card unusable in this process");
    }
    return alive;
}

static void verify_point(lb_point *point) {
    lb_guard_watchdog(point);
    if (lb_ok(point)) {
        lb_verify_begin(point);
    }
    if (lb_ok(point)) {
        point->first_us = lb_point_launch(point).time_us;
        lb_verify_end(point);
    }
}

bool lb_verify_batch(lb_rig *rig, lb_batch *batch) {
    for (size_t i = 0; i < batch->count && lb_stop_signal() == 0; i++) {
        lb_point *const point = &batch->points[i];
        lb_progress_show(&rig->progress, "verifying", NAN);
        if (lb_ok(point)) {
            verify_point(point);
        }
        if (point->row.status == LB_STATUS_FAILED && !lb_verify_card(rig, batch)) {
            return false;
        }
    }
    return true;
}
