/* The p-value of every feature of a table, and a bare reduction of the same shape.
 *
 * Pointers, the table's included, are to device memory. Each function queues its work on `stream`,
 * in blocks of any number of threads that the card accepts. `sm_count` is the number of SMs that
 * the stream may use, which can be fewer than the card has. */
#ifndef KERNELS_ATOMIC_ATOMIC_H
#define KERNELS_ATOMIC_ATOMIC_H

#include "reference.h"

#include <cuda_runtime_api.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct welch_job {
    welch_table table;
    int steps; /* of Simpson's rule */
    float *p;  /* one a feature */
} welch_job;

/* The forum's kernel, and the controls that change one thing in it. */
typedef enum welch_control {
    WELCH_AS_POSTED,
    WELCH_40_REGISTERS,
    WELCH_32_REGISTERS,
    WELCH_NO_ATOMICS, /* with the resident blocks of the posted kernel */
    WELCH_ONE_BLOCK,  /* resident on an SM at a time */
} welch_control;

cudaError_t welch_forum(welch_job job, welch_control control, int threads, int sm_count,
                        cudaStream_t stream);

/* What the tuned kernels pass to each other about a feature. */
typedef struct welch_scratch {
    float power;  /* a - 1 */
    float x;      /* the upper limit of the integral */
    float gap;    /* 1 - x */
    float sum;    /* of the weighted terms so far */
    double scale; /* from that sum to p */
} welch_scratch;

/* Every term of the same rule. `scratch` has one element a feature, and needs no setting up. */
cudaError_t welch_tuned(welch_job job, welch_scratch *scratch, int threads, int sm_count,
                        cudaStream_t stream);

/* The exact p-values; `job.steps` plays no part. */
cudaError_t welch_continued_fraction(welch_job job, int threads, cudaStream_t stream);

/* The rule in double precision throughout, to check the others against. */
cudaError_t welch_plain(welch_table table, int steps, double *p, int sm_count, cudaStream_t stream);

typedef enum reduction_method {
    REDUCTION_SHARED_ATOMICS,
    REDUCTION_GLOBAL_ATOMICS,
    REDUCTION_SHUFFLES,
} reduction_method;

/* A cache line for one block's running total, so that its atomics queue only behind each other. */
typedef struct reduction_line {
    float total;
    float unused[31];
} reduction_line;

/* Each block adds up `terms` cheap terms into its element of `totals`. `lines` is scratch, with one
 * element a block. */
cudaError_t reduction_run(float *totals, reduction_line *lines, int blocks, int terms,
                          reduction_method method, int threads, cudaStream_t stream);

#ifdef __cplusplus
}
#endif

#endif
