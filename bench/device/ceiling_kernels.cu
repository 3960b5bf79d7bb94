#include "device/ceiling_kernels.h"
#include "device/nanoseconds.cuh"

namespace {

constexpr unsigned read_threads = 512;
constexpr unsigned read_loads = 8;
constexpr size_t read_block_words = size_t{read_threads} * read_loads * 4;

__global__ void empty(float *mark) {
    if (blockIdx.x == 0) {
        *mark = static_cast<float>(gridDim.x);
    }
}

__global__ void known(float *lasted_us, uint64_t duration_ns) {
    const uint64_t start_ns = nanoseconds();
    *lasted_us = static_cast<float>(spin_from(start_ns, duration_ns) - start_ns) * 1e-3F;
}

__global__ void pattern(uint32_t *words, size_t count) {
    const size_t i = size_t{blockIdx.x} * blockDim.x + threadIdx.x;
    if (i < count) {
        words[i] = static_cast<uint32_t>(i) * LB_PATTERN_STEP;
    }
}

// Every thread has all its 16-byte loads in flight at once.
__global__ void __launch_bounds__(read_threads)
    read_words(const uint4 *__restrict__ vectors, uint32_t *sums) {
    __shared__ uint32_t block_sum;
    if (threadIdx.x == 0) {
        block_sum = 0;
    }
    const uint4 *const mine =
        vectors + size_t{blockIdx.x} * read_threads * read_loads + threadIdx.x;
    uint32_t sum = 0;
#pragma unroll
    for (size_t load = 0; load < read_loads; load++) {
        const uint4 vector = mine[load * read_threads];
        sum += vector.x + vector.y + vector.z + vector.w;
    }
    for (int distance = 16; distance > 0; distance /= 2) {
        sum += __shfl_xor_sync(~0U, sum, distance);
    }
    __syncthreads();
    if (threadIdx.x % 32 == 0) {
        atomicAdd(&block_sum, sum);
    }
    __syncthreads();
    if (threadIdx.x == 0) {
        sums[blockIdx.x] = block_sum;
    }
}

// No sum is negative, but the compiler cannot know that, so every thread must do its work.
__device__ void publish(float sum, float *sums) {
    if (threadIdx.x == 0 || sum < 0) {
        sums[blockIdx.x] = sum;
    }
}

template <typename Real> __global__ void multiply_add(int steps, Real scale, float *sums) {
    Real chains[LB_CHAINS];
#pragma unroll
    for (unsigned c = 0; c < LB_CHAINS; c++) {
        chains[c] = static_cast<Real>(1 + c + threadIdx.x);
    }
#pragma unroll 64
    for (int step = 0; step < steps; step++) {
#pragma unroll
        for (Real &chain : chains) {
            chain = chain * scale + Real{1};
        }
    }
    Real sum = 0;
#pragma unroll
    for (const Real chain : chains) {
        sum += chain;
    }
    publish(static_cast<float>(sum), sums);
}

// The two additions a reciprocal go to other units, which have room to spare.
__global__ void reciprocals(int steps, float *sums) {
    float chains[LB_CHAINS] = {};
    float first = static_cast<float>(1 + threadIdx.x);
#pragma unroll 16
    for (int step = 0; step < steps; step++) {
#pragma unroll
        for (unsigned c = 0; c < LB_CHAINS; c++) {
            float reciprocal = 0; // NOLINT(misc-const-correctness): the assembly writes it
            asm volatile("rcp.approx.ftz.f32 %0, %1;"
                         : "=f"(reciprocal)
                         : "f"(first + static_cast<float>(c)));
            chains[c] += reciprocal;
        }
        first += 1;
    }
    float sum = 0;
#pragma unroll
    for (const float chain : chains) {
        sum += chain;
    }
    publish(sum, sums);
}

} // namespace

cudaError_t lb_launch_empty(float *mark, int blocks, cudaStream_t stream) {
    empty<<<static_cast<unsigned>(blocks), 1, 0, stream>>>(mark);
    return cudaGetLastError();
}

cudaError_t lb_launch_known(float *lasted_us, int duration_us, cudaStream_t stream) {
    known<<<1, 1, 0, stream>>>(lasted_us, static_cast<uint64_t>(duration_us) * 1000);
    return cudaGetLastError();
}

cudaError_t lb_launch_pattern(uint32_t *words, size_t count, cudaStream_t stream) {
    const auto blocks = static_cast<unsigned>((count + read_threads - 1) / read_threads);
    pattern<<<blocks, read_threads, 0, stream>>>(words, count);
    return cudaGetLastError();
}

size_t lb_read_blocks(size_t count) {
    return count / read_block_words;
}

cudaError_t lb_launch_read(const uint32_t *words, size_t count, uint32_t *sums,
                           cudaStream_t stream) {
    read_words<<<static_cast<unsigned>(lb_read_blocks(count)), read_threads, 0, stream>>>(
        reinterpret_cast<const uint4 *>(words), sums);
    return cudaGetLastError();
}

cudaError_t lb_launch_chains(lb_rate rate, int steps, float *sums, cudaStream_t stream) {
    if (rate == LB_FP32_RATE) {
        multiply_add<float><<<LB_CHAIN_BLOCKS, LB_CHAIN_THREADS, 0, stream>>>(
            steps, static_cast<float>(LB_CHAIN_SCALE), sums);
    } else if (rate == LB_FP64_RATE) {
        multiply_add<double>
            <<<LB_CHAIN_BLOCKS, LB_CHAIN_THREADS, 0, stream>>>(steps, LB_CHAIN_SCALE, sums);
    } else {
        reciprocals<<<LB_CHAIN_BLOCKS, LB_CHAIN_THREADS, 0, stream>>>(steps, sums);
    }
    return cudaGetLastError();
}
