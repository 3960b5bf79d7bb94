#include "sweep/replay/plan.h"

#include <inttypes.h>
#include <stdlib.h>

const char *const lb_grid_rule_names[LB_GRID_RULES] = {"rescaled", "kept", "chosen"};

static bool is_flat(const lb_sweep_plan *plan) {
    return plan->original.block[1] == 1;
}

static lb_sweep_axis *find_axis(lb_sweep_plan *plan, const char *name) {
    if (lb_same(name, "blocks")) {
        return &plan->blocks;
    }
    if (lb_same(name, "threads_y")) {
        return is_flat(plan) ? NULL : &plan->y;
    }
    const bool any_block = plan->original.block[0] == 0;
    return lb_same(name, plan->x.name) || (any_block && lb_same(name, "threads")) ? &plan->x : NULL;
}

static bool read_axis(lb_sweep_plan *plan, const char *text, lb_error *error) {
    lb_override given = {0};
    bool ok = lb_override_parse(&given, text, &plan->card, error);
    lb_sweep_axis *const axis = ok ? find_axis(plan, given.name) : NULL;
    const lb_values values = given.values;
    const int64_t most = axis == &plan->blocks ? INT32_MAX : LB_MOST_THREADS;
    if (ok && axis == NULL) {
        ok = LB_FAIL(error, "-a %s: a sweep has `blocks`, and %s", given.name,
                     plan->original.block[0] == 0
                         ? "`threads`, or for a 2-D block `threads_x` and `threads_y`"
                         : (is_flat(plan)
                                ? "for this launch's 1-D block `threads`"
                                : "for this launch's 2-D block `threads_x` and `threads_y`"));
    } else if (ok && axis->given) {
        ok = LB_FAIL(error, "-a %s is given twice; join the values with a comma", given.name);
    } else if (ok && (values.count == 0 || values.items[0] < 1 ||
                      values.items[values.count - 1] > most)) {
        ok = LB_FAIL(error, "-a %s takes values from 1 to %" PRId64, given.name, most);
    }
    if (ok) {
        *axis = (lb_sweep_axis){axis->name, values, true};
    } else {
        lb_values_free(&given.values);
    }
    return ok;
}

/* Turns counts of blocks in all into widths of this grid, in whole clusters. */
static void fit_to_grid(const lb_sweep_plan *plan, lb_values *counts) {
    const uint64_t rows = plan->original.grid[1] * plan->original.grid[2];
    const uint64_t cluster = plan->cluster[0];
    size_t kept = 0;
    for (size_t i = 0; i < counts->count; i++) {
        const int64_t width =
            (int64_t)(lb_divide_up((uint64_t)counts->items[i], rows * cluster) * cluster);
        if (kept == 0 || counts->items[kept - 1] != width) {
            counts->items[kept++] = width;
        }
    }
    counts->count = kept;
}

static bool complete_axis(lb_sweep_plan *plan, lb_sweep_axis *axis, const char *usual,
                          uint64_t original, lb_error *error) {
    const lb_card_traits *const card = &plan->card;
    if (!axis->given && !lb_values_parse(&axis->values, usual, card, error)) {
        return false;
    }
    if (!axis->given && axis == &plan->blocks) {
        fit_to_grid(plan, &axis->values);
    }
    char own[24];
    snprintf(own, sizeof own, "%" PRIu64, original);
    return lb_values_parse(&axis->values, own, card, error);
}

static bool read_follower(lb_followers *given, const char *text, lb_error *error) {
    char *end = NULL;
    const long number = strtol(text, &end, 10);
    if (number < 1 || number > INT16_MAX || *end != '=') {
        return LB_FAIL(error,
                       "--argument takes an argument's number, from 1, and an expression, as in "
                       "'3=threads*blocks', not '%s'",
                       text);
    }
    if (given->count == LB_MOST_FOLLOWERS) {
        return LB_FAIL(error, "--argument can be given at most %d times", LB_MOST_FOLLOWERS);
    }
    for (size_t i = 0; i < given->count; i++) {
        if (given->numbers[i] == (uint64_t)number) {
            return LB_FAIL(error, "--argument %ld is given twice", number);
        }
    }
    given->numbers[given->count] = (uint64_t)number;
    return lb_formula_read(&given->formulas[given->count++], end + 1, error) ||
           LB_FAIL(error, "--argument '%s': %s", text, error->message);
}

static bool check_formulas(const lb_sweep_plan *plan, lb_error *error) {
    lb_sweep_point point = lb_own_point(plan, LB_GRID_RESCALED);
    bool ok = true;
    for (size_t i = 0; ok && i < plan->x.values.count * plan->y.values.count; i++) {
        point.x = (uint64_t)plan->x.values.items[i / plan->y.values.count];
        point.y = (uint64_t)plan->y.values.items[i % plan->y.values.count];
        const lb_launch_rule rule = lb_sweep_rule(plan, point);
        ok = !lb_sweep_has_block(plan, point.x, point.y) ||
             lb_rule_apply(&rule, &plan->original, &(lb_relaunch){0}, error);
    }
    return ok;
}

bool lb_sweep_plan_read(lb_sweep_plan *plan, const lb_arguments *arguments, lb_error *error) {
    const lb_shape *const original = &plan->original;
    const char *const shared = lb_argument(arguments, "--shared");
    const bool flat = is_flat(plan);
    plan->x.name = flat ? "threads" : "threads_x";
    plan->y.name = flat ? NULL : "threads_y";
    plan->blocks.name = "blocks";
    bool ok = shared == NULL || lb_formula_read(&plan->shared, shared, error) ||
              LB_FAIL(error, "--shared '%s': %s", shared, error->message);
    for (size_t nth = 0; ok && lb_argument_at(arguments, "--axis", nth) != NULL; nth++) {
        ok = read_axis(plan, lb_argument_at(arguments, "--axis", nth), error);
    }
    for (size_t nth = 0; ok && lb_argument_at(arguments, "--argument", nth) != NULL; nth++) {
        ok = read_follower(&plan->given, lb_argument_at(arguments, "--argument", nth), error);
    }
    for (size_t rule = 0; rule < LB_GRID_RULES; rule++) {
        plan->followers[rule] = plan->given;
    }
    return ok &&
           (original->block[0] == 0 ||
            (complete_axis(plan, &plan->x, flat ? "32:1024:32" : "4:256:*2", original->block[0],
                           error) &&
             complete_axis(plan, &plan->y, flat ? "1" : "1:32:*2", original->block[1], error) &&
             complete_axis(plan, &plan->blocks, "(sm+1)/2,sm:8*sm:sm,12*sm,16*sm:64*sm:*2",
                           original->grid[0], error) &&
             check_formulas(plan, error)));
}

static void thin(lb_sweep_axis *axis, uint64_t original) {
    lb_values *const values = &axis->values;
    size_t kept = 0;
    int64_t next = 0;
    for (size_t i = 0; !axis->given && i < values->count; i++) {
        const int64_t value = values->items[i];
        const bool is_own = (uint64_t)value == original;
        if (value >= next || is_own) {
            values->items[kept++] = value;
            next = value >= next && (!is_own || value == next) ? 2 * value : next;
        }
    }
    values->count = axis->given ? values->count : kept;
}

void lb_sweep_plan_thin(lb_sweep_plan *plan) {
    thin(&plan->x, plan->original.block[0]);
    thin(&plan->blocks, plan->original.grid[0]);
}

lb_sweep_point lb_own_point(const lb_sweep_plan *plan, lb_grid_rule rule) {
    const lb_shape *const original = &plan->original;
    return (lb_sweep_point){rule, original->block[0], original->block[1], original->grid[0]};
}

lb_launch_rule lb_sweep_rule(const lb_sweep_plan *plan, lb_sweep_point point) {
    return (lb_launch_rule){.grid = point.rule,
                            .x = point.x,
                            .y = point.y,
                            .blocks = point.blocks,
                            .cluster = {plan->cluster[0], plan->cluster[1], plan->cluster[2]},
                            .shared = plan->shared,
                            .followers = plan->followers[point.rule],
                            .card = plan->card};
}

lb_relaunch lb_sweep_launch(const lb_sweep_plan *plan, lb_sweep_point point, const lb_shape *own) {
    const lb_launch_rule rule = lb_sweep_rule(plan, point);
    lb_relaunch launch;
    lb_error no_value;
    if (!lb_rule_apply(&rule, own, &launch, &no_value)) {
        launch.shape.grid[0] = 0;
    }
    return launch;
}

lb_shape lb_sweep_shape(const lb_sweep_plan *plan, lb_sweep_point point) {
    return lb_sweep_launch(plan, point, &plan->original).shape;
}

/* Unless asked for, a 2-D block is at least a warp. */
static uint64_t least_threads(const lb_sweep_plan *plan) {
    const uint64_t original = lb_extent_total(plan->original.block);
    if (plan->x.given || plan->y.given) {
        return 1;
    }
    return original < LB_WARP ? original : LB_WARP;
}

bool lb_sweep_has_block(const lb_sweep_plan *plan, uint64_t x, uint64_t y) {
    const uint64_t threads = x * y * plan->original.block[2];
    return is_flat(plan) || (threads >= least_threads(plan) && threads <= LB_MOST_THREADS);
}

const char *lb_sweep_constraint(lb_arena *arena, const lb_sweep_plan *plan) {
    if (is_flat(plan)) {
        return NULL;
    }
    const uint64_t z = plan->original.block[2];
    return lb_arena_printf(arena,
                           "threads_x*threads_y*%" PRIu64 " >= %" PRIu64
                           " && threads_x*threads_y*%" PRIu64 " <= %d",
                           z, least_threads(plan), z, LB_MOST_THREADS);
}
