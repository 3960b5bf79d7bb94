#include "sweep/replay/hazards.h"

#include <math.h>

enum {
    GRID = 2, /* beside the block's x and y */
    SHARED_GRAIN_BYTES = 128,
    MOST_SURPLUS = 1 << 28, /* threads; a multiple of their index still fits an int */
};

/* A launch is clearly slower from the first factor on, and beyond doubt from the second. */
static const double slower = 1.5;
static const double far_slower = 4;
static const double noise_us = 2;

/* Not lb_search_try(), since a launch that is left untried would pass for one that failed. */
static lb_attempt probe_at(const lb_search *search, lb_sweep_point point) {
    const lb_relaunch launch = lb_sweep_launch(search->plan, point, &search->plan->original);
    return search->test(search->context, &launch);
}

static lb_attempt probe_side(const lb_search *search, lb_grid_rule rule, size_t d, uint64_t side) {
    lb_sweep_point point = lb_own_point(search->plan, rule);
    *(d == 0 ? &point.x : &point.y) = side;
    return probe_at(search, point);
}

/* The program's block, in another grid. False if whole clusters make that no grid or its own. */
static bool works_with_grid(const lb_search *search, size_t d, uint64_t blocks) {
    const lb_sweep_plan *const plan = search->plan;
    const lb_shape *const own = &plan->original;
    blocks -= blocks % plan->cluster[d];
    lb_launch_rule rule = lb_sweep_rule(plan, lb_own_point(plan, LB_GRID_RESCALED));
    rule.grid = LB_GRID_CHOSEN;
    rule.blocks = d == 0 ? blocks : own->grid[0];
    lb_relaunch launch;
    lb_error no_value;
    const bool has_value = lb_rule_apply(&rule, own, &launch, &no_value);
    launch.shape.grid[d] = blocks;
    return has_value && blocks > 0 && blocks != own->grid[d] &&
           lb_attempt_works(search->test(search->context, &launch));
}

/* A match with fewer threads is no evidence of a loop, since this input may not need them. But a
 * kernel with no loop hardly gets slower for having fewer. So one extent is halved again and again,
 * from twice the original's: every launch must match, and the time must rise. */
static bool loops_over(const lb_search *search, size_t which) {
    const lb_sweep_plan *const plan = search->plan;
    lb_sweep_point point = lb_own_point(plan, which == GRID ? LB_GRID_CHOSEN : LB_GRID_KEPT);
    uint64_t *const size = (uint64_t *[]){&point.x, &point.y, &point.blocks}[which];
    const uint64_t own = *size;
    const uint64_t step = which == GRID ? plan->cluster[0] : 1;
    const uint64_t least_x = own > LB_WARP ? LB_WARP : (own + 3) / 4;
    const uint64_t least = which == 0 ? least_x : step;
    const double own_us = probe_at(search, point).time_us;
    double fastest_us = own_us;
    double rise = 1;
    while (*size > least && rise < far_slower) {
        const uint64_t half = which == GRID ? *size / step / 2 * step : lb_half_of(*size);
        *size = half > least ? half : least;
        const lb_attempt probe = probe_at(search, point);
        if (!lb_attempt_works(probe)) {
            return false;
        }
        fastest_us = fmin(fastest_us, probe.time_us);
        rise = fmax(rise, (probe.time_us - noise_us) / fastest_us);
    }
    if (rise >= slower) {
        return true;
    }
    *size = 2 * own;
    const lb_attempt doubled = probe_at(search, point);
    if (lb_attempt_works(doubled) && own_us - noise_us >= slower * doubled.time_us) {
        return true;
    }
    /* Threads that contend may get slower only when one is left. So would a thread for each
     * element, but that matches then only in a grid with blocks to spare. */
    if (which != 0 || works_with_grid(search, 0, plan->original.grid[0] / 2)) {
        return false;
    }
    *size = 1;
    const lb_attempt alone = probe_at(search, point);
    return lb_attempt_works(alone) && alone.time_us - noise_us >= slower * fastest_us;
}

/* A read just past an array need not change the output, or fault. So the grid is given so many
 * threads too many that, without a test of their index, some would leave all mapped memory. */
static bool tests_bounds(const lb_search *search, size_t d) {
    const lb_sweep_plan *const plan = search->plan;
    const lb_shape *const own = &plan->original;
    const uint64_t slice = lb_extent_total(own->grid) / own->grid[d] * lb_extent_total(own->block);
    const uint64_t surplus = plan->mapped_bytes < MOST_SURPLUS ? plan->mapped_bytes : MOST_SURPLUS;
    const uint64_t more = surplus / slice + lb_divide_up(LB_MOST_THREADS, own->block[d]);
    const uint64_t most = d == 0 ? INT32_MAX : UINT16_MAX;
    return works_with_grid(search, d, own->grid[d] + more < most ? own->grid[d] + more : most);
}

static bool divides(const lb_sweep_plan *plan, lb_sweep_point point, size_t d, uint64_t blocks) {
    return blocks * plan->original.block[d] % ((d == 0 ? point.x : point.y) * plan->cluster[d]) ==
           0;
}

bool lb_must_divide(const lb_search *search, lb_sweep_point point) {
    const lb_sweep_plan *const plan = search->plan;
    bool must = false;
    for (size_t d = 0; d < 2 && point.rule == LB_GRID_RESCALED; d++) {
        must = must || (!divides(plan, point, d, plan->cluster[d]) && !tests_bounds(search, d));
    }
    return must;
}

/* A static array may have a place for each of the program's warps. The card catches a larger block
 * that overruns it, but only past the grain in which it hands out shared memory. Bytes that are
 * left over may be scalars beside it, where there is no room for a place for every possible warp.
 */
static bool may_pass_shared(const lb_sweep_plan *plan, const lb_shape *shape) {
    const uint64_t bytes = plan->static_shared_bytes;
    const uint64_t own_warps = lb_divide_up(lb_extent_total(plan->original.block), LB_WARP);
    const uint64_t warps = lb_divide_up(lb_extent_total(shape->block), LB_WARP);
    const uint64_t place_bytes = bytes / own_warps / sizeof(float) * sizeof(float);
    return place_bytes > 0 && own_warps > 1 && warps > own_warps &&
           (place_bytes * own_warps == bytes ||
            bytes < LB_MOST_THREADS / LB_WARP * sizeof(float)) &&
           place_bytes * warps <= lb_divide_up(bytes, SHARED_GRAIN_BYTES) * SHARED_GRAIN_BYTES;
}

/* A smaller block may match only because this input does not fill the program's. More blocks are
 * known to take over its work if it fails without them, or if even single threads match. A fault or
 * hang without them, at a warp fewer, stands for every smaller size. */
static bool blocks_make_up(const lb_search *search, size_t d, uint64_t side) {
    const uint64_t own = search->plan->original.block[d];
    const lb_outcome nearest =
        probe_side(search, LB_GRID_KEPT, d, own > side + LB_WARP ? own - LB_WARP : side).outcome;
    return nearest == LB_FAULTS || nearest == LB_HANGS ||
           !lb_attempt_works(probe_side(search, LB_GRID_KEPT, d, side)) ||
           lb_attempt_works(probe_side(search, LB_GRID_RESCALED, d, 1));
}

static lb_hazard hazard_along(const lb_search *search, lb_sweep_point point, const lb_shape *shape,
                              size_t d) {
    const lb_sweep_plan *const plan = search->plan;
    const lb_shape *const own = &plan->original;
    if (shape->block[d] < own->block[d] &&
        !(point.rule == LB_GRID_RESCALED && blocks_make_up(search, d, shape->block[d])) &&
        !loops_over(search, d)) {
        return LB_DROPS_THREADS;
    }
    if (point.rule != LB_GRID_RESCALED) {
        return LB_NO_HAZARD;
    }
    /* If a block's threads share its work, it is the blocks that stand for the elements. This
     * input then needs few of them, unless the block's other side has grown to make up. */
    if (shape->grid[d] < own->grid[d] && loops_over(search, d) && !loops_over(search, GRID) &&
        (shape->block[1 - d] > own->block[1 - d] || works_with_grid(search, d, shape->grid[d]))) {
        return LB_DROPS_BLOCKS;
    }
    return divides(plan, point, d, plan->grid_divisor[d]) || tests_bounds(search, d)
               ? LB_NO_HAZARD
               : LB_PASSES_ARRAYS;
}

lb_hazard lb_hazard_of(const lb_search *search, lb_sweep_point point) {
    const lb_sweep_plan *const plan = search->plan;
    const lb_shape shape = lb_sweep_shape(plan, point);
    if (may_pass_shared(plan, &shape)) {
        return LB_PASSES_SHARED;
    }
    if (point.rule == LB_GRID_CHOSEN && point.blocks != plan->original.grid[0] &&
        !loops_over(search, GRID)) {
        return LB_DROPS_BLOCKS;
    }
    const lb_hazard across = hazard_along(search, point, &shape, 0);
    return across != LB_NO_HAZARD ? across : hazard_along(search, point, &shape, 1);
}
