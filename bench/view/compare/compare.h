/* Sets runs against a base run, and tells the result. */
#ifndef LB_VIEW_COMPARE_COMPARE_H
#define LB_VIEW_COMPARE_COMPARE_H

#include "analysis/compare/pair.h"

#include <stdio.h>

/* Start from {0}. */
typedef struct lb_comparison {
    const lb_run *runs; /* the first is the base */
    size_t run_count;
    lb_pair *pairs; /* the base with each of the others */
    size_t pair_count;
    double least_percent;
} lb_comparison;

/* Borrows two or more sorted, named runs. Fails if no other run has a row to match the base's.
 * The caller frees the comparison, after a failure too. */
bool lb_comparison_make(lb_comparison *comparison, const lb_run *runs, size_t run_count,
                        double least_percent, lb_error *error);

/* Fails only for lack of memory. */
bool lb_comparison_print(FILE *stream, const lb_comparison *comparison, lb_error *error);

/* Applies --fail-if-slower, prints why any run fails it, and returns whether all passed. */
bool lb_comparison_gate(FILE *stream, const lb_comparison *comparison, double limit_percent);

void lb_comparison_free(lb_comparison *comparison);

#endif
