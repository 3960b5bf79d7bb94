/* What the command asks of the replay program for one kernel, and what it gets back. Both are of
 * one build, so these records pass through files in the work folder as they are. */
#ifndef LB_SWEEP_COMMON_JOB_H
#define LB_SWEEP_COMMON_JOB_H

#include "sweep/common/capture.h"
#include "sweep/common/rule.h"

#define LB_WORK_JOB "job"
#define LB_WORK_FINDING "finding"

enum {
    LB_MOST_CAPTURES = 6,
};

typedef struct lb_job_capture {
    lb_path folder;
    uint64_t launch;
    double program_us; /* what such a launch takes in the program; 0 if unknown */
    double share;      /* of the kernel's time, in the launches that this one stands for */
} lb_job_capture;

/* Launches of one kernel with one block size. */
typedef struct lb_sweep_job {
    lb_job_capture captures[LB_MOST_CAPTURES]; /* the first is the one that is timed */
    size_t count;
    uint64_t grid_divisor[2]; /* of the x and y of all such launches; 0 if unknown */
    lb_capture_name scenario;
    lb_path results;
} lb_sweep_job;

typedef enum lb_kernel_verdict {
    LB_KERNEL_UNFINISHED, /* the replay was stopped, or died */
    LB_KERNEL_UNSWEPT,    /* for `reason` */
    LB_KERNEL_IS_BEST,
    LB_KERNEL_GAINS,
} lb_kernel_verdict;

typedef struct lb_kernel_finding {
    lb_kernel_verdict verdict;
    int exit_code; /* of a kernel that was not swept */
    lb_error reason;

    /* Of the launches other than the program's. */
    size_t tried;
    size_t matched;
    size_t rounded;
    size_t unproven;        /* they matched, and are not known to be safe */
    char hazard[100];       /* why the first of those is not */
    uint64_t least_threads; /* of a block that matched */
    uint64_t most_threads;
    bool fails_below; /* a smaller block was tried */
    bool fails_above;
    lb_place tolerance; /* that would admit those that `rounded` */
    bool is_undecided;  /* the rounds were too few for intervals */

    /* Of the advice. */
    lb_launch_rule rule;
    lb_shape best;
    bool must_divide; /* the kernel has no bounds test */
    double gain;      /* over all of the kernel's launches */
    char cause[200];
    char doubt[200]; /* what the harness noted of the times, such as a busy card */
} lb_kernel_finding;

/* For --confirm: the rule for a kernel's launches with this block. */
typedef struct lb_kernel_advice {
    uint64_t symbol_digest;
    uint64_t block[3];
    lb_launch_rule rule;
} lb_kernel_advice;

uint64_t lb_symbol_digest(const char *symbol);

/* A record is replaced whole. Reading fails unless it has that size. */
bool lb_record_save(const char *folder, const char *name, const void *record, size_t bytes,
                    lb_error *error);
bool lb_record_load(const char *folder, const char *name, void *record, size_t bytes,
                    lb_error *error);

#endif
