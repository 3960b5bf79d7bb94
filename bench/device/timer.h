/* Takes one sample: sets the cache, holds the stream behind a gate while the work is queued, and
 * times the work between two events. On the host it reads the monotonic clock. */
#ifndef LB_DEVICE_TIMER_H
#define LB_DEVICE_TIMER_H

#include "device/device.h"
#include "device/instruments.h"

#include <launchbench/point.h>

enum {
    /* With a cold cache, a job of two kernels takes a microsecond longer two times out of four,
     * by the count of all launches so far. Any four samples in a row meet each phase once. */
    LB_LAUNCH_PHASES = 4,
};

typedef enum lb_cache {
    LB_HOT,
    LB_COLD,
    LB_DIRTY,
} lb_cache;

typedef struct lb_timer {
    const lb_device *device;
    bool gated; /* false where launches are serialised, so that a gate would never open */
    double tick_us;
    double warm_clock_mhz;
    cudaEvent_t start;
    cudaEvent_t stop;
    lb_mailbox *mailbox;
    uint32_t ticket;
    void *eviction;
    size_t eviction_bytes;
} lb_timer;

typedef struct lb_timed_work {
    cudaError_t (*launch)(const lb_point *point);
    const lb_point *point;
    lb_cache cache;
    bool gated;
    size_t kernels; /* that one call of `launch` queues */
} lb_timed_work;

typedef struct lb_sample {
    cudaError_t launch_result; /* what the launch function returned */
    cudaError_t result;        /* the first error of any kind */
    bool gate_timed_out;       /* host latency may then be in the time */
    double time_us;
    double clock_mhz;
    bool throttled;
} lb_sample;

/* Start from {0}. Close it after a failure too. */
bool lb_timer_open(lb_timer *timer, const lb_device *device, lb_error *error);

/* Warms the clocks, and learns whether gating works, the timer's tick and the warm clock rate. */
bool lb_timer_calibrate(lb_timer *timer, lb_error *error);
void lb_timer_close(lb_timer *timer);

/* Queues the eviction that a cache state calls for; lb_timer_sample() does so itself. */
cudaError_t lb_timer_set_cache(const lb_timer *timer, lb_cache cache);

lb_sample lb_timer_sample(lb_timer *timer, const lb_timed_work *work);

/* Brings the clocks back up after a pause. */
void lb_timer_warm(const lb_timer *timer, double seconds);

/* The share of the card's time that goes to other processes just now; takes a few milliseconds. */
double lb_timer_lost_share(const lb_timer *timer);

#endif
