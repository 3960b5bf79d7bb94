#include "analysis/compare/shift.h"

#include <math.h>

/* Keeps the cliffs at whose place the opposite run has less than half the step. Asking the times
 * and not its list of cliffs keeps a step near the finder's threshold from seeming to come and go.
 */
static void keep_unshared(lb_cliffs *cliffs, lb_matches curve, bool of_base) {
    size_t kept = 0;
    for (size_t i = 0; i < cliffs->count; i++) {
        const lb_cliff *const cliff = &cliffs->items[i];
        const lb_match *const before = lb_matches_at(curve, cliff->before->value);
        const lb_match *const after = lb_matches_at(curve, cliff->after->value);
        if (before == NULL || after == NULL) {
            continue;
        }
        const double base_step = log(after->base->median_us / before->base->median_us);
        const double other_step = log(after->other->median_us / before->other->median_us);
        if ((of_base ? other_step / base_step : base_step / other_step) < 0.5) {
            cliffs->items[kept++] = *cliff;
        }
    }
    cliffs->count = kept;
}

/* Takes the nearest cliff that goes the same way out of `candidates`. */
static lb_cliff take_counterpart(const lb_cliff *cliff, lb_cliffs *candidates) {
    size_t nearest = candidates->count;
    double least_distance = HUGE_VAL;
    for (size_t i = 0; i < candidates->count; i++) {
        const lb_cliff *const candidate = &candidates->items[i];
        const double distance = fabs(candidate->after->value - cliff->after->value);
        if ((candidate->ratio > 1) == (cliff->ratio > 1) && distance < least_distance) {
            nearest = i;
            least_distance = distance;
        }
    }
    if (nearest == candidates->count) {
        return (lb_cliff){0};
    }
    const lb_cliff counterpart = candidates->items[nearest];
    candidates->items[nearest] = candidates->items[--candidates->count];
    return counterpart;
}

void lb_shifts_find(const lb_pair *pair, lb_matches curve, lb_shifts *shifts) {
    shifts->count = 0;
    if (lb_tally_of(curve).compared < 2 || lb_same(lb_match_key(curve.items)->role, "ceiling")) {
        return;
    }
    lb_cliffs base;
    lb_cliffs other;
    lb_cliffs_find(pair->base, lb_matches_base(curve), &base);
    lb_cliffs_find(pair->other, lb_matches_other(curve), &other);
    keep_unshared(&base, curve, true);
    keep_unshared(&other, curve, false);
    for (size_t i = 0; i < base.count; i++) {
        shifts->items[shifts->count++] =
            (lb_shift){base.items[i], take_counterpart(&base.items[i], &other)};
    }
    for (size_t i = 0; i < other.count; i++) {
        shifts->items[shifts->count++] = (lb_shift){.other = other.items[i]};
    }
}

static double height_of(const lb_cliff *cliff) {
    return cliff->after != NULL ? lb_cliff_height(cliff) : 0;
}

double lb_shift_height(const lb_shift *shift) {
    return fmax(height_of(&shift->base), height_of(&shift->other));
}
