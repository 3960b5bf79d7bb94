/* The injected library. The driver loads it into the program because CUDA_INJECTION64_PATH names
 * it, and CUPTI then shows it each of the program's calls to the driver, before and after. */
#include "sweep/inject/advice.h"
#include "sweep/inject/allocations.h"
#include "sweep/inject/kernel_times.h"
#include "sweep/inject/modules.h"
#include "sweep/inject/order.h"
#include "sweep/inject/output.h"
#include "sweep/inject/quiet.h"
#include "sweep/inject/recovery.h"
#include "sweep/inject/take.h"

#include <errno.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static pid_t owner;
static atomic_bool is_over; /* the library has given up, or the program is ending */
static atomic_int graph_recordings;
static atomic_uint streams_made;

static bool wants_capture(void) {
    return lb_ordered.advised == 0;
}

/* By name, since each release adds ways to record: into a graph, or into a graphics API's list. */
static void watch_recordings(const char *function, CUresult result) {
    if (lb_starts_with(function, "cuStreamEnd")) {
        /* One that went wrong is over too. */
        graph_recordings -= result == CUDA_SUCCESS ||
                            result == CUDA_ERROR_STREAM_CAPTURE_INVALIDATED ||
                            result == CUDA_ERROR_STREAM_CAPTURE_UNJOINED;
    } else if (result == CUDA_SUCCESS && lb_starts_with(function, "cuStreamBegin")) {
        graph_recordings++;
    }
}

static void watch_preferences(CUpti_CallbackId id, const void *given) {
    if (id == ID(cuFuncSetCacheConfig)) {
        const cuFuncSetCacheConfig_params *const call = given;
        lb_note_cache_config(call->hfunc, call->config);
    } else if (id == ID(cuKernelSetCacheConfig)) {
        const cuKernelSetCacheConfig_params *const call = given;
        lb_note_cache_config((CUfunction)call->kernel, call->config);
    }
}

static bool goes_into_a_graph(CUstream stream) {
    CUstreamCaptureStatus status = CU_STREAM_CAPTURE_STATUS_NONE;
    return graph_recordings > 0 && (lb_call.cuStreamIsCapturing(stream, &status) != CUDA_SUCCESS ||
                                    status != CU_STREAM_CAPTURE_STATUS_NONE);
}

static void leave(void) {
    is_over = true;
    lb_take_abandon();
    lb_kernel_times_stop();
}

static void begin_launch(CUpti_CallbackId id, const CUpti_CallbackData *data,
                         const lb_launch_call *call) {
    if (goes_into_a_graph(call->stream)) {
        return;
    }
    lb_kernel_times_note_stream(call->stream);
    if (wants_capture()) {
        lb_take_before(data->context, call, graph_recordings > 0);
    } else {
        lb_advice_follow(id, data, call);
    }
}

static bool has_waited_for_card(const char *function) {
    return strstr(function, "Synchronize") != NULL || strstr(function, "DtoH") != NULL;
}

static void before_call(CUpti_CallbackId id, const CUpti_CallbackData *data) {
    lb_launch_call call;
    lb_quiet_call_begins();
    lb_modules_call_begins();
    if (wants_capture()) {
        lb_allocations_watch(id, data);
    }
    if (!is_over && lb_launch_call_read(id, data, &call)) {
        begin_launch(id, data, &call);
    } else if (lb_starts_with(data->functionName, "cuGraphLaunch") ||
               (lb_starts_with(data->functionName, "cuStreamCreate") && ++streams_made > 1)) {
        lb_kernel_times_allow_overlap();
    } else if (lb_starts_with(data->functionName, "cuDevicePrimaryCtxRe") ||
               lb_starts_with(data->functionName, "cuCtxDestroy")) {
        /* A context takes its kernels' times with it. */
        lb_kernel_times_write(strstr(data->functionName, "Retain") == NULL);
    }
}

static void after_call(CUpti_CallbackId id, const CUpti_CallbackData *data) {
    const CUresult result = *(const CUresult *)data->functionReturnValue;
    lb_launch_call call;
    const bool is_launch = lb_launch_call_read(id, data, &call);
    watch_recordings(data->functionName, result);
    if (wants_capture()) {
        lb_allocations_watch(id, data);
        lb_modules_call_ended(id, data, is_launch ? call.handle : NULL);
        watch_preferences(id, data->functionParams);
    }
    lb_quiet_call_ended();
    if (is_launch) {
        lb_take_after(data->context, result);
    } else if (has_waited_for_card(data->functionName)) {
        lb_kernel_times_write(false);
    }
}

typedef struct event {
    CUpti_CallbackId id;
    const void *data;
} event;

static void on_call(void *context) {
    const event *const seen = context;
    const CUpti_CallbackData *const data = seen->data;
    (data->callbackSite == CUPTI_API_ENTER ? before_call : after_call)(seen->id, data);
}

static void on_resource(void *context) {
    const event *const seen = context;
    const CUpti_ResourceData *const data = seen->data;
    if (seen->id == CUPTI_CBID_RESOURCE_MODULE_LOADED) {
        lb_modules_loaded(data->context, data->resourceDescriptor);
    } else if (seen->id == CUPTI_CBID_RESOURCE_MODULE_UNLOAD_STARTING) {
        lb_modules_unloading(data->context, data->resourceDescriptor);
    }
}

static void CUPTIAPI on_callback(void *user, CUpti_CallbackDomain domain, CUpti_CallbackId id,
                                 const void *data) {
    (void)user;
    const int programs_errno = errno;
    if (!is_over && domain == CUPTI_CB_DOMAIN_RESOURCE) {
        /* Not leave(): this may be within a capture, which still uses what that would free. */
        if (!lb_try(on_resource, &(event){id, data})) {
            is_over = true;
        }
    } else if (!is_over && !lb_is_our_call) {
        lb_is_our_call = true;
        if (!lb_try(on_call, &(event){id, data})) {
            leave();
        }
        lb_is_our_call = false;
    }
    if (is_over && !lb_is_our_call) {
        lb_quiet_end();
    }
    errno = programs_errno;
}

static void write_last(void *unused) {
    (void)unused;
    lb_kernel_times_write(true);
}

/* A child from fork() inherits this, and none of CUPTI's threads. */
static void at_exit(void) {
    if (getpid() == owner && !is_over) {
        lb_is_our_call = true;
        lb_try(write_last, NULL);
        is_over = true;
    }
}

static bool subscribe(lb_error *error) {
    const char *const doing = "CUPTI cannot watch the program; is a profiler attached to it?";
    CUpti_SubscriberHandle us = NULL;
    return lb_cupti_ok(lb_call.cuptiSubscribe(&us, on_callback, NULL), doing, error) &&
           lb_cupti_ok(lb_call.cuptiEnableDomain(1, us, CUPTI_CB_DOMAIN_DRIVER_API), doing,
                       error) &&
           (!wants_capture() ||
            lb_cupti_ok(lb_call.cuptiEnableDomain(1, us, CUPTI_CB_DOMAIN_RESOURCE), doing, error));
}

static void start(void *unused) {
    (void)unused;
    if (!lb_order_read()) {
        return;
    }
    owner = getpid();
    lb_error why;
    if (lb_calls_load(&why) && (wants_capture() || lb_advice_load(&why)) && subscribe(&why) &&
        lb_kernel_times_start(&why)) {
        (void)atexit(at_exit);
    } else {
        is_over = true;
        lb_output_refuse(&why);
    }
}

/* The driver calls this, by its name. Whatever goes wrong, the program runs on. */
// NOLINTNEXTLINE(misc-use-internal-linkage)
__attribute__((visibility("default"))) int InitializeInjection(void);

int InitializeInjection(void) {
    lb_on_out_of_memory = lb_give_up;
    if (owner == 0 && !lb_try(start, NULL)) {
        is_over = true;
    }
    return 1;
}
