/* The figure of several runs. */
#ifndef LB_VIEW_PLOT_OVERLAY_H
#define LB_VIEW_PLOT_OVERLAY_H

#include "view/plot/sweep.h"

/* A cell for each curve: the runs' times, and under them their ratio to the first run. Where runs
 * are many, those that stray furthest from the rest get lines, and the rest share a band. */
void lb_figure_of_runs(lb_figure *figure, const lb_sweep *sweep);

#endif
