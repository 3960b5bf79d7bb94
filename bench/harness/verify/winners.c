/* Holds the settings that may be named as the best to more checks than the rest. */
#include "base/stop.h"
#include "harness/sample/tracing.h"
#include "harness/state/tables.h"
#include "harness/verify/verify.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Rivals are one variant's settings for one job and cache state. Where a few curves run along a
 * launch setting, each curve has a best of its own. */
static int by_rivalry(const lb_point *a, const lb_point *b) {
    const char *const keys[][2] = {{a->row.job, b->row.job},
                                   {a->row.variant, b->row.variant},
                                   {a->row.cache, b->row.cache},
                                   {a->contest, b->contest}};
    int order = 0;
    for (size_t i = 0; order == 0 && i < LB_COUNT(keys); i++) {
        order = strcmp(keys[i][0], keys[i][1]);
    }
    return order;
}

static int by_rivalry_then_time(const void *a, const void *b) {
    const lb_point *const left = *(lb_point *const *)a;
    const lb_point *const right = *(lb_point *const *)b;
    const int order = by_rivalry(left, right);
    return order != 0 ? order : LB_ORDER(lb_point_us(left), lb_point_us(right));
}

static bool runs_along_size(const lb_point *point) {
    return lb_find_parameter(point->scenario, point->row.axis)->kind == LB_PROBLEM_SIZE;
}

/* The fastest is checked, and the next in its place if it fails. Equal times share the lead. */
static void verify_leaders(lb_run_state *run_state, lb_point *const *rivals, size_t count) {
    double best_us = HUGE_VAL;
    for (size_t i = 0; i < count && lb_stop_signal() == 0; i++) {
        const double time_us = lb_point_us(rivals[i]);
        if (lb_ok(rivals[i]) && (time_us <= best_us || rivals[i]->variant_state->erratic)) {
            lb_progress_show(&run_state->progress, "verifying", 0);
            lb_verify_thoroughly(rivals[i]);
            best_us = lb_ok(rivals[i]) ? fmin(best_us, time_us) : best_us;
        }
    }
}

void lb_verify_winners(lb_run_state *run_state, lb_points *points) {
    lb_point **const order =
        (lb_point **)lb_arena_array(&points->memory, points->count, sizeof *order);
    for (size_t i = 0; i < points->count; i++) {
        lb_point *const point = order[i] = &points->items[i];
        point->contest = points->is_search || runs_along_size(point) ? "" : point->row.params;
    }
    qsort((void *)order, points->count, sizeof *order, by_rivalry_then_time);
    /* A variant that proves erratic in the first pass has all its points checked in the second. */
    for (int pass = 0; pass < 2; pass++) {
        for (size_t first = 0, end = 1; first < points->count; end++) {
            if (end < points->count && by_rivalry(order[first], order[end]) == 0) {
                continue;
            }
            /* A curve over job sizes, with one setting for each, names no best. */
            if (end - first > 1 || !runs_along_size(order[first]) || points->is_search ||
                order[first]->variant_state->erratic) {
                verify_leaders(run_state, order + first, end - first);
            }
            first = end;
        }
    }
}
