/* One round: a visit to each of some points, in a new order, so that drift cannot pose as a cliff.
 * One visit is one Google Benchmark run. */
#ifndef LB_HARNESS_ROUNDS_H
#define LB_HARNESS_ROUNDS_H

#include "harness/watch.h"

typedef struct lb_round {
    lb_watch *watch;
    lb_point **points;
    size_t count;
    uint64_t number;   /* decides the order, with the run's seed */
    double deadline_s; /* a visit that would end after it is left out */
    double due_s;      /* when the whole batch is expected to end, for the progress line */
} lb_round;

/* Reorders `points`. Fails only for lack of memory. */
bool lb_run_round(lb_round *round);

/* The wall-clock time of one visit. */
double lb_visit_s(const lb_point *point);

/* What one more visit costs beyond that: a long point that has had its last check needs another. */
double lb_recheck_s(const lb_point *point);

#endif
