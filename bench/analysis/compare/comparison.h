/* Runs set against a base run. */
#ifndef LB_ANALYSIS_COMPARE_COMPARISON_H
#define LB_ANALYSIS_COMPARE_COMPARISON_H

#include "analysis/compare/odd.h"
#include "analysis/compare/pair.h"
#include "analysis/report/condition.h"

/* Start from {0}. */
typedef struct lb_comparison {
    const lb_run *runs; /* the first is the base */
    size_t run_count;
    lb_pair *pairs; /* the base with each of the others */
    size_t pair_count;
    double least_percent;
    bool disjoint;            /* no other run has a row to match the base's */
    lb_oddity *oddities;      /* one a run */
    lb_condition *conditions; /* likewise */
    double *scratch;          /* room for a number a run */
    lb_arena arena;
} lb_comparison;

/* Borrows two or more sorted, named runs. Fails if they are disjoint. The caller frees the
 * comparison, after a failure too. */
bool lb_comparison_make(lb_comparison *comparison, const lb_run *runs, size_t run_count,
                        double least_percent, lb_error *error);
void lb_comparison_free(lb_comparison *comparison);

/* The pair whose other run has the most rows. */
const lb_pair *lb_fullest_pair(const lb_comparison *comparison);

/* The other runs' ratios to the base. `slowest` is NULL if no run has one. */
typedef struct lb_spread {
    double least, median, greatest;
    const lb_run *slowest;
} lb_spread;

/* In the base's scenario, or its curve of a ceiling, that starts at the row `first`. */
lb_spread lb_spread_at(const lb_comparison *comparison, const lb_row *first, lb_grouping grouping);

#endif
