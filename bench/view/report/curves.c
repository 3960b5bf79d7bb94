/* Each curve in a row: its best launch setting, or how its time grows with the job. */
#include "view/bound.h"
#include "view/report/sections.h"

#include <math.h>

enum {
    CURVES_IN_SHORT = 4,
};

static const lb_layout settings = {.kind = LB_TABLE_ROW, .depth = 1, .alignment = "lrlrrl"};
static const lb_layout sizes = {.kind = LB_TABLE_ROW, .depth = 1, .alignment = "llrlrl"};

static void add_point(lb_text *line, const lb_row *row) {
    lb_text_addf(line, "%s at %s", lb_show_time(lb_row_us(row)).text, lb_show_place(row).text);
}

static lb_shown show_spread(lb_outline curve) {
    return lb_show_number(lb_row_us(curve.slowest) / lb_row_us(curve.fastest));
}

/* A variant that does not use the experiment's axis has a time, and no setting. */
static void put_setting_cells(lb_document *document, lb_slice curve, lb_outline outline,
                              const char *axis) {
    const lb_advice advice = lb_advice_of(curve);
    const bool on_axis = lb_same(curve.rows->axis, axis);
    lb_text_add(lb_put_cell(document), on_axis ? lb_show_count(advice.round->value).text : "-");
    lb_text *const text = lb_put_cell(document);
    if (advice.lowest != advice.highest) {
        lb_text_addf(text, "%s to %s", lb_show_count(advice.lowest->value).text,
                     lb_show_count(advice.highest->value).text);
    }
    lb_text_add(lb_put_cell(document), lb_show_time(lb_row_us(advice.best)).text);
    lb_text_add(lb_put_cell(document), on_axis ? lb_show_count(advice.best->value).text : "-");
    lb_put_cell(document);
    if (outline.first != outline.last) {
        lb_text_addf(text, "%sx at %s", show_spread(outline).text,
                     lb_show_count(outline.slowest->value).text);
    }
}

/* A ceiling is measured for its rate. A peak between the ends would otherwise go unseen. */
static void add_remarks(lb_text *text, const char *joint, lb_outline curve) {
    if (lb_row_has_role(curve.last, LB_CEILING) && lb_row_has_rate(curve.last)) {
        const lb_shown_rate rate = lb_show_rate(curve.last);
        lb_text_addf(text, "%s%s %s", joint, rate.amount.text, rate.unit);
        joint = "; ";
    }
    if (lb_row_us(curve.slowest) > 1.1 * fmax(lb_row_us(curve.first), lb_row_us(curve.last))) {
        lb_text_addf(text, "%sworst ", joint);
        add_point(text, curve.slowest);
    }
}

static void put_size_cells(lb_document *document, lb_outline outline) {
    lb_text_add(lb_put_cell(document), lb_show_place(outline.first).text);
    lb_text_add(lb_put_cell(document), lb_show_time(lb_row_us(outline.first)).text);
    lb_text_add(lb_put_cell(document), lb_show_count(outline.last->value).text);
    lb_text_add(lb_put_cell(document), lb_show_time(lb_row_us(outline.last)).text);
    add_remarks(lb_put_cell(document), "", outline);
}

static void put_topic(lb_document *document, const lb_topic *topic, const char *axis,
                      bool by_size) {
    const char *const experiment = topic->rows.rows->experiment;
    const bool named_by_axis = by_size || lb_same(experiment, axis);
    const lb_phrase title = lb_say("%s, by %s", experiment, axis);
    const char *const name = named_by_axis ? experiment : title.text;
    lb_put_head(document, by_size ? sizes : settings,
                by_size ? LB_CELLS(name, "from", "time", "to", "time", "")
                        : LB_CELLS(name, "use", "ties", "best", "at", "worst"));
    for (lb_slice rest = topic->rows, curve; lb_slice_next(&rest, LB_BY_CURVE, &curve);) {
        const lb_outline outline = lb_outline_of(curve);
        if (outline.first == NULL) {
            continue;
        }
        lb_add_curve_label(lb_put(document, by_size ? sizes : settings, "%s", ""), topic->rows,
                           curve.rows);
        if (by_size) {
            put_size_cells(document, outline);
        } else {
            put_setting_cells(document, curve, outline, axis);
        }
    }
    lb_drop_bare(document, (lb_layout){.kind = LB_TABLE_HEAD, .depth = 1});
}

/* A ranking stands for a crowd of curves. */
static void put_topics(lb_document *document, const lb_findings *findings, bool by_size) {
    for (size_t t = 0; t < findings->topic_count; t++) {
        const lb_topic *const topic = &findings->topics[t];
        const lb_row *const on_axis = lb_row_on_axis(findings->run, topic->rows);
        if (!topic->space.crowded && lb_axis_is_size(findings->run, on_axis) == by_size) {
            put_topic(document, topic, on_axis->axis, by_size);
        }
    }
}

void lb_report_settings(lb_document *document, const lb_findings *findings) {
    put_topics(document, findings, false);
}

void lb_report_sizes(lb_document *document, const lb_findings *findings) {
    put_topics(document, findings, true);
}

/* ---- In sentences, for an answer ---- */

static void put_sentence(lb_document *document, const lb_run *run, lb_slice experiment,
                         lb_slice curve, bool terse) {
    const lb_outline found = lb_outline_of(curve);
    const bool by_size = lb_axis_is_size(run, curve.rows) || found.first == found.last;
    lb_text *const line = lb_put(document, lb_item, by_size ? "The time of " : "For ");
    lb_add_curve_label(line, experiment, curve.rows);
    if (by_size) {
        lb_text_add(line, found.first == found.last ? " is " : " goes from ");
        add_point(line, found.first);
        if (found.first != found.last) {
            lb_text_add(line, " to ");
            add_point(line, found.last);
        }
        add_remarks(line, "; ", found);
    } else {
        const lb_advice advice = lb_advice_of(curve);
        lb_text_add(line, ", use ");
        lb_add_advice(line, advice);
        lb_text_addf(line, ", at %s", lb_show_time(lb_row_us(advice.round)).text);
    }
    if (!by_size && !terse) {
        lb_text_addf(line, ". The worst setting, %s, takes %sx the best time",
                     lb_show_place(found.slowest).text, show_spread(found).text);
    }
    lb_text_add(line, ".");
    const lb_row *const told = by_size ? found.last : found.fastest;
    if (!terse && lb_bound_of(told) != LB_BOUND_UNKNOWN) {
        lb_text_add(line, by_size ? " There, " : " At its best, ");
        lb_add_bound(line, run, told);
        lb_text_add(line, ".");
    }
}

/* Of the first experiment's forum kernel, if it has one. */
void lb_brief_best(lb_document *document, const lb_findings *findings) {
    const bool terse = !findings->alone;
    if (findings->topics->space.count > 0) {
        return;
    }
    const lb_slice experiment = findings->topics->rows;
    bool has_forum = false;
    for (const lb_row *row = experiment.rows; row < experiment.rows + experiment.count; row++) {
        has_forum = has_forum || (lb_row_has_role(row, LB_BASELINE) && lb_row_is_timed(row));
    }
    size_t room = terse ? 1 : CURVES_IN_SHORT;
    size_t others = 0;
    for (lb_slice rest = experiment, curve; lb_slice_next(&rest, LB_BY_CURVE, &curve);) {
        if (lb_outline_of(curve).first == NULL) {
            continue;
        }
        if (room > 0 && (!has_forum || lb_row_has_role(curve.rows, LB_BASELINE))) {
            put_sentence(document, findings->run, experiment, curve, terse);
            room--;
        } else {
            others++;
        }
    }
    if (!terse && others > 0 && findings->jobs.headline_count == 0) {
        lb_put(document, lb_item, "The report has %s.", lb_show_several(others, "more curve").text);
    }
}
