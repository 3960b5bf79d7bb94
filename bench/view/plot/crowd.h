/* Many runs of one experiment: which to single out, and a band for the rest. */
#ifndef LB_VIEW_PLOT_CROWD_H
#define LB_VIEW_PLOT_CROWD_H

#include "view/plot/sweep.h"

enum {
    LB_MAX_NAMED_RUNS = 6,
};

typedef struct lb_crowd {
    size_t named[LB_MAX_NAMED_RUNS]; /* indices of runs, rising */
    size_t named_count;
    size_t other_count;
} lb_crowd;

/* Of the runs that have the experiment, names all if they are few; otherwise the first run and
 * those furthest from the median run. False if memory ran out. */
bool lb_crowd_sort(lb_crowd *crowd, const lb_sweep *sweep);

/* The least and greatest time of the runs that are not named, in `unit`; or, with no unit, of their
 * ratios to the first run. */
lb_series *lb_crowd_band(lb_figure *figure, const lb_crowd *crowd, const lb_sweep *sweep,
                         const lb_sweep_curve *curve, const lb_time_unit *unit);

#endif
