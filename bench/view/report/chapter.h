/* One scenario's part of a report, and the sections that it is made of. */
#ifndef LB_VIEW_REPORT_CHAPTER_H
#define LB_VIEW_REPORT_CHAPTER_H

#include "view/report/report.h"

enum {
    LB_LABEL_COLUMNS = 16, /* room for "  inconclusive" */
};

typedef struct lb_topic {
    lb_slice rows; /* one experiment */
    const char *title;
    double position;
} lb_topic;

typedef struct lb_chapter {
    FILE *stream;
    const lb_run *run;
    bool full;
    const char *scenario;
    lb_slice rows;
    lb_topic *topics; /* in the scenario's own order */
    size_t topic_count;
    lb_arena arena;
    lb_text lead; /* two texts for a section's own use */
    lb_text line;
    bool out_of_memory;
} lb_chapter;

/* What the reader should know before trusting a run, or one scenario of it. */
void lb_report_run_caveats(FILE *stream, const lb_run *run);
void lb_report_caveats(lb_chapter *chapter);

void lb_report_verdicts(lb_chapter *chapter);
void lb_report_cliffs(lb_chapter *chapter);
void lb_report_sweeps(lb_chapter *chapter);
bool lb_report_jobs(lb_chapter *chapter); /* false if there was no tuned row to speak of */

/* ---- For the sections ---- */

/* NULL, with the chapter marked, if memory ran out. */
void *lb_chapter_array(lb_chapter *chapter, size_t count, size_t element_bytes);

/* Prints a section's heading unless `*printed`, so that an empty section has none. */
void lb_chapter_heading(lb_chapter *chapter, const char *heading, bool *printed);

/* Prints `lead`, padded to `indent` columns, and `line` folded beside it; then empties both. */
void lb_chapter_print(lb_chapter *chapter, int indent);

/* Adds the variant, and what tells this curve from the variant's others in the experiment. */
void lb_add_curve_label(lb_text *text, lb_slice experiment, lb_slice curve);

/* Adds, each after a space, the NAME=VALUE words of `settings` that `a` or `b` lacks. */
void lb_add_other_settings(lb_text *text, const char *settings, const char *a, const char *b);

/* Whether a row's axis changes its job, rather than how the job is launched. */
bool lb_axis_is_size(const lb_run *run, const lb_row *row);

/* Whether the run timed C code on the host, and no GPU. */
bool lb_ran_on_cpu(const lb_run *run);

#endif
