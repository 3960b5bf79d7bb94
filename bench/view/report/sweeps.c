/* Each curve in a line: its best launch setting, or how its time grows with the job. */
#include "base/terminal.h"
#include "base/units.h"
#include "model/place.h"
#include "view/report/chapter.h"

#include <math.h>

enum {
    SWEEP_COLUMNS = 24,
    CURVES_IN_SHORT = 4,
};

typedef struct outline {
    const lb_row *first; /* all NULL if no row has a time */
    const lb_row *last;
    const lb_row *fastest;
    const lb_row *slowest;
} outline;

static outline outline_of(lb_slice curve) {
    outline found = {0};
    for (size_t i = 0; i < curve.count; i++) {
        const lb_row *const row = &curve.rows[i];
        if (!lb_row_is_timed(row)) {
            continue;
        }
        if (found.first == NULL) {
            found = (outline){row, row, row, row};
        }
        found.last = row;
        found.fastest = row->median_us < found.fastest->median_us ? row : found.fastest;
        found.slowest = row->median_us > found.slowest->median_us ? row : found.slowest;
    }
    return found;
}

static void add_point(lb_text *line, const lb_row *row) {
    lb_text_addf(line, "%s at %s", lb_show_time(row->median_us).text, lb_show_place(row).text);
}

/* A ceiling is measured for its rate. */
static bool has_rate(const lb_row *row) {
    return lb_same(row->role, "ceiling") && lb_row_has_rate(row);
}

static void add_rate(lb_text *line, const lb_row *row) {
    const lb_shown_rate rate = lb_show_rate(row);
    lb_text_addf(line, "%s %s", rate.amount.text, rate.unit);
}

static void add_by_size(lb_text *line, outline curve) {
    add_point(line, curve.first);
    if (curve.first != curve.last) {
        lb_text_add(line, " to ");
        add_point(line, curve.last);
    }
    if (has_rate(curve.last)) {
        lb_text_add(line, ": ");
        add_rate(line, curve.last);
    }
    if (curve.slowest->median_us > 1.1 * fmax(curve.first->median_us, curve.last->median_us)) {
        lb_text_add(line, "; worst ");
        add_point(line, curve.slowest);
    }
}

static void add_outline(lb_text *line, outline curve, bool by_size) {
    if (by_size) {
        add_by_size(line, curve);
        return;
    }
    add_point(line, curve.fastest);
    if (curve.first != curve.last) {
        lb_text_addf(line, "; worst %sx, at %s",
                     lb_show_number(curve.slowest->median_us / curve.fastest->median_us).text,
                     lb_show_place(curve.slowest).text);
    }
}

static void name_topic(lb_chapter *chapter, const lb_topic *topic, bool *printed) {
    const char *const name = topic->rows.rows->experiment;
    if (!*printed && lb_same(topic->title, name)) {
        lb_print_folded(chapter->stream, "  ", "%s", name);
    } else if (!*printed) {
        lb_print_folded(chapter->stream, "  ", "%s [%s]", topic->title, name);
    }
    *printed = true;
}

static void print_sweeps(lb_chapter *chapter, const char *heading, bool by_size) {
    bool headed = false;
    for (size_t t = 0; t < chapter->topic_count; t++) {
        const lb_topic *const topic = &chapter->topics[t];
        if (lb_axis_is_size(chapter->run, topic->rows.rows) != by_size) {
            continue;
        }
        bool named = false;
        for (lb_slice rest = topic->rows, curve; lb_slice_next(&rest, LB_BY_CURVE, &curve);) {
            const outline found = outline_of(curve);
            if (found.first != NULL) {
                lb_chapter_heading(chapter, heading, &headed);
                name_topic(chapter, topic, &named);
                lb_text_add(&chapter->lead, "    ");
                lb_add_curve_label(&chapter->lead, topic->rows, curve);
                add_outline(&chapter->line, found, by_size);
                lb_chapter_print(chapter, SWEEP_COLUMNS);
            }
        }
    }
}

/* The first curves of the headline experiment. */
static void print_headline(lb_chapter *chapter) {
    const lb_slice rows = chapter->topics[0].rows;
    const bool by_size = lb_axis_is_size(chapter->run, rows.rows);
    size_t shown = 0;
    for (lb_slice rest = rows, curve;
         shown < CURVES_IN_SHORT && lb_slice_next(&rest, LB_BY_CURVE, &curve);) {
        const outline found = outline_of(curve);
        if (found.first != NULL) {
            const char *const label = by_size ? "  times" : "  best";
            lb_text_add(&chapter->lead, shown++ == 0 ? label : "");
            lb_add_curve_label(&chapter->line, rows, curve);
            lb_text_add(&chapter->line, ": ");
            add_outline(&chapter->line, found, by_size);
            lb_chapter_print(chapter, LB_LABEL_COLUMNS);
        }
    }
}

static void print_rates(lb_chapter *chapter) {
    for (size_t t = 0; t < chapter->topic_count; t++) {
        for (lb_slice rest = chapter->topics[t].rows, curve;
             lb_slice_next(&rest, LB_BY_CURVE, &curve);) {
            const lb_row *const last = outline_of(curve).last;
            if (last != NULL && has_rate(last)) {
                lb_text_addf(&chapter->line, "%s%s ", chapter->line.length > 0 ? ", " : "",
                             last->variant);
                add_rate(&chapter->line, last);
            }
        }
    }
    if (chapter->line.length > 0) {
        lb_text_add(&chapter->lead, "  rates");
        lb_chapter_print(chapter, LB_LABEL_COLUMNS);
    }
}

void lb_report_sweeps(lb_chapter *chapter) {
    if (chapter->full) {
        print_sweeps(chapter, "Best configurations, and the worst as a multiple of the best",
                     false);
        print_sweeps(chapter, "Times by size", true);
    } else {
        print_headline(chapter);
        print_rates(chapter);
    }
}
