#include "harness/strays.h"

#include "base/clock.h"
#include "base/units.h"
#include "harness/inputs.h"

/* The moments at which the point's own stream surveys its arrays. */
enum {
    BEFORE_THE_GATE,
    AT_THE_START,
    AT_THE_STOP,
    AT_THE_END,
    MOMENTS,
};

/* Above what a wait for an idle card takes, which grows with the wait before it. Shorter overruns
 * are left to the surveys, or are too small a share of the time to matter. */
static double least_overrun_us(double time_us) {
    return fmax(20, 0.01 * time_us);
}

/* A head start is the host's latency, which a longer job does not feel. */
static const double longest_held_us = 5000;

typedef struct search {
    lb_point *point;
    lb_survey *surveys;
    double hold_s;
} search;

/* The outputs go first, while a short stray may still be on its way to them. */
static void survey_all(const search *looking, int moment) {
    static const lb_array_use uses[] = {LB_OUTPUT_ARRAY, LB_DEVICE_ARRAY};
    const lb_workspace *const workspace = looking->point->workspace;
    const lb_device *const device = workspace->device;
    for (size_t i = 0; i < LB_COUNT(uses) * workspace->allocation_count; i++) {
        const lb_allocation *const array = &workspace->allocations[i % workspace->allocation_count];
        if (array->use == uses[i / workspace->allocation_count]) {
            lb_cuda(looking->point,
                    device->engine->survey(device, array->memory, NULL, array->bytes,
                                           &looking->surveys[moment]),
                    "reading the arrays");
        }
    }
}

/* The gate stays shut until this returns, which gives work that escapes it the time to show. */
static cudaError_t launch_between_surveys(const void *context) {
    const search *const looking = context;
    survey_all(looking, AT_THE_START);
    const cudaError_t result = looking->point->variant->launch(looking->point);
    survey_all(looking, AT_THE_STOP);
    for (const double end_s = lb_now_s() + looking->hold_s; lb_now_s() < end_s;) {
    }
    return result;
}

static void refuse(lb_point *point, const char *what) {
    lb_point_end(point, LB_STATUS_FAILED,
                 "work on another stream %s, so it cannot be timed; queue it on lb_stream(), or "
                 "fork from and join that stream with events",
                 what);
}

static void compare_surveys(lb_point *point, double time_us) {
    lb_device *const device = point->workspace->device;
    const search looking = {point, lb_workspace_begin_surveys(point, MOMENTS),
                            1e-6 * (time_us + 100)};
    lb_point_ready(point);
    lb_workspace_poison(point);
    if (!lb_ok(point)) {
        return;
    }
    survey_all(&looking, BEFORE_THE_GATE);
    lb_cuda(point, device->engine->finish(), "reading the arrays");
    const lb_timed_work work = {
        .launch = launch_between_surveys, .context = &looking, .gating = lb_point_gating(point)};
    const lb_sample sample = device->engine->sample(device, &work);
    lb_inputs_used(point);
    lb_cuda(point, sample.result, "running the kernel");
    lb_cuda(point, device->engine->finish(), "running the kernel");
    survey_all(&looking, AT_THE_END);
    const lb_survey *const seen = lb_workspace_end_surveys(point, MOMENTS);
    if (seen == NULL) {
        return;
    }
    /* With no gate, the start event is recorded before the launcher is called. */
    if (work.gating != LB_UNGATED && !sample.gate_timed_out &&
        seen[AT_THE_START].digest != seen[BEFORE_THE_GATE].digest) {
        refuse(point, "ran before the start event");
    } else if (seen[AT_THE_END].digest != seen[AT_THE_STOP].digest) {
        refuse(point, "went on after the stop event");
    }
}

void lb_look_for_strays(lb_variant_state *variant, lb_point *point, const lb_sample *first) {
    if (!lb_ok(point) || point->workspace->device->is_host) {
        return;
    }
    /* A stalled host looks like an overrun, but not three times in a row. */
    double overrun_us = point->overrun_us;
    for (int repeat = 0;
         repeat < 2 && overrun_us > least_overrun_us(first->time_us) && lb_ok(point); repeat++) {
        lb_point_launch(point);
        overrun_us = fmin(overrun_us, point->overrun_us);
    }
    overrun_us = overrun_us > least_overrun_us(first->time_us) ? overrun_us : 0;
    /* Work that was seen to go elsewhere is followed there by an event, however long it is. */
    bool early = false;
    if (overrun_us == 0 && point->seen_elsewhere) {
        const lb_sample marked = lb_point_launch(point);
        overrun_us = marked.marked_overrun_us;
        early = marked.marked_early && !marked.gate_timed_out;
    }
    if (overrun_us > 0.1) {
        lb_error what;
        lb_error_set(&what, "went on for about %s after the stop event",
                     lb_show_time(overrun_us).text);
        refuse(point, what.message);
    } else if (early) {
        refuse(point, "ran before the start event");
    } else if (first->time_us < longest_held_us && (!variant->searched || variant->strays ||
                                                    point->seen_elsewhere || point->queued == 0)) {
        compare_surveys(point, first->time_us);
        variant->searched = true;
    }
    variant->strays = variant->strays || !lb_ok(point);
}
