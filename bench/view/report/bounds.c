/* Why each curve's best is no faster, and why its worst is slow. */
#include "analysis/report/key_points.h"
#include "view/bound.h"
#include "view/report/sections.h"

#include <math.h>

static const lb_layout table = {.kind = LB_TABLE_ROW, .depth = 1, .alignment = "lllrl"};

static void put_point(lb_document *document, const lb_findings *findings, const char *label,
                      const lb_row *row) {
    const lb_run *const run = findings->run;
    const bool left_out =
        isnan(row->issue_rate) &&
        lb_same(lb_run_fact(run, "counters"), lb_counted_words.words[LB_COUNTERS_KEY]) &&
        lb_row_us(row) > 1000 && !lb_row_is_card_ceiling(row);
    if (lb_bound_of(row) == LB_BOUND_UNKNOWN && !left_out) {
        return;
    }
    lb_text *const text =
        lb_put_row_under(document, table, LB_CELLS("curve", "point", "at", "time", "limit"));
    lb_add_curve_label(text, findings->rows, row);
    if (findings->topic_count > 1) {
        lb_text_addf(text, " [%s]", row->experiment);
    }
    lb_text_add(lb_put_cell(document), label);
    lb_text_add(lb_put_cell(document), lb_show_place(row).text);
    lb_text_add(lb_put_cell(document), lb_show_time(lb_row_us(row)).text);
    if (!lb_add_bound(lb_put_cell(document), run, row)) {
        lb_text_add(text, "not counted; --counters all takes in long points too");
    }
}

static void put_curve(lb_document *document, const lb_findings *findings, lb_slice curve) {
    const lb_outline outline = lb_outline_of(curve);
    const bool by_size = lb_axis_is_size(findings->run, curve.rows);
    put_point(document, findings, by_size ? "least" : "best", outline.fastest);
    if (outline.slowest != outline.fastest) {
        put_point(document, findings, by_size ? "most" : "worst", outline.slowest);
    }
}

void lb_report_bounds(lb_document *document, const lb_findings *findings) {
    const size_t before = document->count;
    size_t omitted = 0;
    for (size_t t = 0; t < findings->topic_count; t++) {
        const lb_topic *const topic = &findings->topics[t];
        for (lb_slice rest = topic->rows, variant; lb_slice_next(&rest, LB_BY_VARIANT, &variant);) {
            const lb_key_curves curves = lb_key_curves_of(variant);
            omitted += curves.omitted;
            for (size_t i = 0; i < curves.count; i++) {
                if (lb_space_features(&topic->space, curves.items[i].rows)) {
                    put_curve(document, findings, curves.items[i]);
                } else {
                    omitted++;
                }
            }
        }
    }
    if (omitted > 0 && document->count > before) {
        lb_put(document, lb_item, "and %s", lb_show_several(omitted, "more curve").text);
    }
}
