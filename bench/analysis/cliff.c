/* A cliff is a shift in a curve's level, between two neighbouring anchors, that neither the trend
 * on its left nor the trend on its right predicts. Every timed row is an anchor, except on a fine
 * sweep of the block size: there the warp zig-zag can be taller than any cliff, so the anchors are
 * the multiples of 32, and a shift between two of them is then located to the thread. */
#include "analysis/cliff.h"

#include "analysis/cause.h"
#include "analysis/stats.h"

#include <math.h>
#include <string.h>

enum {
    WARP = 32,
    TOOTH_WIDTH = 8, /* a tooth stands within this many threads of its multiple of 32 */
    LEAST_ANCHORS = 4,
    TREND_STEPS = 3,
    SIDE = 13, /* anchors in view on each side of a shift */
};

static const double least_step = 0.0953; /* log 1.10: heights are logarithms throughout */

/* The anchors around one shift, which lies between at[SIDE - 1] and at[SIDE]; NULL past an end. */
typedef struct window {
    const lb_row *at[2 * SIDE];
} window;

static bool is_timed(const lb_row *row) {
    return lb_row_is_timed(row) && row->value > 0;
}

static bool is_anchor(const lb_row *row, bool by_warp) {
    return is_timed(row) && (!by_warp || fmod(row->value, WARP) == 0);
}

static size_t count_anchors(lb_slice curve, bool by_warp) {
    size_t count = 0;
    for (size_t i = 0; i < curve.count; i++) {
        count += is_anchor(&curve.rows[i], by_warp) ? 1 : 0;
    }
    return count;
}

static bool has_warp_zigzag(lb_slice curve) {
    size_t teeth = 0;
    for (size_t i = 1; i < curve.count; i++) {
        const lb_row *const row = &curve.rows[i];
        const bool sets_block_size = row->threads == row->value || lb_same(row->axis, "threads");
        teeth += sets_block_size && is_anchor(row - 1, true) && row->value - row[-1].value < WARP;
    }
    return teeth >= 2 && count_anchors(curve, true) >= LEAST_ANCHORS;
}

static double rise(const lb_row *from, const lb_row *to) {
    return log(to->median_us / from->median_us);
}

static double width(const lb_row *from, const lb_row *to) {
    return log(to->value / from->value);
}

/* ---- Trend and noise ---- */

/* The log-log slope of the steps that begin at anchor `first` and lead away from the shift: their
 * median, weighted by width, since a narrow step's slope is mostly noise. NaN if there are none. */
static double trend(const window *view, int first, int direction) {
    double slopes[TREND_STEPS];
    double widths[TREND_STEPS];
    double total = 0;
    int count = 0;
    for (int i = first; count < TREND_STEPS && view->at[i + direction] != NULL; i += direction) {
        const double across = width(view->at[i], view->at[i + direction]);
        slopes[count] = rise(view->at[i], view->at[i + direction]) / across;
        widths[count] = fabs(across);
        total += widths[count++];
    }
    for (int i = 0; i < count; i++) {
        double below = 0;
        double above = 0;
        for (int j = 0; j < count; j++) {
            below += slopes[j] < slopes[i] ? widths[j] : 0;
            above += slopes[j] > slopes[i] ? widths[j] : 0;
        }
        if (fmax(below, above) <= total * 0.51) {
            return slopes[i];
        }
    }
    return NAN;
}

/* How far the shift between two anchors lies outside all that the trends beside them allow. A bend
 * from one trend to the other is within that. Past a sweep's end, the trend might be anything from
 * 1/x to quadratic; and a curve that is falling may do so as fast as 1/x. */
static double beyond_trend(const window *view, int first, int last) {
    const double left = trend(view, first, -1);
    const double right = trend(view, last, 1);
    const bool at_end = isnan(left) || isnan(right);
    const bool falling = fmin(left, right) < -0.25;
    const double least = fmin(fmin(left, right), at_end || falling ? -1 : NAN);
    const double most = fmax(fmax(left, right), at_end ? 2 : NAN);
    const double across = width(view->at[first], view->at[last]);
    const double shift = rise(view->at[first], view->at[last]);
    return shift - fmin(fmax(shift, least * across), most * across);
}

/* How far a typical anchor, away from the shift, stands from the line through its neighbours. */
static double roughness(const window *view, bool have_intervals) {
    double misses[2 * SIDE];
    size_t count = 0;
    for (int i = 1; i + 1 < 2 * SIDE; i++) {
        const lb_row *const *const row = &view->at[i];
        if (i != SIDE - 1 && i != SIDE && row[-1] != NULL && row[0] != NULL && row[1] != NULL) {
            const double share = width(row[-1], row[0]) / width(row[-1], row[1]);
            misses[count++] = fabs(rise(row[-1], row[0]) - share * rise(row[-1], row[1]));
        }
    }
    /* On a short sweep these may be the curve's bends, so intervals say more of its noise. */
    return count >= (have_intervals ? SIDE / 2 : 2) ? lb_median(misses, count) : 0;
}

/* How much of a step its two rows' intervals could account for; NaN if they have none. The errors
 * are added, because a coarse timer may round one row fully up and the other fully down. */
static double own_error(const lb_row *before, const lb_row *after, double step) {
    const lb_row *const slow = step > 0 ? after : before;
    const lb_row *const fast = step > 0 ? before : after;
    return log(slow->median_us / slow->ci_low_us) + log(fast->ci_high_us / fast->median_us);
}

/* How much of the shift the rows' intervals could account for; NaN if they have none. Seven rounds
 * can agree by luck, so this is never less than the typical interval nearby would give. */
static double doubt(const window *view, double shift) {
    double reaches[2 * SIDE];
    size_t count = 0;
    for (int i = 0; i < 2 * SIDE; i++) {
        const lb_row *const row = view->at[i];
        if (row != NULL && row->ci_low_us <= row->ci_high_us && row->ci_low_us > 0) {
            reaches[count++] = log(row->ci_high_us / row->ci_low_us);
        }
    }
    const double own = own_error(view->at[SIDE - 1], view->at[SIDE], shift);
    return isnan(own) ? NAN : fmax(own, lb_median(reaches, count));
}

/* How much of a step the rounding of a coarse timer could be; 0 for one that resolves it to 2%. No
 * interval is narrower than a tick, so the narrowest in view is the most that a tick can be. */
static double rounding(const window *view, const lb_cliff *cliff) {
    double tick_us = NAN;
    for (int i = 0; i < 2 * SIDE; i++) {
        if (view->at[i] != NULL) {
            tick_us = fmin(tick_us, view->at[i]->ci_high_us - view->at[i]->ci_low_us);
        }
    }
    const double share = tick_us / 2 * (1 / cliff->before->median_us + 1 / cliff->after->median_us);
    return share > 0.02 ? share : 0;
}

/* Whether a neighbouring step takes back most of the shift, as at a spike or a dip. */
static bool is_taken_back(const lb_row *from, const lb_row *to, double shift) {
    return from != NULL && to != NULL && rise(from, to) / shift < -0.6;
}

/* Whether the shift is still there between anchors that lie further out. */
static bool lasts(const window *view, double shift) {
    for (int out = 1; out <= 2; out++) {
        if (view->at[SIDE - 1 - out] == NULL || view->at[SIDE + out] == NULL ||
            beyond_trend(view, SIDE - 1 - out, SIDE + out) / shift < 0.6) {
            return false;
        }
    }
    return true;
}

static bool stands_out(const window *view, double shift, double height, lb_cause_force force) {
    const double noise = doubt(view, shift);
    const bool have_intervals = !isnan(noise);
    const double rough = roughness(view, have_intervals);
    if (force == LB_RARE_CAUSE && have_intervals) {
        /* The zig-zag may add to the height, but not be most of it. */
        const double least_shift = fmin(least_step, fabs(height) / 2);
        return fabs(shift) > fmax(least_shift, fmax(noise, 3 * rough));
    }
    /* Chance has a try at every other step of the sweep, so these need more. A spike counts once,
     * and only if its rounds show that it is no stray sample. */
    if (is_taken_back(view->at[SIDE - 2], view->at[SIDE - 1], shift) ||
        (is_taken_back(view->at[SIDE], view->at[SIDE + 1], shift) && !have_intervals)) {
        return false;
    }
    const double chance = fmax(noise, 9 * rough);
    return fabs(shift) > fmax(least_step, lasts(view, shift) ? chance : 2 * chance);
}

/* ---- Locating a shift ---- */

/* Finds the rows between two multiples of 32 at which a shift happens. */
static void locate_in_band(const lb_run *run, const lb_row *first, const lb_row *last, double shift,
                           lb_cliff *cliff) {
    const double sign = shift > 0 ? 1 : -1;
    const lb_row *tooth = NULL;
    double tallest = 0; /* past the tooth */
    const lb_row *before = first;
    for (const lb_row *after = first + 1; after <= last; after++) {
        if (!is_timed(after)) {
            continue;
        }
        lb_cliff step = {.before = before, .after = after, .ratio = exp(rise(before, after))};
        const double height = sign * rise(before, after);
        if (height > least_step && lb_cliff_explain(run, &step) == LB_RARE_CAUSE) {
            *cliff = step;
            return;
        }
        if (after->value - first->value <= TOOTH_WIDTH) {
            /* The first row that has most of the tooth's height. */
            if (tooth == NULL || sign * rise(tooth, after) > fabs(rise(first, tooth)) / 2) {
                tooth = after;
            }
        } else if (height > tallest) {
            tallest = height;
            *cliff = step;
        }
        before = after;
    }
    if (tooth != NULL && tallest < fmax(least_step, fabs(shift) * 2 / 3)) {
        *cliff = (lb_cliff){.before = first, .after = tooth};
    }
}

/* The height of a located step: as measured, less the trend that its width takes in. */
static double height_of(const lb_cliff *cliff, double shift) {
    const double measured = rise(cliff->before, cliff->after);
    const bool narrow = cliff->after->value - cliff->before->value <= TOOTH_WIDTH &&
                        width(cliff->before, cliff->after) < least_step;
    return narrow || fabs(measured) < fabs(shift) || measured * shift < 0 ? measured : shift;
}

static bool find_at(const lb_run *run, const window *view, bool by_warp, lb_cliff *cliff) {
    const double shift = beyond_trend(view, SIDE - 1, SIDE);
    if (!(fabs(shift) > least_step / 2)) {
        return false;
    }
    *cliff = (lb_cliff){.before = view->at[SIDE - 1], .after = view->at[SIDE]};
    if (by_warp) {
        locate_in_band(run, view->at[SIDE - 1], view->at[SIDE], shift, cliff);
    }
    const double height = height_of(cliff, shift);
    cliff->ratio = exp(height);
    const bool within_intervals = fabs(height) <= own_error(cliff->before, cliff->after, height);
    return height * shift > 0 && !within_intervals &&
           fabs(height) > least_step + rounding(view, cliff) &&
           stands_out(view, shift, height, lb_cliff_explain(run, cliff));
}

/* ---- Collecting them ---- */

static void keep(const lb_run *run, lb_cliffs *cliffs, const lb_cliff *cliff) {
    lb_cliff *const last = cliffs->count > 0 ? &cliffs->items[cliffs->count - 1] : NULL;
    if (last != NULL && last->after == cliff->before && (last->ratio > 1) == (cliff->ratio > 1)) {
        last->after = cliff->after; /* one cliff, with a point halfway up */
        last->ratio *= cliff->ratio;
        lb_cliff_explain(run, last);
        return;
    }
    if (cliffs->count == LB_MAX_CLIFFS) {
        size_t lowest = 0;
        for (size_t i = 1; i < cliffs->count; i++) {
            lowest = lb_cliff_height(&cliffs->items[i]) < lb_cliff_height(&cliffs->items[lowest])
                         ? i
                         : lowest;
        }
        if (lb_cliff_height(cliff) <= lb_cliff_height(&cliffs->items[lowest])) {
            return;
        }
        cliffs->count--;
        memmove(&cliffs->items[lowest], &cliffs->items[lowest + 1],
                (cliffs->count - lowest) * sizeof *cliff);
    }
    cliffs->items[cliffs->count++] = *cliff;
}

double lb_cliff_height(const lb_cliff *cliff) {
    return fabs(log(cliff->ratio));
}

void lb_cliffs_find(const lb_run *run, lb_slice curve, lb_cliffs *cliffs) {
    cliffs->count = 0;
    if (count_anchors(curve, false) < LEAST_ANCHORS) {
        return;
    }
    const bool by_warp = has_warp_zigzag(curve);
    window view = {0};
    for (size_t next = 0; next < curve.count + SIDE; next++) {
        if (next < curve.count && !is_anchor(&curve.rows[next], by_warp)) {
            continue;
        }
        for (int i = 1; i < 2 * SIDE; i++) {
            view.at[i - 1] = view.at[i];
        }
        view.at[2 * SIDE - 1] = next < curve.count ? &curve.rows[next] : NULL;
        lb_cliff cliff;
        if (view.at[SIDE - 1] != NULL && view.at[SIDE] != NULL &&
            find_at(run, &view, by_warp, &cliff)) {
            keep(run, cliffs, &cliff);
        }
    }
}
