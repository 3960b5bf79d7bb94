/* The stream with 32 bytes a thread, all requested before the first is used.
 *
 * That is an eighth of the blocks to dispatch, and eight times the bytes in flight for each
 * resident thread. Memory bounds it at all but the smallest blocks. */
#include "grid.cuh"

#include <cstdint>

namespace {

constexpr int LOADS = 2;

__device__ float scaled(float v) {
    return STREAM_FACTOR * v;
}

__device__ float4 scaled(float4 v) {
    return {scaled(v.x), scaled(v.y), scaled(v.z), scaled(v.w)};
}

/* A block takes LOADS consecutive runs of one element a thread. */
template <typename T> __device__ void scale_all(const T *in, T *out, size_t n) {
    const size_t tile = static_cast<size_t>(LOADS) * blockDim.x;
#pragma unroll 1
    for (size_t first = blockIdx.x * tile + threadIdx.x; first < n; first += gridDim.x * tile) {
        T values[LOADS] = {};
        for (size_t k = 0; k < LOADS; k++) {
            if (first + k * blockDim.x < n) {
                values[k] = in[first + k * blockDim.x];
            }
        }
        for (size_t k = 0; k < LOADS; k++) {
            if (first + k * blockDim.x < n) {
                out[first + k * blockDim.x] = scaled(values[k]);
            }
        }
    }
}

/* 32 registers let an SM fill all its thread slots. For Blackwell, nvcc would take up to 60. */
template <typename T, size_t Width> __global__ void __maxnreg__(32) scale_wide(stream_job job) {
    const size_t whole = job.n / Width;
    scale_all(reinterpret_cast<const T *>(job.in), reinterpret_cast<T *>(job.out), whole);
    for (size_t i = whole * Width + first_item(); i < job.n; i += grid_threads()) {
        job.out[i] = scaled(job.in[i]);
    }
}

bool is_aligned(const float *array) {
    return reinterpret_cast<uintptr_t>(array) % sizeof(float4) == 0;
}

} // namespace

cudaError_t stream_tuned(stream_job job, grid_shape shape, cudaStream_t stream) {
    if (is_aligned(job.in) && is_aligned(job.out)) {
        return launch(scale_wide<float4, 4>, job.n / 4 / LOADS, shape, stream, job);
    }
    return launch(scale_wide<float, 1>, job.n / LOADS, shape, stream, job);
}
