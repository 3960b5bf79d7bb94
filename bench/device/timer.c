#include "device/timer.h"

#include "analysis/stats.h"
#include "base/clock.h"

#include <math.h>
#include <stdatomic.h>

enum {
    GATE_TIMEOUT_NS = 250 * 1000 * 1000,
    BRIEF_TIMEOUT_NS = 2 * 1000 * 1000,
    WATCH_NS = 5 * 1000 * 1000,
    WARM_UP_PIECE_NS = 10 * 1000 * 1000,
    WATCHES = 5,
    /* From here on, the clock before a sample says little about the clock during it. */
    ASK_NVML_US = 20 * 1000,
};

bool lb_is_throttled(double clock_mhz, double warm_clock_mhz) {
    return clock_mhz < 0.95 * warm_clock_mhz;
}

bool lb_is_busy(double lost_share) {
    return lost_share > 0.15;
}

cudaError_t lb_timer_open(lb_timer *timer, size_t l2_bytes) {
    timer->eviction_bytes = 2 * l2_bytes;
    cudaError_t result = cudaEventCreate(&timer->start);
    lb_keep_first_error(&result, cudaEventCreate(&timer->stop));
    for (size_t i = 0; i < LB_MARKERS; i++) {
        lb_keep_first_error(&result, cudaEventCreate(&timer->markers[i]));
    }
    /* With unified addressing, the card sees mapped memory at the host's own address. */
    lb_keep_first_error(&result, cudaHostAlloc((void **)&timer->mailbox, sizeof *timer->mailbox,
                                               cudaHostAllocMapped));
    lb_keep_first_error(&result, cudaMalloc(&timer->eviction, timer->eviction_bytes));
    lb_keep_first_error(&result, cudaMemset(timer->eviction, 0, timer->eviction_bytes));
    if (result == cudaSuccess) {
        *timer->mailbox = (lb_mailbox){0};
    }
    return result;
}

void lb_timer_close(lb_timer *timer) {
    if (timer->start != NULL) {
        (void)cudaEventDestroy(timer->start);
        (void)cudaEventDestroy(timer->stop);
        for (size_t i = 0; i < LB_MARKERS; i++) {
            (void)cudaEventDestroy(timer->markers[i]);
        }
        (void)cudaFreeHost(timer->mailbox);
        (void)cudaFree(timer->eviction);
    }
    *timer = (lb_timer){0};
}

cudaError_t lb_timer_set_cache(const lb_device *device, lb_cache cache) {
    const lb_timer *const timer = &device->timer;
    /* Persisting lines outlast any eviction. A card that cannot keep any may refuse the call. */
    if (cache != LB_HOT && device->properties.persistingL2CacheMaxSize > 0 &&
        cudaCtxResetPersistingL2Cache() != cudaSuccess) {
        (void)cudaGetLastError();
    }
    switch (cache) {
    case LB_COLD:
        return lb_launch_evict(timer->eviction, timer->eviction_bytes, device->sm_count,
                               device->stream);
    case LB_DIRTY:
        return cudaMemsetAsync(timer->eviction, 0, timer->eviction_bytes, device->stream);
    case LB_HOT:
        break;
    }
    return cudaSuccess;
}

static void release_gate(const lb_timer *timer) {
    volatile lb_mailbox *const mailbox = timer->mailbox;
    atomic_thread_fence(memory_order_seq_cst);
    mailbox->released = timer->ticket;
}

static cudaError_t queue_gate(const lb_device *device, const lb_timed_work *work) {
    const lb_timer *const timer = &device->timer;
    const double delay_cycles = fmax(0, work->phase * timer->tick_us * timer->warm_clock_mhz);
    return lb_launch_gate(timer->mailbox, timer->ticket,
                          work->gating == LB_GATED_BRIEFLY ? BRIEF_TIMEOUT_NS : GATE_TIMEOUT_NS,
                          (uint32_t)delay_cycles, device->stream);
}

static double us_between(cudaEvent_t first, cudaEvent_t second) {
    float elapsed_ms = 0;
    (void)cudaEventElapsedTime(&elapsed_ms, first, second);
    return 1e3 * (double)elapsed_ms;
}

static void read_markers(const lb_timer *timer, const lb_launches *seen, lb_sample *sample) {
    for (size_t i = 0; i < seen->marked_count; i++) {
        sample->head_start = sample->head_start || us_between(seen->markers[i], timer->start) > 0;
        sample->overrun_us = fmax(sample->overrun_us, us_between(timer->stop, seen->markers[i]));
    }
}

lb_sample lb_timer_sample(lb_device *device, const lb_timed_work *work) {
    lb_timer *const timer = &device->timer;
    lb_sample sample = {0};
    if (work->cache != LB_HOT && (work->queued + (work->traced ? 1 : 0)) % 2 == 0) {
        /* With the eviction and the gate this is an odd count, which steps through the phases. */
        sample.result = lb_launch_warm_up(1, 0, device->stream);
    }
    lb_keep_first_error(&sample.result, lb_timer_set_cache(device, work->cache));
    timer->ticket++;
    if (work->gating == LB_UNGATED) {
        release_gate(timer);
    }
    lb_keep_first_error(&sample.result, queue_gate(device, work));
    if (work->gating == LB_UNGATED) {
        /* Or work on other streams would run beside the eviction, ahead of the start event. */
        lb_keep_first_error(&sample.result, cudaStreamSynchronize(device->stream));
    }
    lb_keep_first_error(&sample.result, cudaEventRecord(timer->start, device->stream));
    lb_launches_record(work->seen, device->stream);
    sample.launch_result = work->launch(work->context);
    lb_launches_record(NULL, NULL);
    lb_keep_first_error(&sample.launch_result, cudaGetLastError());
    lb_keep_first_error(&sample.result, sample.launch_result);
    lb_keep_first_error(&sample.result, cudaEventRecord(timer->stop, device->stream));
    release_gate(timer);

    float elapsed_ms = NAN;
    lb_keep_first_error(&sample.result, cudaEventSynchronize(timer->stop));
    if (work->seen != NULL || work->traced) {
        lb_keep_first_error(&sample.result, cudaDeviceSynchronize());
    }
    if (work->seen != NULL) {
        read_markers(timer, work->seen, &sample);
    }
    if (work->traced) {
        lb_keep_first_error(&sample.result, lb_launch_job_end(device->stream));
        timer->traced++;
    }
    lb_keep_first_error(&sample.result,
                        cudaEventElapsedTime(&elapsed_ms, timer->start, timer->stop));
    const volatile lb_mailbox *const mailbox = timer->mailbox;
    sample.gate_timed_out = mailbox->timed_out != 0;
    sample.time_us = 1e3 * (double)elapsed_ms;
    sample.clock_mhz = 1e3 * (double)mailbox->cycles / (double)mailbox->elapsed_ns;
    sample.throttled = lb_is_throttled(sample.clock_mhz, timer->warm_clock_mhz);
    if (sample.throttled || sample.time_us >= ASK_NVML_US) {
        sample.throttle_reason = lb_nvml_throttling(&device->nvml);
        sample.throttled = sample.throttled || sample.throttle_reason != LB_THROTTLE_UNKNOWN;
    }
    return sample;
}

void lb_timer_warm(const lb_device *device, double seconds) {
    const double end_s = lb_now_s() + seconds;
    bool running = true;
    while (running && lb_now_s() < end_s) {
        running =
            lb_launch_warm_up(device->sm_count, WARM_UP_PIECE_NS, device->stream) == cudaSuccess &&
            cudaStreamSynchronize(device->stream) == cudaSuccess;
    }
}

static double watch_once(const lb_device *device) {
    const lb_timer *const timer = &device->timer;
    if (lb_launch_watch(timer->mailbox, WATCH_NS, device->stream) != cudaSuccess ||
        cudaStreamSynchronize(device->stream) != cudaSuccess) {
        return 0;
    }
    const volatile lb_mailbox *const mailbox = timer->mailbox;
    return (double)mailbox->lost_ns / (double)mailbox->elapsed_ns;
}

double lb_timer_lost_share(const lb_device *device) {
    if (device->tool != NULL) {
        return 0;
    }
    double shares[WATCHES] = {watch_once(device)};
    if (!lb_is_busy(shares[0])) {
        return shares[0];
    }
    /* A desktop that drew one frame is not a busy card. */
    for (size_t i = 1; i < WATCHES; i++) {
        shares[i] = watch_once(device);
    }
    return lb_median(shares, WATCHES);
}
