/* The streaming probe as most people first write it: one float a thread.
 *
 * Memory should bound it, but two other things get there first. The card starts blocks at a limited
 * rate, so small blocks wait to be dispatched. And a thread has only four bytes in flight, so it
 * takes every thread slot of every SM to cover the memory's latency. */
#include "grid.cuh"

namespace {

__global__ void scale(stream_job job) {
#pragma unroll 1 /* a grid that loops must not gain loads in flight by it */
    for (size_t i = first_item(); i < job.n; i += grid_threads()) {
        job.out[i] = STREAM_FACTOR * job.in[i];
    }
}

/* Dispatch alone. */
__global__ void do_nothing(size_t last, float *reached) {
    if (first_item() == last) {
        *reached = 1;
    }
}

} // namespace

cudaError_t stream_plain(stream_job job, grid_shape shape, cudaStream_t stream) {
    return launch(scale, job.n, shape, stream, job);
}

cudaError_t empty_grid(size_t n, int threads, float *reached, cudaStream_t stream) {
    return launch(do_nothing, n, covering(threads), stream, n - 1, reached);
}
