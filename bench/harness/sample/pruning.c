/* In a search over several parameters, the time should go to the settings that might win. */
#include "harness/sample/schedule.h"

/* By how much a point must trail to lose, and may trail to contend. */
static const double losing_ratio = 1.25;
static const double losing_us = 1;
static const double contending_ratio = 1.05;

/* One launch may be off by this factor. */
static const double first_time_doubt = 1.25;

static lb_estimate time_of(const lb_point *point) {
    const lb_samples *const samples = &point->samples;
    if (samples->scatter.visits > 0) {
        return samples->scatter.estimate;
    }
    return (lb_estimate){samples->time_us, samples->time_us / first_time_doubt,
                         samples->time_us * first_time_doubt};
}

static void rank_rivals(lb_point *points, size_t count, lb_cache cache) {
    double best_us = HUGE_VAL; /* at worst */
    for (int pass = 0; pass < 2; pass++) {
        for (lb_point *point = points; point < points + count; point++) {
            if (!lb_ok(point) || point->cache != cache) {
                continue;
            }
            const lb_estimate time = time_of(point);
            best_us = fmin(best_us, time.high);
            point->prospect = time.low <= contending_ratio * best_us ? LB_CONTENDS : LB_UNRANKED;
            if (time.low > losing_ratio * best_us + losing_us) {
                point->prospect = LB_LOSES;
            }
        }
    }
}

void lb_prune_settings(lb_points *points) {
    if (!points->is_search) {
        return;
    }
    /* The points of one job and variant stand side by side. */
    for (size_t first = 0, end = 1; first < points->count; end++) {
        lb_point *const start = &points->items[first];
        if (end == points->count || points->items[end].variant != start->variant ||
            !lb_same(points->items[end].row.job, start->row.job)) {
            for (int cache = LB_HOT; cache <= LB_DIRTY; cache++) {
                rank_rivals(start, end - first, (lb_cache)cache);
            }
            first = end;
        }
    }
}
