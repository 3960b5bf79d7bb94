/* A device, and what the harness asks of it. A card and the host each answer it with one table. */
#ifndef LB_DEVICE_ENGINE_H
#define LB_DEVICE_ENGINE_H

#include "base/error.h"
#include "device/element_kernels.h"
#include "device/instruments.h"
#include "device/launches.h"
#include "device/nvml.h"

typedef struct lb_device lb_device;

typedef enum lb_cache {
    LB_HOT,
    LB_COLD,
    LB_DIRTY,
} lb_cache;

typedef enum lb_gating {
    LB_UNGATED,
    LB_GATED,
    LB_GATED_BRIEFLY, /* for a launch that may load its kernel, and so wait for the gate */
} lb_gating;

typedef struct lb_timed_work {
    cudaError_t (*launch)(const void *context);
    const void *context;
    lb_cache cache;
    lb_gating gating;
    double phase;      /* from 0 to 1: where in a step of the timer the sample starts */
    size_t queued;     /* the kernels, copies and fills that one call of `launch` queues */
    lb_launches *seen; /* unless NULL, receives what `launch` queues, and asks for `overrun_us` */
    bool traced;       /* the tracer is on, and the sample is to show in its trace as one job */
} lb_timed_work;

/* For calls that are all made, whatever became of those before. */
static inline void lb_keep_first_error(cudaError_t *first, cudaError_t result) {
    if (*first == cudaSuccess) {
        *first = result;
    }
}

typedef struct lb_sample {
    cudaError_t launch_result; /* what the launch function returned */
    cudaError_t result;        /* the first error of any kind */
    bool gate_timed_out;       /* host latency may then be in the time */
    double time_us;
    double overrun_us; /* for how long a marked stream went on working after the stop event */
    bool head_start;   /* one of those had finished before the start event */
    double wall_s;     /* on the host, with all that the sample needed; set by the harness */
    double clock_mhz;  /* NaN on the host */
    bool throttled;
    lb_throttle throttle_reason;
} lb_sample;

typedef struct lb_engine {
    size_t (*free_bytes)(const lb_device *device);
    void *(*allocate)(size_t bytes); /* aligned to 256 bytes; NULL if it does not fit */
    void (*release)(void *memory);
    cudaError_t (*fill)(const lb_device *device, void *memory, int byte, size_t bytes);
    cudaError_t (*fill_elements)(const lb_device *device, const lb_random_fill *fill);

    /* These two raise what `found` holds, which is in device memory. */
    cudaError_t (*compare)(const lb_device *device, const lb_array_pair *pair,
                           lb_array_findings *found);
    cudaError_t (*mend_guards)(const lb_device *device, const lb_guarded_array *array,
                               lb_overrun *found);
    /* Applies lb_make_decoy_pair() to all the words. */
    cudaError_t (*make_decoy)(const lb_device *device, uint32_t *words, size_t count, bool is_wide);

    /* Between any two of host and device memory, after the work so far. Waits for the copy. */
    cudaError_t (*copy)(const lb_device *device, void *to, const void *from, size_t bytes);

    /* Copies within the device, and leaves in the cache what it wrote and not what it read. */
    cudaError_t (*restore)(const lb_device *device, void *to, const void *from, size_t bytes);

    /* Adds an array to a checksum in device memory; or with `other`, the bits in which they differ.
     */
    cudaError_t (*checksum)(const lb_device *device, const void *array, const void *other,
                            size_t bytes, lb_checksum *checksum);

    /* Waits for all work. Fails from the moment that a kernel's fault makes a card unusable. */
    cudaError_t (*finish)(void);

    /* Warms the clocks, and learns whether gating works, the timer's tick and the warm clock. */
    bool (*calibrate)(lb_device *device, lb_error *error);

    /* Queues the eviction that a cache state calls for; `sample` does so itself. */
    cudaError_t (*set_cache)(const lb_device *device, lb_cache cache);
    lb_sample (*sample)(lb_device *device, const lb_timed_work *work);

    /* Brings the clocks back up after a pause. */
    void (*warm)(const lb_device *device, double seconds);

    /* The share of the device's time that goes to other processes just now. */
    double (*lost_share)(const lb_device *device);
} lb_engine;

typedef struct lb_timer {
    bool serialised; /* launches wait for their kernels, so that a gate would never open */
    double tick_us;
    double warm_clock_mhz;
    cudaEvent_t start;
    cudaEvent_t stop;
    cudaEvent_t markers[LB_MARKERS];
    lb_mailbox *mailbox;
    uint32_t ticket;
    size_t traced; /* samples, since this was last set to 0 */
    void *eviction;
    size_t eviction_bytes;
} lb_timer;

struct lb_device {
    const lb_engine *engine;
    bool is_host;      /* for the choice of variants, and for what a run says of its device */
    lb_error why_host; /* set where the host was not asked for, but there is no GPU */
    char name[256];
    int sm_count; /* that this process may use; `properties` has the whole card's */
    lb_timer timer;

    /* Of a card only. */
    int index;
    char uuid[48];
    struct cudaDeviceProp properties;
    int architecture;      /* 90 for sm_90 */
    int code_architecture; /* what the code that runs on it was compiled for */
    int compute_mode;
    int boost_clock_khz; /* these three are 0 if unknown */
    int memory_clock_khz;
    int memory_bus_bits;
    bool watchdog;
    bool jit;
    bool mig;
    bool mps;
    const char *tool; /* the profiler or sanitizer that is attached, or NULL */
    cudaStream_t stream;
    lb_nvml nvml;
};

extern const lb_engine lb_card_engine;
extern const lb_engine lb_host_engine;

#endif
