/* From a shape to a launch. Every probe strides over its items, so any grid does the whole job. */
#ifndef KERNELS_BLOCKSIZE_GRID_CUH
#define KERNELS_BLOCKSIZE_GRID_CUH

#include "blocksize.h"

#include <algorithm>
#include <climits>

constexpr int WARP = 32;

__device__ inline size_t first_item() {
    return static_cast<size_t>(blockIdx.x) * blockDim.x + threadIdx.x;
}

__device__ inline size_t grid_threads() {
    return static_cast<size_t>(gridDim.x) * blockDim.x;
}

struct Grid {
    size_t blocks;
    int threads;
    int padding; /* unused shared memory a block */
};

inline grid_shape covering(int threads) {
    return {GRID_COVERING, threads, 0, 0, 0};
}

inline Grid covering_grid(size_t items, int threads) {
    const size_t blocks = threads > 0 ? (items + threads - 1) / threads : 0;
    return {std::clamp<size_t>(blocks, 1, INT_MAX), threads, 0};
}

/* So much shared memory that one block more than `blocks_per_sm` would not fit beside them, or else
 * the most that a block may have. */
inline cudaError_t padding_for(int blocks_per_sm, int *padding) {
    int device = 0;
    cudaError_t error = cudaGetDevice(&device);
    const auto query = [&](cudaDeviceAttr attribute) {
        int value = 0;
        error = error != cudaSuccess ? error : cudaDeviceGetAttribute(&value, attribute, device);
        return value;
    };
    const int per_sm = query(cudaDevAttrMaxSharedMemoryPerMultiprocessor);
    const int per_block = query(cudaDevAttrMaxSharedMemoryPerBlockOptin);
    *padding = std::min(per_sm / (blocks_per_sm + 1) + 1, per_block);
    return error;
}

template <typename Kernel> cudaError_t resident_blocks(Kernel kernel, Grid grid, int *per_sm) {
    return cudaOccupancyMaxActiveBlocksPerMultiprocessor(per_sm, kernel, grid.threads,
                                                         grid.padding);
}

template <typename Kernel> cudaError_t make_persistent(Kernel kernel, int sm_count, Grid *grid) {
    int per_sm = 0;
    const cudaError_t error = resident_blocks(kernel, *grid, &per_sm);
    grid->blocks = std::min(grid->blocks, static_cast<size_t>(per_sm) * sm_count);
    return error;
}

template <typename Kernel> cudaError_t pin(Kernel kernel, grid_shape shape, Grid *grid) {
    const int wanted = shape.warps > 32 ? 2 : 1;
    if (shape.sms > shape.sm_count || shape.warps % wanted != 0 ||
        (wanted > 1 && shape.sms < shape.sm_count)) {
        return cudaErrorInvalidConfiguration;
    }
    *grid = {static_cast<size_t>(wanted) * shape.sms, shape.warps / wanted * WARP, 0};
    int per_sm = 0;
    cudaError_t error = padding_for(wanted, &grid->padding);
    if (error == cudaSuccess) {
        error = cudaFuncSetAttribute(kernel, cudaFuncAttributeMaxDynamicSharedMemorySize,
                                     grid->padding);
    }
    if (error == cudaSuccess) {
        error = resident_blocks(kernel, *grid, &per_sm);
    }
    return error == cudaSuccess && per_sm < wanted ? cudaErrorLaunchOutOfResources : error;
}

template <typename Kernel, typename... Arguments>
cudaError_t launch(Kernel kernel, size_t items, grid_shape shape, cudaStream_t stream,
                   Arguments... arguments) {
    Grid grid = covering_grid(items, shape.threads);
    cudaError_t error = cudaSuccess;
    if (shape.kind == GRID_PERSISTENT) {
        error = make_persistent(kernel, shape.sm_count, &grid);
    } else if (shape.kind == GRID_PINNED) {
        error = pin(kernel, shape, &grid);
    }
    if (error != cudaSuccess) {
        return error;
    }
    kernel<<<grid.blocks, grid.threads, grid.padding, stream>>>(arguments...);
    return cudaGetLastError();
}

#endif
