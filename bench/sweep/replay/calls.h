/* The driver's functions that the runtime has no twin of, or none for a loaded module. */
#ifndef LB_SWEEP_REPLAY_CALLS_H
#define LB_SWEEP_REPLAY_CALLS_H

#include "base/error.h"
#include "device/driver.h"

#define LB_REPLAY_CALLS(X)                                                                         \
    X(cuDeviceGetAttribute)                                                                        \
    X(cuFuncGetAttribute)                                                                          \
    X(cuFuncGetParamInfo)                                                                          \
    X(cuFuncSetAttribute)                                                                          \
    X(cuFuncSetCacheConfig)                                                                        \
    X(cuMemAddressReserve)                                                                         \
    X(cuMemCreate)                                                                                 \
    X(cuMemGetAllocationGranularity)                                                               \
    X(cuMemMap)                                                                                    \
    X(cuMemSetAccess)                                                                              \
    X(cuModuleGetGlobal)

// NOLINTBEGIN(readability-redundant-parentheses,bugprone-macro-parentheses): a declaration
#define LB_REPLAY_CALL_FIELD(name) __typeof__(name) *name;
typedef struct lb_replay_calls {
    LB_REPLAY_CALLS(LB_REPLAY_CALL_FIELD)
} lb_replay_calls;
// NOLINTEND(readability-redundant-parentheses,bugprone-macro-parentheses)

extern lb_replay_calls lb_cu;

bool lb_replay_calls_load(lb_error *error);

#endif
