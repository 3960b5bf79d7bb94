#include "view/plot/crowd.h"

#include "analysis/stats.h"
#include "view/plot/series.h"

#include <math.h>
#include <stdlib.h>

enum {
    NAMED_IN_A_CROWD = 4,
};

/* Each run's time at `value`, NaN where it has none. Values must be asked for in rising order, as
 * `rests` is moved along. */
static void times_at(lb_slice *rests, size_t run_count, double value, double *times_us) {
    for (size_t run = 0; run < run_count; run++) {
        lb_slice *const rest = &rests[run];
        times_us[run] = NAN;
        if (rest->count > 0 && rest->rows->value == value) {
            times_us[run] = lb_plotted_time_us(rest->rows++);
            rest->count--;
        }
    }
}

/* Adds to each run's score its squared log distances from the median run, along one curve. */
static bool score_curve(const lb_sweep *sweep, const lb_sweep_curve *curve, double *scores) {
    const size_t runs = sweep->run_count;
    lb_arena memory = {0};
    lb_slice *const rests = lb_arena_array(&memory, runs, sizeof *rests);
    double *const times_us = lb_arena_array(&memory, runs, sizeof *times_us);
    double *const known_us = lb_arena_array(&memory, runs, sizeof *known_us);
    const bool ok = rests != NULL && times_us != NULL && known_us != NULL;
    for (size_t run = 0; ok && run < runs; run++) {
        rests[run] = curve->in_run[run];
    }
    for (size_t i = 0; ok && i < sweep->value_count; i++) {
        times_at(rests, runs, sweep->values[i], times_us);
        size_t known = 0;
        for (size_t run = 0; run < runs; run++) {
            known_us[known] = times_us[run];
            known += isnan(times_us[run]) ? 0 : 1;
        }
        const double median_us = lb_median(known_us, known);
        for (size_t run = 0; run < runs; run++) {
            scores[run] += isnan(times_us[run]) ? 0 : pow(log(times_us[run] / median_us), 2);
        }
    }
    lb_arena_free(&memory);
    return ok;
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
    double *const scores = calloc(sweep->run_count, sizeof *scores);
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
    bool ok = true;
    for (size_t i = 0; ok && crowded && i < sweep->curve_count; i++) {
        ok = score_curve(sweep, &sweep->curves[i], scores);
    }
    *crowd = (lb_crowd){0};
    for (size_t run = 0; run < sweep->run_count; run++) {
        if (is_among_first(scores, sweep->run_count, run, crowded ? NAMED_IN_A_CROWD : present)) {
            crowd->named[crowd->named_count++] = run;
        }
    }
    crowd->other_count = present - crowd->named_count;
    free(scores);
    return ok;
}

static bool is_named(const lb_crowd *crowd, size_t run) {
    for (size_t i = 0; i < crowd->named_count; i++) {
        if (crowd->named[i] == run) {
            return true;
        }
    }
    return false;
}

static bool next_time(lb_slice *rows, lb_time_unit unit, lb_vertex *time) {
    if (rows->count == 0) {
        return false;
    }
    *time = (lb_vertex){.x = rows->rows->value, .y = lb_plotted_time_us(rows->rows) / unit.us};
    rows->rows++;
    rows->count--;
    return true;
}

lb_series *lb_crowd_band(lb_figure *figure, const lb_crowd *crowd, const lb_sweep *sweep,
                         const lb_sweep_curve *curve, const lb_time_unit *unit) {
    const lb_caption name = lb_curve_name(sweep, curve);
    lb_series *const band =
        lb_figure_add_series(figure, name.text, unit != NULL ? "_others" : "_others_ratio");
    band->about = lb_caption_of(sizeof band->about,
                                "%s, the other runs: axis value, then middle, least and most (%s)",
                                name.text, unit != NULL ? unit->name : "ratio");
    struct {
        lb_span span;
        bool tried;
    } *const at_value = calloc(sweep->value_count, sizeof *at_value);
    figure->failed |= at_value == NULL;
    for (size_t run = 0; at_value != NULL && run < sweep->run_count; run++) {
        lb_slice rows = is_named(crowd, run) ? (lb_slice){0} : curve->in_run[run];
        lb_slice base = curve->in_run[0];
        size_t index = 0;
        for (lb_vertex point; unit != NULL ? next_time(&rows, *unit, &point)
                                           : lb_next_ratio(&rows, &base, &point);) {
            while (index + 1 < sweep->value_count && sweep->values[index] < point.x) {
                index++;
            }
            lb_span_add(&at_value[index].span, point.y);
            at_value[index].tried = true;
        }
    }
    for (size_t i = 0; at_value != NULL && i < sweep->value_count; i++) {
        const lb_span span = at_value[i].span;
        const double middle = span.high > 0 ? (span.low + span.high) / 2 : NAN;
        if (at_value[i].tried) {
            lb_figure_add_vertex(figure, band,
                                 (lb_vertex){sweep->values[i], middle, span.low, span.high, NULL});
        }
    }
    free(at_value);
    return band;
}
