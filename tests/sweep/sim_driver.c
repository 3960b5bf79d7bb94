#include "sweep/sim_driver.h"

#include "base/text.h"
#include "sweep/scale.h"

#include <search.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

// NOLINTBEGIN(performance-no-int-to-ptr,readability-non-const-parameter): the driver's signatures

float sim_factor;
CUlaunchAttribute sim_attributes[4];
unsigned sim_attribute_count;

static const char *function_name = "cuSimulated";
static CUpti_CallbackFunc callback;
static CUpti_BuffersCallbackCompleteFunc take_records;
static CUpti_ActivityKernel9 records[256];
static size_t record_count;
static char handle; /* of the context, the module and the function */

static struct {
    uintptr_t address;
    size_t bytes;
    sim_memory kind;
} allocations[8];
static size_t allocation_count;

static CUresult succeed(void) {
    return CUDA_SUCCESS;
}

static CUresult get_handle(void **found) {
    *found = &handle;
    return CUDA_SUCCESS;
}

static CUresult get_card_attribute(int *value, CUdevice_attribute which) {
    *value = which == CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR ? 9 : 0;
    *value = which == CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_MULTIPROCESSOR ? 2048 : *value;
    return CUDA_SUCCESS;
}

static CUresult get_name(char *name, int bytes) {
    snprintf(name, (size_t)bytes, "a simulated card");
    return CUDA_SUCCESS;
}

static CUresult refuse(void) {
    return CUDA_ERROR_NOT_SUPPORTED;
}

static CUresult download(void *to, CUdeviceptr from, size_t bytes) {
    memcpy(to, (const void *)from, bytes);
    return CUDA_SUCCESS;
}

static CUresult get_variable(CUdeviceptr *address, size_t *bytes, CUmodule module,
                             const char *name) {
    (void)module;
    *address = (uintptr_t)&sim_factor;
    *bytes = sizeof sim_factor;
    return lb_same(name, "factor") ? CUDA_SUCCESS : CUDA_ERROR_NOT_FOUND;
}

static CUresult describe_pointer(unsigned count, CUpointer_attribute *asked, void **answers,
                                 CUdeviceptr address) {
    size_t at = 0;
    while (at < allocation_count && address - allocations[at].address >= allocations[at].bytes) {
        at++;
    }
    for (size_t i = 0; at < allocation_count && i < count; i++) {
        const sim_memory kind = allocations[at].kind;
        if (asked[i] == CU_POINTER_ATTRIBUTE_MEMORY_TYPE) {
            *(unsigned *)answers[i] =
                kind == SIM_MAPPED ? CU_MEMORYTYPE_HOST : CU_MEMORYTYPE_DEVICE;
        } else if (asked[i] == CU_POINTER_ATTRIBUTE_IS_MANAGED) {
            *(unsigned *)answers[i] = kind == SIM_MANAGED;
        } else if (asked[i] == CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL) {
            *(int *)answers[i] = kind == SIM_OTHER_CARD;
        } else {
            *(uint64_t *)answers[i] = asked[i] == CU_POINTER_ATTRIBUTE_RANGE_SIZE
                                          ? allocations[at].bytes
                                          : allocations[at].address;
        }
    }
    return CUDA_SUCCESS;
}

static CUptiResult subscribe(CUpti_SubscriberHandle *subscriber, CUpti_CallbackFunc function) {
    (void)subscriber;
    callback = function;
    return CUPTI_SUCCESS;
}

static CUptiResult register_buffers(CUpti_BuffersCallbackRequestFunc lend,
                                    CUpti_BuffersCallbackCompleteFunc take) {
    (void)lend;
    take_records = take;
    return CUPTI_SUCCESS;
}

static CUptiResult flush(void) {
    void *const buffer = malloc(sizeof records);
    if (buffer != NULL) {
        memcpy(buffer, records, sizeof records);
        take_records(NULL, 0, buffer, sizeof records, record_count * sizeof *records);
    }
    record_count = 0;
    return CUPTI_SUCCESS;
}

static CUptiResult next_record(uint8_t *buffer, size_t filled, CUpti_Activity **record) {
    uint8_t *const next = *record == NULL ? buffer : (uint8_t *)*record + sizeof *records;
    *record = (void *)next;
    return next < buffer + filled ? CUPTI_SUCCESS : CUPTI_ERROR_MAX_LIMIT_REACHED;
}

/* A stand-in declares only the leading parameters that it uses. */
typedef void (*any_function)(void);
#define STAND_IN(name, function) lb_call.name = (__typeof__(lb_call.name))(any_function)(function);
#define SUCCEED(name) STAND_IN(name, succeed)

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,misc-use-internal-linkage)
bool __wrap_lb_calls_load(lb_error *error);
int InitializeInjection(void);
// NOLINTBEGIN(readability-redundant-parentheses): declarations
__typeof__(calloc) __real_calloc, __wrap_calloc;
__typeof__(reallocarray) __real_reallocarray, __wrap_reallocarray;
__typeof__(tsearch) __real_tsearch, __wrap_tsearch;
// NOLINTEND(readability-redundant-parentheses)

/* The library's Nth request for memory fails, where N is $SIM_FAILED_REQUEST. */
static bool is_refused(void) {
    static long requests;
    return callback != NULL &&
           ++requests == strtol(lb_or(getenv("SIM_FAILED_REQUEST"), "0"), NULL, 10);
}

void *__wrap_calloc(size_t count, size_t bytes) {
    return is_refused() ? NULL : __real_calloc(count, bytes);
}

void *__wrap_reallocarray(void *items, size_t count, size_t bytes) {
    return is_refused() ? NULL : __real_reallocarray(items, count, bytes);
}

void *__wrap_tsearch(const void *key, void **tree, int (*compare)(const void *, const void *)) {
    return is_refused() ? NULL : __real_tsearch(key, tree, compare);
}

bool __wrap_lb_calls_load(lb_error *error) {
    (void)error;
    LB_DRIVER_CALLS(SUCCEED)
    LB_CUPTI_CALLS(SUCCEED)
    STAND_IN(cuCtxGetLimit, refuse)
    STAND_IN(cuDeviceGetAttribute, get_card_attribute)
    STAND_IN(cuDeviceGetName, get_name)
    STAND_IN(cuFuncGetAttribute, refuse)
    STAND_IN(cuFuncGetModule, get_handle)
    STAND_IN(cuFuncGetParamInfo, scale_parameter)
    STAND_IN(cuKernelGetFunction, get_handle)
    STAND_IN(cuMemcpyDtoH, download)
    STAND_IN(cuModuleGetGlobal, get_variable)
    STAND_IN(cuPointerGetAttributes, describe_pointer)
    STAND_IN(cuptiActivityFlushAll, flush)
    STAND_IN(cuptiActivityGetNextRecord, next_record)
    STAND_IN(cuptiActivityRegisterCallbacks, register_buffers)
    STAND_IN(cuptiSubscribe, subscribe)
    return true;
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,misc-use-internal-linkage)

void sim_start(const void *cubin, size_t bytes) {
    InitializeInjection();
    CUpti_ModuleResourceData module = {1, bytes, cubin};
    if (callback != NULL) {
        callback(
            NULL, CUPTI_CB_DOMAIN_RESOURCE, CUPTI_CBID_RESOURCE_MODULE_LOADED,
            &(CUpti_ResourceData){.context = (CUcontext)&handle, .resourceDescriptor = &module});
    }
}

/* It reads the parameters again, which the library may have changed. */
static void run_launch(CUpti_CallbackId id, const void *given, const char *symbol, sim_work *run) {
    const cuLaunchKernel_params *const plain = given;
    const cuLaunchKernelEx_params *const extended = given;
    const bool is_plain = id == CUPTI_DRIVER_TRACE_CBID_cuLaunchKernel;
    const lb_shape shape = {{is_plain ? plain->gridDimX : extended->config->gridDimX, 1, 1},
                            {is_plain ? plain->blockDimX : extended->config->blockDimX, 1, 1},
                            0};
    const double time_us = run(&shape, is_plain ? plain->kernelParams : extended->kernelParams);
    sim_time_kernel(symbol, shape, (uint64_t)(1e3 * time_us));
}

static void call(CUpti_CallbackId id, const void *given, const char *symbol, sim_work *run) {
    CUresult result = CUDA_SUCCESS;
    CUpti_CallbackData data = {.callbackSite = CUPTI_API_ENTER,
                               .functionName = function_name,
                               .functionParams = given,
                               .functionReturnValue = &result,
                               .symbolName = symbol,
                               .context = (CUcontext)&handle};
    if (callback != NULL) {
        callback(NULL, CUPTI_CB_DOMAIN_DRIVER_API, id, &data);
    }
    if (run != NULL) {
        run_launch(id, given, symbol, run);
    }
    data.callbackSite = CUPTI_API_EXIT;
    if (callback != NULL) {
        callback(NULL, CUPTI_CB_DOMAIN_DRIVER_API, id, &data);
    }
}

/* Low enough to be free on any machine, since a stored capture holds these addresses. */
void *sim_allocate(size_t bytes, sim_memory kind) {
    void *const wanted = (void *)(0x1000000000 + allocation_count * 0x100000);
    void *const memory =
        mmap(wanted, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (memory != wanted || allocation_count == LB_COUNT(allocations)) {
        abort();
    }
    CUdeviceptr address = (uintptr_t)memory;
    allocations[allocation_count].address = address;
    allocations[allocation_count].bytes = bytes;
    allocations[allocation_count++].kind = kind;
    call(CUPTI_DRIVER_TRACE_CBID_cuMemAlloc_v2, &(cuMemAlloc_v2_params){&address, bytes}, NULL,
         NULL);
    return memory;
}

CUtexObject sim_make_texture(void) {
    CUtexObject texture = 1;
    call(CUPTI_DRIVER_TRACE_CBID_cuTexObjectCreate,
         &(cuTexObjectCreate_params){.pTexObject = &texture}, NULL, NULL);
    return texture;
}

void sim_call_by_name(const char *function) {
    const char *const before = function_name;
    function_name = function;
    call(CUPTI_DRIVER_TRACE_CBID_SIZE, NULL, NULL, NULL);
    function_name = before;
}

void sim_time_kernel(const char *symbol, lb_shape shape, uint64_t time_ns) {
    records[record_count++] = (CUpti_ActivityKernel9){.kind = CUPTI_ACTIVITY_KIND_KERNEL,
                                                      .registersPerThread = 48,
                                                      .start = 1,
                                                      .end = 1 + time_ns,
                                                      .gridX = (int32_t)shape.grid[0],
                                                      .gridY = 1,
                                                      .gridZ = 1,
                                                      .blockX = (int32_t)shape.block[0],
                                                      .blockY = 1,
                                                      .blockZ = 1,
                                                      .name = symbol};
}

void sim_launch_kernel(const char *symbol, lb_shape shape, void **arguments, sim_work *run) {
    cuLaunchKernel_params given = {
        (CUfunction)&handle,      (unsigned)shape.grid[0], 1, 1, (unsigned)shape.block[0], 1, 1,
        .kernelParams = arguments};
    const CUlaunchConfig config = {given.gridDimX,
                                   1,
                                   1,
                                   given.blockDimX,
                                   1,
                                   1,
                                   .attrs = sim_attributes,
                                   .numAttrs = sim_attribute_count};
    if (sim_attribute_count > 0) {
        call(CUPTI_DRIVER_TRACE_CBID_cuLaunchKernelEx,
             &(cuLaunchKernelEx_params){&config, given.f, arguments, NULL}, symbol, run);
    } else {
        call(CUPTI_DRIVER_TRACE_CBID_cuLaunchKernel, &given, symbol, run);
    }
}

// NOLINTEND(performance-no-int-to-ptr,readability-non-const-parameter)
