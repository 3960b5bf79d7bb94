/* Simpson's rule in double precision throughout. The C reference takes milliseconds a feature, so
 * this gives the expected values, and the reference replaces a sample of them. */
#include "atomic.h"
#include "welch.cuh"

namespace {

__global__ void plain_p_values(welch_table table, int steps, double *p) {
    __shared__ Integral integral;
    const Integral in_thread_0 = exact_integral(table);
    if (threadIdx.x == 0) {
        integral = in_thread_0;
    }
    __syncthreads();

    const double h = integral.x / steps;
    double midpoints = 0;
    double nodes = 0;
    for (unsigned i = threadIdx.x; i < static_cast<unsigned>(steps); i += blockDim.x) {
        midpoints += integral.integrand((i + 0.5) * h);
        nodes += integral.integrand(i * h);
    }
    midpoints = block_sum(midpoints);
    nodes = block_sum(nodes);
    if (threadIdx.x == 0) {
        p[blockIdx.x] = probability(integral.simpson(h, midpoints, nodes));
    }
}

} // namespace

cudaError_t welch_plain(welch_table table, int steps, double *p, int sm_count,
                        cudaStream_t stream) {
    /* A step takes 200 double-precision instructions. An SM that does two a cycle needs 0.15 s for
     * this many, which keeps a launch far from a display's watchdog. */
    constexpr size_t steps_per_sm = 2 * size_t{WELCH_MAX_COUNT};
    const size_t per_launch = steps_per_sm * sm_count / steps;
    for (size_t first = 0; first < table.features; first += per_launch) {
        const welch_table part = features_from(table, first, per_launch);
        plain_p_values<<<part.features, 256, 0, stream>>>(part, steps, p + first);
    }
    return cudaGetLastError();
}
