#include "analysis/compare/gate.h"

#include "analysis/card.h"

#include <math.h>

/* A run that does not state its preset gets no benefit of the doubt. */
static bool should_hold_same_points(const lb_run *base, const lb_run *other) {
    const char *const preset = lb_run_fact(base, "preset");
    const char *const other_preset = lb_run_fact(other, "preset");
    return lb_same_model(base, other) &&
           lb_same(lb_or(preset, other_preset), lb_or(other_preset, preset));
}

static bool is_kernel(const lb_match *match) {
    return lb_row_is_kernel(lb_match_key(match));
}

static lb_coverage coverage_at(const lb_match *match) {
    if (lb_change_is_compared(match->change)) {
        return isnan(lb_change_ratio(match->base, match->other).low) ? LB_NO_INTERVAL : LB_CHECKED;
    }
    if (match->base == NULL || match->other == NULL) {
        return match->base != NULL ? LB_ONLY_IN_BASE : LB_ONLY_IN_OTHER;
    }
    return match->change == LB_CHANGE_WORKLOAD ? LB_OTHER_WORKLOAD : LB_NO_SHARED_TIME;
}

lb_coverage lb_coverage_of(lb_matches matches) {
    bool has_kernels = false;
    for (size_t i = 0; i < matches.count; i++) {
        has_kernels = has_kernels || is_kernel(&matches.items[i]);
    }
    lb_coverage best = LB_ONLY_IN_BASE;
    bool in_base = false;
    for (const lb_match *match = matches.items; match < matches.items + matches.count; match++) {
        if (is_kernel(match) == has_kernels) {
            const lb_coverage here = coverage_at(match);
            if (here > best) {
                best = here;
            }
            in_base = in_base || match->base != NULL;
        }
    }
    if (best == LB_ONLY_IN_OTHER && in_base) {
        return LB_NO_SHARED_KEY;
    }
    return best;
}

lb_reach lb_reach_of(lb_matches matches) {
    lb_reach reach = {0};
    for (const lb_match *match = matches.items; match < matches.items + matches.count; match++) {
        reach.checked += coverage_at(match) == LB_CHECKED ? 1 : 0;
        reach.in_base += lb_row_is_timed(match->base) ? 1 : 0;
        reach.in_other += lb_row_is_timed(match->other) ? 1 : 0;
    }
    return reach;
}

static void note(lb_offence *offence, const lb_match *match) {
    if (offence->count++ == 0 || (lb_change_is_compared(match->change) &&
                                  lb_match_ratio(match) > lb_match_ratio(&offence->example))) {
        offence->example = *match;
    }
}

static void judge_time(lb_gate *gate, const lb_match *match, double limit_percent) {
    const double base_us = match->base->median_us;
    const double limit_us = fmax(LB_LEAST_EFFECT_US, base_us * limit_percent / 100);
    if (lb_change_in_time(match->base, match->other, limit_percent) == LB_CHANGE_SLOWER) {
        note(&gate->slower, match);
    } else if (match->other->median_us - base_us > limit_us) {
        note(&gate->unsure, match);
    }
}

lb_gate lb_gate_judge(const lb_pair *pair, double limit_percent) {
    lb_gate gate = {.partial = lb_same(lb_run_fact(pair->other, "state"), "partial"),
                    .blind = lb_coverage_of(pair->matches) != LB_CHECKED};
    const bool alike = should_hold_same_points(pair->base, pair->other);
    for (size_t i = 0; i < pair->matches.count; i++) {
        const lb_match *const match = &pair->matches.items[i];
        const bool gone =
            match->change == LB_CHANGE_LOST ||
            (match->change == LB_CHANGE_BASE_ONLY && match->base->status == LB_STATUS_OK);
        if (lb_change_is_compared(match->change)) {
            judge_time(&gate, match, limit_percent);
        } else if (lb_row_is_broken(match->other) && !lb_row_is_broken(match->base)) {
            note(&gate.broken, match);
        } else if (gone && alike) {
            note(&gate.absent, match);
        }
    }
    return gate;
}

bool lb_gate_passed(const lb_gate *gate) {
    return gate->slower.count == 0 && gate->broken.count == 0 && gate->absent.count == 0 &&
           !gate->partial && !gate->blind;
}
