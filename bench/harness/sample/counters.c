#include "harness/sample/counters.h"

#include "analysis/bound.h"
#include "analysis/claims/verdict.h"
#include "analysis/report/key_points.h"
#include "base/file.h"
#include "base/stop.h"
#include "base/terminal.h"
#include "device/profiler.h"
#include "harness/memory/prepare.h"
#include "harness/memory/restoring.h"
#include "harness/sample/launch.h"
#include "store/read.h"

#include <stdlib.h>

enum {
    OLDEST_ARCHITECTURE = 7,
};

typedef struct counting {
    lb_run_state *run_state;
    lb_points *points;
    lb_point **chosen;
    size_t count;
    lb_point *running; /* whose step is open: the profiler waits for it after `launch` returns */
} counting;

static bool wants_counters(const lb_run_state *run_state) {
    return run_state->request->counters != LB_COUNTERS_OFF && !run_state->device.is_host &&
           run_state->why_no_counters.message[0] == '\0';
}

static void end_running(counting *work) {
    if (work->running != NULL) {
        lb_cuda(work->running, work->run_state->device.engine->finish(),
                "running the kernel to count it");
        lb_callback_end(work->running);
        work->running = NULL;
    }
}

/* A kernel's fault fails the profiler too, and must be blamed on its point first. */
static bool profile_jobs(const lb_run_state *run_state, const lb_counted_jobs *jobs,
                         lb_error *why) {
    const bool ok = lb_profile(run_state->device.index, jobs, why);
    if (jobs->context != NULL) {
        end_running(jobs->context);
    }
    return ok;
}

/* A failure is told once, since nothing is counted after it. */
static bool profile(lb_run_state *run_state, const lb_counted_jobs *jobs) {
    lb_error *const why = &run_state->why_no_counters;
    lb_error failure;
    if (run_state->device.tool != NULL) {
        lb_error_set(why, "%s is attached; run without it", run_state->device.tool);
    } else if (run_state->device.properties.major < OLDEST_ARCHITECTURE) {
        lb_error_set(why, "CUPTI's range profiler needs a Volta card or a later one");
    } else if (profile_jobs(run_state, jobs, &failure)) {
        return true;
    } else {
        *why = failure;
    }
    lb_progress_clear(&run_state->progress);
    lb_print_line(stderr, "note: no counters: %s", why->message);
    return false;
}

static void do_nothing(void *context, size_t job) {
    (void)context, (void)job;
}

void lb_try_counters(lb_run_state *run_state) {
    if (wants_counters(run_state)) {
        profile(run_state, &(lb_counted_jobs){1, NULL, do_nothing, do_nothing, NULL});
    }
}

void lb_read_why_no_counters(lb_run_state *run_state, const char *folder) {
    lb_run facts = {0};
    lb_path path;
    lb_error unreadable;
    if (lb_path_format(&path, &unreadable, "%s/run.csv", folder) &&
        lb_facts_read(&facts, path.text, &unreadable)) {
        lb_error_set(&run_state->why_no_counters, "%s", lb_or(lb_run_why_no_counters(&facts), ""));
    }
    lb_run_free(&facts);
}

static bool goes_on(const lb_point *point) {
    return lb_ok(point) && lb_stop_signal() == 0;
}

static void launch(void *context, size_t job) {
    lb_point *const point = ((const counting *)context)->chosen[job];
    if (goes_on(point)) {
        lb_cuda(point, point->variant->launch(point), "running the kernel to count it");
        lb_inputs_used(point);
    }
}

/* As before a sample: other points have had the caches since this one's last launch. */
static void ready(void *context, size_t job) {
    counting *const work = context;
    lb_run_state *const run_state = work->run_state;
    lb_point *const point = work->chosen[job];
    end_running(work);
    lb_expect_inputs(point);
    work->running = lb_callback_begin(point, point->name) ? point : NULL;
    for (int i = 0; goes_on(point) && point->cache == LB_HOT && i < lb_warm_up_launches(point);
         i++) {
        lb_ready_for_launch(point);
        launch(context, job);
    }
    if (goes_on(point)) {
        lb_ready_for_launch(point);
        lb_cuda(point, run_state->device.engine->set_cache(&run_state->device, point->cache),
                "setting the cache");
    }
    lb_progress_show(&run_state->progress, "counting", 0);
}

static void take(void *context, size_t job, const lb_readings *readings) {
    counting *const work = context;
    lb_point *const point = work->chosen[job];
    end_running(work);
    if (goes_on(point)) {
        lb_diagnose_row(&point->row, readings, &work->points->memory);
    }
}

static int by_time(const void *a, const void *b) {
    return LB_ORDER((*(lb_point *const *)a)->row.median_us, (*(lb_point *const *)b)->row.median_us);
}

static void add_marked(counting *work, const lb_run *run, const bool *marks, const bool *except) {
    for (size_t i = 0; i < run->row_count; i++) {
        if (marks[i] && (except == NULL || !except[i]) && lb_row_is_timed(&run->rows[i])) {
            work->chosen[work->count++] = &work->points->items[run->rows[i].line];
        }
    }
}

/* The most that one launch of each of an experiment's key points may take together. Counting
 * launches them about seven times. */
static double key_points_us(const counting *work) {
    return 1e6 *
           fmin(0.5, lb_request_seconds(work->run_state->request, work->points->experiment) / 4);
}

/* A claim's points are always counted, and the other key points shortest first. To count anything
 * costs an experiment a third of a second, so a quick run of claims counts only what they read. */
static bool add_key_points(counting *work, const lb_run *run, lb_arena *memory, lb_error *error) {
    const lb_scenario *const scenario = work->points->scenario;
    const lb_evidence evidence = {scenario->name, lb_device_traits(&work->run_state->device), NULL,
                                  0};
    bool *const claimed = lb_arena_array(memory, run->row_count, sizeof *claimed);
    bool *const key = lb_arena_array(memory, run->row_count, sizeof *key);
    const bool sparing = work->run_state->request->preset == LB_QUICK && scenario->claims.count > 0;
    lb_params mark = {0};
    lb_params_parse(memory, lb_or(work->points->experiment->mark, ""), &mark);
    for (size_t i = 0; i < scenario->claims.count; i++) {
        if (!lb_mark_claim_rows(run, &scenario->claims.items[i], &evidence, !sparing, claimed,
                                error)) {
            return false;
        }
    }
    add_marked(work, run, claimed, NULL);
    if (sparing) {
        return true;
    }
    size_t kept = work->count;
    lb_mark_key_points(run, key);
    for (size_t i = 0; i < run->row_count; i++) {
        key[i] = key[i] || lb_row_is_marked(&run->rows[i], mark);
    }
    add_marked(work, run, key, claimed);
    qsort((void *)&work->chosen[kept], work->count - kept, sizeof *work->chosen, by_time);
    double left_us = key_points_us(work);
    while (kept < work->count && work->chosen[kept]->row.median_us <= left_us) {
        left_us -= work->chosen[kept++]->row.median_us;
    }
    work->count = kept;
    return true;
}

/* Key points are found in a run's sorted rows, each of which keeps its point's place as `line`. */
static bool choose_key_points(counting *work, lb_arena *memory, lb_error *error) {
    const lb_points *const points = work->points;
    lb_run run = {0};
    for (size_t i = 0; i < points->count; i++) {
        lb_row row = points->items[i].row;
        row.line = i;
        lb_run_add_row(&run, &row);
    }
    lb_run_sort(&run);
    lb_run_state_add_facts(work->run_state, &run);
    const bool ok = add_key_points(work, &run, memory, error);
    lb_run_free(&run);
    return ok;
}

static bool choose(counting *work, lb_arena *memory, lb_error *error) {
    const lb_points *const points = work->points;
    work->chosen = (lb_point **)lb_arena_array(memory, points->count, sizeof *work->chosen);
    if (work->run_state->request->counters != LB_COUNTERS_ALL) {
        return choose_key_points(work, memory, error);
    }
    for (size_t i = 0; i < points->count; i++) {
        if (lb_row_is_timed(&points->items[i].row)) {
            work->chosen[work->count++] = &points->items[i];
        }
    }
    return true;
}

bool lb_read_counters(lb_run_state *run_state, lb_points *points, lb_error *error) {
    /* What limits a ceiling is known beforehand. */
    const bool has_none =
        points->scenario == lb_ceilings() && run_state->request->counters == LB_COUNTERS_KEY;
    if (!wants_counters(run_state) || has_none || points->count == 0 || lb_stop_signal() != 0) {
        return true;
    }
    lb_arena memory = {0};
    counting work = {.run_state = run_state, .points = points};
    const bool ok = choose(&work, &memory, error);
    if (ok && work.count > 0) {
        /* A part of a run cannot say so in run.csv. */
        if (!profile(run_state, &(lb_counted_jobs){work.count, &work, ready, launch, take}) &&
            run_state->request->is_part) {
            lb_error note;
            lb_error_set(&note, "no counters from here on: %s", run_state->why_no_counters.message);
            lb_point_note(work.chosen[0], note.message);
        }
    }
    lb_arena_free(&memory);
    return ok;
}
