#include "harness/track.h"

#include "base/memory.h"
#include "harness/decide.h"
#include "store/write.h"

#include <stdlib.h>

void lb_track_add_sample(lb_track *track, const lb_sample *sample) {
    const bool added =
        LB_APPEND(track->samples, track->sample_count, track->sample_capacity, *sample);
    if (!added) {
        track->failed = true;
    }
}

static size_t samples_before(const lb_track *track, size_t visit) {
    return visit > 0 ? track->visits[visit - 1].end : 0;
}

void lb_track_end_visit(lb_track *track, double tick_us) {
    lb_visit *const visits =
        lb_grow(track->visits, &track->visit_capacity, track->visit_count + 1, sizeof *visits);
    track->visits = visits != NULL ? visits : track->visits;
    track->failed = track->failed || visits == NULL;
    if (track->failed) {
        return;
    }
    double times_us[LB_MAX_ITERATIONS];
    size_t count = 0;
    for (size_t i = samples_before(track, track->visit_count); i < track->sample_count; i++) {
        times_us[count++] = track->samples[i].time_us;
    }
    visits[track->visit_count++] =
        (lb_visit){track->sample_count, lb_visit_us(times_us, count, tick_us)};
}

void lb_track_keep(lb_track *track, size_t visits) {
    track->visit_count = visits;
    track->trusted_visits = visits < track->trusted_visits ? visits : track->trusted_visits;
    track->sample_count = samples_before(track, visits);
}

void lb_track_estimate(lb_track *track, bool adaptive, const void *family) {
    double *const times_us = calloc(track->visit_count, sizeof *times_us);
    if (times_us == NULL) {
        track->failed = true;
        return;
    }
    for (size_t i = 0; i < track->visit_count; i++) {
        times_us[i] = track->visits[i].time_us;
    }
    track->scatter =
        adaptive ? lb_scatter_of(times_us, track->visit_count, family)
                 : (lb_scatter){.estimate = lb_median_estimate(times_us, track->visit_count, 0.05)};
    free(times_us);
}

/* Samples start at evenly spread phases of the timer's step, so their mean resolves a part of it.
 * That is believed only once they have been seen to fall on two steps. */
lb_estimate lb_track_time(const lb_track *track, double tick_us) {
    bool two_steps = false;
    for (size_t i = 1; i < track->sample_count && !two_steps; i++) {
        two_steps = fabs(track->samples[i].time_us - track->samples[0].time_us) > tick_us / 2;
    }
    const double share = sqrt((double)track->visit_count) / (double)track->sample_count;
    return lb_widen(track->scatter.estimate, tick_us * (two_steps ? fmin(share, 0.5) : 0.5));
}

void lb_track_summarise(lb_track *track, double tick_us, lb_row *row, lb_text *samples) {
    const size_t count = track->sample_count;
    double *const times_us = calloc(2 * count, sizeof *times_us);
    if (times_us == NULL) {
        track->failed = true;
        return;
    }
    double *const clocks_mhz = times_us + count;
    double throttled = 0;
    for (size_t i = 0; i < count; i++) {
        times_us[i] = track->samples[i].time_us;
        clocks_mhz[i] = track->samples[i].clock_mhz;
        throttled += track->samples[i].throttled ? 1 : 0;
    }
    for (size_t visit = 0; samples != NULL && visit < track->visit_count; visit++) {
        const size_t first = samples_before(track, visit);
        lb_samples_format(samples, row, (int)visit + 1, times_us + first, clocks_mhz + first,
                          track->visits[visit].end - first);
    }
    const lb_estimate time = lb_track_time(track, tick_us);
    lb_sort(times_us, count);
    row->samples = (double)count;
    row->median_us = time.value;
    row->ci_low_us = time.low;
    row->ci_high_us = time.high;
    row->min_us = times_us[0];
    row->iqr_us = lb_quantile(times_us, count, 0.75) - lb_quantile(times_us, count, 0.25);
    row->sm_clock_mhz = round(lb_median(clocks_mhz, count));
    row->throttled = isnan(row->sm_clock_mhz) ? (double)NAN : throttled;
    free(times_us);
}

void lb_track_free(lb_track *track) {
    free(track->samples);
    free(track->visits);
    *track = (lb_track){0};
}
