#include "analysis/compare/best.h"

#include <math.h>

/* Along a launch setting the job stays the same, so the fastest point is the best one. */
static bool sweeps_launch_setting(const lb_pair *pair, lb_matches curve) {
    const lb_row *const first = lb_match_key(&curve.items[0]);
    const lb_row *const last = lb_match_key(&curve.items[curve.count - 1]);
    if (lb_row_has_role(first, LB_CEILING) || !lb_same(first->job, last->job) ||
        lb_tally_of(curve).compared < 2) {
        return false;
    }
    const lb_experiment_row *const about =
        lb_run_experiment(pair->base, first->scenario, first->experiment);
    return about != NULL ? lb_same(about->axis_kind, "launch") : first->job[0] != '\0';
}

/* The lower, the earlier. */
static double rank_of(const lb_pair *pair, const lb_row *row) {
    const lb_experiment_row *const about =
        lb_run_experiment(pair->base, row->scenario, row->experiment);
    const double unplaced = 1e6;
    const double position = about != NULL && !isnan(about->position) ? about->position : unplaced;
    return (2 * position) + (lb_row_has_role(row, LB_FORUM) ? 0 : 1);
}

lb_matches lb_leading_sweep(const lb_pair *pair, lb_matches scenario) {
    lb_matches leading = {0};
    double leading_rank = HUGE_VAL;
    for (lb_matches curve; lb_matches_next(&scenario, LB_BY_CURVE, &curve);) {
        if (!sweeps_launch_setting(pair, curve)) {
            continue;
        }
        const double rank = rank_of(pair, lb_match_key(curve.items));
        if (rank < leading_rank || (rank == leading_rank && curve.count > leading.count)) {
            leading = curve;
            leading_rank = rank;
        }
    }
    return leading;
}

const lb_row *lb_leading_job(lb_matches scenario, lb_matches leading_sweep) {
    const lb_matches among = leading_sweep.count > 0 ? leading_sweep : scenario;
    const lb_row *longest = NULL;
    for (size_t i = 0; i < among.count; i++) {
        const lb_match *const match = &among.items[i];
        if (lb_change_is_compared(match->change) && match->base->job[0] != '\0' &&
            (longest == NULL || match->base->median_us > longest->median_us)) {
            longest = match->base;
        }
    }
    return longest;
}

lb_matches lb_dearest_sweep(const lb_pair *pair, lb_matches scenario) {
    lb_matches dearest = {0};
    double greatest_cost = 1;
    for (lb_matches curve; lb_matches_next(&scenario, LB_BY_CURVE, &curve);) {
        const lb_bests bests = lb_bests_of(curve, NULL);
        if (bests.in_base == NULL || !sweeps_launch_setting(pair, curve)) {
            continue;
        }
        const lb_row *const own = bests.in_other->other;
        const lb_row *const carried = bests.in_base->other;
        const double cost = carried->median_us / own->median_us;
        if (cost > greatest_cost &&
            lb_change_in_time(own, carried, pair->least_percent) == LB_CHANGE_SLOWER) {
            dearest = curve;
            greatest_cost = cost;
        }
    }
    return dearest;
}

lb_bests lb_bests_of(lb_matches matches, const lb_row *like) {
    lb_bests bests = {0};
    for (size_t i = 0; i < matches.count; i++) {
        const lb_match *const match = &matches.items[i];
        if (!lb_change_is_compared(match->change) ||
            (like != NULL &&
             (!lb_same(match->base->job, like->job) || !lb_same(match->base->cache, like->cache) ||
              lb_row_has_role(match->base, LB_CEILING)))) {
            continue;
        }
        if (bests.in_base == NULL) {
            bests = (lb_bests){match, match};
        }
        if (match->base->median_us < bests.in_base->base->median_us) {
            bests.in_base = match;
        }
        if (match->other->median_us < bests.in_other->other->median_us) {
            bests.in_other = match;
        }
    }
    return bests;
}
