/* Cliffs that moved, appeared or went between two runs. */
#ifndef LB_ANALYSIS_COMPARE_SHIFT_H
#define LB_ANALYSIS_COMPARE_SHIFT_H

#include "analysis/cliff.h"
#include "analysis/compare/pair.h"

/* `after` is NULL on the side that has no such cliff. */
typedef struct lb_shift {
    lb_cliff base;
    lb_cliff other;
} lb_shift;

typedef struct lb_shifts {
    lb_shift items[2 * LB_MAX_CLIFFS];
    size_t count;
} lb_shifts;

void lb_shifts_find(const lb_pair *pair, lb_matches curve, lb_shifts *shifts);

/* The taller side's step, as a logarithm without its sign. */
double lb_shift_height(const lb_shift *shift);

#endif
