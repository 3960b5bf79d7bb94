#include "analysis/cliffs/cliff.h"

#include <math.h>

double lb_cliff_height(const lb_cliff *cliff) {
    return fabs(log(cliff->ratio));
}

double lb_cliff_weight(const lb_cliff *cliff) {
    return lb_cliff_height(cliff) * (cliff->ratio < 1 ? 0.9 : 1);
}

bool lb_cliff_is_beyond_trend(const lb_cliff *cliff) {
    return fabs(lb_row_us(cliff->after) / lb_row_us(cliff->before) / cliff->ratio - 1) > 0.01;
}

const lb_row *lb_fast_side(const lb_cliff *cliff) {
    return cliff->ratio > 1 ? cliff->before : cliff->after;
}

const lb_row *lb_slow_side(const lb_cliff *cliff) {
    return cliff->ratio > 1 ? cliff->after : cliff->before;
}

bool lb_has_cause(const lb_causes *causes, lb_cause_kind kind) {
    for (size_t i = 0; i < causes->count; i++) {
        if (causes->items[i].kind == kind) {
            return true;
        }
    }
    return false;
}
