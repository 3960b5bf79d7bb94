#include "view/compare/compare.h"

#include "analysis/compare/gate.h"
#include "view/compare/sections.h"

void lb_put_comparison(lb_document *document, const lb_comparison *comparison) {
    lb_put_setups(document, comparison);
    lb_put(document, lb_paragraph,
           "The least effect is %g%% and %g us. A point is faster or slower if it "
           "reliably moved by more, and the same if it reliably did not.",
           comparison->least_percent, LB_LEAST_EFFECT_US);
    const bool many = comparison->pair_count > LB_MOST_DETAILED_PAIRS;
    if (many) {
        lb_put_fleet(document, comparison);
    }
    for (size_t i = 0; !many && i < comparison->pair_count; i++) {
        lb_put_overview(document, &comparison->pairs[i]);
        for (lb_matches rest = comparison->pairs[i].matches, scenario;
             lb_matches_next(&rest, LB_BY_SCENARIO, &scenario);) {
            lb_put_changes(document, &comparison->pairs[i], scenario);
        }
    }
    lb_put_oddities(document, comparison);
}

static void put_offence(lb_document *document, const lb_run *base, const lb_offence *offence,
                        const char *what) {
    if (offence->count == 0) {
        return;
    }
    const lb_match *const example = &offence->example;
    const char *const reason = example->other != NULL ? example->other->reason : "";
    const bool compared = lb_change_is_compared(example->change);
    const lb_phrase ratio = lb_say_ratio(compared ? lb_match_ratio(example) : 1);
    const char *const detail = compared ? ratio.text : reason;
    const char *const lead_in = compared ? ", at worst" : ", such as";
    lb_put(document, lb_subitem, "%s %s%s %s/%s%s%s", lb_say_count(offence->count, "point").text,
           what, offence->count > 1 ? lead_in : ":", example->base->scenario,
           lb_say_point(base, example->base).text, detail[0] != '\0' ? ": " : "", detail);
}

static void put_gate(lb_document *document, const lb_pair *pair, const lb_gate *gate) {
    lb_put(document, lb_item, "%s %s", pair->other->name,
           lb_gate_passed(gate) ? "passes, though with" : "fails:");
    if (gate->partial) {
        lb_put(document, lb_subitem, "the run is partial; finish it with launchbench run --resume");
    }
    put_offence(document, pair->base, &gate->slower, "reliably slower");
    put_offence(document, pair->base, &gate->broken, "ok in the base and now wrong or failed");
    put_offence(document, pair->base, &gate->absent,
                "ok in the base and now absent or without a time");
    if (gate->blind) {
        lb_put(document, lb_subitem,
               "no point has a time and an interval in both runs, so a slowdown would "
               "not show; an interval takes 6 rounds");
    } else {
        put_offence(document, pair->base, &gate->unsure, "past the limit but too noisy to count");
    }
}

bool lb_put_gate(lb_document *document, const lb_comparison *comparison, double limit_percent) {
    size_t failures = 0;
    lb_put(document, lb_heading, "Gate: --fail-if-slower %g", limit_percent);
    for (size_t i = 0; i < comparison->pair_count; i++) {
        const lb_gate gate = lb_gate_judge(&comparison->pairs[i], limit_percent);
        const bool passed = lb_gate_passed(&gate);
        if (!passed ||
            (gate.unsure.count > 0 && comparison->pair_count <= LB_MOST_DETAILED_PAIRS)) {
            put_gate(document, &comparison->pairs[i], &gate);
        }
        failures += passed ? 0 : 1;
    }
    if (failures == 0) {
        lb_put(document, lb_item, "Passed: no point is reliably more than %g%% slower.",
               limit_percent);
    } else {
        lb_put(document, lb_item, "Failed: %zu of %s.", failures,
               lb_say_count(comparison->pair_count, "run").text);
    }
    return failures == 0;
}
