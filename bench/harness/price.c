#include "harness/price.h"

#include "base/units.h"
#include "harness/decide.h"

enum {
    PILOTED_POINTS = 8,
};

static double cost_size(const lb_point *point) {
    const lb_cost cost = lb_point_cost(point);
    return cost.work > 0 ? cost.work : cost.bytes_read + cost.bytes_written;
}

static lb_pilot_run run_pilot(lb_point *pilot, const lb_settings *caps, int64_t times) {
    lb_settings_cap(&pilot->settings, caps, times);
    const double first_us = lb_point_launch(pilot).time_us;
    const double second_us = lb_point_launch(pilot).time_us;
    return (lb_pilot_run){cost_size(pilot), lb_ok(pilot) ? fmin(first_us, second_us) : 0};
}

/* 0 where the problem has no pilot. `launches` are those of the main kernel in the pilot. */
static double predict_us(const lb_point *point, double *launches) {
    lb_settings caps = {0};
    lb_error ignored;
    if (!lb_ok(point) || point->problem->pilot == NULL) {
        return 0;
    }
    const lb_card_traits card = lb_device_traits(point->workspace->device);
    if (!lb_settings_parse(&caps, point->problem->pilot, &card, &ignored)) {
        return 0;
    }
    lb_point pilots[] = {*point, *point};
    const lb_pilot_run small = run_pilot(&pilots[0], &caps, 1);
    const lb_pilot_run larger = run_pilot(&pilots[1], &caps, 2);
    *launches = fmax(1, pilots[1].row.launches);
    return lb_extrapolate_us(small, larger, cost_size(point));
}

double lb_price_pass_s(const lb_batch *batch) {
    const size_t piloted = batch->count < PILOTED_POINTS ? batch->count : PILOTED_POINTS;
    double total_us = 0;
    double launches = 1;
    for (size_t i = 0; i < piloted; i++) {
        total_us +=
            predict_us(&batch->points[(2 * i + 1) * batch->count / (2 * piloted)], &launches);
    }
    return 1e-6 * total_us / (double)piloted * (double)batch->count;
}

void lb_guard_watchdog(lb_point *point) {
    double launches = 1;
    const double job_us = point->workspace->device->watchdog ? predict_us(point, &launches) : 0;
    if (lb_trips_watchdog(job_us, launches)) {
        lb_skip(point, "a launch of about %s would risk the display's watchdog",
                lb_show_time(job_us / launches).text);
    }
}
