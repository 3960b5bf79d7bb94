/* Every element of an output against its value in double precision, without leaving the card. */
#include "grid.cuh"

namespace {

__device__ double expected(const stream_job &job, size_t i) {
    return static_cast<double>(STREAM_FACTOR) * job.in[i];
}

__device__ double expected(const chain_job &job, size_t i) {
    const size_t addend = 1 + i % job.paths * job.stride % CHAIN_ADDENDS;
    return static_cast<double>(i % CHAIN_STARTS + job.depth * addend);
}

template <typename Job> __global__ void count_wrong(Job job, size_t n, unsigned long long *wrong) {
    unsigned long long mine = 0;
    for (size_t i = first_item(); i < n; i += grid_threads()) {
        mine += job.out[i] == static_cast<float>(expected(job, i)) ? 0 : 1;
    }
    if (mine > 0) {
        atomicAdd(wrong, mine);
    }
}

template <typename Job>
cudaError_t count(Job job, size_t n, unsigned long long *wrong, cudaStream_t stream) {
    constexpr size_t per_thread = 16;
    const cudaError_t error = cudaMemsetAsync(wrong, 0, sizeof *wrong, stream);
    return error != cudaSuccess
               ? error
               : launch(count_wrong<Job>, n / per_thread, covering(256), stream, job, n, wrong);
}

} // namespace

cudaError_t stream_count_wrong(stream_job job, unsigned long long *wrong, cudaStream_t stream) {
    return count(job, job.n, wrong, stream);
}

cudaError_t chain_count_wrong(chain_job job, unsigned long long *wrong, cudaStream_t stream) {
    return count(job, job.chains, wrong, stream);
}
