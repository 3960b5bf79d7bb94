/* The forum's kernel: one block a feature, each thread a contiguous chunk of every loop, and each
 * partial sum added atomically to a shared float.
 *
 * Two double-precision pow() calls a step bound it, so what counts is how many warps an SM holds.
 * At 41 to 48 registers a thread there is room for 40 warps: two blocks of 640
 * threads, but only one of 641. */
#include "atomic.h"
#include "residency.cuh"
#include "welch.cuh"

namespace {

__device__ float sum_of_samples(const uint8_t *samples, int n) {
    const Chunk chunk = my_chunk(n);
    float sum = 0;
    for (int i = chunk.begin; i < chunk.end; i++) {
        sum += static_cast<float>(samples[i]);
    }
    return sum;
}

__device__ float sum_of_squares(const uint8_t *samples, int n, float mean) {
    const Chunk chunk = my_chunk(n);
    float sum = 0;
    for (int i = chunk.begin; i < chunk.end; i++) {
        const float deviation = static_cast<float>(samples[i]) - mean;
        sum += deviation * deviation;
    }
    return sum;
}

struct Totals {
    float sum1, sum2;
    float squares1, squares2;
    float midpoints, nodes;
};

template <typename Sum> __device__ Integral test_feature(const welch_table &table, Totals &totals) {
    const uint8_t *first = my_row(table);
    const uint8_t *second = first + table.n1;

    Sum::add(&totals.sum1, sum_of_samples(first, table.n1));
    Sum::add(&totals.sum2, sum_of_samples(second, table.n2));
    __syncthreads();
    const float mean1 = totals.sum1 / static_cast<float>(table.n1);
    const float mean2 = totals.sum2 / static_cast<float>(table.n2);

    Sum::add(&totals.squares1, sum_of_squares(first, table.n1, mean1));
    Sum::add(&totals.squares2, sum_of_squares(second, table.n2, mean2));
    __syncthreads();
    return welch_integral({mean1, totals.squares1 / (table.n1 - 1.0), table.n1},
                          {mean2, totals.squares2 / (table.n2 - 1.0), table.n2});
}

template <typename Sum, int Registers>
__global__ void __maxnreg__(Registers) p_values(welch_job job) {
    __shared__ Totals totals;
    if (threadIdx.x == 0) {
        totals = {};
    }
    __syncthreads();

    const Integral integral = test_feature<Sum>(job.table, totals);
    if (isnan(integral.a)) { /* the same in every thread, so none is left at a barrier */
        if (threadIdx.x == 0) {
            job.p[blockIdx.x] = 1;
        }
        return;
    }

    const double h = integral.x / job.steps;
    const Chunk chunk = my_chunk(job.steps);
    float midpoints = 0;
    float nodes = 0;
    for (int i = chunk.begin; i < chunk.end; i++) {
        midpoints += static_cast<float>(integral.integrand(i * h + h / 2));
        nodes += static_cast<float>(integral.integrand(i * h));
    }
    Sum::add(&totals.midpoints, midpoints);
    Sum::add(&totals.nodes, nodes);
    __syncthreads();

    if (threadIdx.x == 0) {
        const double p = integral.simpson(h, totals.midpoints, totals.nodes);
        job.p[blockIdx.x] = static_cast<float>(probability(p));
    }
}

using Kernel = void (*)(welch_job);

/* The author's profiles show 48 registers. CUDA 13 chooses the same for sm_90 unasked; the cap
 * keeps other compilers from choosing more. */
constexpr int POSTED_REGISTERS = 48;
constexpr Kernel posted = p_values<Atomics, POSTED_REGISTERS>;

cudaError_t launch(Kernel kernel, welch_job job, int threads, size_t padding, cudaStream_t stream) {
    kernel<<<job.table.features, threads, padding, stream>>>(job);
    return cudaGetLastError();
}

cudaError_t launch_in_waves(size_t blocks, Kernel kernel, welch_job job, int threads,
                            cudaStream_t stream) {
    cudaError_t error = cudaSuccess;
    for (size_t first = 0; first < job.table.features && error == cudaSuccess; first += blocks) {
        const welch_job wave = {features_from(job.table, first, blocks), job.steps, job.p + first};
        error = launch(kernel, wave, threads, 0, stream);
    }
    return error;
}

/* On Pascal a block may have only half of an SM's shared memory, so two always fit. There, a launch
 * has no more blocks than are to be resident. */
cudaError_t launch_held_to(int blocks_per_sm, Kernel kernel, welch_job job, int threads,
                           int sm_count, cudaStream_t stream) {
    size_t padding = 0;
    const cudaError_t error = padding_to_hold(blocks_per_sm, kernel, threads, &padding);
    if (error == cudaErrorNotSupported && blocks_per_sm > 0) {
        return launch_in_waves(static_cast<size_t>(blocks_per_sm) * sm_count, kernel, job, threads,
                               stream);
    }
    return error != cudaSuccess ? error : launch(kernel, job, threads, padding, stream);
}

/* A control that happened to need fewer registers would lose the step for that reason alone. */
cudaError_t launch_held_to_posted(Kernel kernel, welch_job job, int threads, int sm_count,
                                  cudaStream_t stream) {
    int blocks_per_sm = 0;
    const cudaError_t error =
        cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks_per_sm, posted, threads, 0);
    return error != cudaSuccess
               ? error
               : launch_held_to(blocks_per_sm, kernel, job, threads, sm_count, stream);
}

} // namespace

cudaError_t welch_forum(welch_job job, welch_control control, int threads, int sm_count,
                        cudaStream_t stream) {
    switch (control) {
    case WELCH_AS_POSTED:
        return launch(posted, job, threads, 0, stream);
    case WELCH_40_REGISTERS:
        return launch(p_values<Atomics, 40>, job, threads, 0, stream);
    case WELCH_32_REGISTERS:
        return launch(p_values<Atomics, 32>, job, threads, 0, stream);
    case WELCH_NO_ATOMICS:
        return launch_held_to_posted(p_values<Shuffles, POSTED_REGISTERS>, job, threads, sm_count,
                                     stream);
    case WELCH_ONE_BLOCK:
        return launch_held_to(1, posted, job, threads, sm_count, stream);
    }
    return cudaErrorInvalidValue;
}
