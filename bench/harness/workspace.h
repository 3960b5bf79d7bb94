/* The memory that the points of one problem share during an experiment. */
#ifndef LB_HARNESS_WORKSPACE_H
#define LB_HARNESS_WORKSPACE_H

#include "device/device.h"

#include <launchbench/scenario.h>

typedef struct lb_allocation {
    void *memory;
    size_t bytes;
    const lb_engine *engine; /* the device's, or the host's */
    bool is_output;
} lb_allocation;

typedef struct lb_workspace {
    const lb_problem *problem;
    lb_device *device;
    uint64_t seed;
    void *state;
    const char *expected_job; /* the job that `expect` last saw */
    lb_allocation *allocations;
    size_t allocation_count;
    size_t allocation_capacity;
    double free_bytes;   /* on the device, when the workspace was opened */
    double needed_bytes; /* on the device so far, a request that did not fit included */
    bool out_of_memory;
} lb_workspace;

/* Runs the problem's `prepare` on `largest`, whose status tells how that went. */
void lb_workspace_prepare(lb_workspace *workspace, lb_point *largest);

/* Fills the point's outputs with 0xFF bytes. */
void lb_workspace_poison(lb_point *point);

void lb_workspace_free(lb_workspace *workspace);

#endif
