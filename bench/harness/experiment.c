#include "harness/experiment.h"

#include "base/stop.h"
#include "harness/ceilings.h"
#include "harness/fit.h"
#include "harness/rounds.h"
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
        const lb_cost cost = lb_point_cost(point);
        row->bytes = known(cost.bytes_read + cost.bytes_written);
        row->work = known(cost.work);
        row->work_unit = lb_or(cost.work_unit, "");
        row->gb_per_s = row->bytes / known(row->median_us) / 1e3;
        row->floor_us = lb_floor_us(&cost, point->cache == LB_HOT, &rig->limits);
    }
}

bool lb_measure_experiment(const lb_planner *planner, lb_rig *rig, lb_batch *batch,
                           lb_text *samples, lb_error *error) {
    if (!lb_plan(planner, false, batch, error)) {
        return false;
    }
    if (batch->count == 0) {
        return true;
    }
    if (!lb_fit(planner, rig, batch, error)) {
        return false;
    }
    const bool alive = lb_verify_batch(rig, batch);
    if (rig->device.tool != NULL) {
        lb_error why;
        lb_error_set(&why, "verified, and not timed: %s is attached", rig->device.tool);
        lb_batch_end(batch, LB_STATUS_SKIPPED, why.message);
    } else if (alive && lb_stop_signal() == 0 && !lb_time_batch(rig, batch, samples, error)) {
        return false;
    }
    for (size_t i = 0; i < batch->count; i++) {
        complete_row(rig, &batch->points[i]);
    }
    lb_batch_free_workspaces(batch);
    return true;
}

bool lb_measure_limits(lb_rig *rig, lb_error *error) {
    if (rig->device.is_host || rig->device.tool != NULL) {
        return true;
    }
    /* The user's choice of points is for their scenario. */
    const lb_request *const asked = rig->request;
    const lb_request plain = {
        .preset = LB_DEFAULT, .rounds = 7, .seed = asked->seed, .allow_busy = asked->allow_busy};
    const lb_scenario *const ceilings = lb_ceilings();
    rig->request = &plain;
    rig->limits.l2_bytes = rig->device.properties.l2CacheSize;
    lb_planner planner;
    bool ok = lb_planner_open(&planner, ceilings, &plain, false, rig->device.sm_count, error);
    for (size_t i = 0; ok && i < LB_LIMIT_EXPERIMENTS && lb_stop_signal() == 0; i++) {
        lb_batch batch = {.scenario = ceilings, .experiment = &ceilings->experiments.items[i]};
        ok = lb_measure_experiment(&planner, rig, &batch, NULL, error);
        if (ok) {
            lb_limits_learn(&rig->limits, &batch);
        }
        lb_batch_free(&batch);
    }
    lb_planner_close(&planner);
    rig->request = asked;
    return ok;
}
