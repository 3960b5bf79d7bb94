/* Finds a job that skips work because its outputs still hold the last answer. Verification, which
 * poisons them, would see it do the whole job, and the samples would not. */
#ifndef LB_HARNESS_SHORTCUTS_H
#define LB_HARNESS_SHORTCUTS_H

#include "harness/point.h"

/* Fails a timed point that takes such a shortcut. `checked` is a verifying launch after its
 * samples, and nothing more is launched unless that took far longer than they did. */
void lb_look_for_shortcuts(lb_point *point, const lb_sample *checked);

#endif
