/* The ways in which a launch can give the right output here, and still break the program. */
#ifndef LB_SWEEP_REPLAY_HAZARDS_H
#define LB_SWEEP_REPLAY_HAZARDS_H

#include "sweep/replay/search.h"

typedef enum lb_hazard {
    LB_NO_HAZARD,
    LB_DROPS_THREADS,
    LB_DROPS_BLOCKS,
    LB_PASSES_ARRAYS,
    LB_PASSES_SHARED,
} lb_hazard;

/* Of a point that matches. It makes the trials that it needs. */
lb_hazard lb_hazard_of(const lb_search *search, lb_sweep_point point);

/* Whether the point is right only for a number of elements that its block divides. */
bool lb_must_divide(const lb_search *search, lb_sweep_point point);

#endif
