#include "harness/sample/tracing.h"

#include "base/stop.h"
#include "base/terminal.h"
#include "device/trace.h"
#include "harness/memory/prepare.h"
#include "harness/sample/launch.h"
#include "harness/sample/rounds.h"
#include "harness/sample/samples.h"

#include <launchbench/random.h>
#include <stdlib.h>

/* A cold job's durations go round a cycle of eight launches, and stray by this much within it. */
static const double cycle_reach_us = 0.5;

/* How far a process moves each record, with 95% confidence. No visit of that process shows it. */
static const double record_shift_us = 0.04;

enum {
    /* So many launches at a time leave CUPTI's buffers on the card far from full. */
    POINTS_PER_TRACE = 1024,
    COLD_SAMPLES = 8,
    HOT_SAMPLES = 4,
    USUAL_VISITS = 5,
};

typedef struct tracing {
    lb_run_state *run_state;
    lb_points *points;
    lb_point **chosen;
    uint64_t rounds;
} tracing;

/* A point's place among the jobs of a trace. */
typedef struct traced_visit {
    size_t first;
    size_t end;
} traced_visit;

static bool start(lb_run_state *run_state) {
    lb_error *const why = &run_state->why_no_kernel_times;
    if (run_state->device.is_host || why->message[0] != '\0') {
        return false;
    }
    if (run_state->device.tool != NULL) {
        return LB_FAIL(why, "%s is attached; run without it", run_state->device.tool);
    }
    lb_error failure;
    return lb_tracer_start(&failure) || LB_FAIL(why, "%s", failure.message);
}

void lb_try_tracing(lb_run_state *run_state) {
    if (start(run_state)) {
        lb_trace nothing = lb_trace_end();
        lb_trace_free(&nothing);
    } else if (!run_state->device.is_host && run_state->device.tool == NULL) {
        lb_print_folded(stderr, "note: ",
                        "no kernel times, so a comparison cannot decide a small change in a short "
                        "job, and the launches and streams of libraries and graphs go unseen: %s",
                        run_state->why_no_kernel_times.message);
    }
}

static double event_us(const lb_point *point) {
    return point->samples.scatter.estimate.value;
}

static bool is_short(const lb_point *point) {
    return event_us(point) < LB_TRACED_UNDER_US;
}

/* ---- One visit ---- */

static traced_visit visit(lb_point *point) {
    const lb_timer *const timer = &point->workspace->device->timer;
    lb_expect_inputs(point);
    for (int i = 0; is_short(point) && i < lb_warm_up_launches(point); i++) {
        lb_point_trace(point);
    }
    const size_t first = timer->traced;
    const int samples = point->cache == LB_HOT ? HOT_SAMPLES : COLD_SAMPLES;
    for (int i = 0; i < (is_short(point) ? samples : 1); i++) {
        lb_point_trace(point);
    }
    return (traced_visit){first, timer->traced};
}

/* The wrappers know more of a kernel that they saw, so only a larger one replaces it. */
static void describe(lb_point *point, const lb_traced_job *job) {
    lb_row *const row = &point->row;
    size_t launches = 0;
    const lb_activity *const kernel = lb_traced_main(job, point->variant->main_kernel, &launches);
    if (kernel != NULL &&
        !(lb_volume(kernel->grid) * lb_volume(kernel->block) <= row->blocks * row->threads)) {
        lb_inspect_traced(point->workspace->device, kernel, launches, row);
        row->all_launches = 0;
        for (size_t i = 0; i < job->count; i++) {
            row->all_launches += job->items[i].name != NULL ? 1 : 0;
        }
        point->why_undescribed = NULL;
        point->described_by_trace = true;
        point->variant_state->hides_work = true;
    }
}

static void learn(lb_point *point, const lb_traced_job *jobs, size_t count) {
    for (const lb_traced_job *job = jobs; job < jobs + count; job++) {
        point->elsewhere_us = point->traced.count == 0
                                  ? job->elsewhere_us
                                  : fmin(point->elsewhere_us, job->elsewhere_us);
        lb_samples_add(&point->traced, &(lb_sample){.time_us = job->time_us});
    }
    lb_samples_end_visit(&point->traced, cycle_reach_us);
    point->records = jobs->count;
    describe(point, jobs);
    if (point->elsewhere_us > 0 && !point->seen_elsewhere) {
        point->variant_state->hides_work = true;
    }
}

static void visit_together(lb_run_state *run_state, lb_point *const *points, size_t count) {
    lb_timer *const timer = &run_state->device.timer;
    traced_visit visits[POINTS_PER_TRACE] = {0};
    if (!start(run_state)) {
        return;
    }
    timer->traced = 0;
    for (size_t i = 0; i < count && lb_stop_signal() == 0; i++) {
        lb_progress_show(&run_state->progress, "tracing", 0);
        visits[i] = visit(points[i]);
    }
    (void)run_state->device.engine->finish();
    lb_trace trace = lb_trace_end();
    for (size_t i = 0; i < count && trace.job_count == timer->traced; i++) {
        if (lb_ok(points[i]) && visits[i].end > visits[i].first) {
            learn(points[i], &trace.jobs[visits[i].first], visits[i].end - visits[i].first);
        }
    }
    lb_trace_free(&trace);
}

/* ---- Which points ---- */

typedef bool point_test(const tracing *work, const lb_point *point);

/* False if no point passes the test. */
static bool visit_each(tracing *work, point_test *test) {
    size_t count = 0;
    for (size_t i = 0; i < work->points->count && lb_stop_signal() == 0; i++) {
        lb_point *const point = &work->points->items[i];
        if (lb_ok(point) && test(work, point)) {
            work->chosen[count++] = point;
        }
    }
    lb_shuffle_jobs(work->chosen, count,
                    lb_random_bits(work->run_state->request->seed, work->rounds++));
    for (size_t first = 0; first < count; first += POINTS_PER_TRACE) {
        const size_t left = count - first;
        visit_together(work->run_state, work->chosen + first,
                       left < POINTS_PER_TRACE ? left : POINTS_PER_TRACE);
    }
    return count > 0;
}

/* A variant's quickest point shows whether it does anything out of the wrappers' sight. */
static bool is_short_or_quickest(const tracing *work, const lb_point *point) {
    (void)work;
    return is_short(point) || point == point->variant_state->quickest;
}

static bool is_short_or_hidden(const tracing *work, const lb_point *point) {
    (void)work;
    return is_short(point) || point->variant_state->hides_work;
}

/* One launch that was held up must not pass for work that the events missed. */
static bool is_short_or_elsewhere(const tracing *work, const lb_point *point) {
    (void)work;
    return is_short(point) || (point->elsewhere_us > 0 && !point->seen_elsewhere);
}

static bool has_visits(const lb_point *point) {
    return lb_ok(point) && is_short(point) && point->traced.visit_count >= LB_LEAST_VISITS;
}

static bool is_loose(const tracing *work, const lb_point *point) {
    const size_t visits = point->traced.visit_count;
    const bool refines = visits < USUAL_VISITS && work->run_state->request->preset != LB_QUICK;
    return has_visits(point) && point->prospect != LB_LOSES &&
           (lb_looseness(point->traced.scatter.estimate) > (refines ? 0.5 : 1.5) ||
            visits < lb_request_visits(work->run_state->request));
}

static void estimate(const tracing *work) {
    lb_scatter **const scatters = (lb_scatter **)lb_allocate(work->points->count, sizeof *scatters);
    size_t count = 0;
    for (size_t i = 0; i < work->points->count; i++) {
        lb_point *const point = &work->points->items[i];
        if (has_visits(point)) {
            lb_samples_estimate(&point->traced, true, (const char *)point->variant + point->cache);
            scatters[count++] = &point->traced.scatter;
        }
    }
    lb_pool_scatters(scatters, count);
    free((void *)scatters);
}

/* The kernels' durations leave out the gaps between them, their overlap, and the host's latency in
 * a launch that is not gated. Where those count, only the events tell how long the job takes. This
 * is over 1 then. */
static double misfit(const lb_point *point) {
    return fabs(point->traced.scatter.estimate.value - event_us(point)) /
           (1.5 + (0.05 * event_us(point)));
}

/* A variant is judged as a whole, or its curves would step wherever the kind of time changed. */
static void count_misfits(const lb_points *points) {
    for (const lb_point *point = points->items; point < points->items + points->count; point++) {
        if (has_visits(point)) {
            point->variant_state->misfits_over_fits += misfit(point) > 1 ? 1 : -1;
        }
    }
}

void lb_trace_points(lb_run_state *run_state, lb_points *points) {
    for (lb_point *point = points->items; point < points->items + points->count; point++) {
        const lb_point **const quickest = &point->variant_state->quickest;
        if (lb_ok(point) && (*quickest == NULL || event_us(point) < event_us(*quickest))) {
            *quickest = point;
        }
    }
    tracing work = {run_state, points, (lb_point **)lb_allocate(points->count, sizeof(lb_point *)),
                    0};
    visit_each(&work, is_short_or_quickest);
    visit_each(&work, is_short_or_hidden);
    visit_each(&work, is_short_or_elsewhere);
    estimate(&work);
    while (work.rounds < LB_MOST_VISITS && visit_each(&work, is_loose)) {
        estimate(&work);
    }
    free((void *)work.chosen);
    count_misfits(points);
}

static bool has_kernel_time(const lb_point *point) {
    return has_visits(point) && point->variant_state->misfits_over_fits <= 0 && misfit(point) <= 2;
}

double lb_point_us(const lb_point *point) {
    return has_kernel_time(point) ? point->traced.scatter.estimate.value : event_us(point);
}

void lb_set_kernel_time(lb_point *point) {
    if (has_kernel_time(point)) {
        const lb_estimate time_us =
            lb_widen(point->traced.scatter.estimate, record_shift_us * (double)point->records);
        point->row.kernel_us = time_us.value;
        point->row.kernel_ci_low_us = time_us.low;
        point->row.kernel_ci_high_us = time_us.high;
    }
}
