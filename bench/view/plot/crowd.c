#include "view/plot/crowd.h"

#include "analysis/stats.h"
#include "view/plot/series.h"

#include <math.h>
#include <stdlib.h>

enum {
    NAMED_IN_A_CROWD = 4,
};

/* Adds to each run's score its squared log distance from the median run at one point. */
static void score_point(const lb_slice *in_run, size_t runs, double value, double *scores,
                        double *scratch) {
    size_t known = 0;
    for (size_t run = 0; run < runs; run++) {
        scratch[known] = lb_plotted_time_us(lb_row_at(in_run[run], value));
        known += isnan(scratch[known]) ? 0 : 1;
    }
    const double median_us = lb_median(scratch, known);
    for (size_t run = 0; run < runs; run++) {
        const double time_us = lb_plotted_time_us(lb_row_at(in_run[run], value));
        scores[run] += isnan(time_us) ? 0 : pow(log(time_us / median_us), 2);
    }
}

static bool has_experiment(const lb_sweep *sweep, size_t run) {
    for (size_t i = 0; i < sweep->curve_count; i++) {
        if (sweep->curves[i].in_run[run].count > 0) {
            return true;
        }
    }
    return false;
}

/* Whether fewer than `places` runs come before this one, by score and then by order. */
static bool is_among_first(const double *scores, size_t run_count, size_t run, size_t places) {
    size_t before = 0;
    for (size_t other = 0; other < run_count && before < places; other++) {
        const bool tie = scores[other] == scores[run] && other < run;
        before += scores[other] > scores[run] || tie ? 1 : 0;
    }
    return before < places;
}

bool lb_crowd_sort(lb_crowd *crowd, const lb_sweep *sweep) {
    double *const scores = calloc(2 * sweep->run_count, sizeof *scores);
    if (scores == NULL) {
        return false;
    }
    size_t present = 0;
    for (size_t run = 0; run < sweep->run_count; run++) {
        const bool has = has_experiment(sweep, run);
        present += has ? 1 : 0;
        const double head_start = run == 0 ? INFINITY : 0;
        scores[run] = has ? head_start : -INFINITY;
    }
    const bool crowded = present > LB_MAX_NAMED_RUNS;
    for (size_t i = 0; crowded && i < sweep->curve_count; i++) {
        for (size_t at = 0; at < sweep->value_count; at++) {
            score_point(sweep->curves[i].in_run, sweep->run_count, sweep->values[at], scores,
                        scores + sweep->run_count);
        }
    }
    *crowd = (lb_crowd){0};
    for (size_t run = 0; run < sweep->run_count; run++) {
        if (is_among_first(scores, sweep->run_count, run, crowded ? NAMED_IN_A_CROWD : present)) {
            crowd->named[crowd->named_count++] = run;
        }
    }
    crowd->other_count = present - crowd->named_count;
    free(scores);
    return true;
}

static bool is_named(const lb_crowd *crowd, size_t run) {
    for (size_t i = 0; i < crowd->named_count; i++) {
        if (crowd->named[i] == run) {
            return true;
        }
    }
    return false;
}

lb_series *lb_crowd_band(lb_figure *figure, const lb_crowd *crowd, const lb_sweep *sweep,
                         const lb_sweep_curve *curve, const lb_time_unit *unit) {
    const lb_caption name = lb_curve_name(sweep, curve);
    lb_series *const band =
        lb_figure_add_series(figure, name.text, unit != NULL ? "_others" : "_others_ratio");
    band->about = lb_caption_of(sizeof band->about,
                                "%s, the other runs: axis value, then middle, least and most (%s)",
                                name.text, unit != NULL ? unit->name : "ratio");
    for (const double *x = sweep->values; x < sweep->values + sweep->value_count; x++) {
        const lb_row *const base = lb_row_at(curve->in_run[0], *x);
        lb_span span = {0};
        bool tried = false;
        for (size_t run = 0; run < sweep->run_count; run++) {
            const lb_row *const row =
                is_named(crowd, run) ? NULL : lb_row_at(curve->in_run[run], *x);
            if (row != NULL && (unit != NULL || base != NULL)) {
                lb_span_add(&span, unit != NULL ? lb_plotted_time_us(row) / unit->us
                                                : lb_ratio_of(row, base).y);
                tried = true;
            }
        }
        const double middle = span.high > 0 ? (span.low + span.high) / 2 : NAN;
        if (tried) {
            lb_figure_add_vertex(figure, band, (lb_vertex){*x, middle, span.low, span.high, NULL});
        }
    }
    return band;
}
