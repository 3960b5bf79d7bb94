#include "harness/verify.h"

#include "base/stop.h"
#include "harness/inputs.h"
#include "harness/price.h"
#include "harness/reference.h"

#include <math.h>
#include <string.h>

void lb_verify_begin(lb_point *point) {
    lb_workspace *const workspace = point->workspace;
    lb_inputs_keep(point);
    if (lb_ok(point) && !lb_same(workspace->expected_job, point->row.job)) {
        if (point->problem->expect != NULL) {
            lb_inputs_expect(point);
        }
        if (point->problem->reference != NULL) {
            lb_reference_run(point);
        }
        workspace->expected_job = lb_ok(point) ? point->row.job : NULL;
    }
    lb_workspace_poison(point);
    /* Work on another stream must not race with the poison, or its fault would be misnamed. */
    lb_cuda(point, workspace->device->engine->finish(), "filling the outputs");
}

static void check(lb_point *point, const char *lead, const char *advice) {
    if (!lb_ok(point)) {
        return;
    }
    point->workspace->checking = true;
    const double error =
        point->problem->check != NULL ? point->problem->check(point) : lb_reference_error(point);
    point->workspace->checking = false;
    point->verified = true;
    const double tolerance = point->problem->tolerance;
    point->row.max_error =
        lb_ok(point) && isfinite(error) ? fmax(error, point->row.max_error) : (double)NAN;
    if (!isfinite(error)) {
        lb_point_end(point, LB_STATUS_WRONG, "%sthe output is not finite, or was not all written%s",
                     lead, advice);
    } else if (error > tolerance) {
        lb_point_end(point, LB_STATUS_WRONG, "%sthe error is %.3g, and the tolerance %.3g%s", lead,
                     error, tolerance, advice);
    }
}

void lb_verify_end(lb_point *point) {
    check(point, "", "");
}

static lb_sample launch_and_learn(lb_point *point) {
    lb_verify_begin(point);
    lb_inputs_before(point);
    if (!lb_ok(point)) {
        return (lb_sample){0};
    }
    const lb_sample sample = lb_point_launch(point);
    /* A launcher that was refused halfway may have changed its inputs all the same. */
    lb_point looker = {.workspace = point->workspace, .row = lb_row_blank()};
    lb_inputs_after(&looker);
    lb_verify_end(point);
    lb_inputs_learn(point);
    return sample;
}

/* Before any timing, since the variant's function can fail the point. */
static void note_loop_trips(lb_point *point) {
    if (lb_ok(point) && point->variant->loop_trips != NULL) {
        const size_t trips = point->variant->loop_trips(point);
        point->row.loop_trips = lb_ok(point) && trips > 0 ? (double)trips : (double)NAN;
    }
}

lb_sample lb_verify_first(lb_point *point) {
    point->cost = lb_point_cost(point);
    lb_guard_watchdog(point);
    const lb_point before = *point;
    lb_sample sample = launch_and_learn(point);
    /* A pilot may have left its mark on an array that was not yet known to hold the answer. */
    if (point->row.status == LB_STATUS_WRONG && point->changed_bytes != NULL) {
        point->row = before.row;
        memcpy(point->reason, before.reason, sizeof point->reason);
        sample = launch_and_learn(point);
    }
    if (point->changed_bytes != NULL) {
        lb_point_note(point, "changes its input, which is restored before each sample");
    }
    note_loop_trips(point);
    return sample;
}

lb_sample lb_verify_again(lb_point *point) {
    lb_verify_begin(point);
    const lb_sample sample = lb_point_launch(point);
    check(
        point, "a later launch differed from the first: ",
        "; if launches leave state behind, such as a counter, clear it in `launch` or in `reset`");
    return sample;
}

bool lb_verify_card(const lb_rig *rig, lb_batch *batch) {
    const bool alive = rig->device.engine->finish() == cudaSuccess;
    if (!alive) {
        lb_batch_end(batch, LB_STATUS_SKIPPED,
                     "not timed: another point's fault left the card unusable in this process");
    }
    return alive;
}

bool lb_verify_batch(lb_rig *rig, lb_batch *batch) {
    for (size_t i = 0; i < batch->count && lb_stop_signal() == 0; i++) {
        lb_point *const point = &batch->points[i];
        lb_progress_show(&rig->progress, "verifying", NAN);
        if (lb_ok(point)) {
            lb_verify_first(point);
        }
        if (lb_ok(point)) {
            lb_verify_again(point);
        }
        if (point->row.status == LB_STATUS_FAILED && !lb_verify_card(rig, batch)) {
            return false;
        }
    }
    return true;
}
