#include "view/plot/line_style.h"

#include "view/plot/drawing.h"
#include "view/plot/label.h"

#include <math.h>
#include <stdlib.h>

/* Okabe and Ito's palette, continued with Paul Tol's muted one. */
enum {
    VERMILION = 0xD55E00,
    BLUE = 0x0072B2,
    GREEN = 0x009E73,
    PINK = 0xCC79A7,
    ORANGE = 0xE69F00,
    SKY = 0x56B4E9,
    BLACK = 0x333333,
    INDIGO = 0x332288,
    OLIVE = 0x999933,
    WINE = 0x882255,
    FOREST = 0x117733,
    PURPLE = 0xAA4499,
    TEAL = 0x44AA99,
    ROSE = 0xCC6677,
    SAND = 0xBBAA55,
    BROWN = 0x664411,
    GREY = 0x888888,

    DASH_TYPES = 4,
};

/* Filled for the first, and open for those that may lie on it. A ring is kept for steps. */
static int nth_marker(size_t nth) {
    static const int markers[] = {7, 4, 8, 12, 10, 2, 1, 14, 5, 9};
    return markers[nth % LB_COUNT(markers)];
}

typedef struct appearance {
    const lb_row *row;
    double position; /* of its experiment */
} appearance;

static int by_position(const void *left, const void *right) {
    const appearance *const a = left;
    const appearance *const b = right;
    const int order = LB_ORDER(a->position, b->position);
    return order != 0 ? order : lb_row_order(a->row, b->row);
}

/* Each variant of each of a scenario's experiments, from the first experiment on. */
static appearance *list_variants(const lb_run *run, const char *scenario, size_t *count) {
    appearance *all = NULL;
    size_t capacity = 0;
    for (lb_slice rest = lb_run_rows(run), rows; lb_slice_next(&rest, LB_BY_VARIANT, &rows);) {
        if (lb_same(rows.rows->scenario, scenario)) {
            const lb_experiment_row *const about =
                lb_run_experiment(run, scenario, rows.rows->experiment);
            const appearance own = {rows.rows, fmin(about != NULL ? about->position : NAN, 1e9)};
            LB_PUSH(all, *count, capacity, own);
        }
    }
    if (all != NULL) {
        qsort(all, *count, sizeof *all, by_position);
    }
    return all;
}

/* The first baseline, tuned variant and library have colours of their own. The others take theirs
 * in turn, so the main plot gets those that differ most. */
static uint32_t colour_of(const lb_run *run, const lb_row *key) {
    static const uint32_t hues[] = {GREEN, PURPLE, OLIVE,  SKY,    INDIGO, WINE, TEAL,
                                    BROWN, PINK,   FOREST, ORANGE, ROSE,   SAND};
    uint32_t reserved[] = {[LB_BASELINE] = VERMILION, [LB_TUNED] = BLUE, [LB_LIBRARY] = BLACK};
    size_t count = 0;
    appearance *const all = list_variants(run, key->scenario, &count);
    size_t others = 0;
    uint32_t rgb = GREY;
    for (size_t i = 0; i < count; i++) {
        const lb_row *const row = all[i].row;
        size_t first = 0;
        while (!lb_same(all[first].row->variant, row->variant)) {
            first++;
        }
        if (first < i) {
            continue;
        }
        const size_t role = lb_vocabulary_find(&lb_roles, row->role);
        if (role < LB_COUNT(reserved) && reserved[role] != 0) {
            rgb = reserved[role];
            reserved[role] = 0;
        } else {
            rgb = hues[others++ % LB_COUNT(hues)];
        }
        if (lb_same(row->variant, key->variant)) {
            break;
        }
    }
    free(all);
    return rgb;
}

/* Darker and lighter by turns. */
static uint32_t nth_shade(uint32_t rgb, size_t nth) {
    static const double lifts[] = {0, -0.5, 0.45, -0.8};
    const double lift = lifts[nth % LB_COUNT(lifts)];
    uint32_t shade = 0;
    for (unsigned shift = 0; shift < 24; shift += 8) {
        const double channel = rgb >> shift & 0xFFU;
        shade |= (uint32_t)lround(channel + lift * (lift > 0 ? 255 - channel : channel)) << shift;
    }
    return shade;
}

/* A variant's curves differ in their dashes, and in their shade only once those run out. */
lb_line_style *lb_style_of_curve(lb_figure *figure, const lb_curve_set *set, const lb_row *key) {
    const size_t nth = (size_t)(lb_curve_of(set, key) - set->curves);
    size_t nth_setting = 0;
    for (size_t i = 0; i < nth; i++) {
        nth_setting += lb_same(set->curves[i].key->variant, key->variant) ? 1 : 0;
    }
    const bool explains = !figure->is_slide && set->count <= LB_MOST_FEATURED && nth_setting == 0;
    const lb_line_style style = {
        .label = (explains ? lb_curve_with_summary : lb_curve_name)(set, key),
        .colour_name = key->variant,
        .rgb = nth_shade(colour_of(set->runs, key), nth_setting / DASH_TYPES),
        .marker = nth_marker(nth),
        .dash = 1 + (int)(nth_setting % DASH_TYPES),
        .width = nth == 0 ? 3.4 : 1.3, /* so that the first shows under those that lie on it */
    };
    return lb_add_style(figure, style);
}

lb_line_style *lb_style_of_run(lb_figure *figure, const char *label, size_t nth) {
    static const uint32_t hues[] = {BLACK, ORANGE, SKY, GREEN, PINK, INDIGO};
    const lb_line_style style = {.label = label,
                                 .colour_name = label,
                                 .rgb = hues[nth % LB_COUNT(hues)],
                                 .marker = nth_marker(nth),
                                 .dash = 1,
                                 .width = nth == 0 ? 2.2 : 1.4};
    return lb_add_style(figure, style);
}

lb_line_style *lb_style_of_guide(lb_figure *figure, const char *name, const char *label) {
    const lb_line_style style = {
        .label = label, .colour_name = name, .rgb = GREY, .marker = 1, .dash = 2, .width = 1.5};
    return lb_add_style(figure, style);
}
