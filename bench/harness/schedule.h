/* The order of a batch's work: verify, visit every point, visit again those whose interval is not
 * tight, and verify again. */
#ifndef LB_HARNESS_SCHEDULE_H
#define LB_HARNESS_SCHEDULE_H

#include "harness/batch.h"
#include "harness/rig.h"

/* Fills the time columns of every prepared point that is still ok at the end, and adds the raw
 * samples to `samples` unless that is NULL. Fails only for lack of memory. */
bool lb_time_batch(lb_rig *rig, lb_batch *batch, lb_text *samples, lb_error *error);

#endif
