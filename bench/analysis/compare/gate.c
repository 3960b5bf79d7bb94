#include "analysis/compare/gate.h"

#include <math.h>

/* A run that does not state its preset gets no benefit of the doubt. */
static bool should_hold_same_points(const lb_run *base, const lb_run *other) {
    const char *const preset = lb_run_fact(base, "preset");
    const char *const other_preset = lb_run_fact(other, "preset");
    return lb_same(lb_run_device(base), lb_run_device(other)) &&
           lb_same(lb_or(preset, other_preset), lb_or(other_preset, preset));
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
    const lb_tally tally = lb_tally_of(pair->matches);
    lb_gate gate = {.partial = lb_same(lb_run_fact(pair->other, "state"), "partial"),
                    .blind = tally.without_interval == tally.compared};
    const bool alike = should_hold_same_points(pair->base, pair->other);
    for (size_t i = 0; i < pair->matches.count; i++) {
        const lb_match *const match = &pair->matches.items[i];
        const bool gone =
            match->change == LB_CHANGE_LOST ||
            (match->change == LB_CHANGE_BASE_ONLY && match->base->status == LB_STATUS_OK);
        if (lb_change_is_compared(match->change)) {
            judge_time(&gate, match, limit_percent);
        } else if (match->change == LB_CHANGE_BROKEN) {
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
