#ifndef LB_HARNESS_MEASURE_H
#define LB_HARNESS_MEASURE_H

#include "harness/batch.h"
#include "harness/rig.h"

/* Verifies and times a batch's points, whoever chose them, after preparing them unless that is
 * done. Leaves each row complete but for its floor, unless a signal has asked for a stop. `samples`
 * may be NULL. */
bool lb_measure_batch(lb_rig *rig, lb_batch *batch, lb_text *samples, lb_error *error);

#endif
