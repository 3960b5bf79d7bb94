/* The forum's sum, and controls that each change where a block's share lies or how it is read. */
#include "sum.h"

namespace {

constexpr int max_threads = 1024;

/* Neighbouring threads read neighbouring floats, four loads a trip. */
__device__ float add_interleaved(const float *share, size_t count) {
    const size_t step = blockDim.x;
    float sum = 0;
    size_t i = threadIdx.x;
    for (; i + 3 * step < count; i += 4 * step) {
        sum += share[i];
        sum += share[i + step];
        sum += share[i + 2 * step];
        sum += share[i + 3 * step];
    }
    for (; i < count; i += step) {
        sum += share[i];
    }
    return sum;
}

/* Each thread walks a run of its own, so one load of a warp touches 32 cache lines. */
__device__ float add_chunked(const float *share, size_t count) {
    const size_t run = (count + blockDim.x - 1) / blockDim.x;
    const size_t end = min((threadIdx.x + 1) * run, count);
    float sum = 0;
#pragma unroll 4
    for (size_t i = threadIdx.x * run; i < end; i++) {
        sum += share[i];
    }
    return sum;
}

/* Adds the upper half onto the lower until one float a thread is left: three times the traffic. */
__device__ float add_folded(const float *share, size_t count, float *halves) {
    while (count > blockDim.x) {
        const size_t half = (count + 1) / 2;
        for (size_t i = threadIdx.x; i < half; i += blockDim.x) {
            halves[i] = share[i] + (i + half < count ? share[i + half] : 0);
        }
        __syncthreads();
        share = halves;
        count = half;
    }
    return threadIdx.x < count ? share[threadIdx.x] : 0;
}

/* Folds one float a thread in shared memory. The result is thread 0's. */
__device__ float fold_threads(float sum) {
    __shared__ float sums[max_threads];
    sums[threadIdx.x] = sum;
    for (unsigned count = blockDim.x; count > 1; count = (count + 1) / 2) {
        __syncthreads();
        if (threadIdx.x < count / 2) {
            sums[threadIdx.x] += sums[threadIdx.x + (count + 1) / 2];
        }
    }
    return sums[threadIdx.x];
}

/* Shares that are all rounded up can leave the last blocks of a large grid with nothing to do. Here
 * `share` is rounded down, and what remains goes to the first blocks, 64 bytes to each. */
__device__ size_t balanced_start(size_t block, size_t n, size_t share) {
    return block * share + min(block * SUM_ALIGNMENT, n - gridDim.x * share);
}

/* Each block sums one contiguous share. A thread has few loads in flight, so memory latency bounds
 * the kernel until the grid has enough threads, and bandwidth after that. */
template <sum_method Method>
__global__ void sum_shares(const float *values, size_t n, size_t share, float *halves,
                           float *block_sums) {
    constexpr bool balanced = Method == SUM_BALANCED;
    const size_t first =
        balanced ? balanced_start(blockIdx.x, n, share) : min(blockIdx.x * share, n);
    const size_t count =
        balanced ? balanced_start(blockIdx.x + 1, n, share) - first : min(share, n - first);
    float sum = 0;
    if constexpr (Method == SUM_CHUNKED) {
        sum = add_chunked(values + first, count);
    } else if constexpr (Method == SUM_FOLDED) {
        sum = add_folded(values + first, count, halves + first);
    } else {
        sum = add_interleaved(values + first, count);
    }
    sum = fold_threads(sum);
    if (threadIdx.x == 0) {
        block_sums[blockIdx.x] = sum;
    }
}

/* One block adds up the blocks' sums. */
__global__ void sum_blocks(const float *block_sums, size_t blocks, float *total) {
    const float sum = fold_threads(add_interleaved(block_sums, blocks));
    if (threadIdx.x == 0) {
        *total = sum;
    }
}

auto kernel_for(sum_method method) {
    switch (method) {
    case SUM_CHUNKED:
        return sum_shares<SUM_CHUNKED>;
    case SUM_FOLDED:
        return sum_shares<SUM_FOLDED>;
    case SUM_BALANCED:
        return sum_shares<SUM_BALANCED>;
    default:
        return sum_shares<SUM_FORUM>;
    }
}

} // namespace

cudaError_t sum_by_shares(sum_method method, int blocks, int threads, const float *values, size_t n,
                          float *scratch, float *total, cudaStream_t stream) {
    if (blocks < 1) {
        return cudaErrorInvalidConfiguration;
    }
    const size_t share = sum_share(method, blocks, n);
    kernel_for(method)<<<blocks, threads, 0, stream>>>(values, n, share, scratch, scratch + n);
    const cudaError_t error = cudaGetLastError();
    if (error != cudaSuccess) {
        return error;
    }
    /* The same block at every point, so that a sweep shows the first kernel alone. */
    constexpr int finishing_threads = 256;
    sum_blocks<<<1, finishing_threads, 0, stream>>>(scratch + n, blocks, total);
    return cudaGetLastError();
}
