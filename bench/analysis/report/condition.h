/* What a reader should know before trusting a run. */
#ifndef LB_ANALYSIS_REPORT_CONDITION_H
#define LB_ANALYSIS_REPORT_CONDITION_H

#include "model/run.h"

typedef struct lb_condition {
    bool on_cpu; /* it timed C code on the host, and no GPU */
    bool partial;
    size_t broken_points;
    size_t throttled_points;
    double throttled_samples;
    double samples;
} lb_condition;

lb_condition lb_condition_of(const lb_run *run);

#endif
