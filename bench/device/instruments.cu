#include "device/instruments.h"
#include "device/nanoseconds.cuh"

#include <launchbench/random.h>

namespace {

constexpr unsigned block_threads = 512;
constexpr unsigned blocks_per_sm = 4;

__device__ uint64_t next_tick() {
    return spin_from(nanoseconds(), 1);
}

// Both cycle counts are taken just after a tick, so that a coarse clock still gives a fine rate.
__global__ void gate(volatile lb_mailbox *mailbox, uint32_t ticket, uint64_t timeout_ns) {
    constexpr uint64_t shortest_ns = 3000;
    const uint64_t start_ns = next_tick();
    const long long start_cycle = clock64();
    bool timed_out = false;
    while (mailbox->released != ticket && !timed_out) {
        timed_out = nanoseconds() - start_ns > timeout_ns;
    }
    spin_from(start_ns, shortest_ns);
    const uint64_t end_ns = next_tick();
    mailbox->cycles = static_cast<uint64_t>(clock64() - start_cycle);
    mailbox->elapsed_ns = end_ns - start_ns;
    mailbox->timed_out = timed_out ? 1 : 0;
    // Otherwise these writes would still be crossing the bus when the start event is recorded.
    __threadfence_system();
}

__global__ void watch(volatile lb_mailbox *mailbox, uint64_t duration_ns) {
    // Far above any clock's tick, and far below any scheduler's time slice.
    constexpr uint64_t gap_ns = 100000;
    const uint64_t start_ns = nanoseconds();
    uint64_t last_ns = start_ns;
    uint64_t lost_ns = 0;
    while (last_ns - start_ns < duration_ns) {
        const uint64_t now_ns = nanoseconds();
        lost_ns += now_ns - last_ns > gap_ns ? now_ns - last_ns : 0;
        last_ns = now_ns;
    }
    mailbox->elapsed_ns = last_ns - start_ns;
    mailbox->lost_ns = lost_ns;
}

__global__ void warm_up(uint64_t duration_ns) {
    spin_from(nanoseconds(), duration_ns);
}

__device__ size_t first_index() {
    return size_t{blockIdx.x} * blockDim.x + threadIdx.x;
}

__device__ size_t grid_threads() {
    return size_t{gridDim.x} * blockDim.x;
}

// The store never happens, but the compiler cannot know that, and so keeps the loads.
__global__ void evict(uint4 *buffer, size_t count) {
    unsigned seen = 0;
#pragma unroll 4
    for (size_t i = first_index(); i < count; i += grid_threads()) {
        const uint4 word = buffer[i];
        seen |= word.x | word.y | word.z | word.w;
    }
    if (seen != 0) {
        buffer->x = 0;
    }
}

__global__ void random_fill(float *array, size_t count, uint64_t seed, float low, float high) {
    for (size_t i = first_index(); i < count; i += grid_threads()) {
        array[i] = lb_random_float(seed, i, low, high);
    }
}

unsigned whole_card(int sm_count) {
    return static_cast<unsigned>(sm_count) * blocks_per_sm;
}

} // namespace

cudaError_t lb_launch_gate(volatile lb_mailbox *mailbox, uint32_t ticket, uint64_t timeout_ns,
                           cudaStream_t stream) {
    gate<<<1, 1, 0, stream>>>(mailbox, ticket, timeout_ns);
    return cudaGetLastError();
}

cudaError_t lb_launch_watch(volatile lb_mailbox *mailbox, uint64_t duration_ns,
                            cudaStream_t stream) {
    watch<<<1, 1, 0, stream>>>(mailbox, duration_ns);
    return cudaGetLastError();
}

cudaError_t lb_launch_warm_up(int sm_count, uint64_t duration_ns, cudaStream_t stream) {
    warm_up<<<static_cast<unsigned>(sm_count), block_threads, 0, stream>>>(duration_ns);
    return cudaGetLastError();
}

cudaError_t lb_launch_evict(void *buffer, size_t bytes, int sm_count, cudaStream_t stream) {
    evict<<<whole_card(sm_count), block_threads, 0, stream>>>(static_cast<uint4 *>(buffer),
                                                              bytes / sizeof(uint4));
    return cudaGetLastError();
}

cudaError_t lb_launch_random_fill(float *array, size_t count, uint64_t seed, float low, float high,
                                  int sm_count, cudaStream_t stream) {
    random_fill<<<whole_card(sm_count), block_threads, 0, stream>>>(array, count, seed, low, high);
    return cudaGetLastError();
}

cudaError_t lb_try_kernel(int *virtual_architecture) {
    cudaFuncAttributes attributes{};
    cudaError_t result = cudaFuncGetAttributes(&attributes, warm_up);
    if (result == cudaSuccess) {
        *virtual_architecture = attributes.ptxVersion;
        result = lb_launch_warm_up(1, 0, nullptr);
    }
    return result == cudaSuccess ? cudaDeviceSynchronize() : result;
}
