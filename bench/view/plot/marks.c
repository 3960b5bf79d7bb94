#include "view/plot/marks.h"

#include "analysis/cliff.h"

#include <math.h>
#include <string.h>

enum {
    NAME_WIDTH = 24, /* half of it must fit in the margin */
};

static bool shows(const lb_panel *panel, const lb_series *series, double y) {
    bool drawn = false;
    for (size_t i = 0; i < panel->layer_count; i++) {
        drawn |= panel->layers[i].series == series;
    }
    return drawn && y >= panel->y.low && y <= panel->y.high;
}

/* Rings those of a curve's cliffs that the panel shows, and moves them from `left` to `ringed`. */
static void ring_cliffs(lb_figure *figure, lb_panel *panel, const lb_trace *trace, lb_cliffs *left,
                        lb_cliffs *ringed) {
    lb_series *const rings = lb_figure_add_series(figure, trace->name.text, "_cliffs");
    rings->about =
        lb_caption_of(sizeof rings->about, "%s: the point after each cliff", trace->name.text);
    const size_t count = left->count;
    left->count = 0;
    ringed->count = 0;
    for (size_t i = 0; i < count; i++) {
        const lb_cliff cliff = left->items[i];
        const size_t index = (size_t)(cliff.after - trace->rows.rows);
        const double y = index < trace->times->count ? trace->times->vertices[index].y : NAN;
        if (shows(panel, trace->times, y)) {
            lb_figure_add_vertex(figure, rings, (lb_vertex){cliff.after->value, y, NAN, NAN, NULL});
            ringed->items[ringed->count++] = cliff;
        } else {
            left->items[left->count++] = cliff;
        }
    }
    lb_figure_add_layer(figure, panel, (lb_layer){rings, trace->pen, LB_RINGS});
}

static lb_cliff take_tallest(lb_cliffs *cliffs) {
    size_t tallest = 0;
    for (size_t i = 1; i < cliffs->count; i++) {
        tallest = lb_cliff_height(&cliffs->items[i]) > lb_cliff_height(&cliffs->items[tallest])
                      ? i
                      : tallest;
    }
    const lb_cliff cliff = cliffs->items[tallest];
    cliffs->items[tallest] = cliffs->items[--cliffs->count];
    return cliff;
}

static size_t characters_across(const lb_flag *flag) {
    const size_t name = strlen(flag->name.text);
    const size_t label = strlen(flag->label.text);
    return name > label ? name : label;
}

static bool has_room(const lb_figure *figure, const lb_panel *panel, const lb_flag *flag) {
    for (size_t i = 0; i < panel->flag_count; i++) {
        const lb_flag *const other = &panel->flags[i];
        const double apart =
            fabs(lb_scale_place(&figure->x, flag->x) - lb_scale_place(&figure->x, other->x));
        const size_t characters = characters_across(flag) + characters_across(other) + 4;
        if (apart * panel->box.width < (double)characters * LB_CHARACTER_PX / 2) {
            return false;
        }
    }
    return panel->flag_count < LB_MAX_FLAGS;
}

static lb_caption describe(const lb_trace *trace, const lb_cliff *cliff) {
    return lb_caption_of(sizeof(lb_caption), "%s %s %s: %s%s; %s", trace->name.text,
                         lb_cliff_preposition(cliff), lb_cliff_place(cliff).text,
                         lb_cliff_step(cliff).text, lb_cliff_qualifier(cliff), cliff->cause);
}

static void flag_cliff(lb_figure *figure, lb_panel *panel, const lb_trace *trace,
                       const lb_cliff *cliff) {
    const double x = cliff->after->value;
    const lb_flag flag = {
        .x = x,
        .name = lb_caption_of(NAME_WIDTH, "%s", trace->pen->label.text),
        .label = lb_caption_of(40, "%s: %s", lb_show_count(x).text, lb_cliff_step(cliff).text),
        .pen = trace->pen};
    if (has_room(figure, panel, &flag)) {
        panel->flags[panel->flag_count++] = flag;
        lb_figure_add_note(figure, describe(trace, cliff).text);
    }
}

void lb_mark_cliffs(lb_figure *figure, lb_panel *panel, lb_panel *overview, const lb_run *run,
                    const lb_plot_column *column) {
    lb_cliffs cliffs[LB_MAX_PLOTTED];
    for (size_t i = 0; i < column->count; i++) {
        lb_cliffs found;
        lb_cliffs unflagged;
        lb_cliffs_find(run, column->traces[i].rows, &found);
        ring_cliffs(figure, panel, &column->traces[i], &found, &cliffs[i]);
        ring_cliffs(figure, overview, &column->traces[i], &found, &unflagged);
    }
    /* Every curve's tallest comes before any curve's second. */
    for (size_t turn = 0; turn < LB_MAX_FLAGS; turn++) {
        for (size_t i = 0; i < column->count; i++) {
            if (cliffs[i].count > 0) {
                const lb_cliff cliff = take_tallest(&cliffs[i]);
                flag_cliff(figure, panel, &column->traces[i], &cliff);
            }
        }
    }
}
