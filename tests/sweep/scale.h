/* The kernel of the simulated sweeps, as it runs on the host in the program and in the replay. It
 * works in place, reads a variable, and finds its input through a pointer in device memory. */
#ifndef LB_TESTS_REPLAY_SCALE_H
#define LB_TESTS_REPLAY_SCALE_H

#include "base/text.h"

#include <cuda.h>
#include <stddef.h>

#define SCALE_SYMBOL "_Z5scalePKPKfPfj"

/* Stands in for cuFuncGetParamInfo(). */
static inline CUresult scale_parameter(CUfunction function, size_t index, size_t *offset,
                                       size_t *bytes) {
    static const size_t layout[] = {0, 8, 16, 20}; /* the arguments' offsets, and then their end */
    (void)function;
    if (index + 1 >= LB_COUNT(layout)) {
        return CUDA_ERROR_INVALID_VALUE;
    }
    *offset = layout[index];
    *bytes = layout[index + 1] - *offset;
    return CUDA_SUCCESS;
}

/* Element i falls to thread 534 i, so that small arrays need a grid of many waves. With a negative
 * factor it does not add to its output, but replaces it. */
static inline void scale_on_host(const float *const *x, float *y, size_t n, float factor,
                                 size_t threads) {
    for (size_t i = 0; i < n && 534 * i < threads; i++) {
        y[i] = (factor < 0 ? 0 : y[i]) + factor * (*x)[i];
    }
}

/* Its time follows the threads that an SM holds, which at 51 registers halve past 640. */
static inline double scale_us(unsigned threads) {
    return (threads > 640 ? 140 : 100) + 0.01 * (threads > 608 ? threads - 608 : 608 - threads);
}

#endif
