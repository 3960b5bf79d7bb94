#include "harness/watch.h"

#include "base/clock.h"
#include "base/stop.h"

static const double interval_s = 0.5;

lb_watch lb_watch_begin(lb_rig *rig, lb_batch *batch) {
    const double now_s = lb_now_s();
    lb_watch watch = {.rig = rig, .batch = batch, .started_s = now_s, .looked_s = now_s};
    lb_watch_look(&watch);
    return watch;
}

/* An experiment may lose as long as it has had to itself. Once one has given up, those after it do
 * not wait as long for the same process. */
static bool has_patience(const lb_watch *watch) {
    const double now_s = lb_now_s();
    const double lost_s = watch->lost_s + now_s - watch->looked_s;
    return lb_stop_signal() == 0 &&
           lost_s < fmax(watch->rig->stayed_busy ? 1 : 5, now_s - watch->started_s - lost_s);
}

static void wait_until_idle(lb_watch *watch, double share) {
    const lb_device *const device = &watch->rig->device;
    bool busy = true;
    while (busy && has_patience(watch)) {
        lb_progress_show(&watch->rig->progress, "waiting for another process", NAN);
        busy = lb_is_busy(device->engine->lost_share(device));
    }
    watch->lost_s += lb_now_s() - watch->looked_s;
    watch->rig->stayed_busy = busy;
    if (busy) {
        lb_error why;
        lb_error_set(&why,
                     "busy: another process took %.0f%% of the card's time, and went on; wait for "
                     "it, or pass --allow-busy",
                     100 * share);
        lb_batch_end(watch->batch, LB_STATUS_FAILED, why.message);
    }
}

void lb_watch_look(lb_watch *watch) {
    if (lb_batch_count(watch->batch, LB_STATUS_OK) == 0) {
        return;
    }
    const lb_device *const device = &watch->rig->device;
    const double share = device->engine->lost_share(device);
    const bool drop = lb_is_busy(share) && !watch->rig->request->allow_busy;
    for (size_t i = 0; i < watch->batch->count; i++) {
        lb_track *const track = &watch->batch->points[i].track;
        lb_track_keep(track, drop ? track->trusted_visits : track->visit_count);
        track->trusted_visits = track->visit_count;
    }
    if (drop) {
        wait_until_idle(watch, share);
    } else {
        watch->busy_share = fmax(watch->busy_share, share);
    }
    watch->looked_s = lb_now_s();
}

void lb_watch_look_if_due(lb_watch *watch) {
    if (lb_now_s() - watch->looked_s > interval_s) {
        lb_watch_look(watch);
    }
}
