/* Predicts what prepared points will take, from their problem's small pilot jobs. */
#ifndef LB_HARNESS_PRICE_H
#define LB_HARNESS_PRICE_H

#include "harness/batch.h"
#include "harness/request.h"

typedef struct lb_price {
    double seconds;           /* to verify and time the batch */
    double longest_launch_us; /* of one kernel */
} lb_price;

/* Pilots a few points of every curve, and gives each point its `predicted_us`. Points whose problem
 * has no pilot count as empty launches. */
lb_price lb_price_batch(lb_batch *batch, const lb_request *request);

/* What `expect` will take over all the batch's jobs, too roughly to choose a job by. Leaves the
 * problem's answers at those of a pilot, so the batch must not be measured afterwards. */
double lb_price_answers_s(const lb_batch *batch);

/* Skips the point if one of its launches would trip the display's watchdog. */
void lb_guard_watchdog(lb_point *point);

#endif
