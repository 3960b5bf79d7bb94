/* The rules of --fail-if-slower. */
#ifndef LB_ANALYSIS_COMPARE_GATE_H
#define LB_ANALYSIS_COMPARE_GATE_H

#include "analysis/compare/pair.h"

typedef struct lb_offence {
    size_t count;
    lb_match example; /* the worst, or else the first */
} lb_offence;

/* Points into the two runs, and not into the pair. */
typedef struct lb_gate {
    lb_offence slower; /* reliably, by more than the limit */
    lb_offence broken;
    lb_offence absent;
    bool partial;
    bool blind;        /* no point has an interval in both runs, so none could have been slower */
    lb_offence unsure; /* past the limit by their medians, but not reliably: these pass */
} lb_gate;

lb_gate lb_gate_judge(const lb_pair *pair, double limit_percent);
bool lb_gate_passed(const lb_gate *gate);

#endif
