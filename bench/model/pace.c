#include "model/pace.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Counts as work that went as expected, so that one short experiment cannot swing the estimate. */
static const double prior_s = 5;

static const double most_price_s = 1e6;

void lb_pace_add(lb_pace *pace, double expected_s, double spent_s) {
    pace->expected_s += expected_s;
    pace->spent_s += spent_s;
}

double lb_pace_ratio(lb_pace pace) {
    return (prior_s + pace.spent_s) / (prior_s + pace.expected_s);
}

/* The piece in hand counts before it ends, since the first long one may be a fifth of the run. */
double lb_pace_remaining_s(lb_pace before, double expected_s, double spent_s, double left_s,
                           double later_s) {
    const double own_s =
        fmax(0, isnan(left_s) ? expected_s * lb_pace_ratio(before) - spent_s : left_s);
    lb_pace_add(&before, expected_s, spent_s + own_s);
    return own_s + later_s * lb_pace_ratio(before);
}

double lb_price_of(const char *prices, const char *experiment) {
    double total_s = 0;
    do {
        const size_t length = strcspn(prices, " \n");
        char *end = NULL;
        const double seconds = strtod(prices + length, &end);
        if (end == prices + length || !(seconds >= 0 && seconds <= most_price_s) ||
            (*end != '\n' && *end != '\0')) {
            return NAN;
        }
        if (experiment == NULL ||
            (strlen(experiment) == length && strncmp(prices, experiment, length) == 0)) {
            total_s += seconds;
        }
        prices = end + strspn(end, "\n");
    } while (*prices != '\0');
    return total_s;
}
