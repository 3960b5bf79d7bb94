#include "analysis/report/condition.h"

#include "analysis/rows.h"

#include <math.h>
#include <string.h>

/* A sound card's clock dips now and then: an H200's did in 6 samples of 130,986. */
static const double usual_throttled_share = 0.01;

static void add_throttling(lb_condition *found, const lb_row *row) {
    if (row->throttled > 0) {
        const size_t reason = lb_vocabulary_find(&lb_throttles, row->throttle_reason);
        if (reason < lb_throttles.count && reason > found->throttle_reason) {
            found->throttle_reason = (lb_throttle)reason;
        }
        found->throttled_points += 2 * row->throttled < row->samples ? 0 : 1;
        found->throttled_samples += row->throttled;
    }
}

lb_condition lb_condition_of(const lb_run *run) {
    lb_condition found = {.on_cpu = run->row_count > 0,
                          .partial = lb_same(lb_run_fact(run, "state"), "partial")};
    for (size_t i = 0; i < run->row_count; i++) {
        const lb_row *const row = &run->rows[i];
        found.on_cpu = found.on_cpu && lb_row_has_role(row, LB_REFERENCE);
        found.broken_points += lb_row_is_broken(row) ? 1 : 0;
        found.clock_watched = found.clock_watched || !isnan(row->throttled);
        found.skipped_points += row->status == LB_STATUS_SKIPPED ? 1 : 0;
        found.samples += row->samples > 0 ? row->samples : 0;
        add_throttling(&found, row);
    }
    found.often_throttled = found.throttled_samples > usual_throttled_share * found.samples;
    found.on_cpu = found.on_cpu || lb_run_is_on_cpu(run);
    const double limit_w = lb_run_number(run, "power_limit_w");
    const double default_w = lb_run_number(run, "default_power_limit_w");
    const bool lowered = limit_w > 0 && limit_w < default_w;
    found.power_limit_w = lowered ? limit_w : NAN;
    found.default_power_limit_w = lowered ? default_w : NAN;
    return found;
}

bool lb_was_throttled(lb_condition condition) {
    return condition.often_throttled || condition.throttled_points > 0;
}

static bool holds_scenario(const lb_run *run, lb_listed scenario) {
    for (size_t i = 0; i < run->row_count; i++) {
        if (lb_spells(scenario.name, (size_t)scenario.length, run->rows[i].scenario)) {
            return true;
        }
    }
    return false;
}

static bool describes_scenario(const lb_run *run, lb_listed scenario) {
    for (size_t i = 0; i < run->experiment_count; i++) {
        if (lb_spells(scenario.name, (size_t)scenario.length, run->experiments[i].scenario)) {
            return true;
        }
    }
    return false;
}

static bool next_listed(const lb_run *run, lb_listed *listed) {
    const char *rest =
        listed->name != NULL ? listed->name + listed->length : lb_run_fact(run, "scenarios");
    rest += strspn(rest, " ");
    *listed = (lb_listed){rest, (int)strcspn(rest, " ")};
    return listed->length > 0;
}

bool lb_next_missing(const lb_run *run, lb_listed *missing) {
    while (run->whole && next_listed(run, missing)) {
        if (!holds_scenario(run, *missing)) {
            return true;
        }
    }
    return false;
}

bool lb_next_undescribed(const lb_run *run, lb_listed *scenario) {
    while (next_listed(run, scenario)) {
        if (!describes_scenario(run, *scenario) && holds_scenario(run, *scenario)) {
            return true;
        }
    }
    return false;
}
