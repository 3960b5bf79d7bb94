/* The card, or the host, that a program measures on. */
#ifndef LB_DEVICE_DEVICE_H
#define LB_DEVICE_DEVICE_H

#include "device/nvml.h"
#include "model/run.h"

#include <cuda_runtime_api.h>

typedef struct lb_device {
    bool is_host;
    lb_error why_host; /* set where the host was not asked for, but there is no GPU */
    char name[256];
    int sm_count;

    /* Of a card only. */
    int index;
    char uuid[48];
    struct cudaDeviceProp properties;
    int compute_mode;
    bool watchdog;
    bool jit;
    bool mig;
    bool mps;
    const char *tool; /* the profiler or sanitizer that is attached, or NULL */
    cudaStream_t stream;
    lb_nvml nvml;
} lb_device;

/* Whether `wanted` has the form of a device: "cpu", an index or a UUID's start. */
bool lb_device_spelling_ok(const char *wanted);

/* Opens the device that was asked for. NULL means card 0, or the host on a machine with no GPU.
 * Touches no other card. Close it after a failure too. */
bool lb_device_open(lb_device *device, const char *wanted, lb_error *error);
void lb_device_close(lb_device *device);

/* Adds a fact for each visible card: its index and its name. */
bool lb_device_list(lb_run *cards, lb_error *error);

size_t lb_device_free_bytes(const lb_device *device);

/* False once a fault in a kernel has made the card unusable for the rest of the process. */
bool lb_device_alive(const lb_device *device);

#endif
