/* Why a run fails --fail-if-slower, and what the gate could not check. */
#include "analysis/compare/gate.h"

#include "analysis/report/condition.h"
#include "view/compare/sections.h"

static const lb_layout unchecked_note = {.kind = LB_NOTE, .depth = 2};

static const char *const gaps[LB_CHECKED] = {
    [LB_ONLY_IN_BASE] = "only the base has it",
    [LB_ONLY_IN_OTHER] = "the base does not have it",
    [LB_NO_SHARED_KEY] = "the runs measured different points",
    [LB_OTHER_WORKLOAD] = "the runs differ in workload",
    [LB_NO_SHARED_TIME] = "no point has a time in both runs",
    [LB_NO_INTERVAL] = "no point has an interval in both runs, which takes 6 rounds",
};

static void put_offence(lb_document *document, const lb_pair *pair, const lb_offence *offence,
                        const char *what) {
    if (offence->count == 0) {
        return;
    }
    const lb_match *const example = &offence->example;
    const lb_row *const row = lb_match_key(example);
    const lb_run *const run = row == example->base ? pair->base : pair->other;
    const char *const reason = example->other != NULL ? example->other->reason : "";
    const bool compared = lb_change_is_compared(example->change);
    const lb_phrase ratio = lb_say_ratio(compared ? lb_match_ratio(example) : 1);
    const char *const detail = compared ? ratio.text : reason;
    const char *const lead_in = compared ? ", at worst" : ", such as";
    lb_put(document, lb_subitem, "%s %s%s %s/%s%s%s", lb_say_count(offence->count, "point").text,
           what, offence->count > 1 ? lead_in : ":", row->scenario, lb_say_point(run, row).text,
           detail[0] != '\0' ? ": " : "", detail);
}

/* A scenario that both runs lack has no match to be found by. */
static void put_lost(lb_document *document, const lb_pair *pair) {
    const lb_run *const run =
        lb_next_missing(pair->other, &(lb_listed){0}) ? pair->other : pair->base;
    for (lb_listed missing = {0}; lb_next_missing(run, &missing);) {
        if (!lb_holds_scenario(run == pair->base ? pair->other : pair->base, missing)) {
            lb_put_note(document, unchecked_note,
                        "not checked:", "%.*s (run.csv lists it, but neither run has it)",
                        missing.length, missing.name);
        }
    }
}

/* Returns whether there was any. */
static bool put_unchecked(lb_document *document, const lb_pair *pair) {
    const size_t before = document->count;
    for (lb_matches rest = pair->matches, scenario;
         lb_matches_next(&rest, LB_BY_SCENARIO, &scenario);) {
        const lb_coverage coverage = lb_coverage_of(scenario);
        const lb_reach reach = lb_reach_of(scenario);
        if (coverage != LB_CHECKED) {
            lb_put_note(document, unchecked_note, "not checked:", "%s (%s)",
                        lb_match_key(scenario.items)->scenario, gaps[coverage]);
        } else if (reach.checked < reach.in_base || reach.checked < reach.in_other) {
            lb_put_note(document, unchecked_note,
                        "partly checked:", "%s (%s; the base timed %s, and this run %s)",
                        lb_match_key(scenario.items)->scenario,
                        lb_say_count(reach.checked, "point").text,
                        lb_show_count((double)reach.in_base).text,
                        lb_show_count((double)reach.in_other).text);
        }
    }
    put_lost(document, pair);
    return document->count > before;
}

static void put_offences(lb_document *document, const lb_pair *pair, const lb_gate *gate) {
    if (gate->partial) {
        lb_put(document, lb_subitem, "the run is partial; finish it with launchbench run --resume");
    }
    put_offence(document, pair, &gate->slower, "reliably slower");
    put_offence(document, pair, &gate->broken, "newly wrong or failed");
    put_offence(document, pair, &gate->absent, "ok in the base and now absent or without a time");
    if (gate->blind) {
        lb_put(document, lb_subitem, "no kernel was checked, so a slowdown would not show");
    }
    put_offence(document, pair, &gate->unsure,
                "past the limit, but by no more than noise or another process could cause");
}

bool lb_put_gate(lb_document *document, const lb_comparison *comparison, double limit_percent) {
    size_t failures = 0;
    bool incomplete = false;
    lb_put(document, lb_heading, "Gate: --fail-if-slower %g", limit_percent);
    for (size_t i = 0; i < comparison->pair_count; i++) {
        const lb_pair *const pair = &comparison->pairs[i];
        const lb_gate gate = lb_gate_judge(pair, limit_percent);
        const bool passed = lb_gate_passed(&gate);
        lb_put(document, lb_item, "%s %s", pair->other->name, passed ? "passes, but:" : "fails:");
        if (!passed || comparison->pair_count <= LB_MOST_DETAILED_PAIRS) {
            put_offences(document, pair, &gate);
        }
        incomplete = put_unchecked(document, pair) || incomplete;
        lb_drop_bare(document, lb_item);
        failures += passed ? 0 : 1;
    }
    if (failures == 0) {
        lb_put(document, lb_item, "Passed: no point %sis reliably more than %g%% slower.",
               incomplete ? "that was checked " : "", limit_percent);
    } else {
        lb_put(document, lb_item, "Failed: %zu of %s.", failures,
               lb_say_count(comparison->pair_count, "run").text);
    }
    return failures == 0;
}
