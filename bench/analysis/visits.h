/* From a point's samples to its time and interval. docs/method.md gives the reasons. */
#ifndef LB_ANALYSIS_VISITS_H
#define LB_ANALYSIS_VISITS_H

#include "analysis/stats.h"

enum {
    LB_LEAST_VISITS = 3,
    LB_MOST_VISITS = 15,
};

/* One visit's value: the mean of its samples, each held to within a step of the timer of their
 * midmean. A stray then counts for little, and readings on two steps average out. Sorts in place.
 */
double lb_visit_us(double *samples_us, size_t count, double tick_us);

/* What is known of a point that is visited until its interval is tight. */
typedef struct lb_scatter {
    const void *family; /* points that are thought to be equally noisy have the same */
    size_t visits;
    double deviation; /* the visits' standard deviation, over their median */
    lb_estimate estimate;
} lb_scatter;

/* From at least LB_LEAST_VISITS values, which it sorts. The interval is not final before
 * lb_pool_scatters(). */
lb_scatter lb_scatter_of(double *visits_us, size_t count, const void *family);

/* A few visits can agree by chance, and those are the points that would stop. So each interval is
 * widened to what the point's neighbours in duration show. Reorders `scatters`. */
void lb_pool_scatters(lb_scatter **scatters, size_t count);

/* Widens an interval to reach at least `half_us` to each side. */
lb_estimate lb_widen(lb_estimate estimate, double half_us);

/* An interval's half width, as a multiple of 1% or 0.1 us, whichever is more. */
double lb_looseness(lb_estimate estimate);

#endif
