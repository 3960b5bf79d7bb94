/* Finds work that the events would not enclose, because it runs on another stream. */
#ifndef LB_HARNESS_STRAYS_H
#define LB_HARNESS_STRAYS_H

#include "harness/batch.h"

/* Fails a verified point whose work starts before the start event or outlasts the stop event.
 * `first` is its first sample. The search costs launches, so it is made for a variant's first
 * point, and wherever there is a sign. */
void lb_look_for_strays(lb_variant_state *variant, lb_point *point, const lb_sample *first);

#endif
