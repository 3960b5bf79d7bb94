#include "view/plot/datablock.h"

#include <math.h>

static bool has_interval(const lb_vertex *vertex) {
    return !isnan(vertex->y) && !isnan(vertex->low) && !isnan(vertex->high);
}

bool lb_series_has_interval(const lb_series *series) {
    for (size_t i = 0; i < series->count; i++) {
        if (has_interval(&series->vertices[i])) {
            return true;
        }
    }
    return false;
}

/* An empty line is what makes gnuplot lift its pen. */
static void add_gap(lb_text *script, const lb_series *series, size_t index) {
    const lb_row *const row = series->vertices[index].row;
    if (index > 0 && !isnan(series->vertices[index - 1].y)) {
        lb_text_add(script, "\n");
    }
    if (row != NULL && row->status != LB_STATUS_OK) {
        const lb_caption why = lb_caption_of(160, "%.16g %s: %s", row->value,
                                             lb_status_name(row->status), row->reason);
        lb_gnuplot_add_comment(script, why.text);
    }
}

void lb_datablock_add(lb_text *script, const lb_series *series) {
    const bool intervals = lb_series_has_interval(series);
    lb_gnuplot_add_comment(script, series->about.text);
    lb_text_addf(script, "$%s << END\n", series->name.text);
    for (size_t i = 0; i < series->count; i++) {
        const lb_vertex *const vertex = &series->vertices[i];
        if (isnan(vertex->y)) {
            add_gap(script, series, i);
            continue;
        }
        lb_text_addf(script, "%.16g %.5g", vertex->x, vertex->y);
        if (intervals && has_interval(vertex)) {
            lb_text_addf(script, " %.5g %.5g", vertex->low, vertex->high);
        } else if (intervals) {
            lb_text_add(script, " NaN NaN");
        }
        lb_text_add(script, "\n");
    }
    lb_text_add(script, "END\n\n");
}
