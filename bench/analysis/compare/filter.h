/* --benchmark_filter, for runs that were read. */
#ifndef LB_ANALYSIS_COMPARE_FILTER_H
#define LB_ANALYSIS_COMPARE_FILTER_H

#include "model/run.h"

/* Keeps the rows whose names pass, and the claims of their scenarios. As in Google Benchmark, the
 * filter is an extended regular expression, a leading '-' negates it, and "all" keeps everything.
 * Fails if it leaves no row in the first run, or none in all the others. */
bool lb_filter_runs(lb_run *runs, size_t count, const char *filter, lb_error *error);

#endif
