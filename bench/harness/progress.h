/* Progress on standard error: one line that is redrawn on a terminal, plain lines elsewhere. */
#ifndef LB_HARNESS_PROGRESS_H
#define LB_HARNESS_PROGRESS_H

#include "model/pace.h"

#include <stdbool.h>

/* {0} shows nothing. */
typedef struct lb_progress {
    const char *scenario;
    const char *experiment;
    lb_pace pace; /* of the run before this experiment */
    double started_s;
    double expected_s; /* for this experiment, not corrected by the pace */
    double later_s;    /* for the rest of the run, likewise */
    double shown_s;    /* when a line was last written; 0 forces the next */
    bool line_open;
} lb_progress;

/* `left_s` is what this experiment still needs, or NaN until that is known. Call it as often as is
 * convenient. */
void lb_progress_show(lb_progress *progress, const char *stage, double left_s);

/* Clears the terminal's line for other output. */
void lb_progress_clear(lb_progress *progress);

#endif
