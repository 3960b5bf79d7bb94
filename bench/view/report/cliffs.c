#include "view/cliff.h"
#include "view/report/sections.h"

#include <stdlib.h>

enum {
    TALLEST_AMONG_SCENARIOS = 3, /* of each */
    TALLEST_ALONE = 10,
};

static const lb_layout table = {.kind = LB_TABLE_ROW, .depth = 1, .alignment = "llrl"};

typedef struct found_cliff {
    lb_cliff cliff;
    size_t taller; /* cliffs on the same curve */
    bool leads;    /* it is of a forum kernel, in the first experiment; those come first */
} found_cliff;

typedef struct found_cliffs {
    found_cliff *items; /* by experiment and curve, and along the axis */
    size_t count;
    size_t capacity;
    size_t left_out; /* on the curves of a crowd, or beyond a curve's most */
} found_cliffs;

static void gather_curve(found_cliffs *all, const lb_findings *findings, const lb_topic *topic,
                         lb_slice curve) {
    lb_cliffs cliffs;
    lb_cliffs_find(findings->run, curve, &cliffs);
    all->left_out += cliffs.omitted;
    if (!lb_space_features(&topic->space, curve.rows)) {
        all->left_out += cliffs.count;
        return;
    }
    for (size_t i = 0; i < cliffs.count; i++) {
        found_cliff found = {cliffs.items[i], 0,
                             topic == findings->topics && lb_row_has_role(curve.rows, LB_BASELINE)};
        for (size_t j = 0; j < cliffs.count; j++) {
            found.taller += lb_cliff_weight(&cliffs.items[j]) > lb_cliff_weight(&found.cliff);
        }
        LB_PUSH(all->items, all->count, all->capacity, found);
    }
}

static found_cliffs gather(const lb_findings *findings) {
    found_cliffs all = {0};
    for (const lb_topic *at = findings->topics; at < findings->topics + findings->topic_count;
         at++) {
        for (int forum = 1; forum >= 0; forum--) {
            for (lb_slice rest = at->rows, curve; lb_slice_next(&rest, LB_BY_CURVE, &curve);) {
                if (lb_row_has_role(curve.rows, LB_BASELINE) == (forum == 1)) {
                    gather_curve(&all, findings, at, curve);
                }
            }
        }
    }
    return all;
}

/* Every curve's tallest comes before any curve's second, so that one curve cannot fill the table.
 */
static bool outranks(const found_cliff *a, const found_cliff *b) {
    if (a->taller != b->taller) {
        return a->taller < b->taller;
    }
    if (a->leads != b->leads) {
        return a->leads;
    }
    const double lead = lb_cliff_weight(&a->cliff) - lb_cliff_weight(&b->cliff);
    return lead != 0 ? lead > 0 : a < b;
}

/* `named_by` is where the curve's name starts. The evidence, under its experiment, needs least. */
static void put_cliff(lb_document *document, lb_slice rows, const lb_cliff *cliff,
                      lb_grouping named_by) {
    const bool in_summary = named_by != LB_BY_CURVE;
    lb_text *const text =
        lb_put_row_under(document, table, LB_CELLS("curve", "at", "step", "cause"));
    if (named_by == LB_BY_SCENARIO) {
        lb_text_addf(text, "%s/", cliff->after->scenario);
    }
    if (in_summary) {
        lb_text_addf(text, "%s: ", cliff->after->experiment);
    }
    lb_add_curve_label(text, rows, cliff->after);
    lb_text_add(lb_put_cell(document), lb_cliff_place(cliff).text);
    lb_text_add(lb_put_cell(document), lb_cliff_step(cliff).text);
    lb_add_causes(lb_put_cell(document), cliff);
    if (!in_summary) {
        lb_add_evidence(text, cliff);
    }
    if (lb_cliff_is_beyond_trend(cliff)) {
        lb_text_add(text, "; the step is measured beyond the trend");
    }
}

void lb_tallest_cliffs(lb_document *document, const lb_findings *findings) {
    const found_cliffs all = gather(findings);
    const bool alone = findings->alone;
    const size_t most = alone ? TALLEST_ALONE : TALLEST_AMONG_SCENARIOS;
    for (size_t i = 0; i < all.count; i++) {
        size_t rank = 0;
        for (size_t j = 0; j < all.count && rank < most; j++) {
            rank += outranks(&all.items[j], &all.items[i]) ? 1 : 0;
        }
        if (rank < most) {
            put_cliff(document, findings->rows, &all.items[i].cliff,
                      alone ? LB_BY_EXPERIMENT : LB_BY_SCENARIO);
        }
    }
    const size_t more = all.left_out + (all.count > most ? all.count - most : 0);
    if (alone && all.count > 0 && more > 0) {
        lb_put(document, lb_item, "and %s more", lb_show_count((double)more).text);
    }
    free(all.items);
}

void lb_report_cliffs(lb_document *document, const lb_findings *findings) {
    const found_cliffs all = gather(findings);
    for (size_t i = 0; i < all.count; i++) {
        put_cliff(document, findings->rows, &all.items[i].cliff, LB_BY_CURVE);
    }
    if (all.left_out > 0) {
        lb_put(document, lb_item, "Not listed: %s %s", lb_show_count((double)all.left_out).text,
               findings->topics->space.crowded ? "on curves that miss the best setting"
                                               : "lower ones");
    }
    free(all.items);
}

void lb_brief_cliff(lb_document *document, const lb_findings *findings) {
    lb_findings first = *findings;
    first.topic_count = findings->topics->space.crowded ? 0 : 1;
    const found_cliffs all = gather(&first);
    const found_cliff *top = all.items;
    for (size_t i = 1; i < all.count; i++) {
        top = outranks(&all.items[i], top) ? &all.items[i] : top;
    }
    if (top != NULL) {
        lb_text *const line = lb_put(document, lb_item, "The tallest step of ");
        lb_add_curve_label(line, findings->rows, top->cliff.after);
        lb_text_addf(line, " is %s; ", lb_say_cliff(&top->cliff).text);
        lb_add_causes(line, &top->cliff);
        if (findings->alone) {
            lb_add_evidence(line, &top->cliff);
        }
        lb_text_add(line, ".");
    }
    free(all.items);
}
