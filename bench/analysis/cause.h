/* What changed between two rows of a curve that could make a step in the time. */
#ifndef LB_ANALYSIS_CAUSE_H
#define LB_ANALYSIS_CAUSE_H

#include "analysis/cliff.h"

typedef enum lb_cause_force {
    LB_NO_CAUSE,     /* or none that counts towards finding the step */
    LB_COMMON_CAUSE, /* happens all along a sweep, mostly to no effect: one more warp or wave */
    LB_RARE_CAUSE, /* resident blocks, spills, the cache, another kernel, a second wave or block */
} lb_cause_force;

/* Fills `cause` and `explained` of a cliff of `curve`, whose rows and ratio are set. */
lb_cause_force lb_cliff_explain(const lb_run *run, lb_slice curve, lb_cliff *cliff);

#endif
