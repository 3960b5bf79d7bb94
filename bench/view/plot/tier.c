#include "view/plot/tier.h"

#include "view/plot/bars.h"
#include "view/plot/series.h"

#include <math.h>

enum {
    TIMES,
    CLOSER,
    METRICS,
};

enum {
    ALONE_PX = 400,
    MAIN_PX = 300,
    CLOSE_UP_PX = 340,
    SECOND_PX = 190,
    STRIP_PX = 130,
    MOST_BARRED_VALUES = 3,
    FEWEST_FOR_CLOSE_UP = 12,
    FURTHEST_FLOOR = 10, /* times below the fastest point; any further would flatten the curves */
};

/* Each painter draws the first curve last, and so on top. */
static void paint_times(lb_figure *figure, lb_panel *panel, const lb_plot_column *column) {
    if (column->floor != NULL) {
        lb_draw_curve(figure, panel, column->floor, column->floor_pen);
    }
    for (size_t i = column->count; i-- > 0;) {
        lb_draw_curve(figure, panel, column->traces[i].times, column->traces[i].pen);
    }
}

static void paint_near_times(lb_figure *figure, lb_panel *panel, const lb_plot_column *column) {
    if (column->floor != NULL && lb_series_quantile(figure, column->floor, 1) > panel->y.low) {
        lb_draw_curve(figure, panel, column->floor, column->floor_pen);
    }
    for (size_t i = column->count; i-- > 0;) {
        if (column->traces[i].near) {
            lb_draw_curve(figure, panel, column->traces[i].times, column->traces[i].pen);
        }
    }
}

static void paint_ratios(lb_figure *figure, lb_panel *panel, const lb_plot_column *column) {
    panel->line_at_one = true;
    for (size_t i = column->count; i-- > 0;) {
        if (column->traces[i].near && column->traces[i].ratios != NULL) {
            lb_draw_curve(figure, panel, column->traces[i].ratios, column->traces[i].pen);
        }
    }
}

static void paint_rates(lb_figure *figure, lb_panel *panel, const lb_plot_column *column) {
    for (size_t i = column->count; i-- > 0;) {
        const lb_trace *const trace = &column->traces[i];
        lb_draw_curve(figure, panel,
                      lb_series_of_metric(figure, trace->name.text, trace->rows, NULL), trace->pen);
    }
}

static void paint_metric(lb_figure *figure, lb_panel *panel, const lb_plot_column *column) {
    for (size_t i = column->count; i-- > 0;) {
        const lb_trace *const trace = &column->traces[i];
        if (trace->near) {
            lb_series *const series =
                lb_series_of_metric(figure, trace->name.text, trace->rows, panel->metric);
            lb_series_drop_level_vertices(series);
            lb_draw_curve(figure, panel, series, trace->pen);
        }
    }
}

/* What the tiers' scales must take in, over all columns. */
typedef struct extents {
    lb_span times;
    lb_span floors;
    lb_span near_times;
    lb_span ratios;
    lb_span rates;
    lb_span metrics[LB_METRIC_TOTAL];
    bool changes[LB_METRIC_TOTAL]; /* along some curve */
} extents;

static void extend_by_trace(extents *all, lb_figure *figure, const lb_trace *trace) {
    lb_span_add_series(&all->times, trace->times);
    for (size_t i = 0; i < trace->rows.count; i++) {
        lb_span_add(&all->rates, lb_plotted_metric(&trace->rows.rows[i], NULL));
    }
    if (!trace->near) {
        return;
    }
    lb_span_add_bulk(&all->near_times, figure, trace->times, trace->ratios == NULL);
    if (trace->ratios != NULL) {
        lb_span_add_series(&all->ratios, trace->ratios);
    }
    for (size_t m = 0; m < LB_METRIC_TOTAL; m++) {
        double least = NAN;
        for (size_t i = 0; lb_metrics[m].panel != NULL && i < trace->rows.count; i++) {
            const double value = lb_plotted_metric(&trace->rows.rows[i], &lb_metrics[m]);
            all->changes[m] |= islessgreater(value, least);
            least = fmin(least, value);
            lb_span_add(&all->metrics[m], value);
        }
    }
}

static extents measure(lb_figure *figure, const lb_plot_columns *columns) {
    extents all = {0};
    for (const lb_plot_column *column = columns->items; column < columns->items + columns->count;
         column++) {
        if (column->floor != NULL) {
            lb_span_add_series(&all.floors, column->floor);
        }
        for (size_t i = 0; i < column->count; i++) {
            extend_by_trace(&all, figure, &column->traces[i]);
        }
    }
    return all;
}

static lb_caption ratio_label(const lb_plot_columns *columns) {
    const lb_pen *const pen = columns->items[0].yardstick->pen;
    const bool one_yardstick = pen == columns->items[columns->count - 1].yardstick->pen;
    return lb_caption_of(SECOND_PX / LB_CHARACTER_PX, "time / %s",
                         one_yardstick ? pen->label.text : "the curve not shown");
}

static lb_tier tier_of_close_up(const lb_scale *y, lb_time_unit unit) {
    return (lb_tier){.purpose = "A close-up of the panel above",
                     .y_label = lb_caption_of(40, "close-up: time (%s)", unit.name),
                     .height = CLOSE_UP_PX,
                     .y = *y,
                     .paint = paint_near_times,
                     .shows_cliffs = true};
}

static lb_tier tier_of_ratios(const extents *all, const lb_plot_columns *columns) {
    return (lb_tier){.purpose = "Ratios, which the scale above hides",
                     .y_label = ratio_label(columns),
                     .height = SECOND_PX,
                     .y = lb_scale_ratio(all->ratios, SECOND_PX),
                     .paint = paint_ratios};
}

static lb_tier tier_of_rates(const extents *all, const lb_sweep *sweep) {
    const bool bytes = sweep->curves[0].key->bytes > 0;
    return (lb_tier){.purpose = "The rates that those times amount to",
                     .y_label = lb_caption_of(40, "%s", bytes ? "GB/s" : "billion operations / s"),
                     .height = MAIN_PX,
                     .y = lb_scale_linear(0, 1.08 * all->rates.high, MAIN_PX),
                     .paint = paint_rates};
}

static lb_tier tier_of_metric(const lb_column *metric, lb_span span, bool bars) {
    const bool whole = metric->kind == LB_COLUMN_COUNT;
    lb_tier tier = {.purpose = metric->panel,
                    .metric = metric,
                    .y_label = lb_caption_of(40, "%s %s", metric->label, metric->unit),
                    .height = STRIP_PX,
                    .y = whole && !bars ? lb_scale_doubling(span, STRIP_PX)
                                        : lb_scale_linear(0, 1.3 * span.high, STRIP_PX),
                    .paint = bars ? lb_paint_metric_bars : paint_metric};
    tier.y.step = whole ? ceil(tier.y.step) : tier.y.step;
    return tier;
}

static void plan_lines(lb_tier tiers[LB_TIERS], const extents *all, const lb_sweep *sweep,
                       const lb_plot_columns *columns) {
    const lb_time_unit unit = columns->unit;
    const bool launch_axis = lb_same(sweep->about.axis_kind, "launch");
    const lb_scale whole = lb_scale_of_times(sweep, all->times, unit, ALONE_PX);
    lb_scale close_up;
    if (all->rates.high > 0) {
        tiers[CLOSER] = tier_of_rates(all, sweep);
    } else if (launch_axis && sweep->value_count >= FEWEST_FOR_CLOSE_UP &&
               lb_scale_close_up(&whole, all->near_times, CLOSE_UP_PX, &close_up)) {
        tiers[CLOSER] = tier_of_close_up(&close_up, unit);
    } else if (!launch_axis && whole.log && all->ratios.high > 0) {
        tiers[CLOSER] = tier_of_ratios(all, columns);
    }
    const int shared_px = tiers[CLOSER].height > SECOND_PX ? SECOND_PX : MAIN_PX;
    const int height = tiers[CLOSER].paint == NULL ? ALONE_PX : shared_px;
    const lb_scale y = lb_scale_of_times(sweep, all->times, unit, height);
    tiers[TIMES] = (lb_tier){.purpose = "Every curve",
                             .y_label = lb_label_of_times(&y, unit),
                             .height = height,
                             .y = y,
                             .paint = paint_times,
                             .shows_cliffs = !tiers[CLOSER].shows_cliffs};
}

static lb_tier tier_of_bars(const extents *all, lb_time_unit unit, int height) {
    const lb_scale y = lb_scale_linear(0, 1.25 * all->times.high, height);
    return (lb_tier){.purpose = "A bar for each curve, at each axis value's place",
                     .y_label = lb_label_of_times(&y, unit),
                     .height = height,
                     .y = y,
                     .paint = lb_paint_time_bars};
}

void lb_tiers_plan(lb_tier tiers[LB_TIERS], lb_figure *figure, const lb_sweep *sweep,
                   lb_plot_columns *columns, int width_px) {
    extents all = measure(figure, columns);
    /* Rates are for ceilings, which come first only where there is no forum kernel or control. */
    if (!lb_row_has_role(sweep->curves[0].key, LB_CEILING)) {
        all.rates = (lb_span){0};
    }
    const bool bars = sweep->value_count <= MOST_BARRED_VALUES && all.rates.high == 0;
    size_t strips = 0;
    for (size_t m = 0; m < LB_METRIC_TOTAL; m++) {
        if (all.changes[m] && lb_same(sweep->about.axis_kind, "launch")) {
            tiers[METRICS + strips++] = tier_of_metric(&lb_metrics[m], all.metrics[m], bars);
        }
    }
    if (all.floors.high > 0 && all.floors.low * FURTHEST_FLOOR < all.times.low) {
        lb_columns_hide_floors(columns, figure, all.floors);
    } else {
        lb_span_add(&all.times, all.floors.low);
        lb_span_add(&all.times, all.floors.high);
    }
    if (bars) {
        lb_bars_arrange(figure, sweep, columns);
        tiers[TIMES] = tier_of_bars(&all, columns->unit, strips > 0 ? MAIN_PX : ALONE_PX);
    } else {
        figure->x = lb_scale_sweep(sweep->values, sweep->value_count,
                                   lb_same(sweep->about.x_scale, "log"), width_px);
        plan_lines(tiers, &all, sweep, columns);
    }
}
