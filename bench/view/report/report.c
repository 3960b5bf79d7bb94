#include "view/report/report.h"

#include "base/terminal.h"
#include "view/report/chapter.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static void add_fact(lb_text *line, const lb_run *run, const char *before, const char *key,
                     const char *after) {
    const char *const value = lb_run_fact(run, key);
    if (value[0] != '\0') {
        lb_text_addf(line, ", %s%s%s", before, value, after);
    }
}

static bool print_title(FILE *stream, const lb_run *run, bool full) {
    lb_text line = {0};
    lb_text_add(&line, lb_or(lb_run_device(run), "An unnamed device"));
    if (full && lb_run_number(run, "sm_count") > 1) {
        add_fact(&line, run, "", "sm_count", " SMs");
        add_fact(&line, run, "driver ", "driver", "");
        add_fact(&line, run, "CUDA ", "toolkit", "");
    }
    add_fact(&line, run, "", "preset", " preset");
    if (full) {
        add_fact(&line, run, "started ", "started", "");
    }
    lb_print_folded(stream, "", "%s", lb_text_string(&line));
    const bool ok = !line.failed;
    lb_text_free(&line);
    return ok;
}

static int by_position(const void *left, const void *right) {
    const lb_topic *const a = left;
    const lb_topic *const b = right;
    const int position = (a->position > b->position) - (a->position < b->position);
    return position != 0 ? position : strcmp(a->rows.rows->experiment, b->rows.rows->experiment);
}

/* Returns the scenario's question: "" where the run does not describe its experiments. */
static const char *gather_topics(lb_chapter *chapter) {
    const char *question = "";
    for (lb_slice rest = chapter->rows, rows; lb_slice_next(&rest, LB_BY_EXPERIMENT, &rows);) {
        const char *const name = rows.rows->experiment;
        const lb_experiment_row *const about =
            lb_run_experiment(chapter->run, chapter->scenario, name);
        /* Undescribed experiments come last, the largest first. */
        lb_topic topic = {rows, name, 1e9 - (double)rows.count};
        if (about != NULL) {
            topic.title = lb_or(about->title, name);
            topic.position = isnan(about->position) ? topic.position : about->position;
            question = lb_or(question, about->scenario_question);
        }
        chapter->topics[chapter->topic_count++] = topic;
    }
    qsort(chapter->topics, chapter->topic_count, sizeof *chapter->topics, by_position);
    return question;
}

static void print_rule(FILE *stream) {
    for (int i = 0; i < LB_TERMINAL_COLUMNS; i++) {
        fputc('=', stream);
    }
    fputc('\n', stream);
}

static void print_chapter(lb_chapter *chapter) {
    const char *const question = gather_topics(chapter);
    fputc('\n', chapter->stream);
    lb_print_folded(chapter->stream, "", "%s%s%s", chapter->scenario,
                    question[0] != '\0' ? ": " : "", question);
    if (chapter->full) {
        print_rule(chapter->stream);
    }
    lb_report_caveats(chapter);
    lb_report_verdicts(chapter);
    lb_report_cliffs(chapter);
    if (chapter->full) {
        lb_report_sweeps(chapter);
        lb_report_jobs(chapter);
    } else if (!lb_report_jobs(chapter)) {
        lb_report_sweeps(chapter);
    }
}

static bool report_scenario(FILE *stream, const lb_run *run, lb_slice rows, bool full) {
    lb_chapter chapter = {
        .stream = stream, .run = run, .full = full, .scenario = rows.rows->scenario, .rows = rows};
    chapter.topics = lb_chapter_array(&chapter, rows.count, sizeof *chapter.topics);
    if (chapter.topics != NULL) {
        print_chapter(&chapter);
    }
    const bool ok = !chapter.out_of_memory && !chapter.lead.failed && !chapter.line.failed;
    lb_text_free(&chapter.lead);
    lb_text_free(&chapter.line);
    lb_arena_free(&chapter.arena);
    return ok;
}

bool lb_report(FILE *stream, const lb_run *run, lb_report_form form, lb_error *error) {
    const bool full = form == LB_REPORT_FULL;
    bool ok = print_title(stream, run, full);
    lb_report_run_caveats(stream, run);
    if (run->row_count == 0) {
        fputs("The run has no points.\n", stream);
    }
    for (lb_slice rest = lb_run_rows(run), rows;
         ok && lb_slice_next(&rest, LB_BY_SCENARIO, &rows);) {
        ok = report_scenario(stream, run, rows, full);
    }
    return ok || LB_OUT_OF_MEMORY(error);
}
