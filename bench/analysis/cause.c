#include "analysis/cause.h"

#include "analysis/trend.h"
#include "base/units.h"
#include "model/schema.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    FEW = 2,    /* waves, or blocks an SM */
    SECTOR = 8, /* floats that memory moves at once */
};

static const double third = 1.0 / 3;

static void say(lb_cliff *cliff, const char *format, ...) LB_PRINTF(2, 3);

static void say(lb_cliff *cliff, const char *format, ...) {
    const size_t used = strlen(cliff->cause);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cliff->cause + used, sizeof cliff->cause - used, format, arguments);
    va_end(arguments);
}

/* Says "WHAT fall from 2 to 1", if both are known and they differ. */
static bool say_change(lb_cliff *cliff, const char *what, double before, double after) {
    if (!islessgreater(before, after)) {
        return false;
    }
    say(cliff, "%s%s %s from %s to %s", cliff->cause[0] != '\0' ? ", and " : "", what,
        after > before ? "rise" : "fall", lb_show_count(before).text, lb_show_count(after).text);
    return true;
}

static bool say_metric(lb_cliff *cliff, size_t index) {
    const lb_column *const metric = &lb_metrics[index];
    return say_change(cliff, metric->label, lb_field_number(cliff->before, metric),
                      lb_field_number(cliff->after, metric));
}

static void say_limiter(lb_cliff *cliff, const lb_row *row) {
    /* Where the SM's own limit ties with a resource, using less of that resource would not help. */
    if (strstr(row->limiter, "warps") != NULL) {
        say(cliff, " (the SM's limit on warps)");
    } else if (strstr(row->limiter, "blocks") != NULL) {
        say(cliff, " (the SM's limit on blocks)");
    } else if (strstr(row->limiter, "registers") != NULL && !isnan(row->registers)) {
        say(cliff, " (%s registers a thread)", lb_show_count(row->registers).text);
    } else if (strstr(row->limiter, "shared") != NULL && !isnan(row->shared_bytes)) {
        say(cliff, " (%s of shared memory a block)", lb_show_bytes(row->shared_bytes).text);
    }
}

/* The blocks that an SM really holds, which a small grid keeps under the limit. */
static double blocks_held(const lb_row *row) {
    const double rounding = 0.01; /* of `waves` in a file */
    return fmin(row->blocks_per_sm, ceil(row->waves * row->blocks_per_sm - rounding));
}

/* Where the variant picks its own block size, half as many blocks of twice the size are no loss. */
static bool holds_as_much(const lb_row *before, const lb_row *after) {
    return blocks_held(before) == blocks_held(after) ||
           (after->threads != after->value &&
            blocks_held(before) * before->threads == blocks_held(after) * after->threads);
}

static bool say_residency(lb_cliff *cliff) {
    const lb_row *const before = cliff->before;
    const lb_row *const after = cliff->after;
    if (holds_as_much(before, after) || !say_metric(cliff, LB_METRIC_blocks_per_sm)) {
        return false;
    }
    say_limiter(cliff, after->blocks_per_sm < before->blocks_per_sm ? after : before);
    return true;
}

/* Misses begin well before the whole cache is full: a large L2 is two halves that copy each other's
 * lines. Cold rows start with nothing in the cache whatever their size. */
static bool say_cache(const lb_run *run, lb_cliff *cliff) {
    const double l2_bytes = lb_run_number(run, "l2_bytes");
    const double before = cliff->before->bytes;
    const double after = cliff->after->bytes;
    const bool emptied =
        lb_same(cliff->after->cache, "cold") || lb_same(cliff->after->cache, "dirty");
    if (emptied || cliff->ratio < 1 ||
        !(after > before && after > l2_bytes / 2 && before <= l2_bytes)) {
        return false;
    }
    say(cliff, "%sthe working set %s L2 (%s, then %s; L2 holds %s)",
        cliff->cause[0] != '\0' ? ", and " : "", after > l2_bytes ? "outgrows" : "outgrows half of",
        lb_show_bytes(before).text, lb_show_bytes(after).text, lb_show_bytes(l2_bytes).text);
    return true;
}

/* One kernel has one register count. */
static bool say_other_kernel(lb_cliff *cliff) {
    if (!islessgreater(cliff->before->registers, cliff->after->registers)) {
        return false;
    }
    say(cliff, "another kernel runs (%s registers a thread, after %s)",
        lb_show_count(cliff->after->registers).text, lb_show_count(cliff->before->registers).text);
    return true;
}

/* Work comes in whole units, so 1.1 waves cost 2. Says so if the waste in the last unit moves with
 * the step, by at least `least_share` of it. A count that merely grows with the job does not. */
static bool say_rounding(lb_cliff *cliff, const char *what, double before, double after,
                         double least_share) {
    const double waste = log(ceil(after) / after) - log(ceil(before) / before);
    return waste / log(cliff->ratio) > least_share &&
           say_change(cliff, what, ceil(before), ceil(after));
}

static bool say_rare_causes(const lb_run *run, lb_cliff *cliff) {
    const bool residency = say_residency(cliff);
    /* Fewer resident blocks may cost a part-filled wave, which occupancy need not show. */
    const bool tail =
        residency && say_rounding(cliff, "waves", cliff->before->waves, cliff->after->waves, third);
    const bool spills = say_metric(cliff, LB_METRIC_local_bytes);
    const bool cache = say_cache(run, cliff);
    cliff->coincides = (residency && !tail ? LB_RESIDENCY : 0U) | (spills ? LB_LOCAL_MEMORY : 0U) |
                       (cache ? LB_WORKING_SET : 0U);
    cliff->subjects =
        (residency ? LB_OF_LAUNCH : 0U) | (spills ? LB_OF_KERNEL : 0U) | (cache ? LB_OF_CACHE : 0U);
    return residency || spills || cache;
}

static lb_cause_force say_uneven_grid(const lb_run *run, lb_cliff *cliff) {
    const lb_row *const before = cliff->before;
    const lb_row *const after = cliff->after;
    const double sm_count = lb_run_number(run, "sm_count");
    if (say_rounding(cliff, "waves", before->waves, after->waves, third)) {
        return fmin(before->waves, after->waves) <= FEW ? LB_RARE_CAUSE : LB_COMMON_CAUSE;
    }
    if (say_rounding(cliff, "blocks to run on the busiest SM", before->blocks / sm_count,
                     after->blocks / sm_count, third)) {
        return fmin(before->blocks, after->blocks) <= FEW * sm_count ? LB_RARE_CAUSE
                                                                     : LB_COMMON_CAUSE;
    }
    return LB_NO_CAUSE;
}

/* A sparse sweep can go from half a wave to just over one, and waste the same share of both. But
 * only the larger grid has a tail, which runs after the rest. */
static bool say_first_tail(lb_cliff *cliff) {
    return cliff->before->waves < 1 && cliff->ratio > 1 &&
           say_rounding(cliff, "waves", 1, cliff->after->waves, third);
}

/* Trips that merely follow each thread's share of the work are the trend, and no step. */
static bool say_loop_trips(lb_cliff *cliff) {
    const lb_row *const before = cliff->before;
    const lb_row *const after = cliff->after;
    const double work = lb_same(before->job, after->job) ? 1 : after->work / before->work;
    const double share = work * before->blocks * before->threads / (after->blocks * after->threads);
    const double trips = after->loop_trips / before->loop_trips;
    const double step = log(cliff->ratio);
    return isnormal(trips) && log(trips) / step > third && log(trips / share) / step > third &&
           say_metric(cliff, LB_METRIC_loop_trips);
}

/* A grid needs a second stage to join its blocks' results, which a lone block does without. */
static lb_cause_force say_lone_block(lb_cliff *cliff) {
    const lb_row *const fast = cliff->ratio > 1 ? cliff->before : cliff->after;
    if ((cliff->before->blocks != 1 && cliff->after->blocks != 1) ||
        !say_metric(cliff, LB_METRIC_blocks)) {
        return LB_NO_CAUSE;
    }
    say_metric(cliff, LB_METRIC_launches);
    return fast->blocks == 1 ? LB_RARE_CAUSE : LB_COMMON_CAUSE;
}

static bool say_common_causes(lb_cliff *cliff) {
    const lb_row *const before = cliff->before;
    const lb_row *const after = cliff->after;
    const bool launches_agree = (after->launches > before->launches) == (cliff->ratio > 1);
    const bool chooses_threads = after->threads != after->value;
    /* One more warp may also unbalance an SM's schedulers, so it can cost more than its share. */
    return (launches_agree && say_metric(cliff, LB_METRIC_launches)) ||
           say_rounding(cliff, "warps a block", before->threads / LB_WARP, after->threads / LB_WARP,
                        0) ||
           (chooses_threads && say_metric(cliff, LB_METRIC_threads));
}

/* The largest power of two, up to a warp, that divides a row's size. */
static int alignment(const lb_row *row) {
    int power = 1;
    while (power < LB_WARP && fmod(row->value, 2 * power) == 0) {
        power *= 2;
    }
    return power;
}

/* Whether the curve is fast again at a well-aligned size just beyond the slow one. A threshold in
 * the launcher would leave it slow. */
static bool recovers(lb_slice curve, const lb_row *fast, const lb_row *slow) {
    const int direction = slow > fast ? 1 : -1;
    const lb_anchors rows = {curve, false};
    for (const lb_row *row = lb_next_anchor(rows, slow, direction);
         row != NULL && fabs(row->value - slow->value) <= 2 * LB_WARP;
         row = lb_next_anchor(rows, row, direction)) {
        if (alignment(row) >= SECTOR && lb_rise(row, slow) > lb_rise(fast, slow) / 2) {
            return true;
        }
    }
    return false;
}

/* This comes before another kernel, since launchers often pick one by the alignment. */
static bool say_alignment(lb_slice curve, lb_cliff *cliff) {
    const lb_row *const fast = cliff->ratio > 1 ? cliff->before : cliff->after;
    const lb_row *const slow = cliff->ratio > 1 ? cliff->after : cliff->before;
    if (lb_same(fast->job, slow->job) || fabs(slow->value - fast->value) >= LB_WARP ||
        fabs(lb_width(fast, slow)) > 0.02 || alignment(fast) < SECTOR ||
        alignment(slow) >= SECTOR || !recovers(curve, fast, slow)) {
        return false;
    }
    say(cliff, "%s (the size is %s a multiple of %d)",
        cliff->ratio > 1 ? "the data is misaligned" : "alignment returns",
        cliff->ratio > 1 ? "no longer" : "again", SECTOR);
    return true;
}

/* Only a hint, where no size nearby shows that the time follows the alignment. */
static void hint_at_alignment(lb_cliff *cliff) {
    const lb_row *const fast = cliff->ratio > 1 ? cliff->before : cliff->after;
    const lb_row *const slow = cliff->ratio > 1 ? cliff->after : cliff->before;
    if (!lb_same(fast->job, slow->job) && fabs(slow->value - fast->value) < LB_WARP &&
        fmod(fast->value, LB_WARP) == 0) {
        say(cliff, ", but the slower size is no multiple of 32, so its data may be misaligned");
    }
}

lb_cause_force lb_cliff_explain(const lb_run *run, lb_slice curve, lb_cliff *cliff) {
    cliff->cause[0] = '\0';
    cliff->explained = true;
    if (say_rare_causes(run, cliff)) {
        return LB_RARE_CAUSE;
    }
    if (say_alignment(curve, cliff)) {
        cliff->subjects = LB_OF_ALIGNMENT;
        return LB_COMMON_CAUSE;
    }
    if (say_other_kernel(cliff)) {
        cliff->subjects = LB_OF_KERNEL;
        return LB_RARE_CAUSE;
    }
    cliff->subjects = LB_OF_LAUNCH;
    const lb_cause_force grid = say_uneven_grid(run, cliff);
    if (grid != LB_NO_CAUSE) {
        return grid;
    }
    const lb_cause_force lone = say_lone_block(cliff);
    if (lone != LB_NO_CAUSE) {
        return lone;
    }
    if (say_common_causes(cliff)) {
        return LB_COMMON_CAUSE;
    }
    if (say_first_tail(cliff)) {
        return LB_NO_CAUSE; /* too loose a fit to make a doubtful step a cliff */
    }
    if (say_loop_trips(cliff)) {
        cliff->subjects = LB_OF_KERNEL;
        return LB_NO_CAUSE; /* the variant's own count, and no measurement */
    }
    cliff->explained = false;
    cliff->subjects = 0;
    say(cliff, "unexplained");
    hint_at_alignment(cliff);
    return LB_NO_CAUSE;
}
