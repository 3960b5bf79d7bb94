/* Fits an experiment to the card: its memory and its speed. */
#ifndef LB_HARNESS_FIT_H
#define LB_HARNESS_FIT_H

#include "harness/plan.h"
#include "harness/rig.h"

/* Plans an empty batch and prepares its inputs. Where they do not fit, or the job would take far
 * too long, it gets the experiment's smaller job; points that still do not fit are skipped. */
bool lb_plan_to_fit(const lb_planner *planner, lb_rig *rig, lb_batch *batch, lb_error *error);

#endif
