#ifndef LB_HARNESS_CEILINGS_H
#define LB_HARNESS_CEILINGS_H

#include "harness/rig.h"

/* Measures the ceilings into the rig's limits. */
bool lb_measure_limits(lb_rig *rig, lb_error *error);

#endif
