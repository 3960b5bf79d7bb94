#include "analysis/compare/change.h"

#include <math.h>

bool lb_row_is_broken(const lb_row *row) {
    return row != NULL && (row->status == LB_STATUS_WRONG || row->status == LB_STATUS_FAILED);
}

bool lb_row_is_card_ceiling(const lb_row *row) {
    return lb_same(row->scenario, LB_CEILINGS);
}

bool lb_row_is_kernel(const lb_row *row) {
    return !lb_row_is_card_ceiling(row) && !lb_row_has_role(row, LB_CEILING);
}

/* How far a row's interval reaches from its median; NaN where it has none. */
typedef struct reach {
    double down_us;
    double up_us;
} reach;

static reach reach_of(const lb_row *row) {
    const reach own = {row->median_us - row->ci_low_us, row->ci_high_us - row->median_us};
    if (own.down_us >= 0 && own.up_us >= 0) {
        return own;
    }
    /* A median that was rounded or edited out of its interval takes the width along. */
    const double half = (row->ci_high_us - row->ci_low_us) / 2;
    return (reach){half, half};
}

/* The runs are independent, so their uncertainties add as squares, on the side that matters. */
static lb_estimate difference_us(const lb_row *base, const lb_row *other) {
    const reach from = reach_of(base);
    const reach to = reach_of(other);
    const double difference = other->median_us - base->median_us;
    return (lb_estimate){difference, difference - hypot(to.down_us, from.up_us),
                         difference + hypot(to.up_us, from.down_us)};
}

lb_change lb_change_in_time(const lb_row *base, const lb_row *other, double least_percent) {
    const lb_estimate difference = difference_us(base, other);
    /* A share of the shorter time, so that swapping the runs only swaps faster and slower. */
    const double least_us =
        fmax(LB_LEAST_EFFECT_US, fmin(base->median_us, other->median_us) * least_percent / 100);
    const double sure_us = fmax(least_us, LB_PROCESS_SHIFT_US);
    if (difference.low > sure_us) {
        return LB_CHANGE_SLOWER;
    }
    if (difference.high < -sure_us) {
        return LB_CHANGE_FASTER;
    }
    return difference.low >= -least_us && difference.high <= least_us ? LB_CHANGE_SAME
                                                                      : LB_CHANGE_INCONCLUSIVE;
}

lb_change lb_change_of(const lb_row *base, const lb_row *other, double least_percent) {
    if (base == NULL || other == NULL) {
        return base != NULL ? LB_CHANGE_BASE_ONLY : LB_CHANGE_OTHER_ONLY;
    }
    if (base->status == LB_STATUS_OK && lb_row_is_broken(other)) {
        return LB_CHANGE_BROKEN;
    }
    if (base->workload != other->workload && !(isnan(base->workload) && isnan(other->workload))) {
        return LB_CHANGE_WORKLOAD;
    }
    if (!lb_row_is_timed(base)) {
        return lb_row_is_timed(other) ? LB_CHANGE_GAINED : LB_CHANGE_UNTIMED;
    }
    return lb_row_is_timed(other) ? lb_change_in_time(base, other, least_percent) : LB_CHANGE_LOST;
}

bool lb_change_is_compared(lb_change change) {
    return change <= LB_CHANGE_INCONCLUSIVE;
}

const char *lb_change_name(lb_change change) {
    static const char *const names[] = {
        [LB_CHANGE_FASTER] = "faster",
        [LB_CHANGE_SLOWER] = "slower",
        [LB_CHANGE_SAME] = "same",
        [LB_CHANGE_INCONCLUSIVE] = "inconclusive",
    };
    return lb_change_is_compared(change) ? names[change] : "";
}

lb_estimate lb_change_ratio(const lb_row *base, const lb_row *other) {
    const lb_estimate difference = difference_us(base, other);
    const double low = 1 + (difference.low / base->median_us);
    return (lb_estimate){other->median_us / base->median_us, low < 0 ? 0 : low,
                         1 + (difference.high / base->median_us)};
}
