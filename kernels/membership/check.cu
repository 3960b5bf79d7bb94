/* Checks every output in double precision. Written to be plainly right, and never timed. */
#include "membership.h"

#include <algorithm>

namespace {

constexpr size_t threads = 256;
/* Under 0.2 s on a small card with slow doubles, and so far from a display's watchdog. */
constexpr size_t outputs_per_launch = size_t{1} << 28U;

/* What an event's answers have in common, as one cluster's part of a sum. */
__device__ double part(membership_answer answer, double distance) {
    return answer == MEMBERSHIP_OF_SQUARES ? 1 / (distance * distance) : distance;
}

/* The right output is 1 / sum^2. Multiplying by its inverse saves two slow divisions. */
__device__ double relative_error(membership_answer answer, double got, double distance,
                                 double parts, int clusters) {
    if (answer == MEMBERSHIP_OF_COPY) {
        return got == distance ? 0 : got / distance - 1;
    }
    const double sum =
        answer == MEMBERSHIP_OF_SQUARES ? distance * distance * parts : clusters * distance + parts;
    return got * sum * sum - 1;
}

/* Without their sign, floats order as their bits do, and NaN comes last: a maximum keeps it. */
__device__ unsigned magnitude_bits(double error) {
    return __float_as_uint(static_cast<float>(error)) & ~(1U << 31U);
}

__global__ void find_largest_error(membership_job job, membership_answer answer,
                                   unsigned *error_bits) {
    const size_t event = blockIdx.x * threads + threadIdx.x;
    if (event >= job.events) {
        return;
    }
    double parts = 0;
    for (int c = 0; c < job.clusters && answer != MEMBERSHIP_OF_COPY; c++) {
        parts += part(answer, job.distances[c * job.pitch + event]);
    }
    unsigned largest = 0;
    for (int c = 0; c < job.clusters; c++) {
        const size_t i = c * job.pitch + event;
        const double error =
            relative_error(answer, job.out[i], job.distances[i], parts, job.clusters);
        largest = max(largest, magnitude_bits(error));
    }
    atomicMax(error_bits, largest);
}

} // namespace

cudaError_t membership_check(membership_job job, membership_answer answer, float *error,
                             cudaStream_t stream) {
    const cudaError_t cleared = cudaMemsetAsync(error, 0, sizeof *error, stream);
    if (cleared != cudaSuccess) {
        return cleared;
    }
    const size_t per_launch = std::max<size_t>(outputs_per_launch / job.clusters, 1);
    for (size_t first = 0; first < job.events; first += per_launch) {
        const membership_job slice = {job.distances + first, job.out + first, job.clusters,
                                      std::min(per_launch, job.events - first), job.pitch};
        find_largest_error<<<(slice.events + threads - 1) / threads, threads, 0, stream>>>(
            slice, answer, reinterpret_cast<unsigned *>(error));
    }
    return cudaGetLastError();
}
