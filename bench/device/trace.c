#include "device/trace.h"

#include "base/memory.h"
#include "base/text.h"
#include "device/launches.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static int by_start(const void *a, const void *b) {
    return LB_ORDER(((const lb_activity *)a)->start_ns, ((const lb_activity *)b)->start_ns);
}

static bool is_named(const lb_activity *activity, const char *part) {
    return activity->name != NULL && (part == NULL || strstr(activity->name, part) != NULL);
}

static lb_traced_job job_between(const lb_activity *gate, const lb_activity *end) {
    lb_traced_job job = {.items = gate + 1, .count = (size_t)(end - gate - 1)};
    for (const lb_activity *item = job.items; item < end; item++) {
        const double time_us = 1e-3 * (double)(item->end_ns - item->start_ns);
        job.time_us += time_us;
        job.elsewhere_us = fmax(job.elsewhere_us, item->stream != gate->stream ? time_us : 0);
    }
    return job;
}

lb_trace lb_trace_end(void) {
    size_t count = 0;
    lb_trace trace = {.activities = lb_tracer_stop(&count)};
    if (count == 0) {
        return trace;
    }
    qsort(trace.activities, count, sizeof *trace.activities, by_start);
    size_t capacity = 0;
    const lb_activity *gate = NULL;
    /* CUPTI gives a record no times if it had no room for them, and any job may have lost it. */
    const bool is_whole = trace.activities[0].start_ns > 0;
    for (const lb_activity *at = trace.activities; is_whole && at < trace.activities + count;
         at++) {
        if (is_named(at, "lb_gate")) {
            gate = at;
        } else if (gate != NULL && is_named(at, "lb_job_end")) {
            LB_PUSH(trace.jobs, trace.job_count, capacity, job_between(gate, at));
            gate = NULL;
        }
    }
    return trace;
}

void lb_trace_free(lb_trace *trace) {
    free(trace->activities);
    free(trace->jobs);
    *trace = (lb_trace){0};
}

static double threads_of(const lb_activity *kernel) {
    return kernel != NULL ? lb_volume(kernel->grid) * lb_volume(kernel->block) : -1;
}

const lb_activity *lb_traced_main(const lb_traced_job *job, const char *part, size_t *launches) {
    const lb_activity *largest = NULL;
    for (const lb_activity *item = job->items; item < job->items + job->count; item++) {
        largest = is_named(item, part) && threads_of(item) > threads_of(largest) ? item : largest;
    }
    *launches = 0;
    for (size_t i = 0; largest != NULL && i < job->count; i++) {
        *launches += lb_same(job->items[i].name, largest->name) ? 1 : 0;
    }
    return largest;
}
