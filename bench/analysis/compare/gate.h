/* The rules of --fail-if-slower. */
#ifndef LB_ANALYSIS_COMPARE_GATE_H
#define LB_ANALYSIS_COMPARE_GATE_H

#include "analysis/compare/pair.h"

typedef struct lb_offence {
    size_t count;
    lb_match example; /* the worst, or else the first */
} lb_offence;

/* How far the gate gets with some points, from worst to best. */
typedef enum lb_coverage {
    LB_ONLY_IN_BASE,
    LB_ONLY_IN_OTHER,
    LB_NO_SHARED_KEY,
    LB_OTHER_WORKLOAD,
    LB_NO_SHARED_TIME,
    LB_NO_INTERVAL,
    LB_CHECKED, /* a point has a time and an interval in both runs */
} lb_coverage;

/* Of the kernels among `matches`. Ceilings count only where there is nothing else. */
lb_coverage lb_coverage_of(lb_matches matches);

/* How many points the gate checks, and how many each run timed. */
typedef struct lb_reach {
    size_t checked;
    size_t in_base;
    size_t in_other;
} lb_reach;

lb_reach lb_reach_of(lb_matches matches);

/* Points into the two runs, and not into the pair. */
typedef struct lb_gate {
    lb_offence slower; /* reliably, by more than the limit */
    lb_offence broken; /* wrong or failed, and not so in the base, which may lack the point */
    lb_offence absent;
    bool partial;
    bool blind;        /* no kernel was checked, so none could have been found slower */
    lb_offence unsure; /* past the limit by their medians, but not reliably: these pass */
} lb_gate;

lb_gate lb_gate_judge(const lb_pair *pair, double limit_percent);
bool lb_gate_passed(const lb_gate *gate);

#endif
