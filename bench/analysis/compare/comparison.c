#include "analysis/compare/comparison.h"

#include <math.h>

const lb_pair *lb_fullest_pair(const lb_comparison *comparison) {
    const lb_pair *fullest = comparison->pairs;
    for (size_t i = 1; i < comparison->pair_count; i++) {
        if (comparison->pairs[i].other->row_count > fullest->other->row_count) {
            fullest = &comparison->pairs[i];
        }
    }
    return fullest;
}

static bool explain_mismatch(const lb_comparison *comparison, lb_error *error) {
    const lb_pair *const pair = lb_fullest_pair(comparison);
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
        (lb_comparison){.runs = runs, .run_count = run_count, .least_percent = least_percent};
    lb_arena *const arena = &comparison->arena;
    comparison->pairs = lb_arena_array(arena, run_count, sizeof *comparison->pairs);
    comparison->oddities = lb_arena_array(arena, run_count, sizeof *comparison->oddities);
    comparison->conditions = lb_arena_array(arena, run_count, sizeof *comparison->conditions);
    comparison->scratch = lb_arena_array(arena, run_count, sizeof *comparison->scratch);
    if (comparison->pairs == NULL || comparison->oddities == NULL ||
        comparison->conditions == NULL || comparison->scratch == NULL) {
        return LB_OUT_OF_MEMORY(error);
    }
    for (size_t i = 0; i < run_count; i++) {
        comparison->conditions[i] = lb_condition_of(&runs[i]);
    }
    size_t matched = 0;
    for (size_t i = 1; i < run_count; i++) {
        lb_pair *const pair = &comparison->pairs[comparison->pair_count++];
        if (!lb_pair_join(pair, &runs[0], &runs[i], least_percent, error)) {
            return false;
        }
        matched += lb_tally_of(pair->matches).matched;
    }
    comparison->disjoint = matched == 0;
    return comparison->disjoint
               ? explain_mismatch(comparison, error)
               : lb_oddities_find(runs, run_count, least_percent, comparison->oddities, error);
}

void lb_comparison_free(lb_comparison *comparison) {
    for (size_t i = 0; i < comparison->pair_count; i++) {
        lb_pair_free(&comparison->pairs[i]);
    }
    lb_arena_free(&comparison->arena);
}

lb_spread lb_spread_at(const lb_comparison *comparison, const lb_row *first, lb_grouping grouping) {
    lb_spread spread = {0};
    size_t count = 0;
    for (size_t i = 0; i < comparison->pair_count; i++) {
        const lb_matches group = lb_pair_group(&comparison->pairs[i], first, grouping);
        const lb_match *const ceiling = lb_ceiling_of(group);
        const lb_matches measured = {ceiling, ceiling != NULL ? 1 : 0};
        const double ratio = lb_tally_of(grouping == LB_BY_CURVE ? measured : group).ratio;
        if (!isnan(ratio)) {
            comparison->scratch[count++] = ratio;
        }
        if (ratio > spread.greatest) {
            spread = (lb_spread){.greatest = ratio, .slowest = comparison->pairs[i].other};
        }
    }
    spread.median = lb_median(comparison->scratch, count);
    spread.least = comparison->scratch[0];
    return spread;
}
