/* The launches that a sweep may try. */
#ifndef LB_SWEEP_REPLAY_PLAN_H
#define LB_SWEEP_REPLAY_PLAN_H

#include "analysis/rows.h"
#include "base/options.h"
#include "model/axis.h"
#include "sweep/common/rule.h"

enum {
    LB_MOST_THREADS = 1024,
};

extern const char *const lb_grid_rule_names[LB_GRID_RULES];

/* The values of one parameter. They include the original's. */
typedef struct lb_sweep_axis {
    const char *name;
    lb_values values;
    bool given; /* by -a */
} lb_sweep_axis;

typedef struct lb_sweep_plan {
    lb_shape original;
    uint64_t cluster[3];   /* a grid is a multiple of it */
    uint64_t most_threads; /* that the kernel accepts */
    uint64_t static_shared_bytes;
    uint64_t grid_divisor[2]; /* of all the launches that advice would change */
    uint64_t mapped_bytes;    /* the longest stretch of memory with no hole in it */
    lb_followers guesses;     /* arguments that equal the block, the grid or their product */
    lb_card_traits card;

    lb_sweep_axis x;
    lb_sweep_axis y; /* has no name unless the block is 2-D */
    lb_sweep_axis blocks;
    lb_formula shared;
    lb_followers given; /* by --argument */

    /* See search.h. */
    bool sweeps[LB_GRID_RULES];
    lb_followers followers[LB_GRID_RULES];
} lb_sweep_plan;

/* One point of it. */
typedef struct lb_sweep_point {
    lb_grid_rule rule;
    uint64_t x;
    uint64_t y;
    uint64_t blocks;
} lb_sweep_point;

/* Reads -a, --shared and --argument into a plan that has the fields before them. With no original
 * yet, it only checks them. The values last as long as the process. */
bool lb_sweep_plan_read(lb_sweep_plan *plan, const lb_arguments *arguments, lb_error *error);

/* For a slow kernel: leaves about a factor of two between the values that -a did not give. */
void lb_sweep_plan_thin(lb_sweep_plan *plan);

lb_sweep_point lb_own_point(const lb_sweep_plan *plan, lb_grid_rule rule);
lb_launch_rule lb_sweep_rule(const lb_sweep_plan *plan, lb_sweep_point point);

/* What the point makes of the launch `own`. If a formula has no value there, the grid is empty. */
lb_relaunch lb_sweep_launch(const lb_sweep_plan *plan, lb_sweep_point point, const lb_shape *own);

/* The same for the original. */
lb_shape lb_sweep_shape(const lb_sweep_plan *plan, lb_sweep_point point);

/* Whether the plan has a block of that size, and the same as a constraint: NULL for a 1-D block. */
bool lb_sweep_has_block(const lb_sweep_plan *plan, uint64_t x, uint64_t y);
const char *lb_sweep_constraint(lb_arena *arena, const lb_sweep_plan *plan);

#endif
