/* A series as a gnuplot datablock. It holds numbers and comments only. */
#ifndef LB_VIEW_PLOT_DATABLOCK_H
#define LB_VIEW_PLOT_DATABLOCK_H

#include "view/plot/figure.h"

/* The columns are x and y; then low and high, if any vertex has an interval. */
void lb_datablock_add(lb_text *script, const lb_series *series);

bool lb_series_has_interval(const lb_series *series);

#endif
