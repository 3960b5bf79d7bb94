/* The functions of the driver and of CUPTI that the injected library calls. It links neither: the
 * program has loaded the driver already, and may have a CUPTI too. */
#ifndef LB_SWEEP_INJECT_CALLS_H
#define LB_SWEEP_INJECT_CALLS_H

#include "base/error.h"

#include <cupti.h>

#define LB_DRIVER_CALLS(X)                                                                         \
    X(cuCtxGetCacheConfig)                                                                         \
    X(cuCtxGetDevice)                                                                              \
    X(cuCtxGetLimit)                                                                               \
    X(cuCtxSetCurrent)                                                                             \
    X(cuCtxSynchronize)                                                                            \
    X(cuDeviceGetAttribute)                                                                        \
    X(cuDeviceGetName)                                                                             \
    X(cuDeviceGetUuid)                                                                             \
    X(cuFuncGetAttribute)                                                                          \
    X(cuFuncGetModule)                                                                             \
    X(cuFuncGetParamInfo)                                                                          \
    X(cuFuncSetAttribute)                                                                          \
    X(cuGetErrorString)                                                                            \
    X(cuKernelGetFunction)                                                                         \
    X(cuLibraryGetModule)                                                                          \
    X(cuMemcpyDtoH)                                                                                \
    X(cuModuleGetGlobal)                                                                           \
    X(cuPointerGetAttributes)                                                                      \
    X(cuStreamGetAttribute)                                                                        \
    X(cuStreamIsCapturing)

#define LB_CUPTI_CALLS(X)                                                                          \
    X(cuptiActivityDisable)                                                                        \
    X(cuptiActivityEnable)                                                                         \
    X(cuptiActivityFlushAll)                                                                       \
    X(cuptiActivityGetNextRecord)                                                                  \
    X(cuptiActivityRegisterCallbacks)                                                              \
    X(cuptiEnableDomain)                                                                           \
    X(cuptiGetResultString)                                                                        \
    X(cuptiSubscribe)

// NOLINTBEGIN(readability-redundant-parentheses,bugprone-macro-parentheses): a declaration
#define LB_CALL_FIELD(name) __typeof__(name) *name;
typedef struct lb_calls {
    LB_DRIVER_CALLS(LB_CALL_FIELD)
    LB_CUPTI_CALLS(LB_CALL_FIELD)
} lb_calls;
// NOLINTEND(readability-redundant-parentheses,bugprone-macro-parentheses)

extern lb_calls lb_call;

/* A driver call as CUPTI reports it: its number, and its parameters, to which `given` points. */
#define ID(name) CUPTI_DRIVER_TRACE_CBID_##name
#define GIVEN(name) ((const name##_params *)given)

/* Set while a thread works for this library, whose own calls are not the program's. */
extern _Thread_local bool lb_is_our_call;

bool lb_calls_load(lb_error *error);

/* Each is true for success, and otherwise fails with "DOING: THE REASON". */
bool lb_driver_ok(CUresult result, const char *doing, lb_error *error);
bool lb_cupti_ok(CUptiResult result, const char *doing, lb_error *error);

/* A launch takes a library's CUkernel as well as a CUfunction. This may load the kernel. */
CUfunction lb_function_of(CUfunction handle);

#endif
