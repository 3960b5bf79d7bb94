/* No point keeps a time unless its answer was right both before and after it was timed. */
#ifndef LB_HARNESS_VERIFY_H
#define LB_HARNESS_VERIFY_H

#include "harness/batch.h"
#include "harness/rig.h"

/* A prepared point's first launch: describes it, checks its answer, and learns which of its inputs
 * it changes. */
lb_sample lb_verify_first(lb_point *point);

/* Poisons the outputs, launches the point just as a sample does, and checks it. */
lb_sample lb_verify_again(lb_point *point);

/* Both, for every point, with no timing. If one leaves the card unusable, the others are skipped
 * and the result is false. */
bool lb_verify_batch(lb_rig *rig, lb_batch *batch);

/* The steps before and after one verifying launch. */
void lb_verify_begin(lb_point *point);
void lb_verify_end(lb_point *point);

/* After a failed point: whether the card still works. If not, skips the points that are left. */
bool lb_verify_card(const lb_rig *rig, lb_batch *batch);

#endif
