/* Intervals of figures that are made of several times. A part without an interval leaves the result
 * without one. docs/verdicts.md gives the reasoning. */
#ifndef LB_ANALYSIS_CLAIMS_INTERVAL_H
#define LB_ANALYSIS_CLAIMS_INTERVAL_H

#include "analysis/stats.h"

#include <launchbench/claim.h>

lb_estimate lb_exactly(double value);
bool lb_has_interval(lb_estimate estimate);

/* a over b, for positive figures, with the widest interval that theirs allow. */
lb_estimate lb_quotient(lb_estimate a, lb_estimate b);

/* In the functions below `count` is at least 1, and `scratch` has room for that many. */

/* The index of the least or greatest value; 0 for LB_MEAN. */
size_t lb_picked_index(const lb_estimate *parts, size_t count, lb_pick pick);

lb_estimate lb_picked(const lb_estimate *parts, size_t count, lb_pick pick, double *scratch);
lb_estimate lb_median_of(const lb_estimate *parts, size_t count, double *scratch);

#endif
