#include "sweep/inject/launch.h"

#include "sweep/inject/recovery.h"

#include <string.h>

#define PLAIN_CALL(type, data)                                                                     \
    (lb_launch_call) {                                                                             \
        .handle = ((const type *)(data))->f,                                                       \
        .shape = {{((const type *)(data))->gridDimX, ((const type *)(data))->gridDimY,             \
                   ((const type *)(data))->gridDimZ},                                              \
                  {((const type *)(data))->blockDimX, ((const type *)(data))->blockDimY,           \
                   ((const type *)(data))->blockDimZ},                                             \
                  ((const type *)(data))->sharedMemBytes},                                         \
        .stream = ((const type *)(data))->hStream,                                                 \
        .arguments = ((const type *)(data))->kernelParams                                          \
    }

static lb_launch_call extended_call(const cuLaunchKernelEx_params *given) {
    const CUlaunchConfig *const config = given->config;
    if (config == NULL) {
        return (lb_launch_call){0};
    }
    return (lb_launch_call){.handle = given->f,
                            .shape = {{config->gridDimX, config->gridDimY, config->gridDimZ},
                                      {config->blockDimX, config->blockDimY, config->blockDimZ},
                                      config->sharedMemBytes},
                            .stream = config->hStream,
                            .arguments = given->kernelParams,
                            .extra = given->extra,
                            .attributes = config->attrs,
                            .attribute_count = config->attrs != NULL ? config->numAttrs : 0};
}

/* A _ptsz call has the parameters of its plain twin, and another default stream. */
bool lb_launch_call_read(CUpti_CallbackId id, const CUpti_CallbackData *data,
                         lb_launch_call *call) {
    const void *const given = data->functionParams;
    switch (id) {
    case ID(cuLaunchKernel):
    case ID(cuLaunchKernel_ptsz):
        *call = PLAIN_CALL(cuLaunchKernel_params, given);
        call->extra = GIVEN(cuLaunchKernel)->extra;
        break;
    case ID(cuLaunchCooperativeKernel):
    case ID(cuLaunchCooperativeKernel_ptsz):
        *call = PLAIN_CALL(cuLaunchCooperativeKernel_params, given);
        call->cooperative = true;
        break;
    case ID(cuLaunchKernelEx):
    case ID(cuLaunchKernelEx_ptsz):
        *call = extended_call(given);
        break;
    default:
        return false;
    }
    if (call->stream == NULL && strstr(data->functionName, "_ptsz") != NULL) {
        call->stream = CU_STREAM_PER_THREAD;
    }
    call->symbol = data->symbolName;
    return call->handle != NULL && call->symbol != NULL;
}

#define SET_SHAPE(to, shape)                                                                       \
    ((to)->gridDimX = (unsigned)(shape)->grid[0], (to)->gridDimY = (unsigned)(shape)->grid[1],     \
     (to)->blockDimX = (unsigned)(shape)->block[0], (to)->blockDimY = (unsigned)(shape)->block[1], \
     (to)->sharedMemBytes = (unsigned)(shape)->shared_bytes)

void lb_launch_call_change(CUpti_CallbackId id, const CUpti_CallbackData *data,
                           const lb_shape *shape, void **arguments) {
    static _Thread_local CUlaunchConfig config; /* the program's own may be a constant */
    void *given = NULL;
    memcpy((void *)&given, (const void *)&data->functionParams, sizeof given); /* it is not const */
    if (id == ID(cuLaunchKernel) || id == ID(cuLaunchKernel_ptsz)) {
        cuLaunchKernel_params *const call = given;
        SET_SHAPE(call, shape);
        call->kernelParams = arguments != NULL ? arguments : call->kernelParams;
        call->extra = arguments != NULL ? NULL : call->extra;
    } else if (id == ID(cuLaunchKernelEx) || id == ID(cuLaunchKernelEx_ptsz)) {
        cuLaunchKernelEx_params *const call = given;
        config = *call->config;
        SET_SHAPE(&config, shape);
        call->config = &config;
        call->kernelParams = arguments != NULL ? arguments : call->kernelParams;
        call->extra = arguments != NULL ? NULL : call->extra;
    } else {
        cuLaunchCooperativeKernel_params *const call = given;
        SET_SHAPE(call, shape);
        call->kernelParams = arguments != NULL ? arguments : call->kernelParams;
    }
}

/* ---- Arguments ---- */

static bool copy_buffer(void *const *extra, lb_packed_arguments *packed, lb_error *error) {
    const void *buffer = NULL;
    const size_t *length = NULL;
    for (; extra != NULL && (uintptr_t)extra[0] != CU_LAUNCH_PARAM_END_AS_INT; extra += 2) {
        if ((uintptr_t)extra[0] == CU_LAUNCH_PARAM_BUFFER_POINTER_AS_INT) {
            buffer = extra[1];
        } else if ((uintptr_t)extra[0] == CU_LAUNCH_PARAM_BUFFER_SIZE_AS_INT) {
            length = extra[1];
        }
    }
    if (buffer == NULL || length == NULL) {
        return LB_FAIL(error, "it passes its arguments neither as a list nor as a buffer");
    }
    memcpy(packed->bytes, buffer, *length < packed->length ? *length : packed->length);
    return true;
}

bool lb_pack_arguments(const lb_launch_call *call, CUfunction function, lb_packed_arguments *packed,
                       lb_error *error) {
    memset(packed, 0, sizeof *packed);
    packed->function = function;
    size_t offset = 0;
    size_t bytes = 0;
    for (size_t i = 0; lb_call.cuFuncGetParamInfo(function, i, &offset, &bytes) == CUDA_SUCCESS;
         i++) {
        if (offset + bytes > sizeof packed->bytes) {
            return LB_FAIL(error, "its arguments take over %zu bytes", sizeof packed->bytes);
        }
        if (call->arguments != NULL) {
            memcpy(packed->bytes + offset, call->arguments[i], bytes);
        }
        packed->length = offset + bytes > packed->length ? offset + bytes : packed->length;
    }
    return call->arguments != NULL || packed->length == 0 ||
           copy_buffer(call->extra, packed, error);
}

size_t lb_argument_number(const lb_packed_arguments *packed, size_t offset, size_t *bytes) {
    size_t number = 0;
    size_t start = 0;
    while (lb_call.cuFuncGetParamInfo(packed->function, number++, &start, bytes) == CUDA_SUCCESS &&
           start + *bytes <= offset) {
    }
    return number;
}

/* ---- Attributes ---- */

typedef struct preference {
    CUfunction handle;
    CUfunc_cache config;
} preference;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static preference *preferences;
static size_t preference_count;
static size_t preference_capacity;

static preference *find_preference(CUfunction handle) {
    for (size_t i = 0; i < preference_count; i++) {
        if (preferences[i].handle == handle) {
            return &preferences[i];
        }
    }
    return NULL;
}

void lb_note_cache_config(CUfunction handle, CUfunc_cache config) {
    lb_mutex_lock(&lock);
    preference *const known = find_preference(handle);
    if (known != NULL) {
        known->config = config;
    } else {
        LB_PUSH(preferences, preference_count, preference_capacity, ((preference){handle, config}));
    }
    lb_mutex_unlock(&lock);
}

/* A function's own preference comes first, then its kernel's, and then the context's. */
static CUfunc_cache cache_config_of(CUfunction handle, CUfunction function) {
    CUfunc_cache config = CU_FUNC_CACHE_PREFER_NONE;
    lb_call.cuCtxGetCacheConfig(&config);
    const CUfunction handles[] = {handle, function};
    lb_mutex_lock(&lock);
    for (size_t i = 0; i < LB_COUNT(handles); i++) {
        const preference *const known = find_preference(handles[i]);
        config =
            known != NULL && known->config != CU_FUNC_CACHE_PREFER_NONE ? known->config : config;
    }
    lb_mutex_unlock(&lock);
    return config;
}

/* A later value replaces an earlier one. No list has more kinds than it has room for. */
static void set_attribute(lb_attributes *list, unsigned id, const void *value, size_t bytes) {
    size_t at = 0;
    while (at < list->count && list->items[at].id != id) {
        at++;
    }
    list->count += at == list->count ? 1 : 0;
    list->items[at] = (lb_attribute){.id = id};
    memcpy(list->items[at].value, value, bytes);
}

/* The bytes of a launch attribute's value, by its number in cuda.h, since older toolkits do not
 * name them all. Those that only order a launch among others, or signal an event, have 0. */
static const size_t attribute_bytes[] = {
    [1] = 28,  /* access policy window */
    [2] = 4,   /* cooperative */
    [4] = 12,  /* cluster dimension */
    [5] = 4,   /* cluster scheduling policy */
    [9] = 2,   /* memory sync domain map */
    [10] = 4,  /* memory sync domain */
    [11] = 12, /* preferred cluster dimension */
    [14] = 4,  /* preferred shared memory carveout */
    [16] = 0,  /* NVLink-centric scheduling */
    [17] = 4,  /* portable cluster size mode */
    [18] = 4,  /* shared memory mode */
};

static bool read_launch_attributes(const lb_launch_call *call, lb_attributes *list,
                                   lb_error *error) {
    const unsigned window = CU_LAUNCH_ATTRIBUTE_ACCESS_POLICY_WINDOW;
    CUlaunchAttributeValue of_stream = {0};
    if (lb_call.cuStreamGetAttribute(call->stream, CU_LAUNCH_ATTRIBUTE_ACCESS_POLICY_WINDOW,
                                     &of_stream) == CUDA_SUCCESS &&
        of_stream.accessPolicyWindow.num_bytes > 0) {
        set_attribute(list, window, &of_stream, attribute_bytes[window]);
    }
    if (call->cooperative) {
        set_attribute(list, CU_LAUNCH_ATTRIBUTE_COOPERATIVE, &(int){1}, sizeof(int));
    }
    for (size_t i = 0; i < call->attribute_count; i++) {
        const unsigned id = call->attributes[i].id;
        if (id >= LB_COUNT(attribute_bytes)) {
            return LB_FAIL(error, "it has the launch attribute %u, which is newer than launchbench",
                           id);
        }
        if (attribute_bytes[id] > 0) {
            set_attribute(list, id, &call->attributes[i].value, attribute_bytes[id]);
        }
    }
    return true;
}

static void read_settings(CUfunction function, lb_capture *capture) {
    static const CUfunction_attribute attributes[] = {
        CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES,
        CU_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT,
        CU_FUNC_ATTRIBUTE_NON_PORTABLE_CLUSTER_SIZE_ALLOWED,
        CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_WIDTH,
        CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_HEIGHT,
        CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_DEPTH,
        CU_FUNC_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE,
    };
    static const CUlimit limits[] = {CU_LIMIT_STACK_SIZE, CU_LIMIT_MALLOC_HEAP_SIZE,
                                     CU_LIMIT_MAX_L2_FETCH_GRANULARITY,
                                     CU_LIMIT_PERSISTING_L2_CACHE_SIZE};
    for (size_t i = 0; i < LB_COUNT(attributes); i++) {
        int value = 0;
        if (lb_call.cuFuncGetAttribute(&value, attributes[i], function) == CUDA_SUCCESS) {
            set_attribute(&capture->function_attributes, attributes[i], &value, sizeof value);
        }
    }
    for (size_t i = 0; i < LB_COUNT(limits); i++) {
        size_t value = 0;
        if (lb_call.cuCtxGetLimit(&value, limits[i]) == CUDA_SUCCESS) {
            set_attribute(&capture->limits, limits[i], &value, sizeof value);
        }
    }
}

static bool describe_card(lb_capture *capture, lb_error *error) {
    CUdevice card = 0;
    if (!lb_driver_ok(lb_call.cuCtxGetDevice(&card), "finding its card", error)) {
        return false;
    }
    char name[256] = "";
    CUuuid uuid = {0};
    int major = 0;
    int minor = 0;
    lb_call.cuDeviceGetName(name, sizeof name, card);
    lb_call.cuDeviceGetUuid(&uuid, card);
    lb_call.cuDeviceGetAttribute(&major, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR, card);
    lb_call.cuDeviceGetAttribute(&minor, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR, card);
    capture->architecture = 10 * (uint64_t)major + (uint64_t)minor;
    capture->device = lb_arena_string(&capture->memory, name);
    capture->uuid = lb_arena_string(&capture->memory, lb_show_uuid("GPU", uuid.bytes).text);
    return true;
}

bool lb_describe_launch(const lb_launch_call *call, CUfunction function, lb_capture *capture,
                        lb_error *error) {
    capture->shape = call->shape;
    capture->cache_config = cache_config_of(call->handle, function);
    read_settings(function, capture);
    return read_launch_attributes(call, &capture->launch_attributes, error) &&
           describe_card(capture, error);
}
