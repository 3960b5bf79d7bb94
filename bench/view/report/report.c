#include "view/report/report.h"

#include "view/report/advice.h"
#include "view/report/sections.h"

#include <string.h>
#include <strings.h>

enum {
    REASONS_IN_SHORT = 2,
    REASONS_IN_SUMMARY = 5,
};

/* The summary, the evidence and the page all have these, in this order. */
static const struct section {
    const char *heading;         /* NULL if it puts its own */
    lb_report_section *summary;  /* NULL if it has none */
    lb_report_section *evidence; /* of one experiment, unless it is `of_scenario` */
    size_t most_alone; /* if set, only a lone scenario has room for it, and for so many rows */
    bool of_scenario;
} sections[] = {
    {.summary = lb_report_rankings, .evidence = lb_report_rankings, .most_alone = 36},
    {.heading = "Caveats", .evidence = lb_report_caveats},
    {.heading = "Verdicts", .summary = lb_verdict_lines, .evidence = lb_report_verdicts},
    {.heading = "Cliffs", .summary = lb_tallest_cliffs, .evidence = lb_report_cliffs},
    {.heading = "Best settings",
     .summary = lb_report_settings,
     .evidence = lb_report_settings,
     .most_alone = 16},
    {.heading = "Times by size",
     .summary = lb_report_sizes,
     .evidence = lb_report_sizes,
     .most_alone = 20},
    {.heading = "What limits each curve",
     .summary = lb_report_bounds,
     .evidence = lb_report_bounds,
     .most_alone = 7},
    {.heading = "How fast each job can go",
     .summary = lb_job_times,
     .evidence = lb_report_jobs,
     .of_scenario = true},
};

/* The findings of each scenario. The ceilings come last, since they answer nobody's question. */
typedef struct report {
    lb_document *document;
    lb_findings *scenarios;
    size_t count;
    size_t summarised; /* the card's state stands for the ceilings, unless they are all there is */
    lb_arena arena;
} report;

static report report_of(lb_document *document, const lb_run *run) {
    report made = {.document = document};
    lb_slice ceilings = {0};
    size_t count = 0;
    for (lb_slice rest = lb_run_rows(run), rows; lb_slice_next(&rest, LB_BY_SCENARIO, &rows);) {
        count++;
    }
    made.scenarios = lb_arena_array(&made.arena, count, sizeof *made.scenarios);
    for (lb_slice rest = lb_run_rows(run), rows; lb_slice_next(&rest, LB_BY_SCENARIO, &rows);) {
        if (lb_row_is_card_ceiling(rows.rows)) {
            ceilings = rows;
        } else {
            made.scenarios[made.count++] = lb_findings_of(run, rows, &made.arena);
        }
    }
    made.summarised = made.count > 0 ? made.count : count;
    if (ceilings.count > 0) {
        made.scenarios[made.count++] = lb_findings_of(run, ceilings, &made.arena);
    }
    for (size_t i = 0; i < made.count; i++) {
        made.scenarios[i].alone = made.summarised == 1;
    }
    return made;
}

static const char *name_of(const lb_findings *findings) {
    return findings->rows.rows->scenario;
}

/* ---- The card ---- */

static void add_fact(lb_text *line, const lb_run *run, const char *before, const char *key,
                     const char *after) {
    const char *const value = lb_run_fact(run, key);
    if (value[0] != '\0') {
        lb_text_addf(line, ", %s%s%s", before, value, after);
    }
}

/* "2026-03-01T09:30:12Z" becomes "2026-03-01 at 09:30 UTC". */
static void add_start(lb_text *line, const lb_run *run) {
    const char *const time = lb_run_fact(run, "started");
    if (strlen(time) == 20 && time[10] == 'T' && time[19] == 'Z') {
        lb_text_addf(line, ", started %.10s at %.5s UTC", time, time + 11);
    } else {
        add_fact(line, run, "started ", "started", "");
    }
}

static void put_title(lb_document *document, const lb_run *run, bool full) {
    lb_text *const line =
        lb_put(document, lb_paragraph, "%s", lb_model_of(run, "An unnamed device").text);
    if (full && (lb_run_number(run, "sm_count") > 1 || lb_run_is_confined(run))) {
        if (!lb_run_is_confined(run)) {
            add_fact(line, run, "", "sm_count", " SMs");
        }
        add_fact(line, run, "driver ", "driver", "");
        add_fact(line, run, "CUDA ", "toolkit", "");
    }
    add_fact(line, run, "", "preset", " preset");
    if (full) {
        add_start(line, run);
    }
}

static void put_card(lb_document *document, const lb_run *run, bool full) {
    put_title(document, run, full);
    lb_report_run_caveats(document, run, full);
    lb_report_state(document, run);
    if (full) {
        lb_put_timing_note(document, run);
        lb_put_verdict_tally(document, lb_margin_item, run->claims, run->claim_count);
    }
}

/* ---- The answers ---- */

static void put_question(lb_document *document, lb_layout layout, const lb_findings *findings) {
    lb_put(document, layout, "%s%s%s", name_of(findings), findings->question[0] != '\0' ? ": " : "",
           findings->question);
}

/* For a scenario that stored no answer. One among several gets a few bare sentences. */
static void put_stand_in(lb_document *document, const lb_findings *findings) {
    if (lb_row_is_card_ceiling(findings->rows.rows)) {
        lb_report_sizes(document, findings);
        return;
    }
    lb_brief_rankings(document, findings);
    lb_brief_cliff(document, findings);
    lb_brief_best(document, findings);
    if (findings->alone) {
        lb_brief_verdicts(document, findings);
        lb_job_times(document, findings);
    }
}

static void put_answer(const report *of, const lb_findings *findings, lb_report_form form) {
    lb_document *const document = of->document;
    const bool summarised = findings < of->scenarios + of->summarised;
    const bool alone = findings->alone;
    const bool answered = findings->answer[0] != '\0';
    const size_t before = document->count;
    if (answered) {
        lb_put(document, lb_item, "%s", findings->answer);
    } else if (summarised && !(alone && form == LB_REPORT_SUMMARY)) {
        put_stand_in(document, findings);
    }
    const bool said_nothing = document->count == before;
    const bool brief = form == LB_REPORT_SHORT || !alone;
    lb_put_broken(document, findings->rows, brief ? 1 : REASONS_IN_SUMMARY);
    if (summarised && (said_nothing || !brief || (alone && !answered))) {
        lb_put_skipped(document, findings->rows, brief ? REASONS_IN_SHORT : REASONS_IN_SUMMARY);
    }
}

static void put_answers(const report *of, lb_report_form form) {
    static const lb_layout question = {.kind = LB_QUESTION};
    for (const lb_findings *at = of->scenarios; at < of->scenarios + of->count; at++) {
        const bool summarised = at < of->scenarios + of->summarised;
        const bool illustrated = summarised && form == LB_REPORT_PAGE;
        put_question(of->document, illustrated ? lb_exhibit : question, at);
        if (illustrated) {
            of->document->elements[of->document->count - 1].without_controls = true;
            lb_text_add(lb_put_cell(of->document), name_of(at));
            lb_text_add(lb_put_cell(of->document), at->topics->rows.rows->experiment);
        }
        put_answer(of, at, form);
        if (illustrated) {
            lb_close(of->document, lb_exhibit);
        } else if (!summarised) {
            lb_drop_bare(of->document, question);
        }
    }
}

/* ---- The summary ---- */

static void put_lone_section(lb_document *document, const struct section *section,
                             const lb_findings *findings) {
    const size_t end = document->count + section->most_alone;
    section->summary(document, findings);
    if (document->count > end + 1) {
        document->count = end;
        lb_drop_bare(document, (lb_layout){.kind = LB_TABLE_HEAD, .depth = 1});
        lb_drop_bare(document, lb_paragraph);
        lb_drop_bare(document, lb_heading);
        lb_put(document, lb_item, "and more: see --explain %s", name_of(findings));
    }
}

/* A page has the sections of a lone scenario in its evidence. */
static void put_summary(const report *of, bool folded) {
    const lb_layout opening = folded ? lb_fold : lb_heading;
    for (const struct section *at = sections; at < sections + LB_COUNT(sections); at++) {
        if (at->summary == NULL || (at->most_alone > 0 && (folded || of->summarised > 1))) {
            continue;
        }
        if (at->heading != NULL) {
            lb_put(of->document, opening, "%s", at->heading);
        }
        for (size_t i = 0; i < of->summarised; i++) {
            if (at->most_alone > 0) {
                put_lone_section(of->document, at, &of->scenarios[i]);
            } else {
                at->summary(of->document, &of->scenarios[i]);
            }
        }
        lb_close(of->document, opening);
    }
}

/* ---- The evidence ---- */

static void put_sections(lb_document *document, const lb_findings *findings, bool of_scenario) {
    for (const struct section *at = sections; at < sections + LB_COUNT(sections); at++) {
        if (at->of_scenario != of_scenario) {
            continue;
        }
        if (at->heading != NULL) {
            lb_put(document, lb_heading, "%s", at->heading);
        }
        at->evidence(document, findings);
        lb_close(document, lb_heading);
    }
}

/* Of findings that have been narrowed to one experiment. */
static void put_experiment(lb_document *document, const lb_findings *narrow, bool with_plot) {
    const size_t exhibit = document->count;
    lb_put_exhibit(document, narrow->run, narrow->topics->rows.rows);
    document->elements[exhibit].without_plot = !with_plot;
    put_sections(document, narrow, false);
    lb_close(document, lb_exhibit);
}

static void put_experiments(report *of, const lb_findings *findings, bool with_main_plot) {
    for (size_t t = 0; t < findings->topic_count; t++) {
        const lb_findings narrow = lb_findings_narrow(findings, t, &of->arena);
        put_experiment(of->document, &narrow, t > 0 || with_main_plot);
    }
    put_sections(of->document, findings, true);
}

static void put_scenario(report *of, const lb_findings *findings) {
    put_question(of->document, (lb_layout){.kind = LB_CHAPTER}, findings);
    if (findings->answer[0] != '\0') {
        lb_put(of->document, lb_margin_item, "%s", findings->answer);
    }
    put_experiments(of, findings, true);
}

/* Of findings that have been narrowed to one claim, in the experiment that it was measured in. */
static void put_claim(lb_document *document, const lb_findings *narrow) {
    const lb_row *const row = narrow->topics->rows.rows;
    lb_put_exhibit(document, narrow->run, row);
    lb_report_verdicts(document, narrow);
    lb_put(document, lb_heading, "Caveats");
    lb_report_caveats(document, narrow);
    lb_close(document, lb_heading);
    lb_put(document, lb_paragraph, "For the whole experiment, use --explain %s/%s.", row->scenario,
           row->experiment);
    lb_close(document, lb_exhibit);
}

static void put_named_parts(report *of, const lb_findings *findings, const char *name) {
    const size_t before = of->document->count;
    put_question(of->document, (lb_layout){.kind = LB_CHAPTER}, findings);
    for (size_t t = 0; t < findings->topic_count; t++) {
        lb_findings narrow = lb_findings_narrow(findings, t, &of->arena);
        if (lb_names_experiment(name, narrow.topics->rows.rows)) {
            put_experiment(of->document, &narrow, true);
            continue;
        }
        for (size_t i = 0; i < narrow.claim_count; i++) {
            if (lb_names_claim(name, &narrow.claims[i])) {
                narrow.claims += i;
                narrow.claim_count = 1;
                put_claim(of->document, &narrow);
            }
        }
    }
    if (of->document->count == before + 1) {
        of->document->count = before;
    }
}

static bool refuse_name(const report *of, const char *name, lb_error *error) {
    lb_text known = {0};
    for (size_t i = 0; i < of->count; i++) {
        lb_text_addf(&known, ", %s", name_of(&of->scenarios[i]));
    }
    lb_error_set(error,
                 "--explain: the run has no claim, experiment or scenario named '%s'. Give a name "
                 "from the report, or one of: all%s",
                 name, lb_text_string(&known));
    lb_text_free(&known);
    return false;
}

bool lb_put_evidence(lb_document *document, const lb_run *run, const char *name, lb_error *error) {
    report of = report_of(document, run);
    const bool all = lb_same(name, "all");
    put_card(document, run, all);
    const size_t opening = document->count;
    for (size_t i = 0; i < of.count; i++) {
        if (all || strcasecmp(name, name_of(&of.scenarios[i])) == 0) {
            put_scenario(&of, &of.scenarios[i]);
        }
    }
    const bool is_scenario = document->count > opening;
    for (size_t i = 0; !is_scenario && i < of.count; i++) {
        put_named_parts(&of, &of.scenarios[i], name);
    }
    const bool found = all || document->count > opening || refuse_name(&of, name, error);
    lb_arena_free(&of.arena);
    return found;
}

void lb_put_report(lb_document *document, const lb_run *run, lb_report_form form) {
    report of = report_of(document, run);
    put_card(document, run, form != LB_REPORT_SHORT);
    /* A sweep's advice rests on more than its rows, so nothing else may name a best setting. */
    const bool is_sweep = lb_run_is_sweep(run);
    if (is_sweep) {
        lb_put_advice(document, run);
    } else {
        lb_brief_notes(document, run);
        put_answers(&of, form);
    }
    if (form != LB_REPORT_SHORT && !is_sweep) {
        put_summary(&of, form == LB_REPORT_PAGE);
    }
    for (size_t i = 0; form == LB_REPORT_PAGE && i < of.count; i++) {
        lb_put(document, lb_fold, "The evidence for %s", name_of(&of.scenarios[i]));
        put_question(document, lb_paragraph, &of.scenarios[i]);
        put_experiments(&of, &of.scenarios[i], is_sweep || i >= of.summarised);
        lb_close(document, lb_fold);
    }
    lb_arena_free(&of.arena);
}

void lb_report(FILE *stream, const lb_run *run, lb_report_form form) {
    lb_document document = {0};
    lb_put_report(&document, run, form);
    lb_document_print(stream, &document);
    lb_document_free(&document);
}
