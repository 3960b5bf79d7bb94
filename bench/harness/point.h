/* A point, as the harness sees it. */
#ifndef LB_HARNESS_POINT_H
#define LB_HARNESS_POINT_H

#include "harness/workspace.h"
#include "model/axis.h"

struct lb_point {
    /* From the plan. */
    const lb_variant *variant;
    const lb_problem *problem;
    lb_settings settings;
    lb_cache cache;
    const char *name;

    /* Filled in as the point is measured. The row's reason is kept apart until the row is stored.
     */
    lb_row row;
    char reason[240];
    lb_workspace *workspace;
    size_t queued;   /* kernels, copies and fills, in one launch of the job */
    double first_us; /* the verifying launch */
    bool ungated;    /* its launch function cannot work behind a gate */
    float *kept_output;
    size_t kept_count;
};

/* Gives a point that is still ok its final status and reason. */
void lb_point_end(lb_point *point, lb_status status, const char *format, ...) LB_PRINTF(3, 4);

/* Adds to the reason of a point that stays ok. */
void lb_point_note(lb_point *point, const char *note);

/* One launch of the point's job, gated where that is possible. A launch that the card refuses skips
 * the point, and any other error fails it. */
lb_sample lb_point_sample(lb_point *point);

/* The same, never gated: a kernel's first launch loads it, which would wait for the gate. Fills
 * the row's columns from `blocks` to `waves`. */
lb_sample lb_point_launch(lb_point *point);

/* The problem's cost, or zeros. */
lb_cost lb_point_cost(const lb_point *point);

#endif
