#include "sweep/inject/advice.h"

#include "sweep/common/job.h"
#include "sweep/inject/order.h"

#include <string.h>

static lb_kernel_advice *advice;

/* The driver reads them after the callback has returned. */
typedef struct changed_arguments {
    lb_packed_arguments packed;
    void *pointers[LB_MOST_ARGUMENT_BYTES];
} changed_arguments;

bool lb_advice_load(lb_error *error) {
    advice = lb_allocate(lb_ordered.advised, sizeof *advice);
    return lb_record_load(lb_ordered.work, LB_WORK_ADVICE, advice,
                          lb_ordered.advised * sizeof *advice, error);
}

/* NULL if they cannot be read. The program's own stay as they are. */
static void **change_arguments(const lb_launch_call *call, const lb_relaunch *changed) {
    static _Thread_local changed_arguments *own;
    own = own != NULL ? own : lb_allocate(1, sizeof *own);
    CUfunction function = lb_function_of(call->handle);
    if (!lb_pack_arguments(call, function, &own->packed, &(lb_error){""})) {
        return NULL;
    }
    size_t offset = 0;
    size_t bytes = 0;
    for (size_t i = 0; i < LB_COUNT(own->pointers) &&
                       lb_call.cuFuncGetParamInfo(function, i, &offset, &bytes) == CUDA_SUCCESS;
         i++) {
        own->pointers[i] = own->packed.bytes + offset;
        for (size_t k = 0; k < changed->count; k++) {
            if (changed->numbers[k] == i + 1 && bytes <= sizeof *changed->values) {
                memcpy(own->pointers[i], &changed->values[k], bytes);
            }
        }
    }
    return own->pointers;
}

static void allow_shared_bytes(const lb_launch_call *call, uint64_t bytes) {
    const CUfunction_attribute limit = CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES;
    CUfunction function = lb_function_of(call->handle);
    int allowed = 0;
    if (lb_call.cuFuncGetAttribute(&allowed, limit, function) == CUDA_SUCCESS &&
        (uint64_t)allowed < bytes) {
        lb_call.cuFuncSetAttribute(function, limit, (int)bytes);
    }
}

void lb_advice_follow(CUpti_CallbackId id, const CUpti_CallbackData *data,
                      const lb_launch_call *call) {
    const uint64_t digest = lb_symbol_digest(call->symbol);
    for (const lb_kernel_advice *each = advice; each < advice + lb_ordered.advised; each++) {
        lb_relaunch changed;
        lb_error no_value;
        if (each->symbol_digest != digest || !lb_same_extent(each->block, call->shape.block) ||
            !lb_rule_apply(&each->rule, &call->shape, &changed, &no_value)) {
            continue;
        }
        void **const arguments = changed.count > 0 ? change_arguments(call, &changed) : NULL;
        if (changed.shape.shared_bytes > call->shape.shared_bytes) {
            allow_shared_bytes(call, changed.shape.shared_bytes);
        }
        if (changed.count == 0 || arguments != NULL) {
            lb_launch_call_change(id, data, &changed.shape, arguments);
        }
    }
}
