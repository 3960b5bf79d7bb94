#include "view/compare/compare.h"

#include "analysis/compare/gate.h"
#include "base/terminal.h"
#include "view/compare/sections.h"
#include "view/compare/wording.h"

#include <stdlib.h>

static bool explain_mismatch(const lb_comparison *comparison, lb_error *error) {
    const lb_pair *const pair = &comparison->pairs[0];
    const char *cause = "they hold different scenarios, experiments or sizes; measure both with "
                        "the same preset, and both on a GPU or both on the CPU";
    if (pair->base->row_count == 0 || pair->other->row_count == 0) {
        cause = pair->base->row_count == 0 ? "the base has no rows" : "the other run has no rows";
    } else if (lb_tally_of(pair->matches).of[LB_CHANGE_WORKLOAD] > 0) {
        cause = "the rows they share differ in workload; measure both with one version";
    }
    return LB_FAIL(error, "no row of %s matches one of %s: %s",
                   comparison->pair_count > 1 ? "any other run" : pair->other->name,
                   pair->base->name, cause);
}

bool lb_comparison_make(lb_comparison *comparison, const lb_run *runs, size_t run_count,
                        double least_percent, lb_error *error) {
    *comparison =
        (lb_comparison){runs, run_count, calloc(run_count, sizeof(lb_pair)), 0, least_percent};
    if (comparison->pairs == NULL) {
        return LB_OUT_OF_MEMORY(error);
    }
    if (run_count < 2) {
        return LB_FAIL(error, "a comparison takes two runs");
    }
    size_t matched = 0;
    for (size_t i = 1; i < run_count; i++) {
        lb_pair *const pair = &comparison->pairs[comparison->pair_count++];
        if (!lb_pair_join(pair, &runs[0], &runs[i], least_percent, error)) {
            return false;
        }
        matched += lb_tally_of(pair->matches).matched;
    }
    return matched > 0 || explain_mismatch(comparison, error);
}

void lb_comparison_free(lb_comparison *comparison) {
    for (size_t i = 0; i < comparison->pair_count; i++) {
        lb_pair_free(&comparison->pairs[i]);
    }
    free(comparison->pairs);
    *comparison = (lb_comparison){0};
}

static void print_pair(FILE *stream, const lb_pair *pair) {
    lb_print_overview(stream, pair);
    for (lb_matches rest = pair->matches, scenario;
         lb_matches_next(&rest, LB_BY_SCENARIO, &scenario);) {
        lb_print_scenario(stream, pair, scenario);
    }
}

bool lb_comparison_print(FILE *stream, const lb_comparison *comparison, lb_error *error) {
    lb_print_setups(stream, comparison);
    fputc('\n', stream);
    lb_print_folded(stream, "",
                    "The least effect is %g%% and %g us. A point is faster or slower if it "
                    "reliably moved by more, and the same if it reliably did not.",
                    comparison->least_percent, LB_LEAST_EFFECT_US);
    if (comparison->pair_count > LB_MOST_DETAILED_PAIRS) {
        if (!lb_print_fleet(stream, comparison, error)) {
            return false;
        }
    } else {
        for (size_t i = 0; i < comparison->pair_count; i++) {
            print_pair(stream, &comparison->pairs[i]);
        }
    }
    return lb_print_oddities(stream, comparison, error);
}

static void print_offence(FILE *stream, const lb_run *base, const lb_offence *offence,
                          const char *what) {
    if (offence->count == 0) {
        return;
    }
    const lb_match *const example = &offence->example;
    const char *detail = example->other != NULL ? example->other->reason : "";
    const bool compared = lb_change_is_compared(example->change);
    const lb_shown ratio = lb_say_ratio(compared ? lb_match_ratio(example) : 1);
    if (compared) {
        detail = ratio.text;
    }
    const char *const lead_in = compared ? ", at worst" : ", such as";
    lb_print_folded(stream, "    ", "%s %s%s %s/%s%s%s", lb_say_count(offence->count, "point").text,
                    what, offence->count > 1 ? lead_in : ":", example->base->scenario,
                    lb_say_point(base, example->base).text, detail[0] != '\0' ? ": " : "", detail);
}

static void print_gate(FILE *stream, const lb_pair *pair, const lb_gate *gate) {
    lb_print_line(stream, "  %s %s", pair->other->name,
                  lb_gate_passed(gate) ? "passes, though with" : "fails:");
    if (gate->partial) {
        lb_print_line(stream, "    the run is partial; finish it with launchbench run --resume");
    }
    print_offence(stream, pair->base, &gate->slower, "reliably slower");
    print_offence(stream, pair->base, &gate->broken, "ok in the base and now wrong or failed");
    print_offence(stream, pair->base, &gate->absent,
                  "ok in the base and now absent or without a time");
    if (gate->blind) {
        lb_print_folded(stream, "    ",
                        "no point has a time and an interval in both runs, so a slowdown would "
                        "not show; an interval takes 6 rounds");
    } else {
        print_offence(stream, pair->base, &gate->unsure, "past the limit but too noisy to count");
    }
}

bool lb_comparison_gate(FILE *stream, const lb_comparison *comparison, double limit_percent) {
    size_t failures = 0;
    fputc('\n', stream);
    lb_print_line(stream, "Gate: --fail-if-slower %g", limit_percent);
    for (size_t i = 0; i < comparison->pair_count; i++) {
        const lb_gate gate = lb_gate_judge(&comparison->pairs[i], limit_percent);
        const bool passed = lb_gate_passed(&gate);
        if (!passed ||
            (gate.unsure.count > 0 && comparison->pair_count <= LB_MOST_DETAILED_PAIRS)) {
            print_gate(stream, &comparison->pairs[i], &gate);
        }
        failures += passed ? 0 : 1;
    }
    if (failures == 0) {
        lb_print_line(stream, "  Passed: no point is reliably more than %g%% slower.",
                      limit_percent);
    } else {
        lb_print_line(stream, "  Failed: %zu of %s.", failures,
                      lb_say_count(comparison->pair_count, "run").text);
    }
    return failures == 0;
}
