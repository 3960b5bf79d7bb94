#ifndef LB_DEVICE_INSPECT_H
#define LB_DEVICE_INSPECT_H

#include "harness/point.h"

/* Fills the row's columns from `blocks` to `waves`. The launch is captured into a graph that never
 * runs, and the graph is read, so the figures are those of the real launch, a library's too. They
 * stay empty for work that has no kernel or cannot be captured. */
void lb_inspect(lb_point *point);

#endif
