#include "view/plot/tier.h"

#include "view/plot/bars.h"
#include "view/plot/series.h"

#include <math.h>

enum {
    TIMES,
    CLOSER,
    RESIDENCY,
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
        lb_draw_curve(figure, panel, lb_series_of_rates(figure, trace->name.text, trace->rows),
                      trace->pen);
    }
}

static void paint_residency(lb_figure *figure, lb_panel *panel, const lb_plot_column *column) {
    for (size_t i = column->count; i-- > 0;) {
        const lb_trace *const trace = &column->traces[i];
        if (trace->near) {
            lb_series *const series = lb_series_of_residency(figure, trace->name.text, trace->rows);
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
    lb_span resident;
    bool residency_changes;
} extents;

static void extend_by_trace(extents *all, lb_figure *figure, const lb_trace *trace) {
    lb_span_add_series(&all->times, trace->times);
    for (size_t i = 0; i < trace->rows.count; i++) {
        lb_span_add(&all->rates, lb_plotted_rate(&trace->rows.rows[i]));
    }
    if (!trace->near) {
        return;
    }
    lb_span_add_bulk(&all->near_times, figure, trace->times, trace->ratios == NULL);
    if (trace->ratios != NULL) {
        lb_span_add_series(&all->ratios, trace->ratios);
    }
    lb_span own = {0};
    for (size_t i = 0; i < trace->rows.count; i++) {
        lb_span_add(&own, lb_plotted_residency(&trace->rows.rows[i]));
    }
    all->residency_changes |= own.low != own.high;
    lb_span_add(&all->resident, own.low);
    lb_span_add(&all->resident, own.high);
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

static lb_tier tier_of_residency(const extents *all, bool bars) {
    lb_tier tier = {.purpose = "Blocks that one SM holds at once",
                    .y_label = lb_caption_of(40, "resident blocks / SM"),
                    .height = STRIP_PX,
                    .y = lb_scale_doubling(all->resident, STRIP_PX),
                    .paint = paint_residency};
    if (bars) {
        tier.y = lb_scale_linear(0, 1.3 * all->resident.high, STRIP_PX);
        tier.y.step = ceil(tier.y.step);
        tier.paint = lb_paint_residency_bars;
    }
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
    if (!lb_same(sweep->curves[0].key->role, "ceiling")) {
        all.rates = (lb_span){0};
    }
    const bool bars = sweep->value_count <= MOST_BARRED_VALUES && all.rates.high == 0;
    const bool residency = lb_same(sweep->about.axis_kind, "launch") && all.residency_changes;
    if (all.floors.high > 0 && all.floors.low * FURTHEST_FLOOR < all.times.low) {
        lb_columns_hide_floors(columns, figure, all.floors);
    } else {
        lb_span_add(&all.times, all.floors.low);
        lb_span_add(&all.times, all.floors.high);
    }
    if (bars) {
        lb_bars_arrange(figure, sweep, columns);
        tiers[TIMES] = tier_of_bars(&all, columns->unit, residency ? MAIN_PX : ALONE_PX);
    } else {
        figure->x = lb_scale_sweep(sweep->values, sweep->value_count,
                                   lb_same(sweep->about.x_scale, "log"), width_px);
        plan_lines(tiers, &all, sweep, columns);
    }
    if (residency) {
        tiers[RESIDENCY] = tier_of_residency(&all, bars);
    }
}
