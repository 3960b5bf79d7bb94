/* How many blocks the card holds at once, and how to make it hold fewer. */
#ifndef KERNELS_ATOMIC_RESIDENCY_CUH
#define KERNELS_ATOMIC_RESIDENCY_CUH

#include <cuda_runtime.h>

/* Lets `kernel` ask for all the dynamic shared memory that a block can have, and says how much. */
template <typename Kernel> cudaError_t allow_most_shared_memory(Kernel kernel, int *bytes) {
    cudaFuncAttributes attributes{};
    int device = 0;
    cudaError_t error = cudaFuncGetAttributes(&attributes, kernel);
    if (error == cudaSuccess) {
        error = cudaGetDevice(&device);
    }
    if (error == cudaSuccess) {
        error = cudaDeviceGetAttribute(bytes, cudaDevAttrMaxSharedMemoryPerBlockOptin, device);
    }
    if (error != cudaSuccess) {
        return error;
    }
    *bytes -= static_cast<int>(attributes.sharedSizeBytes);
    return cudaFuncSetAttribute(kernel, cudaFuncAttributeMaxDynamicSharedMemorySize, *bytes);
}

/* The least unused shared memory a block with which an SM holds at most `blocks_per_sm` blocks.
 * Cards differ in what they reserve and how they round, so it bisects on the occupancy API.
 * cudaErrorNotSupported if no amount that a block may have is enough. */
template <typename Kernel>
cudaError_t padding_to_hold(int blocks_per_sm, Kernel kernel, int threads, size_t *padding) {
    int most = 0;
    cudaError_t error = allow_most_shared_memory(kernel, &most);
    int too_little = -1;
    int enough = most + 1;
    while (error == cudaSuccess && enough - too_little > 1) {
        const int bytes = too_little + (enough - too_little) / 2;
        int resident = 0;
        error = cudaOccupancyMaxActiveBlocksPerMultiprocessor(&resident, kernel, threads, bytes);
        if (resident <= blocks_per_sm) {
            enough = bytes;
        } else {
            too_little = bytes;
        }
    }
    *padding = enough;
    return error == cudaSuccess && enough > most ? cudaErrorNotSupported : error;
}

#endif
