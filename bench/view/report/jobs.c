/* Forum against tuned against floor. */
#include "analysis/report/jobs.h"

#include "analysis/change.h"
#include "view/report/sections.h"

static const lb_layout table = {LB_TABLE_ROW, 2, {19, 8, 8}, "lrrl"};
static const lb_layout note = {.kind = LB_NOTE, .depth = 2, .widths = {19}};

/* Noise decides which of several experiments has the best time, so the first that ties is named. */
static const lb_row *first_tie(const lb_findings *findings, const lb_row *best) {
    const lb_row *found = NULL;
    for (size_t t = 0; found == NULL && t < findings->topic_count; t++) {
        const lb_slice rows = findings->topics[t].rows;
        for (const lb_row *row = rows.rows; row < rows.rows + rows.count; row++) {
            if (lb_row_is_timed(row) && lb_same(row->variant, best->variant) &&
                lb_same(row->job, best->job) && lb_same(row->cache, best->cache) &&
                lb_ties_with(best, row)) {
                found = lb_faster_of(found, row);
            }
        }
    }
    return found != NULL ? found : best;
}

static void add_configuration(lb_text *text, const lb_findings *findings, const lb_row *best) {
    const lb_row *const row = first_tie(findings, best);
    const size_t length = text->length;
    lb_add_other_settings(text, row->settings, row->sizes, row->sizes);
    if (!lb_axis_is_size(findings->run, row)) {
        lb_text_add(text, text->length > length ? ", " : "");
        lb_add_advice(text, lb_advice_of(lb_group_of(findings->rows, row, LB_BY_CURVE)));
        if (!lb_same(row->experiment, findings->topics->rows.rows->experiment)) {
            lb_text_addf(text, " [%s]", row->experiment);
        }
    }
    const char *const joint = text->length > length ? "; " : "";
    if (row->algorithm[0] != '\0') {
        lb_text_addf(text, "%s%s", joint, row->algorithm);
    } else if (lb_row_has_role(row, LB_ALTERNATIVE)) {
        lb_text_addf(text, "%sanother algorithm", joint);
    } else if (text->length == length && !lb_same(row->variant, row->role)) {
        lb_text_add(text, lb_show_role(row->role));
    }
}

/* Returns the last cell, which is for a remark. */
static lb_text *put_time(lb_document *document, const char *name, double time_us,
                         const lb_row *tuned) {
    lb_put_note(document, table, name, "%s", lb_show_time(time_us).text);
    lb_text_addf(lb_put_cell(document), "%sx", lb_show_number(time_us / lb_row_us(tuned)).text);
    return lb_put_cell(document);
}

/* The algorithm is named unless the floor bounds every one that was measured. */
static void put_floor(lb_document *document, const lb_findings *findings, const lb_row *row,
                      const lb_row *tuned) {
    lb_text *const remark = put_time(document, "floor", row->floor_us, tuned);
    const lb_row *const owner = lb_floor_owner(findings->rows, row);
    if (owner != NULL) {
        lb_text_addf(remark, "of %s%s; ", lb_or(owner->algorithm, owner->variant),
                     owner->algorithm[0] != '\0' ? "" : "'s algorithm");
    }
    const double share = row->floor_us / lb_row_us(row);
    if (lb_beats_floor(row)) {
        lb_text_addf(remark, "no bound here, since %s is faster", row->variant);
    } else {
        lb_text_addf(remark, "%s reaches %.0f%%", row->variant, 100 * share);
    }
}

static void put_table(lb_document *document, const lb_findings *findings, lb_standings job) {
    const lb_row *const tuned = job.items->tuned;
    lb_add_job_name(lb_put(document, lb_item, "%s: ", tuned->scenario), tuned);
    for (const lb_standing *item = job.items; item < job.items + job.count; item++) {
        lb_text *const remark = put_time(document, item->row->variant, lb_row_us(item->row), tuned);
        add_configuration(remark, findings, item->row);
        if (item->too_few_blocks > 0) {
            lb_text_addf(remark, " but launched on at most %.0f of %.0f SMs", item->too_few_blocks,
                         lb_run_number(findings->run, "sm_count"));
        }
    }
    if (tuned->floor_us > 0) {
        put_floor(document, findings, tuned, tuned);
    }
    for (size_t i = 0; i < job.count; i++) {
        const lb_row *const row = job.items[i].row;
        if (row->floor_us > 0 && lb_algorithms_differ(row, tuned) && !lb_same_floor(row, tuned)) {
            put_floor(document, findings, row, tuned);
        }
    }
}

void lb_job_times(lb_document *document, const lb_findings *findings) {
    for (size_t i = 0; i < findings->jobs.headline_count; i++) {
        put_table(document, findings, findings->jobs.headlines[i]);
    }
}

static void put_gains(lb_document *document, lb_standings job) {
    static const char *const sources[] = {[LB_FROM_TUNING] = "tuning",
                                          [LB_FROM_ALGORITHM] = "the algorithm",
                                          [LB_FROM_BOTH] = "the algorithm and tuning together"};
    const lb_gains gains = lb_gains_of(job);
    for (size_t i = 0; i < gains.count; i++) {
        const lb_gain *const gain = &gains.items[i];
        lb_put_note(document, note, i == 0 ? "speed-up" : "", "%sx from %s: %s to %s",
                    lb_show_number(lb_row_us(gain->from) / lb_row_us(gain->to)).text,
                    sources[gain->source], gain->from->variant, gain->to->variant);
    }
}

static void add_extreme(lb_text *line, const lb_standing *item, const lb_standing *other) {
    lb_text_addf(line, "%sx at", lb_show_number(lb_over_tuned(item)).text);
    lb_add_other_settings(line, item->row->sizes, other->row->sizes, other->row->sizes);
}

void lb_report_jobs(lb_document *document, const lb_findings *findings) {
    const lb_jobs *const jobs = &findings->jobs;
    for (size_t i = 0; i < jobs->headline_count; i++) {
        put_table(document, findings, jobs->headlines[i]);
        put_gains(document, jobs->headlines[i]);
    }
    lb_put(document, lb_item, "The least and the greatest multiple of tuned's time, over all jobs");
    for (size_t i = 0; i < jobs->variant_count; i++) {
        const lb_standing *const least = jobs->variants[i].items;
        const lb_standing *const greatest = least + jobs->variants[i].count - 1;
        lb_put(document, note, "%s, %s", least->row->variant, least->row->cache);
        add_extreme(lb_put_cell(document), least, greatest);
        lb_text_add(&document->text, " to ");
        add_extreme(&document->text, greatest, least);
    }
    lb_drop_bare(document, lb_item);
}
