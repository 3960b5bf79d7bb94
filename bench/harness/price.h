/* Predicts what prepared points will take, from their problem's small pilot jobs. */
#ifndef LB_HARNESS_PRICE_H
#define LB_HARNESS_PRICE_H

#include "harness/batch.h"

/* One launch of every point. Problems with no pilot count as nothing. */
double lb_price_pass_s(const lb_batch *batch);

/* Skips the point if one of its launches would trip the display's watchdog. */
void lb_guard_watchdog(lb_point *point);

#endif
