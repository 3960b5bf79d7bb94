/* Cliffs on a plot. */
#ifndef LB_VIEW_PLOT_MARKS_H
#define LB_VIEW_PLOT_MARKS_H

#include "view/plot/column.h"

/* Rings each cliff: in `panel` if that shows it, or else in `overview`, which may be the same. The
 * tallest few in `panel` also get a flag and a note of their cause, as far as their labels fit. */
void lb_mark_cliffs(lb_figure *figure, lb_panel *panel, lb_panel *overview, const lb_run *run,
                    const lb_plot_column *column);

#endif
