/* What changed in the launch or the job, between two rows of a curve, that could make a step. */
#include "analysis/cliffs/cliff.h"
#include "analysis/cliffs/trend.h"

#include <math.h>
#include <string.h>

enum {
    FEW = 2,    /* waves, or blocks an SM */
    SECTOR = 8, /* floats that memory moves at once */
};

static const double third = 1.0 / 3;

typedef struct step {
    const lb_run *run;
    lb_slice curve;
    lb_cliff *cliff;
    const lb_row *before;
    const lb_row *after;
    bool with_counters;
} step;

/* Adds a cause, if both its figures are known and differ, and no counter speaks against it. */
static bool add(const step *at, unsigned subject, lb_cause cause) {
    if (!islessgreater(cause.before, cause.after) ||
        (at->with_counters && lb_counters_contradict(at->cliff, cause))) {
        return false;
    }
    at->cliff->causes.items[at->cliff->causes.count++] = cause;
    at->cliff->subjects |= subject;
    return true;
}

#define CHANGE(cause_kind, at, field)                                                              \
    ((lb_cause){.kind = (cause_kind), .before = (at)->before->field, .after = (at)->after->field})

static double rounding_share(const step *at, double before, double after) {
    return (log(ceil(after) / after) - log(ceil(before) / before)) / log(at->cliff->ratio);
}

/* Work comes in whole units, so 1.1 waves cost 2. That is a cause if the waste in the last unit
 * moves with the step, by `least_share` of it. A count that merely grows with the job does not. */
static bool add_rounding(const step *at, lb_cause_kind kind, double before, double after,
                         double least_share) {
    return rounding_share(at, before, after) > least_share &&
           add(at, LB_OF_LAUNCH,
               (lb_cause){.kind = kind, .before = ceil(before), .after = ceil(after)});
}

/* ---- What an SM and the cache can hold ---- */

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

/* Where the SM's own limit ties with a resource, using less of that resource would not help. */
static void set_limiter(lb_cause *cause, const lb_row *row) {
    if (strstr(row->limiter, "warps") != NULL) {
        cause->limiter = LB_LIMITER_WARPS;
    } else if (strstr(row->limiter, "blocks") != NULL) {
        cause->limiter = LB_LIMITER_BLOCKS;
    } else if (strstr(row->limiter, "registers") != NULL && !isnan(row->registers)) {
        cause->limiter = LB_LIMITER_REGISTERS;
        cause->limit = row->registers;
    } else if (strstr(row->limiter, "shared") != NULL && !isnan(row->shared_bytes)) {
        cause->limiter = LB_LIMITER_SHARED_BYTES;
        cause->limit = row->shared_bytes;
    }
}

static void add_residency(const step *at) {
    lb_cause cause = CHANGE(LB_CAUSE_RESIDENT_BLOCKS, at, blocks_per_sm);
    set_limiter(&cause, cause.after < cause.before ? at->after : at->before);
    if (holds_as_much(at->before, at->after) || !islessgreater(cause.before, cause.after)) {
        return;
    }
    /* Fewer resident blocks may cost a part-filled wave, which occupancy need not show. */
    const bool costs_a_wave = rounding_share(at, at->before->waves, at->after->waves) > third &&
                              ceil(at->before->waves) != ceil(at->after->waves);
    step residency = *at;
    residency.with_counters = at->with_counters && !costs_a_wave;
    if (add(&residency, LB_OF_LAUNCH, cause)) {
        add_rounding(at, LB_CAUSE_WAVES, at->before->waves, at->after->waves, third);
    }
}

/* Misses begin well before the whole cache is full: a large L2 is two halves that copy each other's
 * lines. Cold rows start with nothing in the cache whatever their size. */
static void add_working_set(const step *at) {
    lb_cause cause = CHANGE(LB_CAUSE_WORKING_SET, at, bytes);
    cause.limit = lb_run_number(at->run, "l2_bytes");
    const bool emptied = lb_same(at->after->cache, "cold") || lb_same(at->after->cache, "dirty");
    if (!emptied && at->cliff->ratio >= 1 && cause.after > cause.before &&
        cause.after > cause.limit / 2 && cause.before <= cause.limit) {
        add(at, LB_OF_CACHE, cause);
    }
}

static lb_cause_force find_capacity(const step *at) {
    add_residency(at);
    add(at, LB_OF_KERNEL, CHANGE(LB_CAUSE_SPILLS, at, local_bytes));
    add_working_set(at);
    return LB_RARE_CAUSE;
}

/* ---- Alignment ---- */

static bool is_aligned(const lb_row *row) {
    return fmod(row->value, SECTOR) == 0;
}

/* Whether a third of the step is gone at an aligned size just beyond the slow one. The rest may
 * need a coarser alignment, but a threshold in the launcher would leave all of it. */
static bool recovers(lb_slice curve, const lb_row *fast, const lb_row *slow) {
    const int direction = slow > fast ? 1 : -1;
    const lb_anchors rows = {curve, false};
    for (const lb_row *row = lb_next_anchor(rows, slow, direction);
         row != NULL && fabs(row->value - slow->value) <= 2 * LB_WARP;
         row = lb_next_anchor(rows, row, direction)) {
        if (is_aligned(row) && lb_rise(row, slow) > third * lb_rise(fast, slow)) {
            return true;
        }
    }
    return false;
}

static bool sizes_are_close(const step *at) {
    return !lb_same(at->before->job, at->after->job) &&
           fabs(at->after->value - at->before->value) < LB_WARP;
}

static lb_cause_force find_alignment(const step *at) {
    const lb_row *const fast = lb_fast_side(at->cliff);
    const lb_row *const slow = lb_slow_side(at->cliff);
    if (sizes_are_close(at) && fabs(lb_width(fast, slow)) <= 0.02 && is_aligned(fast) &&
        !is_aligned(slow) && recovers(at->curve, fast, slow)) {
        lb_cause cause = CHANGE(LB_CAUSE_ALIGNMENT, at, value);
        cause.limit = SECTOR;
        add(at, LB_OF_ALIGNMENT, cause);
    }
    return LB_WEAK_CAUSE;
}

/* ---- The kernel and its launch ---- */

/* One kernel has one register count. */
static lb_cause_force find_other_kernel(const step *at) {
    add(at, LB_OF_KERNEL, CHANGE(LB_CAUSE_OTHER_KERNEL, at, registers));
    return LB_RARE_CAUSE;
}

static lb_cause_force find_uneven_grid(const step *at) {
    const lb_row *const before = at->before;
    const lb_row *const after = at->after;
    const double sm_count = lb_run_number(at->run, "sm_count");
    if (add_rounding(at, LB_CAUSE_WAVES, before->waves, after->waves, third)) {
        return fmin(before->waves, after->waves) <= FEW ? LB_RARE_CAUSE : LB_WEAK_CAUSE;
    }
    if (add_rounding(at, LB_CAUSE_BUSIEST_SM, before->blocks / sm_count, after->blocks / sm_count,
                     third)) {
        return fmin(before->blocks, after->blocks) <= FEW * sm_count ? LB_RARE_CAUSE
                                                                     : LB_WEAK_CAUSE;
    }
    /* A sparse sweep can go from half a wave to just over one, and waste the same share of both.
     * Only the larger grid has a tail, but that is too loose a fit to vouch for a doubtful step. */
    if (before->waves < 1 && at->cliff->ratio > 1) {
        add_rounding(at, LB_CAUSE_WAVES, 1, after->waves, third);
    }
    return LB_WEAK_CAUSE;
}

static lb_cause_force find_launches(const step *at) {
    const lb_cause all = CHANGE(LB_CAUSE_LAUNCHES, at, all_launches);
    const lb_cause cause =
        isnan(all.before + all.after) ? CHANGE(LB_CAUSE_LAUNCHES, at, launches) : all;
    if ((cause.after > cause.before) == (at->cliff->ratio > 1)) {
        add(at, LB_OF_LAUNCH, cause);
    }
    return LB_WEAK_CAUSE;
}

/* A grid needs a second stage to join its blocks' results, which a lone block does without. Where
 * that stage is a launch, the launch is the cause. */
static lb_cause_force find_lone_block(const step *at) {
    if (at->before->blocks == 1 || at->after->blocks == 1) {
        find_launches(at);
        if (at->cliff->causes.count == 0) {
            add(at, LB_OF_LAUNCH, CHANGE(LB_CAUSE_BLOCKS, at, blocks));
        }
    }
    const bool splits = lb_fast_side(at->cliff)->blocks == 1 && lb_slow_side(at->cliff)->blocks > 1;
    return splits ? LB_RARE_CAUSE : LB_WEAK_CAUSE;
}

/* Traffic that grows as much as the time says more than any change in the block's shape. */
static lb_cause_force find_traffic(const step *at) {
    if (at->with_counters && lb_traffic_explains(at->cliff)) {
        add(at, 0, CHANGE(LB_CAUSE_DRAM_BYTES, at, dram_bytes));
    }
    return LB_WEAK_CAUSE;
}

/* One more warp may also unbalance an SM's schedulers, so it can cost more than its share. */
static lb_cause_force find_block_size(const step *at) {
    const bool chooses_threads = at->after->threads != at->after->value;
    if (!add_rounding(at, LB_CAUSE_WARPS, at->before->threads / LB_WARP,
                      at->after->threads / LB_WARP, 0) &&
        chooses_threads) {
        add(at, LB_OF_LAUNCH, CHANGE(LB_CAUSE_THREADS, at, threads));
    }
    return LB_WEAK_CAUSE;
}

/* Trips that merely follow each thread's share of the work are the trend, and no step. */
static lb_cause_force find_loop_trips(const step *at) {
    const lb_row *const before = at->before;
    const lb_row *const after = at->after;
    const double job = lb_same(before->job, after->job) ? 0 : lb_growth(before, after);
    const double share =
        job + log(before->blocks * before->threads / (after->blocks * after->threads));
    const double trips = log(after->loop_trips / before->loop_trips);
    const double height = log(at->cliff->ratio);
    if (isfinite(trips) && trips / height > third && (trips - share) / height > third) {
        add(at, LB_OF_KERNEL, CHANGE(LB_CAUSE_LOOP_TRIPS, at, loop_trips));
    }
    return LB_WEAK_CAUSE;
}

/* Each adds the causes that it finds, and returns their force. The first to find any is the last to
 * be tried. Alignment comes before another kernel, since launchers often pick one by it. */
static lb_cause_force (*const finders[])(const step *at) = {
    find_capacity, find_alignment, find_other_kernel, find_uneven_grid, find_lone_block,
    find_launches, find_traffic,   find_block_size,   find_loop_trips,
};

static lb_cause_force find_causes(const lb_run *run, lb_slice curve, lb_cliff *cliff,
                                  bool with_counters) {
    *cliff = (lb_cliff){.before = cliff->before, .after = cliff->after, .ratio = cliff->ratio};
    const step at = {run, curve, cliff, cliff->before, cliff->after, with_counters};
    for (size_t i = 0; i < LB_COUNT(finders); i++) {
        const lb_cause_force force = finders[i](&at);
        if (cliff->causes.count > 0) {
            return force;
        }
    }
    /* No size nearby shows that the time follows the alignment. */
    cliff->may_be_misaligned =
        sizes_are_close(&at) && fmod(lb_fast_side(cliff)->value, LB_WARP) == 0;
    return LB_WEAK_CAUSE;
}

lb_cause_force lb_cliff_force(const lb_run *run, lb_slice curve, const lb_cliff *cliff) {
    lb_cliff trial = *cliff;
    return find_causes(run, curve, &trial, false);
}

void lb_cliff_explain(const lb_run *run, lb_slice curve, lb_cliff *cliff) {
    find_causes(run, curve, cliff, true);
    lb_cite_counters(cliff);
}
