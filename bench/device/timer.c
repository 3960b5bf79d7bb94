#include "device/timer.h"

#include "analysis/stats.h"
#include "base/clock.h"
#include "harness/decide.h"

#include <math.h>
#include <stdatomic.h>

enum {
    GATE_TIMEOUT_NS = 250 * 1000 * 1000,
    WATCH_NS = 5 * 1000 * 1000,
    WARM_UP_PIECE_NS = 10 * 1000 * 1000,
    WATCHES = 5,
    CALIBRATION_SAMPLES = 64,
    /* From here on, the clock before a sample says little about the clock during it. */
    ASK_NVML_US = 20 * 1000,
};

static void keep_first(cudaError_t *first, cudaError_t result) {
    if (*first == cudaSuccess) {
        *first = result;
    }
}

bool lb_timer_open(lb_timer *timer, const lb_device *device, lb_error *error) {
    *timer = (lb_timer){.device = device, .tick_us = 1e-3, .warm_clock_mhz = NAN};
    if (device->is_host) {
        return true;
    }
    timer->eviction_bytes = 2 * (size_t)device->properties.l2CacheSize;
    cudaError_t result = cudaEventCreate(&timer->start);
    keep_first(&result, cudaEventCreate(&timer->stop));
    /* With unified addressing, the card sees mapped memory at the host's own address. */
    keep_first(&result, cudaHostAlloc((void **)&timer->mailbox, sizeof *timer->mailbox,
                                      cudaHostAllocMapped));
    keep_first(&result, cudaMalloc(&timer->eviction, timer->eviction_bytes));
    keep_first(&result, cudaMemset(timer->eviction, 0, timer->eviction_bytes));
    if (result != cudaSuccess) {
        return LB_FAIL(error, "cannot set up the timer on %s: %s", device->name,
                       cudaGetErrorString(result));
    }
    *timer->mailbox = (lb_mailbox){0};
    return true;
}

void lb_timer_close(lb_timer *timer) {
    if (timer->start != NULL) {
        (void)cudaEventDestroy(timer->start);
        (void)cudaEventDestroy(timer->stop);
        (void)cudaFreeHost(timer->mailbox);
        (void)cudaFree(timer->eviction);
    }
    *timer = (lb_timer){0};
}

cudaError_t lb_timer_set_cache(const lb_timer *timer, lb_cache cache) {
    const lb_device *const device = timer->device;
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

static lb_sample sample_host(const lb_timed_work *work) {
    const double start_s = lb_now_s();
    const cudaError_t result = work->launch(work->point);
    return (lb_sample){.launch_result = result,
                       .result = result,
                       .time_us = (lb_now_s() - start_s) * 1e6,
                       .clock_mhz = NAN};
}

lb_sample lb_timer_sample(lb_timer *timer, const lb_timed_work *work) {
    const lb_device *const device = timer->device;
    if (device->is_host) {
        return sample_host(work);
    }
    lb_sample sample = {0};
    if (work->cache != LB_HOT && work->kernels % 2 == 0) {
        /* With the eviction and the gate this makes an odd count, which steps through the phases.
         */
        sample.result = lb_launch_warm_up(1, 0, device->stream);
    }
    keep_first(&sample.result, lb_timer_set_cache(timer, work->cache));
    timer->ticket++;
    if (!work->gated) {
        release_gate(timer);
    }
    keep_first(&sample.result,
               lb_launch_gate(timer->mailbox, timer->ticket, GATE_TIMEOUT_NS, device->stream));
    keep_first(&sample.result, cudaEventRecord(timer->start, device->stream));
    sample.launch_result = work->launch(work->point);
    keep_first(&sample.launch_result, cudaGetLastError());
    keep_first(&sample.result, sample.launch_result);
    keep_first(&sample.result, cudaEventRecord(timer->stop, device->stream));
    release_gate(timer);

    float elapsed_ms = NAN;
    keep_first(&sample.result, cudaEventSynchronize(timer->stop));
    keep_first(&sample.result, cudaEventElapsedTime(&elapsed_ms, timer->start, timer->stop));
    const volatile lb_mailbox *const mailbox = timer->mailbox;
    sample.gate_timed_out = mailbox->timed_out != 0;
    sample.time_us = 1e3 * (double)elapsed_ms;
    sample.clock_mhz = 1e3 * (double)mailbox->cycles / (double)mailbox->elapsed_ns;
    sample.throttled = lb_is_throttled(sample.clock_mhz, timer->warm_clock_mhz) ||
                       (sample.time_us >= ASK_NVML_US && lb_nvml_throttling(&device->nvml));
    return sample;
}

void lb_timer_warm(const lb_timer *timer, double seconds) {
    const lb_device *const device = timer->device;
    const double end_s = lb_now_s() + seconds;
    bool running = !device->is_host;
    while (running && lb_now_s() < end_s) {
        running =
            lb_launch_warm_up(device->sm_count, WARM_UP_PIECE_NS, device->stream) == cudaSuccess &&
            cudaStreamSynchronize(device->stream) == cudaSuccess;
    }
}

static double watch_once(const lb_timer *timer) {
    const lb_device *const device = timer->device;
    if (lb_launch_watch(timer->mailbox, WATCH_NS, device->stream) != cudaSuccess ||
        cudaStreamSynchronize(device->stream) != cudaSuccess) {
        return 0;
    }
    const volatile lb_mailbox *const mailbox = timer->mailbox;
    return (double)mailbox->lost_ns / (double)mailbox->elapsed_ns;
}

double lb_timer_lost_share(const lb_timer *timer) {
    if (timer->device->is_host || timer->device->tool != NULL) {
        return 0;
    }
    double shares[WATCHES] = {watch_once(timer)};
    if (!lb_is_busy(shares[0])) {
        return shares[0];
    }
    /* A desktop that drew one frame is not a busy card. */
    for (size_t i = 1; i < WATCHES; i++) {
        shares[i] = watch_once(timer);
    }
    return lb_median(shares, WATCHES);
}

static cudaError_t launch_nothing(const lb_point *point) {
    (void)point;
    return cudaSuccess;
}

/* The least gap between readings that differ, or CUDA's documented half microsecond if none do. */
static double find_tick_us(double *times_us, size_t count) {
    lb_sort(times_us, count);
    double tick_us = HUGE_VAL;
    for (size_t i = 1; i < count; i++) {
        const double gap_us = times_us[i] - times_us[i - 1];
        if (gap_us > 5e-4) {
            tick_us = fmin(tick_us, gap_us);
        }
    }
    return tick_us < 2 ? tick_us : 0.5;
}

bool lb_timer_calibrate(lb_timer *timer, lb_error *error) {
    if (timer->device->is_host || timer->device->tool != NULL) {
        return true;
    }
    lb_timer_warm(timer, 0.1);
    /* Ungated first: a kernel that is loaded lazily behind a gate would wait for that gate. */
    lb_timed_work idle = {.launch = launch_nothing, .cache = LB_COLD};
    cudaError_t result = lb_timer_sample(timer, &idle).result;
    idle = (lb_timed_work){.launch = launch_nothing, .gated = true};
    for (int attempt = 0; attempt < 2 && !timer->gated; attempt++) {
        timer->gated = !lb_timer_sample(timer, &idle).gate_timed_out;
    }
    /* Host jitter spreads ungated readings over many ticks. */
    idle.gated = false;
    double times_us[CALIBRATION_SAMPLES];
    double clocks_mhz[CALIBRATION_SAMPLES];
    for (size_t i = 0; i < CALIBRATION_SAMPLES; i++) {
        const lb_sample sample = lb_timer_sample(timer, &idle);
        keep_first(&result, sample.result);
        times_us[i] = sample.time_us;
        clocks_mhz[i] = sample.clock_mhz;
    }
    if (result != cudaSuccess) {
        return LB_FAIL(error, "the timer does not work on %s: %s", timer->device->name,
                       cudaGetErrorString(result));
    }
    timer->tick_us = find_tick_us(times_us, CALIBRATION_SAMPLES);
    timer->warm_clock_mhz = lb_median(clocks_mhz, CALIBRATION_SAMPLES);
    return true;
}
