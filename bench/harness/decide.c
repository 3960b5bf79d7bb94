#include "harness/decide.h"

#include <math.h>

double lb_floor_us(const lb_cost *cost, bool hot, const lb_limits *limits) {
    const double bytes = cost->bytes_read + cost->bytes_written;
    const double bandwidth = cost->bytes_written > cost->bytes_read / 16
                                 ? limits->copy_bytes_per_us
                                 : limits->read_bytes_per_us;
    const double memory_us = bytes > 0 ? bytes / bandwidth : 0;
    const double work_us =
        cost->rate != LB_NO_RATE ? cost->work / limits->work_per_us[cost->rate] : 0;
    const bool cached = hot && bytes <= limits->l2_bytes;
    if (isnan(memory_us + work_us) || memory_us + work_us == 0 || (cached && memory_us > work_us)) {
        return NAN;
    }
    return limits->launch_us + fmax(memory_us, work_us);
}

bool lb_fits_in_memory(double needed_bytes, double free_bytes) {
    const double headroom_bytes = fmin(256e6, free_bytes / 4);
    return needed_bytes <= free_bytes - headroom_bytes;
}

double lb_extrapolate_us(lb_pilot_run small, lb_pilot_run larger, double size) {
    if (!(larger.size > small.size)) {
        return larger.size > 0 ? larger.time_us * size / larger.size : larger.time_us;
    }
    const double slope = (larger.time_us - small.time_us) / (larger.size - small.size);
    return larger.time_us + fmax(0, slope) * (size - larger.size);
}

bool lb_trips_watchdog(double job_us, double launches) {
    /* Windows allows a kernel 2 s and X about 5; half the shorter leaves room for a poor guess. */
    return job_us / fmax(1, launches) > 1e6;
}

bool lb_too_slow(double predicted_s, double budget_s) {
    return predicted_s > fmax(3 * budget_s, 20);
}

bool lb_is_long(double time_us) {
    return time_us >= 1000;
}

int lb_iterations(double round_s, double sample_s, int phases) {
    /* Brief samples are the ones that a stray microsecond spoils, and they are cheap. */
    const double least = sample_s < 100e-6 ? fmax(4, 2 * phases) : phases;
    const double after_warm_up = floor(round_s / sample_s) - 1;
    return (int)fmin(fmax(after_warm_up, least), LB_MAX_ITERATIONS) / phases * phases;
}
