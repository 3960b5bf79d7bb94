/* A cliff in words, the same in a report and under a plot. */
#include "analysis/cliff.h"

#include <math.h>
#include <stdio.h>

static bool is_located(const lb_cliff *cliff) {
    return cliff->after->value - cliff->before->value <= 1;
}

lb_place lb_cliff_place(const lb_cliff *cliff) {
    return lb_show_span(is_located(cliff) ? cliff->after : cliff->before, cliff->after);
}

const char *lb_cliff_preposition(const lb_cliff *cliff) {
    return is_located(cliff) ? "at" : "from";
}

lb_shown lb_cliff_step(const lb_cliff *cliff) {
    lb_shown step;
    if (cliff->ratio >= 2) {
        snprintf(step.text, sizeof step.text, "%.20sx", lb_show_number(cliff->ratio).text);
    } else {
        snprintf(step.text, sizeof step.text, "%+.0f%%", 100 * (cliff->ratio - 1));
    }
    return step;
}

const char *lb_cliff_qualifier(const lb_cliff *cliff) {
    const double measured = cliff->after->median_us / cliff->before->median_us;
    return fabs(measured / cliff->ratio - 1) > 0.01 ? " beyond the trend" : "";
}
