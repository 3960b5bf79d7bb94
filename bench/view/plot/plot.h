/* Runs to gnuplot scripts, and scripts to pictures. */
#ifndef LB_VIEW_PLOT_PLOT_H
#define LB_VIEW_PLOT_PLOT_H

#include "model/run.h"

typedef enum lb_picture_format {
    LB_SVG,
    LB_PNG,
} lb_picture_format;

/* Start from {0}; calls add to it. */
typedef struct lb_plot_tally {
    size_t scripts;
    size_t pictures;
    bool gnuplot_missing; /* no failure: the scripts are still written */
} lb_plot_tally;

/* Writes SCENARIO-EXPERIMENT.gp into `folder`, which it creates, for each experiment that has a
 * time, and draws it. Several runs are overlaid, with their ratio to the first. Rows are sorted. */
bool lb_plot(const lb_run *runs, size_t run_count, const char *folder, lb_picture_format format,
             lb_plot_tally *tally, lb_error *error);

#endif
