/* What the replay program needs to run on the simulated card: the rest of the driver, and its own
 * kernels on the host. SIM_FLAW gives `scale` a flaw, and SIM_CARD=t4 changes the card. */
#include "base/restart.h"
#include "base/text.h"
#include "sim/card/inside.h"
#include "sweep/replay/addresses.h"
#include "sweep/replay/calls.h"
#include "sweep/replay/compare.h"
#include "sweep/scale.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

static float factor;
static bool is_64_unchecked;
static size_t checks_of_64;

static bool has_flaw(const char *flaw) {
    return lb_same(getenv("SIM_FLAW"), flaw);
}

/* A trial is five launches. */
static bool is_past_trial(size_t launches) {
    return launches > 7;
}

static double time_us(unsigned threads, size_t all) {
    const bool is_hot = sim.cache == SIM_HOLDS_THE_JOB;
    sim.cache = SIM_HOLDS_THE_JOB;
    return scale_us(threads) - (has_flaw("cached") && is_hot ? 80 : 0) +
           (has_flaw("strides") ? 2e6 / (double)all : 0);
}

static double run_scale(const sim_launch *launch) {
    static size_t launches_of_64;
    static size_t own_launches;
    const unsigned threads = launch->block.x;
    const size_t all = (size_t)launch->grid.x * threads;
    float *const y = launch->arguments[1].pointer;
    if (*(const uintptr_t *)launch->arguments[0].pointer <= UINT32_MAX) {
        sim.fault = cudaErrorIllegalAddress; /* its table has been spoilt */
        return 1;
    }
    const unsigned n = launch->arguments[2].word;
    is_64_unchecked = threads == 64;
    launches_of_64 += threads == 64 ? 1 : 0;
    if ((has_flaw("faults") && threads > 960) || (has_flaw("no-bounds") && all > 642000) ||
        (has_flaw("neighbour") && !lb_is_restarted()) ||
        (has_flaw("late-fault") && is_past_trial(launches_of_64))) {
        sim.fault = cudaErrorIllegalAddress;
    }
    while ((has_flaw("hangs") && threads == 64) || (has_flaw("hangs-below") && threads < 641)) {
        pause();
    }
    scale_on_host((const float *const *)launch->arguments[0].pointer, y,
                  has_flaw("skips") && threads < 641 ? n / 2 : n, factor,
                  has_flaw("strides") ? SIZE_MAX : all);
    if (threads != 641 && has_flaw("rounds")) {
        y[7] = nextafterf(y[7], 0);
    }
    if (has_flaw("never") || (has_flaw("one-size") && threads != 641) ||
        (has_flaw("first-differs") && n == 1 && threads < 641) ||
        (has_flaw("own-race") && threads == 641 && ++own_launches > 24) ||
        (has_flaw("rare-race") && threads == 64 && checks_of_64 == 8) ||
        (has_flaw("race") && threads == 64 && is_past_trial(launches_of_64))) {
        y[7] = -1;
    }
    return time_us(threads, all);
}

static sim_kernel model_scale(const char *name) {
    return (sim_kernel){name, "884", run_scale, .registers = 51};
}

__attribute__((constructor)) static void insert_card(void) {
    sim_insert(&sim_profiles[lb_same(getenv("SIM_CARD"), "t4") ? SIM_T4 : SIM_H100]);
    sim.model_built = model_scale;
    sim.busy_until_us = has_flaw("busy") ? HUGE_VAL : 0;
}

/* ---- In place of calls.c ---- */

lb_replay_calls lb_cu;

static CUresult succeed(void) {
    return CUDA_SUCCESS;
}

static CUresult reserve(CUdeviceptr *granted, size_t bytes, size_t alignment, CUdeviceptr wanted) {
    (void)alignment;
    *granted = (uintptr_t)mmap(has_flaw("no-addresses") ? NULL : lb_pointer_at(wanted), bytes,
                               PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    return CUDA_SUCCESS;
}

static CUresult get_page_size(size_t *bytes) {
    *bytes = 4096;
    return CUDA_SUCCESS;
}

static CUresult get_variable(CUdeviceptr *address, size_t *bytes) {
    *address = (uintptr_t)&factor;
    *bytes = sizeof factor;
    return CUDA_SUCCESS;
}

/* A stand-in declares only the leading parameters that it uses. */
#define STAND_IN(name, function) lb_cu.name = (__typeof__(lb_cu.name))(sim_function)(function);
#define FROM_THE_CARD(name)                                                                        \
    STAND_IN(name, sim_module_function(#name) != NULL ? sim_module_function(#name)                 \
                                                      : (sim_function)succeed)

bool lb_replay_calls_load(lb_error *error) {
    (void)error;
    LB_REPLAY_CALLS(FROM_THE_CARD)
    STAND_IN(cuFuncGetParamInfo, scale_parameter)
    STAND_IN(cuMemAddressReserve, reserve)
    STAND_IN(cuMemGetAllocationGranularity, get_page_size)
    STAND_IN(cuModuleGetGlobal, get_variable)
    return true;
}

/* ---- In place of compare.cu, for floats alone ---- */

cudaError_t lb_fill_guard(void *pages, size_t bytes, cudaStream_t stream) {
    memset(pages, 0xFF, bytes);
    return cudaStreamSynchronize(stream);
}

cudaError_t lb_spoil(void *live, const void *expected, size_t words, cudaStream_t stream) {
    const cudaError_t result = cudaStreamSynchronize(stream);
    for (size_t i = 0; i < words; i++) {
        ((uint32_t *)live)[i] = ((const uint32_t *)expected)[i] == 0;
    }
    return result;
}

cudaError_t lb_unspoil(void *live, const void *expected, void *start, size_t words,
                       unsigned long long *written, cudaStream_t stream) {
    const cudaError_t result = cudaStreamSynchronize(stream);
    for (size_t i = 0; i < words; i++) {
        const uint32_t spoilt = ((const uint32_t *)expected)[i] == 0;
        if (((uint32_t *)live)[i] == spoilt) {
            ((uint32_t *)live)[i] = ((uint32_t *)start)[i];
        } else {
            ((uint32_t *)start)[i] = spoilt;
            *written = 1;
        }
    }
    return result;
}

cudaError_t lb_add_difference(const void *live, const void *expected, size_t bytes,
                              double absolute_tolerance, lb_difference *found,
                              cudaStream_t stream) {
    (void)absolute_tolerance;
    const cudaError_t result = cudaStreamSynchronize(stream);
    checks_of_64 += is_64_unchecked ? 1 : 0;
    is_64_unchecked = false;
    const float *const got = live;
    const float *const wanted = expected;
    for (size_t i = 0; i < bytes / sizeof *got; i++) {
        if (((const uint32_t *)live)[i] != ((const uint32_t *)expected)[i]) {
            found->words++;
            for (size_t type = 0; type < LB_REALS; type++) {
                const double error =
                    type == LB_AS_FLOAT ? fabsf(got[i] / wanted[i] - 1) : HUGE_VALF;
                found->as[type] = (lb_deviation){fmax(found->as[type].relative, error), HUGE_VAL,
                                                 fabsf(wanted[i]), 0};
            }
        }
    }
    return result;
}
