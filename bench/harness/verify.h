/* No point is timed before its answer has been checked. */
#ifndef LB_HARNESS_VERIFY_H
#define LB_HARNESS_VERIFY_H

#include "harness/batch.h"
#include "harness/rig.h"

/* Launches, describes and checks each prepared point. If one leaves the card unusable, the others
 * are skipped and the result is false. */
bool lb_verify_batch(lb_rig *rig, lb_batch *batch);

/* The steps before and after one verifying launch. */
void lb_verify_begin(lb_point *point);
void lb_verify_end(lb_point *point);

/* After a failed point: whether the card still works. If not, skips the points that are left. */
bool lb_verify_card(const lb_rig *rig, lb_batch *batch);

#endif
