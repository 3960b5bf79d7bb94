#include "view/plot/contrast.h"

#include "view/plot/scale.h"

#include <math.h>
#include <stdlib.h>

static const double FAR_SLOWER = 1.1;

bool lb_is_far_slower(const lb_row *row, const lb_row *base) {
    return lb_plotted_ratio(row, base).value > FAR_SLOWER;
}

static lb_slice whole_curve(const lb_run *run, const lb_row *row) {
    for (lb_slice rest = lb_run_rows(run), curve; lb_slice_next(&rest, LB_BY_CURVE, &curve);) {
        if (lb_same_group(curve.rows, row, LB_BY_CURVE)) {
            return curve;
        }
    }
    return (lb_slice){0};
}

static int by_height(const void *left, const void *right) {
    const lb_cliff *const a = left;
    const lb_cliff *const b = right;
    const int height = LB_ORDER(lb_cliff_weight(b), lb_cliff_weight(a));
    return height != 0 ? height : lb_row_order(a->after, b->after);
}

const lb_cliffs *lb_plotted_cliffs(const lb_curve_set *set, const lb_plot_curve *curve) {
    lb_cliffs *const cliffs = lb_arena_array(set->memory, 1, sizeof *cliffs);
    const lb_slice rows = curve->in_run[0];
    if (rows.count > 0) {
        lb_cliffs_find(set->runs, whole_curve(set->runs, rows.rows), cliffs);
    }
    size_t count = 0;
    for (size_t i = 0; i < cliffs->count; i++) {
        const lb_cliff cliff = cliffs->items[i];
        if (!isnan(lb_plotted_time_us(lb_row_at(rows, cliff.before->value))) &&
            !isnan(lb_plotted_time_us(lb_row_at(rows, cliff.after->value)))) {
            cliffs->items[count++] = cliff;
        }
    }
    cliffs->count = count;
    qsort(cliffs->items, count, sizeof *cliffs->items, by_height);
    return cliffs;
}

static lb_contrast across(const lb_cliff *cliff) {
    return (lb_contrast){LB_ACROSS_CLIFF, lb_slow_side(cliff), lb_fast_side(cliff), cliff};
}

static lb_contrast between(lb_contrast_kind kind, const lb_row *slow, const lb_row *fast) {
    return lb_is_far_slower(slow, fast) ? (lb_contrast){kind, slow, fast, NULL} : (lb_contrast){0};
}

/* Each keeps `known` unless `row` has a time that beats it. */
static const lb_row *slower_of(const lb_row *known, const lb_row *row) {
    return lb_plotted_time_us(row) > (known != NULL ? lb_row_us(known) : 0) ? row : known;
}

static const lb_row *faster_of(const lb_row *known, const lb_row *row) {
    return isnan(lb_plotted_time_us(row)) ? known : lb_faster_of(known, row);
}

static lb_contrast against_best(lb_slice rows, const lb_row *slow) {
    return between(LB_AGAINST_BEST, slow, lb_plotted_advice(rows).round);
}

/* The finder passes over a step that is noisy, or on too short a curve. So it takes a like time at
 * the size before to tell that there is none. */
static lb_contrast at_marked_size(lb_slice rows, const lb_cliffs *cliffs, const lb_row *marked) {
    for (const lb_cliff *cliff = cliffs->items; cliff < cliffs->items + cliffs->count; cliff++) {
        if (cliff->before->value <= marked->value && marked->value <= cliff->after->value) {
            return across(cliff);
        }
    }
    const double step = marked > rows.rows ? lb_plotted_ratio(marked, marked - 1).value : NAN;
    return fmax(step, 1 / step) <= FAR_SLOWER ? (lb_contrast){LB_NO_CLIFF, marked, marked, NULL}
                                              : (lb_contrast){0};
}

/* A cliff, unless this is the first experiment and the curve's whole rise dwarfs it. */
static lb_contrast without_mark(const lb_curve_set *set, lb_slice rows, const lb_cliffs *cliffs) {
    const lb_row *slowest = NULL;
    for (size_t i = 0; i < rows.count; i++) {
        slowest = slower_of(slowest, &rows.rows[i]);
    }
    const lb_row *const fastest = lb_fastest_plotted(rows);
    const bool in_sight =
        set->about.position == 1 && lb_sweeps_launch(set) && isinf(lb_time_limit_us(set));
    const lb_contrast step = cliffs->count > 0 ? across(cliffs->items) : (lb_contrast){0};
    const bool dwarfed = step.slow == NULL || lb_plotted_ratio(slowest, fastest).value >
                                                  2 * lb_plotted_ratio(step.slow, step.fast).value;
    return in_sight && dwarfed ? against_best(rows, slowest) : step;
}

lb_contrast lb_contrast_of(const lb_curve_set *set) {
    const lb_plot_curve *const leading = lb_leading_curve(set);
    if (leading == NULL) {
        return (lb_contrast){0};
    }
    const lb_slice rows = leading->in_run[0];
    const lb_cliffs *const cliffs = lb_plotted_cliffs(set, leading);
    const lb_row *slowest_marked = NULL;
    const lb_row *fastest_marked = NULL;
    for (size_t i = 0; i < rows.count; i++) {
        if (lb_marks_value(set, rows.rows[i].value)) {
            slowest_marked = slower_of(slowest_marked, &rows.rows[i]);
            fastest_marked = faster_of(fastest_marked, &rows.rows[i]);
        }
    }
    if (slowest_marked == NULL) {
        return without_mark(set, rows, cliffs);
    }
    if (slowest_marked != fastest_marked && lb_sweeps_launch(set)) {
        return between(LB_BETWEEN_MARKS, slowest_marked, fastest_marked);
    }
    for (size_t i = 0; i < cliffs->count; i++) {
        if (lb_slow_side(&cliffs->items[i])->value == slowest_marked->value) {
            return across(&cliffs->items[i]);
        }
    }
    if (!lb_sweeps_launch(set)) {
        return at_marked_size(rows, cliffs, slowest_marked);
    }
    return set->about.position > 1 ? (lb_contrast){0} : against_best(rows, slowest_marked);
}
