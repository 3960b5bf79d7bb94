/* One point's samples, visit after visit. */
#ifndef LB_HARNESS_TRACK_H
#define LB_HARNESS_TRACK_H

#include "analysis/visits.h"
#include "device/engine.h"
#include "model/row.h"

typedef struct lb_visit {
    size_t end; /* just past its last sample */
    double time_us;
} lb_visit;

/* Start from {0}. */
typedef struct lb_track {
    double time_us;    /* roughly, to plan by */
    double sample_s;   /* wall-clock time a sample, the gate and the cache's eviction included */
    size_t iterations; /* samples a visit */
    lb_sample *samples;
    size_t sample_count;
    size_t sample_capacity;
    lb_visit *visits;
    size_t visit_count;
    size_t visit_capacity;
    size_t trusted_visits; /* those after which the card was seen to be idle */
    lb_scatter scatter;
    bool failed; /* memory ran out */
} lb_track;

void lb_track_add_sample(lb_track *track, const lb_sample *sample);

/* Makes a visit of the samples since the last one. */
void lb_track_end_visit(lb_track *track, double tick_us);

/* Drops all but the first `visits`, and any samples after them. */
void lb_track_keep(lb_track *track, size_t visits);

/* Sets `scatter` from the visits so far: as lb_scatter_of() if their number depended on them, and
 * otherwise with the narrowest order statistics that cover 95%. */
void lb_track_estimate(lb_track *track, bool adaptive, const void *family);

/* The interval of `scatter`, widened to what the timer can resolve. */
lb_estimate lb_track_time(const lb_track *track, double tick_us);

/* Fills the row's columns of time, and adds the raw samples to `samples` unless that is NULL. */
void lb_track_summarise(lb_track *track, double tick_us, lb_row *row, lb_text *samples);

void lb_track_free(lb_track *track);

#endif
