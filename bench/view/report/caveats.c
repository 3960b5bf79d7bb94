#include "base/terminal.h"
#include "base/units.h"
#include "model/place.h"
#include "view/report/chapter.h"

enum {
    FAULTS_LISTED = 5,
};

static const char warning[] = "Warning: ";

static const struct {
    const char *key;
    const char *value;
    const char *text;
    bool gpu_only;
} run_caveats[] = {
    {"state", "partial", "this run is partial: it stopped before its end, and points are missing.",
     false},
    {"gated", "no",
     "launches were not gated, so every time includes a few microseconds of host latency.", true},
    {"busy", "yes", "the card was busy with other work, so times may be long and noisy.", true},
    {"mps", "yes", "the card was shared through MPS.", true},
    {"mig", "yes", "this is a MIG slice, not the whole card.", true},
    {"jit", "yes", "the kernels were compiled by the driver from PTX, not built for this card.",
     true},
};

static bool only_references(const lb_run *run) {
    for (size_t i = 0; i < run->row_count; i++) {
        if (!lb_same(run->rows[i].role, "reference")) {
            return false;
        }
    }
    return run->row_count > 0;
}

bool lb_ran_on_cpu(const lb_run *run) {
    return only_references(run) || lb_same(lb_run_fact(run, "device_index"), "cpu");
}

void lb_report_run_caveats(FILE *stream, const lb_run *run) {
    const bool cpu = lb_ran_on_cpu(run);
    if (cpu) {
        lb_print_folded(stream, "", "These are times of C code on the CPU, not of a GPU.");
    }
    for (size_t i = 0; i < LB_COUNT(run_caveats); i++) {
        if (lb_same(lb_run_fact(run, run_caveats[i].key), run_caveats[i].value) &&
            !(cpu && run_caveats[i].gpu_only)) {
            lb_print_folded(stream, warning, "%s", run_caveats[i].text);
        }
    }
    size_t throttled = 0;
    for (size_t i = 0; i < run->row_count; i++) {
        throttled += run->rows[i].throttled > 0 ? 1 : 0;
    }
    if (throttled > 0) {
        lb_print_folded(stream, warning,
                        "the card throttled its clock during %s of %s points; those samples were "
                        "kept.",
                        lb_show_count((double)throttled).text,
                        lb_show_count((double)run->row_count).text);
    }
}

/* An `ok` row is at fault only if its time has been taken out of the file. */
static bool has_fault(const lb_row *row, lb_status status) {
    return row->status == status && !lb_row_is_timed(row);
}

static void add_fault(lb_text *line, const lb_row *row) {
    lb_text_addf(line, "%s at %s [%s]: %s", row->variant, lb_show_place(row).text, row->experiment,
                 row->status == LB_STATUS_OK ? "its row is ok, but has no time"
                                             : lb_or(row->reason, "no reason recorded"));
}

static void report_status(lb_chapter *chapter, lb_status status, const char *label) {
    const size_t most = chapter->full && status != LB_STATUS_SKIPPED ? FAULTS_LISTED : 1;
    size_t count = 0;
    for (size_t i = 0; i < chapter->rows.count; i++) {
        count += has_fault(&chapter->rows.rows[i], status) ? 1 : 0;
    }
    for (size_t i = 0, listed = 0; i < chapter->rows.count && listed < most; i++) {
        if (!has_fault(&chapter->rows.rows[i], status)) {
            continue;
        }
        add_fault(&chapter->line, &chapter->rows.rows[i]);
        if (++listed == most && count > most) {
            lb_text_addf(&chapter->line, "; and %s more %s",
                         lb_show_count((double)(count - most)).text, label);
        }
        lb_text_addf(&chapter->lead, "  %s", label);
        lb_chapter_print(chapter, LB_LABEL_COLUMNS);
    }
}

/* An `ok` row has a reason only if it is not quite what was asked for, such as a smaller job. */
static void report_notes(lb_chapter *chapter) {
    const char *reason = NULL;
    bool others = false;
    for (size_t t = 0; t < chapter->topic_count; t++) {
        const lb_slice rows = chapter->topics[t].rows;
        for (size_t i = 0; i < rows.count; i++) {
            const lb_row *const row = &rows.rows[i];
            if (row->status != LB_STATUS_OK || row->reason[0] == '\0') {
                continue;
            }
            if (reason == NULL) {
                lb_text_addf(&chapter->line, "%s: %s", row->experiment, row->reason);
                reason = row->reason;
            } else {
                lb_text_addf(&chapter->line, "%s%s", others ? ", " : "; see also the rows of ",
                             row->experiment);
                others = true;
            }
            break;
        }
    }
    if (reason != NULL) {
        lb_text_add(&chapter->lead, "  note");
        lb_chapter_print(chapter, LB_LABEL_COLUMNS);
    }
}

void lb_report_caveats(lb_chapter *chapter) {
    report_status(chapter, LB_STATUS_WRONG, "WRONG");
    report_status(chapter, LB_STATUS_FAILED, "FAILED");
    report_status(chapter, LB_STATUS_SKIPPED, "skipped");
    report_status(chapter, LB_STATUS_OK, "untimed");
    report_notes(chapter);
}
