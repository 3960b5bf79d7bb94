/* What `launchbench sweep` and the library that it injects into a program say to each other, by
 * files in a work folder. */
#ifndef LB_SWEEP_COMMON_INJECTION_H
#define LB_SWEEP_COMMON_INJECTION_H

#include "base/file.h"

#include <stdint.h>

#define LB_ENV_WORK "LAUNCHBENCH_SWEEP_WORK"
#define LB_ENV_PATTERN "LAUNCHBENCH_SWEEP_PATTERN" /* an extended regular expression */

#define LB_WORK_ORDER "order"
#define LB_WORK_REFUSAL "refusal" /* why the library gave up altogether */
#define LB_WORK_ADVICE "advice"   /* see job.h */

typedef struct lb_order {
    lb_path folder;   /* for the captures and the lists of kernels */
    uint64_t advised; /* kernels; if there are any, nothing is captured */
    uint64_t launch;  /* among those that match the pattern, or else among each kernel's; or 0 */
    uint64_t limit_bytes;
    double wait_s;
    bool all_memory;

    /* Each process fills in the rest. */
    const char *work;
    char process[24]; /* tells its files from another's */
    double start_s;
    bool has_pattern;
} lb_order;

#endif
