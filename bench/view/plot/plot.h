/* Runs to gnuplot scripts, and scripts to pictures. */
#ifndef LB_VIEW_PLOT_PLOT_H
#define LB_VIEW_PLOT_PLOT_H

#include "model/run.h"
#include "view/plot/choice.h"
#include "view/plot/format.h"
#include "view/plot/quote.h"

/* {0} draws everything, as SVG for a page. */
typedef struct lb_plot_options {
    lb_picture_format format;
    lb_picture_style style;
    lb_choice choice;
    const char *title; /* in place of each plot's own */
} lb_plot_options;

/* Start from {0}; calls add to it. */
typedef struct lb_plot_tally {
    size_t scripts;
    bool gnuplot_missing; /* no failure: the scripts are still written */
} lb_plot_tally;

/* Writes SCENARIO-EXPERIMENT.gp into `folder`, which it creates, for each experiment that has a
 * time, and draws it. Several runs are overlaid, with their ratio to the first. Rows are sorted.
 * The curves that a plot does not feature go into SCENARIO-EXPERIMENT.controls.gp.
 * Older pictures of these experiments are removed, unless they show the same figure. A plot
 * that is the user's stays, as view/plot/files.h says, and standard error tells of it. The
 * files of other experiments stay. */
bool lb_plot(const lb_run *runs, size_t run_count, const char *folder,
             const lb_plot_options *options, lb_plot_tally *tally, lb_error *error);

/* The file name, less its extension, that an experiment's plot usually has, or that of its
 * `controls`; false if the experiment has no time. */
bool lb_plot_stem(const lb_run *runs, size_t run_count, const char *scenario,
                  const char *experiment, bool controls, lb_name *stem);

/* Draws one experiment, or its `controls`, into the empty text `svg`, and writes no file. The text
 * stays empty if the experiment has no such plot, or gnuplot is missing. */
bool lb_plot_svg(const lb_run *runs, size_t run_count, const char *scenario, const char *experiment,
                 bool controls, lb_text *svg, bool *gnuplot_missing, lb_error *error);

#endif
